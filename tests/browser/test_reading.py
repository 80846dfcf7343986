"""Number popups, term tooltips and enlarged figures, on a course of the tests' own."""

import pytest
from playwright.sync_api import expect

from browser_helpers import DESKTOP, serve_directory
from courses import TinyCourse
from navigation_helpers import wait_for_sitemap

LESSON = """\
# Lesson

{% set model = mlcalc.fit_line([1, 2], [300, 500], x_unit="ksqft", y_unit="kUSD") %}
{% set size = quantity("1200 sqft") %}
{% set price = model.predict(size) %}

Each {{ term("epoch") }} improves the line. It prices the house at {{ price | unit("USD") }}.

{{ figure("fitted_line", model, id="line", caption="The best line.", alt="A rising line.") }}

## History {#history}

Least squares predicted the orbit of Ceres.
"""
DEFINITION = "One pass of training through all the examples."


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("reading") / "course")
    course.write("docs/index.md", "# Home\n\n[Start](lesson.md)")
    with serve_directory(course.build(LESSON).directory) as url:
        yield url


def test_a_tapped_number_shows_its_expression_inputs_and_function(course_url, open_page):
    page = open_page(course_url + "lesson/")
    page.locator("ml-number", has_text="$340,000").tap()
    popup = page.get_by_role("dialog", name="Where this came from")
    popup.get_by_text("Show the code").tap()
    for text in ('price | unit("USD")', "model.predict(size)", '"1200 sqft"', "[300, 500]"):
        expect(popup).to_contain_text(text)
    box = popup.bounding_box()
    assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
    with page.expect_popup() as source_tab:
        popup.get_by_role("link", name="fit_line").tap()
    expect(source_tab.value.locator(":target")).to_contain_text("def fit_line(")


def test_terms_numbers_and_figures_work_by_mouse_and_keyboard(course_url, open_page):
    page = open_page(course_url, DESKTOP)
    page.evaluate("window.samePage = true")
    wait_for_sitemap(page)
    page.locator("article").get_by_role("link", name="Start").click()
    term, tooltip = page.locator("ml-term", has_text="epoch"), page.get_by_role("tooltip")
    for open_tooltip in (term.hover, term.focus):
        open_tooltip()
        expect(tooltip).to_contain_text(DEFINITION)
        page.keyboard.press("Escape")
        expect(tooltip).to_have_count(0)
    assert page.evaluate("window.samePage"), "The link did not use instant navigation."

    number = page.locator("ml-number", has_text="$340,000")
    number.press("Enter")
    expect(page.locator(".ml-popup")).to_contain_text("model.predict(size)")
    page.keyboard.press("Escape")
    expect(number).to_be_focused()

    inline_width = page.locator("#line svg").bounding_box()["width"]
    page.locator("#line").get_by_role("button", name="Enlarge the picture").press("Enter")
    assert page.locator("dialog[open] svg").bounding_box()["width"] > 1.3 * inline_width
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_phone_can_tap_a_term_and_enlarge_a_figure(course_url, open_page):
    page = open_page(course_url + "lesson/")
    page.locator("ml-term", has_text="epoch").tap()
    expect(page.get_by_role("tooltip")).to_contain_text(DEFINITION)
    page.locator("#line svg").tap()
    expect(page.get_by_role("tooltip")).to_have_count(0)
    expect(page.locator("dialog[open] svg")).to_be_in_viewport(ratio=1)
