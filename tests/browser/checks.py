"""What every page is held to."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 820, "height": 1100}
# What a 1366×768 screen leaves under the browser's own bars.
CHROMEBOOK = {"width": 1366, "height": 650}
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A game clips what sticks out, so the page's own width would not show it.
WIDTH = """Math.max(document.documentElement.scrollWidth, ...[...document.querySelectorAll(
    ".stage :is(button, input, label, li, p, h1, .slate)"
)].filter(one => one.checkVisibility()).map(one => Math.floor(one.getBoundingClientRect().right)))"""


def check_page(page, name):
    """axe finds nothing and no screen is too narrow. With HEARHERE_SCREENSHOTS=FOLDER, pictures go there."""
    size = page.viewport_size
    if folder := os.environ.get("HEARHERE_SCREENSHOTS"):
        for shape in (CHROMEBOOK, TABLET, PHONE):
            page.set_viewport_size(shape)
            page.screenshot(path=Path(folder) / f"{name}-{shape['width']}.png", full_page=True)
    for shape in (PHONE, TABLET):
        page.set_viewport_size(shape)
        width = page.evaluate(WIDTH)
        assert width <= shape["width"], f"{name} is {width} px wide on a screen of {shape['width']}"
    page.set_viewport_size(size)

    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    options = {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options).then(result => result.violations)", options)
    faults = [
        (fault["id"], node["html"], node["failureSummary"]) for fault in found for node in fault["nodes"]
    ]
    assert faults == [], f"axe on {name}"
