"""Find a Chromium to drive."""

import os
import shutil
from pathlib import Path

lazy from playwright.sync_api import sync_playwright

_EXECUTABLE_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find_chromium() -> str | None:
    """The one that CHROMIUM names, else one on PATH, else the one that Playwright installed."""
    if setting := os.environ.get("CHROMIUM"):
        if not (executable := shutil.which(setting)):
            raise FileNotFoundError(f"CHROMIUM is set to {setting}, which is not a program.")
        return executable
    if on_path := next(filter(None, map(shutil.which, _EXECUTABLE_NAMES)), None):
        return on_path
    with sync_playwright() as playwright:
        bundled_path = playwright.chromium.executable_path
    return bundled_path if Path(bundled_path).exists() else None
