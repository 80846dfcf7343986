import os
import subprocess

import pytest
import yaml

from courses import REPOSITORY

WORKFLOWS_DIRECTORY = REPOSITORY / ".github/workflows"


def load_workflow(name):
    """BaseLoader keeps the key `on` a string; YAML 1.1 would read it as True."""
    return yaml.load((WORKFLOWS_DIRECTORY / name).read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize(
    ("name", "expected_commands"),
    [
        ("pull-request.yml", {"make check"}),
        ("publish.yml", {"make check", ".venv/bin/pytest -n auto mlcalc tests/mlcalc"}),
        ("tests.yml", {"make test"}),
    ],
)
def test_a_job_that_executes_pages_runs_its_checks_with_read_only_access(name, expected_commands):
    text = (WORKFLOWS_DIRECTORY / name).read_text(encoding="utf-8")
    assert "{{ secrets" not in text and "pull_request_target" not in text
    workflow = load_workflow(name)
    (job,) = [job for job in workflow["jobs"].values() if "actions/checkout" in str(job["steps"])]
    assert set(job.get("permissions", workflow["permissions"]).values()) == {"read"}
    assert job["steps"][0]["with"]["persist-credentials"] == "false"
    assert expected_commands <= {step.get("run") for step in job["steps"]}


def test_the_full_suite_runs_on_every_pull_request_and_push():
    workflow = load_workflow("tests.yml")
    assert (
        workflow["on"]["pull_request"] == workflow["on"]["push"] == ""
    )  # no path or branch filter
    (job,) = workflow["jobs"].values()
    (step,) = [step for step in job["steps"] if step.get("run") == "make test"]
    assert not {"if", "continue-on-error"} & {*job, *step}


def test_the_report_links_to_the_uploaded_figures(tmp_path):
    steps = load_workflow("pull-request.yml")["jobs"]["review"]["steps"]
    (upload,) = [step for step in steps if step.get("id") == "figures"]
    directory, url = upload["with"]["path"], "https://example.org/artifacts/1"
    assert any(f"--figures {directory} " in step.get("run", "") for step in steps)
    (tmp_path / "report.md").write_text(
        f"([old]({directory}/a.old.svg), [new]({directory}/a.new.svg))"
    )
    environment = {
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_STEP_SUMMARY": "summary.md",
        "FIGURES_URL": url,
    }
    subprocess.run(
        ["bash", "-ec", steps[-1]["run"]], cwd=tmp_path, env=os.environ | environment, check=True
    )
    assert (tmp_path / "summary.md").read_text() == f"([old]({url}), [new]({url}))"


def test_a_page_links_to_its_source_without_calling_the_github_api(course, monkeypatch):
    monkeypatch.setenv("REPO_URL", "https://github.com/example/course")
    site = course.build("# Lesson")
    assert 'href="https://github.com/example/course/edit/main/docs/lesson.md"' in site.read_html()
    paths = list(site.directory.rglob("*.html"))
    assert paths
    assert not [path for path in paths if b'component="source"' in path.read_bytes()]
