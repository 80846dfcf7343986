"""Serve a built course, and test it in Firefox and WebKit: run.py SITE_DIRECTORY [PYTEST_OPTION...]

scripts/other_browsers.py installs what this needs.
"""

import os
import subprocess
import sys
from pathlib import Path

TEST_DIRECTORY = Path(__file__).resolve().parent
sys.path.insert(0, str(TEST_DIRECTORY.parent / "support"))

from browser_helpers import serve_directory  # noqa: E402
from courses import REPOSITORY  # noqa: E402

if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "index.html").is_file():
        sys.exit(f"SITE_DIRECTORY must contain index.html.\n{__doc__}")
    pytest = REPOSITORY / "build/other-browsers/bin/pytest"
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1400x24", pytest, TEST_DIRECTORY]
    with serve_directory(sys.argv[1]) as url:
        environment = os.environ | {"COURSE_URL": url}
        sys.exit(subprocess.run([*command, *sys.argv[2:]], env=environment).returncode)
