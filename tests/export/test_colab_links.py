"""Each "Open in Colab" link leads to a notebook that publishing pushes to the repository."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import pytest
import yaml

from courses import REPOSITORY

LESSON = """\
# Lesson

```python run
import pandas as pd
len(pd.read_csv("example-homes.csv"))
```
"""
COLAB_LINK = r'href="https://colab\.research\.google\.com/github/ada/ml\.course/blob/([^/]+)/([^#]+)#scrollTo=([\w-]+)"'


def run_command(directory, *command, **variables):
    identity = {
        f"GIT_{role}_{field}": "test"
        for role in ("AUTHOR", "COMMITTER")
        for field in ("NAME", "EMAIL")
    }
    env = os.environ | identity | variables
    result = subprocess.run(command, cwd=directory, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def remote(tmp_path, monkeypatch):
    """A bare repository that stands for the course's one on GitHub."""
    monkeypatch.setenv("REPO_URL", "https://github.com/ada/ml.course.git")
    run_command(tmp_path, "git", "init", "--bare", "remote.git")
    return tmp_path / "remote.git"


def assert_link_resolves(html, remote):
    ((branch, path, cell_id),) = re.findall(COLAB_LINK, html)
    cells = json.loads(run_command(remote, "git", "show", f"{branch}:{unquote(path)}"))["cells"]
    (cell,) = [cell for cell in cells if cell["metadata"].get("id") == cell_id]
    assert "read_csv" in "".join(cell["source"])
    assert any("_unpack_file('example-homes.csv'" in "".join(cell["source"]) for cell in cells)


def test_gh_deploy_publishes_the_linked_notebook(course, remote):
    course.write("docs/first lab.md", LESSON)
    run_command(course.root, "git", "init")
    run_command(course.root, "git", "remote", "add", "origin", remote)
    run_command(course.root, sys.executable, "-m", "mkdocs", "gh-deploy")
    assert_link_resolves((course.root / "site/first lab/index.html").read_text(), remote)


def test_the_publish_workflow_publishes_the_linked_notebook(course, remote, tmp_path):
    setting = re.search(r"(?m)^remote_branch:.*\n", (REPOSITORY / "mkdocs.yml").read_text())[0]
    course.replace("mkdocs.yml", "edit_uri:", f"{setting}edit_uri:")
    html = course.build(LESSON).read_html()
    jobs = yaml.safe_load((REPOSITORY / ".github/workflows/publish.yml").read_text())["jobs"]
    download, push = jobs["notebooks"]["steps"]
    (upload,) = [
        step["with"]
        for step in jobs["build"]["steps"]
        if step.get("with", {}).get("name") == download["with"]["name"]
    ]
    (artifact_directory := tmp_path / "runner" / download["with"]["path"]).mkdir(parents=True)
    for path in course.root.glob(upload["path"]):
        shutil.copy(path, artifact_directory)
    run_command(tmp_path / "runner", "bash", "-ec", push["run"], REMOTE_URL=str(remote))
    assert_link_resolves(html, remote)
