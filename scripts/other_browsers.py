"""Install Firefox, WebKit and their drivers for tests/other_browsers, unless they are installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
ENVIRONMENT_DIRECTORY = REPOSITORY / "build/other-browsers"
REQUIREMENTS_FILE = REPOSITORY / "tests/other_browsers/requirements.txt"
# Each Debian package, with the executables of which one is needed.
PACKAGES = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("xvfb-run",),
    "xauth": ("xauth",),
    "xdotool": ("xdotool",),
}


def list_missing_packages() -> list[str]:
    return [name for name, commands in PACKAGES.items() if not any(map(shutil.which, commands))]


def install_packages(packages: list[str]) -> None:
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=False)


def install_drivers() -> None:
    uv, directory = [sys.executable, "-m", "uv", "--quiet"], str(ENVIRONMENT_DIRECTORY)
    for arguments in (
        ["venv", "--allow-existing", "--python", sys.executable, directory],
        ["pip", "install", "--python", directory, "--requirement", str(REQUIREMENTS_FILE)],
    ):
        if subprocess.run([*uv, *arguments]).returncode:
            sys.exit(f"Could not install {REQUIREMENTS_FILE} into {directory}.")


if __name__ == "__main__":
    install_packages(list_missing_packages())
    if missing_packages := list_missing_packages():
        command = f"sudo apt-get install {' '.join(missing_packages)}"
        sys.exit(f"These tests need Linux, and packages that are missing. On Debian: {command}")
    install_drivers()
