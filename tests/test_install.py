"""Install the package into a new virtual environment outside the checkout, and build a new course."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from uv import find_uv_bin

from courses import REPOSITORY

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run_command(*command, cwd):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_builds_a_new_course(tmp_path, source):
    uv, clone = find_uv_bin(), tmp_path / "clone"
    for name in run_command(
        "git", "ls-files", "-z", "-co", "--exclude-standard", cwd=REPOSITORY
    ).split("\0"):
        if (REPOSITORY / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, clone / name)
    if source == "wheel":
        run_command(uv, "build", "--python", sys.executable, "--out-dir", tmp_path, cwd=clone)
        (package,) = tmp_path.glob("*.whl")
        top_level_names = {name.split("/")[0] for name in zipfile.ZipFile(package).namelist()}
        assert {name for name in top_level_names if "dist-info" not in name} == {
            "mlcalc",
            "mkdocs_mlcalc",
        }
    else:
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for command in (["init"], ["add", "."], [*identity, "commit", "--message", "Copy"]):
            run_command("git", *command, cwd=clone)
        package = f"git+{clone.as_uri()}"
    run_command(uv, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    constraints = REPOSITORY / "constraints.txt"
    run_command(
        uv, "pip", "install", "--python", "venv", "--constraint", constraints, package, cwd=tmp_path
    )
    scripts_directory = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run_command(scripts_directory / "mlcalc", "new", "demo", cwd=tmp_path)
    run_command(scripts_directory / "mkdocs", "build", "--strict", cwd=tmp_path / "demo")
    assert "<ml-number" in (tmp_path / "demo/site/index.html").read_text(encoding="utf-8")
