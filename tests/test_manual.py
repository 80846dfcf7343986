"""Build the manual's examples verbatim, and check its index and API reference."""

import inspect
import re
from textwrap import dedent

import pytest

import mlcalc
from courses import REPOSITORY

FENCE = re.compile(r'^( *)(`{3,})(\w+)(?: title="([^"]+)")?\n(.*?)^\1\2$', re.M | re.S)
EXAMPLE_PAGES = [
    path
    for path in sorted((REPOSITORY / "docs/manual").glob("*.md"))
    if re.search(r"```jinja", path.read_text(encoding="utf-8"))
]
assert EXAMPLE_PAGES, "No page has a `jinja` fence, so pytest would skip the parametrized test."


@pytest.mark.parametrize("path", EXAMPLE_PAGES, ids=lambda path: path.stem)
def test_the_examples_build(course, path):
    """A fence with a title is written to that path; the `jinja` fences are joined into one page."""
    lesson = []
    for _, _, language, title, code in FENCE.findall(path.read_text(encoding="utf-8")):
        if title and title != "mkdocs.yml":
            course.write(title, code)
        elif language == "jinja":
            lesson.append(dedent(code))
    assert course.build("# Examples\n\n" + "\n".join(lesson)).read_numbers()["numbers"]


def test_every_page_of_the_manual_is_in_the_readme_but_not_in_search_or_navigation(site):
    search_index = (site.directory / "search/search_index.json").read_text(encoding="utf-8")
    navigation = (site.directory / "index.html").read_text(encoding="utf-8")
    assert '"manual/' not in search_index and 'href="manual/' not in navigation
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    paths = list((REPOSITORY / "docs/manual").glob("*.md"))
    assert paths
    for path in paths:
        assert f"docs/manual/{path.name}" in readme


def test_the_api_reference_lists_every_public_function(site):
    text = site.read_text("manual/api")
    functions = [name for name, value in vars(mlcalc).items() if inspect.isfunction(value)]
    assert functions
    assert [name for name in functions if f"mlcalc.{name}(" not in text] == []
    assert "quiz(bank)" in text and "lower_fence" in text
