import html
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import pytest

from courses import REPOSITORY
from mkdocs_mlcalc.hosts.materials import format_size

LESSON = "# Lesson\n\n```python run\nprint(1)\n```\n"


@pytest.fixture
def course(course):
    course.write("docs/materials.md", "# Materials\n\n{{ materials() }}\n")
    return course


def parse_downloads(site):
    """Map each link's title to its target path and its displayed size."""
    matches = re.findall(
        r'<li><a href="([^"]*)"[^>]*>([^<]*)</a> <small>(.*?)</small>', site.read_html("materials")
    )
    return {
        html.unescape(title): (
            (site.directory / "materials" / unquote(html.unescape(href))).resolve(),
            size,
        )
        for href, title, size in matches
    }


def test_every_download_exists_and_is_listed_with_its_size(course):
    special_name = "week #1 <b>{{ x }} 100% & $5$ *សួស្តី*?.txt"
    course.write(f"docs/materials/{special_name}", b"x" * 2400)
    course.write("docs/materials/old/slides.pdf", b"x")
    downloads = parse_downloads(course.build(LESSON))
    assert {special_name, "old/slides.pdf", "Lesson", "Every term and formula"} < downloads.keys()
    assert {path.suffix for path, _ in downloads.values()} == {
        ".txt",
        ".pdf",
        ".ipynb",
        ".apkg",
        ".csv",
    }
    assert downloads[special_name][1] == "TXT, 2 kB"
    for path, size in downloads.values():
        assert size.endswith(format_size(path.stat().st_size))


def test_a_warm_build_equals_a_cold_one_and_imports_no_export_dependency(course):
    course.build(LESSON)
    course.replace("docs/reference.yml", "name: epoch", "name: lap")
    warm_files = course.build(LESSON.replace("print(1)", "print(2)")).read_files()
    shutil.rmtree(course.root / ".cache")
    assert course.build().read_files() == warm_files
    code = "import sys, mkdocs.__main__ as m; m.cli(['build'], standalone_mode=False); print(*sys.modules)"
    for _ in range(2):  # another process may have another library fingerprint, and so a cold cache
        loaded_modules = subprocess.check_output(
            [sys.executable, "-c", code], cwd=course.root, text=True
        )
    assert not {"genanki", "nbformat", "numpy", "sqlite3"} & set(loaded_modules.split())


def test_only_a_published_build_lists_the_pdfs(course):
    course.write("build/published/book.pdf", b"%PDF")
    assert "The whole course as a book" not in parse_downloads(course.build())
    course.replace(
        "mkdocs.yml", "- mlcalc:\n", "- mlcalc:\n      extra_materials: build/published\n"
    )
    assert parse_downloads(course.build())["The whole course as a book"][0].read_bytes() == b"%PDF"
    shutil.rmtree(course.root / "build")
    assert "is not a directory" in course.collect_errors()[0]


def test_a_handout_cannot_overwrite_the_materials_page(course):
    course.write("docs/materials/index.html", "<p>Slides</p>")
    assert course.collect_errors()[0].startswith(
        "docs/materials/index.html:1: This file would replace"
    )


def test_make_published_builds_with_the_pdfs_that_it_exported():
    recipe = re.search(r"^published:.*\n((?:\t.*\n)+)", (REPOSITORY / "Makefile").read_text(), re.M)
    variable = re.search(r"extra_materials: !ENV \[(\w+)", (REPOSITORY / "mkdocs.yml").read_text())
    assert re.search(
        rf"rm -rf (\S+)\n.*export pdf --out \1\n\t{variable[1]}=\1 .*mkdocs build", recipe[1]
    )


@pytest.mark.parametrize(
    ("size", "expected"), [(1, "1 byte"), (999_499, "999 kB"), (999_500, "1.0 MB")]
)
def test_format_size(size, expected):
    assert format_size(size) == expected
