"""The entries of release.json, and the changes that give it a new release id."""

import hashlib
import json
import re
import shutil
from contextlib import chdir

from mkdocs.commands.build import build
from mkdocs.config import load_config

LESSON = (
    "# Lesson\n\n{{ offline() }}\n\n```python run\nprint(mlcalc.pearson([1, 2], [2, 4]).r)\n```\n"
)


def read_manifest(site):
    return json.loads((site.directory / "release.json").read_text(encoding="utf-8"))


def test_the_manifest_lists_the_required_files_with_their_hashes_and_sizes(course):
    for path in ("docs/manual/notes.md", "docs/materials/slides.png", "docs/book.pdf"):
        course.write(path, "# Excluded")
    course.write("docs/a picture.svg", "<svg/>")
    site = course.build(LESSON)
    manifest, files = read_manifest(site), site.read_files()
    release_tag = f'<meta name="ml-release" content="{manifest["release"]}">'.encode()
    for path, entry in (manifest["course"] | manifest["python"]).items():
        content = files[path].replace(release_tag, b"")
        assert entry == [hashlib.sha256(content).hexdigest()[:16], len(content)], path
    assert (
        release_tag in files["lesson/index.html"]
        and release_tag in files["manual/notes/index.html"]
    )
    required_paths = {"index.html", "a picture.svg", "search/search_index.json"}
    assert required_paths | {"assets/mlcalc/python/course.zip"} <= manifest["course"].keys()
    assert any(path.endswith("python.wasm") for path in manifest["python"])
    excluded_pattern = (
        r"manual/|materials/|\.pdf|\.csv|\.map|lunr/|workers/search|numbers\.json|\.wasm"
    )
    assert not [path for path in manifest["course"] if re.search(excluded_pattern, path)]


def test_the_release_id_depends_only_on_the_content(course):
    old_manifest = read_manifest(course.build("# Lesson\n\nOld words."))
    shutil.rmtree(course.root / ".cache")
    assert read_manifest(course.build()) == old_manifest
    new_manifest = read_manifest(course.build("# Lesson\n\nNew words."))
    changed_paths = {
        path
        for path, entry in new_manifest["course"].items()
        if old_manifest["course"][path] != entry
    }
    assert new_manifest["python"] == {}
    assert changed_paths == {"lesson/index.html", "search/search_index.json"}
    assert new_manifest["release"] != old_manifest["release"]


def test_a_preview_has_no_release(course):
    with chdir(course.root):
        config = load_config("mkdocs.yml")
        config.plugins.on_startup(command="serve", dirty=False)
        try:
            build(config, serve_url="http://localhost:8000/")
        finally:
            config.plugins.on_startup(command="build", dirty=False)  # MkDocs reuses the plugin
    site = course.root / "site"
    assert "ml-release" not in (site / "index.html").read_text(encoding="utf-8")
    assert not (site / "release.json").exists() and not (site / "offline-worker.js").exists()
