"""Find Chrome or Chromium for the browser tests, or install one. CHROMIUM overrides the search."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright, sync_playwright

USUAL = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find(playwright: Playwright) -> str | None:
    places = [os.environ.get("CHROMIUM", ""), *USUAL, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, places)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = find(playwright)
        if path is None:
            raise RuntimeError("No Chrome or Chromium. Run: python3 build_scripts/dev.py test")
        with playwright.chromium.launch(
            executable_path=path, args=["--disable-quic", *flags]
        ) as browser:
            yield browser


def install() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]) == 0:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit("Install Chrome or Chromium, or set CHROMIUM to its path.")
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)


if __name__ == "__main__":
    install()
