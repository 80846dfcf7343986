"""Install Chromium for the browser tests, unless it is already installed."""

import os
import shutil
import subprocess
import sys

from mkdocs_mlcalc.chromium import find_chromium


def install_chromium() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for package in ("chromium-headless-shell", "chromium"):  # the first starts twice as fast
            if not subprocess.run(["apt-get", "install", "-y", "-qq", package]).returncode:
                break
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    if not find_chromium():
        install_chromium()
    if not find_chromium():
        sys.exit("Chromium was not found or installed. Set CHROMIUM to its executable's path.")
