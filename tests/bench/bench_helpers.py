"""Helpers shared by the parts of the benchmark."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

from courses import REPOSITORY, Site
from mkdocs_mlcalc.chromium import QUIET_FLAGS, find_chromium

WORK_DIRECTORY = REPOSITORY / "build/bench"
BIN_DIRECTORY = Path(sys.executable).parent
# Every builder runs from compiled bytecode, as it would once installed.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
ENVIRONMENT["NO_MKDOCS_2_WARNING"] = "1"


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)


def time_command(root, program, *arguments):
    start = time.perf_counter()
    command = [BIN_DIRECTORY / program, *arguments]
    subprocess.run(command, cwd=root, env=ENVIRONMENT, check=True, stdout=subprocess.DEVNULL)
    return round(time.perf_counter() - start, 2)


@cache
def build_real_course():
    """Return the root of an editable copy, its site, and the seconds of its cold build."""
    root = WORK_DIRECTORY / "real"
    shutil.rmtree(root, ignore_errors=True)
    for directory in ("docs", "figures"):
        shutil.copytree(REPOSITORY / directory, root / directory)
    for file in ("mkdocs.yml", ".gitignore"):
        shutil.copy(REPOSITORY / file, root)
    return root, Site(root / "site"), time_command(root, "mkdocs", "build", "--quiet")
