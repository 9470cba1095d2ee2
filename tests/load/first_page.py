"""How many bytes a real browser fetches for each page that a student may meet first."""

from playwright.async_api import async_playwright

from tests.programs import find_chromium


async def weigh(site, pages):
    """`pages` gives each name a path, and a `Browser` whose cookies to use. Every cache starts empty."""
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=find_chromium())
        return {name: await _weigh(chromium, site, *page) for name, page in pages.items()}


async def _weigh(chromium, site, path, signed_in):
    context = await chromium.new_context(viewport={"width": 1366, "height": 768})
    if signed_in:
        jar = signed_in.cookies
        await context.add_cookies([{"name": one.key, "value": one.value, "url": site} for one in jar])
    page, requests = await context.new_page(), []
    page.on("request", lambda request: requests.append(request))
    response = await page.goto(site + path, wait_until="networkidle", timeout=60_000)
    if response.url != site + path or not response.ok:
        raise RuntimeError(f"{path} led to {response.url}, with status {response.status}")
    await page.evaluate("document.fonts.ready")
    sizes = [await request.sizes() for request in requests]
    await context.close()
    return sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
