"""Zensical builds the same pages and numbers as MkDocs."""

import re
import shutil
import subprocess
import sys
from urllib.parse import urljoin

import pytest
import yaml
from playwright.sync_api import expect

from browser_helpers import serve_directory
from courses import REPOSITORY, TWO_HOUSES, Site, extract_text


def run_zensical(root):
    command = [sys.executable, "-m", "zensical", "build"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def read_text_and_links(site, page):
    """The text excludes the output of `varies` blocks, such as timings."""
    text = site.read_text(page)
    for block in site.read_numbers()["blocks"]:
        if block["varies"]:
            text = text.replace(" ".join(block["output"].split()), "")
    urls = re.findall(r'<a [^>]*?href="([^"]*)"', site.read_html(page))
    return text, [urljoin(f"http://site/{page}/", url) for url in urls]


def read_deterministic_numbers(site):
    numbers = site.read_numbers()
    return numbers | {"blocks": [block for block in numbers["blocks"] if not block["varies"]]}


def test_the_real_course_has_the_same_content_and_is_interactive(site, tmp_path, open_page):
    for directory in ("docs", "figures", ".cache"):
        shutil.copytree(REPOSITORY / directory, tmp_path / directory)
    shutil.copy(REPOSITORY / "mkdocs.yml", tmp_path)
    result = run_zensical(tmp_path)
    assert result.returncode == 0, result.stderr
    zensical_site = Site(tmp_path / "site")
    chapters = [f"chapters/{path.stem}" for path in (tmp_path / "docs/chapters").glob("*.md")]
    assert chapters
    for page in [*chapters, "formulas", "glossary", "revise", "about"]:
        assert read_text_and_links(zensical_site, page) == read_text_and_links(site, page), page
        assert not re.search(
            "[\U000f0000-\U0010ffff]",
            (zensical_site.directory / page / "index.html").read_text("utf-8"),
        )
    assert read_deterministic_numbers(zensical_site) == read_deterministic_numbers(site)
    chapter = min(page for page in chapters if 'data-kind="quiz"' in site.read_html(page))
    anchor = re.findall(r'<h2 [^>]*?id="([^"]+)"', site.read_html(chapter))[-1]
    with serve_directory(zensical_site.directory) as url:
        page = open_page(f"{url}{chapter}/#{anchor}")
        page.wait_for_load_state("networkidle")
        expect(page.locator(f"h2[id='{anchor}']")).to_be_in_viewport()
        assert page.evaluate("scrollY") > 0
        heading = extract_text(re.search("<h1.*?</h1>", site.read_html(chapter), re.S)[0])
        title = heading.lstrip("0123456789. ")
        assert title and title in page.title()
        page.get_by_role("button", name="Open the quiz").first.tap()
        page.get_by_role("button", name="Check", exact=True).wait_for()


def test_a_course_macro_and_an_include_render_as_in_mkdocs(course):
    assert (
        "macros" in yaml.load((course.root / "mkdocs.yml").read_text(), yaml.BaseLoader)["plugins"]
    )
    course.write(
        "main.py",
        """\
        def define_env(env):
            @env.macro
            def add_values(a, b):
                return a + b
        """,
    )
    course.write("docs/_total.md", "The included total is {{ add_values(total, total) }}.")
    mkdocs_site = course.build(
        """\
        # Lesson

        {% set total = add_values(given(20), given(3)) %}
        The total is {{ total }}.

        {% include "_total.md" %}

        {% raw %}`{{ unrendered }}`{% endraw %}
        """
    )
    expected_numbers = mkdocs_site.read_numbers()
    expected_text = "Lesson The total is 23. The included total is 46. {{ unrendered }}"
    assert mkdocs_site.read_text() == expected_text
    shutil.rmtree(mkdocs_site.directory)
    shutil.rmtree(course.root / ".cache")
    result = run_zensical(course.root)
    assert result.returncode == 0, result.stderr
    zensical_site = Site(course.root / "site")
    assert zensical_site.read_text() == expected_text
    assert zensical_site.read_numbers() == expected_numbers
    assert not (zensical_site.directory / "reference.yml").exists()


def test_a_data_edit_invalidates_the_zensical_cache(course):
    course.write("docs/lesson.md", '{{ dataset("example-homes").price.max() }}')
    for old, new, expected in (("415000", "915000", "$915,000"), ("915000", "925000", "$925,000")):
        course.replace("docs/data/example-homes.csv", old, new)
        assert run_zensical(course.root).returncode == 0
        assert expected in Site(course.root / "site").read_text()


@pytest.mark.parametrize(
    ("text", "setting", "expected_error"),
    [
        (TWO_HOUSES + "{{ model.predict(1200) }}", "slides: true", "docs/lesson.md:2"),
        ("---\nchapter: 2\n---\n# Later", "last_chapter: 1", "cannot hold chapters back"),
    ],
)
def test_a_build_error_or_a_held_back_chapter_fails_the_build(
    course, text, setting, expected_error
):
    course.write("docs/lesson.md", text)
    course.replace("mkdocs.yml", "slides: true", setting)
    result = run_zensical(course.root)
    assert result.returncode and expected_error in result.stderr
    assert not (course.root / "site/lesson/index.html").exists()
