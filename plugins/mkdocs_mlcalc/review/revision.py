"""Build a course as it stood at a git revision, in a temporary directory."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY
from mkdocs_mlcalc.review.changes import Listing


@dataclass(frozen=True)
class Revision:
    name: str
    edited_files: list[str]  # since then, relative to the course's root
    listing: Listing = field(default_factory=dict)  # empty if it had no course yet
    errors: list[str] = field(default_factory=list)
    has_listing: bool = True  # False if its build stopped before any page was compiled


def load_revision(name: str, config_file: Path) -> Revision:
    root = config_file.resolve().parent
    commit = resolve_commit(name, root)
    prefix = _run_git(root, "rev-parse", "--show-prefix")
    edited_files = _list_edited_files(commit, root)
    with tempfile.TemporaryDirectory() as directory:
        # An index of its own, so that neither the working tree nor git's state is touched.
        own_index = {"GIT_INDEX_FILE": str(Path(directory, "index"))}
        _run_git(root, "read-tree", commit, **own_index)
        _run_git(
            root, "checkout-index", "--all", f"--prefix={Path(directory, 'tree')}/", **own_index
        )
        old_root = Path(directory, "tree", prefix)
        if not (old_root / config_file.name).is_file():
            return Revision(name, edited_files)
        if (root / ".cache").is_dir():  # pages that have not changed need not be compiled again
            shutil.copytree(root / ".cache", old_root / ".cache", dirs_exist_ok=True)
        output_file = Path(directory, "listing.json")
        command = [
            sys.executable,
            "-m",
            "mkdocs_mlcalc.review.listing",
            config_file.name,
            str(output_file),
        ]
        process = subprocess.run(
            command, cwd=old_root, env=_create_environment(old_root), capture_output=True, text=True
        )
        if process.returncode:
            cause = process.stderr.replace(f"{old_root}{os.sep}", "").strip().splitlines()
            if "Traceback (most recent call last):" in cause:
                cause = cause[-1:]
            errors = cause or [f"The build exits with status {process.returncode}."]
            return Revision(name, edited_files, errors=errors, has_listing=False)
        listing = json.loads(output_file.read_text())
    errors = [error["text"] for error in listing.pop("errors", ())]
    return Revision(name, edited_files, listing, errors)


def _list_edited_files(commit: str, root: Path) -> list[str]:
    tracked = _run_git(root, "diff", "--name-only", "--relative", "-z", commit, "--")
    untracked = _run_git(root, "ls-files", "--others", "--exclude-standard", "-z")
    return sorted(filter(None, f"{tracked}\0{untracked}".split("\0")))


def resolve_commit(revision: str, root: Path) -> str:
    if not _run_git(root, "rev-list", "--all", "--max-count=1"):
        raise UsageError("There is no commit to compare with yet. Commit the course.")
    try:
        return _run_git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except UsageError:
        raise UsageError(f'git knows no revision "{revision}". Try main or HEAD.') from None


def _create_environment(tree: Path) -> dict[str, str]:
    """Where the repository holds mlcalc itself, an old number needs the old code."""
    plugin = tree / "plugins" / "mkdocs_mlcalc"
    if plugin.is_dir():
        shutil.copytree(BUNDLE_DIRECTORY, plugin / "bundle", dirs_exist_ok=True)
    paths = [str(tree), str(plugin.parent), os.environ.get("PYTHONPATH", "")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


def _run_git(directory: Path, *arguments: str, **environment: str) -> str:
    try:
        process = subprocess.run(
            ["git", *arguments],
            cwd=directory,
            env=os.environ | environment,
            capture_output=True,
            text=True,
        )
    except FileNotFoundError:
        raise UsageError("This needs git, which is not on PATH.") from None
    if "not a git repository" in process.stderr:
        raise UsageError(
            "The course is not in git, so it has no earlier version. Run `git init`, and commit it."
        )
    if process.returncode:
        raise UsageError(f"git says: {process.stderr.strip()}")
    return process.stdout.strip()
