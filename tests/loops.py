import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

LONGEST_SECONDS = 600


def in_own_loop(test):
    """Runs an async test. It needs a thread, because Playwright keeps a loop running in pytest's."""

    @wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            bounded = asyncio.wait_for(test(*arguments, **fixtures), LONGEST_SECONDS)
            return thread.submit(asyncio.run, bounded).result()

    return run
