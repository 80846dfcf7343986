"""The search dialog, on a course of the tests' own. tests/course judges its ranking."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser_helpers import DESKTOP, find_accessibility_violations, serve_directory
from courses import TinyCourse

FILLER = "A paragraph of the lesson.\n\n" * 40
LONG_SUM = " + ".join(f"x_{{{index}}}" for index in range(60))
LESSON = f"""\
---
chapter: 1
---
# Lesson

Epoch after epoch, an epoch ends. A stray epoch is mentioned here.

{FILLER}
## Passes {{#passes}}

One {{{{ term("epoch") }}}} follows another.

{FILLER}
## Scores {{#scores}}

The standardised colour is $z = \\frac{{x - \\mu}}{{\\sigma}}$ for every neighbour.

The telescoping total is $s = {LONG_SUM}$ in all.

Write `<img src=x onerror=alert()>` as markup, with scikit-learn. 机器学习很有趣。

{FILLER}"""


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("search") / "course")
    course.replace("docs/reference.yml", "name: epoch", "name: epoch\n    section: passes")
    course.replace("mkdocs.yml", "# last_chapter: 5", "last_chapter: 1")
    course.write("docs/later.md", "---\nchapter: 2\n---\n# Later\n\nA zebra.")
    course.write("docs/private.md", "---\nsearch: {exclude: true}\n---\n# Private\n\nA walrus.")
    course.write("docs/plain.md", "# Plain\n\nA heron.")
    course.write(
        "docs/raised.md", "---\nsearch: {boost: 5}\ntags: [wader]\n---\nA heron flies off."
    )
    with serve_directory(course.build(LESSON).directory) as url:
        yield url


def open_search(page):
    page.get_by_role("button", name="Search").tap()
    expect(page.get_by_role("searchbox")).to_be_focused()
    return page.get_by_role("dialog", name="Search")


def submit_query(dialog, query):
    """Returns the links of the results."""
    dialog.get_by_role("searchbox").fill(query)
    expect(dialog.get_by_role("status")).to_contain_text("result")
    return dialog.get_by_role("link")


def test_search_is_fetched_once_on_first_use_and_navigates_instantly(course_url, open_page):
    page, urls = open_page("about:blank"), []
    page.on("request", lambda request: urls.append(request.url))
    page.goto(course_url)
    assert urls and not re.search("search|results", " ".join(urls))
    page.evaluate("window.samePage = true")
    # To another page, then twice within that page.
    for query, index, id in (
        ("epoch", 1, "passes"),
        ("color", 0, "scores"),
        ("epoch", 1, "passes"),
    ):
        dialog = open_search(page)
        submit_query(dialog, query).nth(index).tap()
        expect(dialog).to_be_hidden()
        expect(page.locator(f"#{id}")).to_be_in_viewport()
    assert page.evaluate("window.samePage")
    assert " ".join(urls).count("search_index") == " ".join(urls).count("parts/results") == 1


def test_queries_find_their_section_and_nothing_unpublished(course_url, open_page):
    dialog = open_search(open_page(course_url + "glossary/"))
    for query, expected_path in {
        "What is an epcoh?": "glossary/#term-epoch",
        "standardized neighbors": "lesson/#scores",
        "telescopnig": "lesson/#scores",
        "telesc": "lesson/#scores",
        "scikitlearn": "lesson/#scores",
        "学习": "lesson/#scores",
        "heron": "raised/",
        "wader": "raised/",
    }.items():
        links = submit_query(dialog, query)
        expect(links.first).to_have_attribute("href", course_url + expected_path)
    for query in ("zebra", "walrus", "*(\\", "constructor", "<b>" + "q" * 190):
        assert submit_query(dialog, query).count() == 0
        expect(dialog.get_by_role("status")).to_contain_text(query)


def test_an_excerpt_has_whole_formulas_and_fits_a_phone(course_url, open_page):
    page = open_page(course_url)
    dialog = open_search(page)
    expect(submit_query(dialog, "markup")).to_contain_text("<img src=x onerror=alert()>")
    expect(submit_query(dialog, "colour")).to_contain_text("z = (x−μ)/σ for")
    expect(dialog.locator("mark")).to_have_text("colour")
    expect(submit_query(dialog, "telescoping")).to_contain_text(re.compile("s = x₀ .* x₅₉"))
    assert dialog.get_by_role("list").evaluate("list => list.scrollWidth") <= 360
    assert find_accessibility_violations(page) == []
    dialog.get_by_role("button", name="Close search").tap()
    expect(dialog).to_be_hidden()


def test_search_works_by_keyboard(course_url, open_page):
    page = open_page(course_url, DESKTOP)
    dialog, keyboard = page.get_by_role("dialog", name="Search"), page.keyboard
    keyboard.type("/telescoping\n")  # before the index has loaded
    expect(page.locator("#scores")).to_be_in_viewport()
    page.get_by_role("button", name="Search").press("Enter")
    keyboard.type("epoch")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "n"):
        keyboard.press(key)
    expect(dialog.get_by_role("link").nth(1)).to_be_focused()
    keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()
    assert page.url.endswith("lesson/#scores")
    page.goto(course_url + "?q=heron")
    expect(dialog.get_by_role("link")).to_have_count(2)


def test_a_failed_download_is_reported_and_retried(course_url, open_page):
    page = open_page(course_url)
    page.route("**/search_index.json*", lambda route: route.abort())
    dialog = open_search(page)
    expect(dialog.get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute("**/search_index.json*")
    page.context.browser_errors.clear()
    expect(submit_query(dialog, "heron")).to_have_count(2)


def test_zensical_keeps_its_own_search_with_readable_formulas(course, open_page):
    course.write("docs/lesson.md", LESSON)
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=course.root, check=True)
    with serve_directory(course.root / "site") as url:
        page = open_page(url)
        page.get_by_role("button", name="Search").first.tap()
        page.locator("input:focus").fill("colour")
        expect(page.locator("a[href*='#scores']")).to_contain_text("z = (x−μ)/σ for")
