"""Finds the outside programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest


def required(found, what):
    """Skip where a program cannot be had; under CI, where it can, fail."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def find_chromium():
    names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    elsewhere = [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ]
    places = [os.environ.get("HEARHERE_CHROMIUM"), *map(shutil.which, names), *elsewhere]
    return next((place for place in places if place and Path(place).exists()), None)
