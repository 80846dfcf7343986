"""Explanations, long chapters, figures, tables and downloads on a phone, under instant navigation."""

import re

import pytest
from playwright.sync_api import expect

from browser_helpers import find_accessibility_violations, serve_directory
from courses import TinyCourse
from navigation_helpers import wait_for_sitemap

LANDSCAPE = {"width": 740, "height": 360}
FILLER = "\n\n".join(["Some words that only make the section longer. " * 6] * 10)  # 480 words
REFERENCE = """
terms:
  epoch: {name: epoch, definition: One pass through the examples., section: second}
  batch: {name: mini batch, definition: A few examples., section: second}
  loss: {name: loss, definition: The price of a mistake., section: second}
  absent: {name: absent word, definition: Never used., section: third}
facts:
  survey: {source: The Big Survey, values: {asked: 800}}
"""
CHAPTER = f"""\
---
chapter: 7
---
# Training

{{% set model = mlcalc.fit_line([1, 2], [300, 500]) %}}
An {{{{ term("epoch") }}}} later, {{{{ given(1.5) }}}} gives {{{{ model.predict(1.25) }}}}, and
{{{{ fact("survey").asked }}}} people agree.

## First steps {{#first}}

{FILLER}

{{{{ figure("fitted_line", model, id="line", caption="The best line.", alt="A rising line.") }}}}

| Narrow | Table |
|---|---|
| a | b |

| {" | ".join(["Heading"] * 8)} |
|{"---|" * 8}
| {" | ".join(["cell"] * 8)} |

[The data](data/example-homes.csv){{ download }} and [a plain link](data/example-homes.csv).

## Second thoughts {{#second}}

{FILLER}

### A detail

Here the {{{{ term("epoch") }}}} is introduced, and the {{{{ term("loss") }}}} is only mentioned.

{FILLER}

A mini-batch is named without a macro.

{FILLER}

{{{{ definition("loss") }}}}

## Third time {{#third}}

{FILLER}
"""
MEASURE_LAYOUT_SHIFT = """() => new Promise(resolve => {
  let total = 0;
  new PerformanceObserver(list => list.getEntries().forEach(entry => total += entry.value))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(() => resolve(total), 200);
})"""
SCROLL_THROUGH = """async id => {
  while (document.getElementById(id).getBoundingClientRect().top > 300) {
    scrollBy(0, 250);
    await new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }
}"""


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("phone") / "course")
    course.write("docs/reference.yml", REFERENCE)
    course.write("docs/index.md", "# Home\n\nWelcome.\n\n{{ route() }}\n\n[Terms](glossary.md)")
    with serve_directory(course.build(CHAPTER).directory) as url:
        yield url


@pytest.fixture
def home(course_url, open_page):
    page = open_page(course_url)
    wait_for_sitemap(page)
    page.evaluate("window.samePage = true")
    return page


@pytest.fixture
def chapter(home):
    home.get_by_role("link", name="Start reading").tap()
    expect(home.locator("ml-outline")).to_be_visible()
    assert home.evaluate("window.samePage"), "The link did not use instant navigation."
    return home


def return_home(page):
    page.locator(".md-header .md-logo").dispatch_event("click")
    expect(page.locator("ml-continue")).to_be_visible()


def get_top(locator):
    return locator.bounding_box()["y"]


def test_a_number_shows_a_sentence_and_arithmetic_with_the_code_folded(chapter):
    is_loaded = (
        "performance.getEntriesByType('resource').some(e => e.name.includes('/explanations/'))"
    )
    assert not chapter.evaluate(is_loaded)
    popup = chapter.locator(".ml-popup")
    chapter.locator("ml-number", has_text="350").tap()
    expect(popup).to_contain_text("prediction for 1.25")
    expect(popup.locator(".ml-arithmetic")).to_have_text("200 × 1.25 + 100 = 350")
    expect(popup.get_by_text("model.predict(1.25)")).to_be_hidden()
    popup.get_by_text("Show the code").tap()
    expect(popup.get_by_text("model.predict(1.25)")).to_be_visible()
    assert find_accessibility_violations(chapter) == []
    for number, expected in (("800", "Source: The Big Survey"), ("1.5", "an input of the example")):
        chapter.keyboard.press("Escape")
        chapter.locator("ml-number", has_text=number).tap()
        expect(popup).to_contain_text(expected)


def test_an_explanation_that_fails_to_load_says_so_and_is_retried(chapter):
    number = chapter.locator("ml-number", has_text="350")
    chapter.route("**/explanations/*", lambda route: route.fulfill(body="truncated"), times=1)
    number.tap()
    expect(chapter.locator(".ml-popup")).to_contain_text("could not be loaded")
    number.tap()
    number.tap()
    expect(chapter.locator(".ml-popup")).to_contain_text("= 350")


@pytest.mark.parametrize("selector", ["ml-number >> nth=1", "ml-term >> nth=1"])
def test_a_popup_survives_rotation_and_closes_on_a_second_tap(chapter, selector):
    owner, popup, portrait = (
        chapter.locator(selector),
        chapter.locator(".ml-popup"),
        chapter.viewport_size,
    )
    owner.tap()
    expect(popup).not_to_contain_text("Loading")
    for size in (LANDSCAPE, portrait):
        chapter.set_viewport_size(size)
        chapter.wait_for_function("width => innerWidth == width", arg=size["width"])
        expect(owner).to_be_in_viewport(ratio=0.9)
        expect(popup).to_be_in_viewport(ratio=0.99)
        assert 0 < get_top(popup) - get_top(owner) < 60
    owner.tap()
    expect(popup).to_have_count(0)


def test_the_outline_has_reading_times_and_subsections(chapter):
    outline = chapter.locator("ml-outline")
    outline.locator("summary").tap()
    minutes = [int(text.split()[0]) for text in outline.locator("li small").all_inner_texts()]
    assert minutes == [4, 10, 3]
    expect(outline.locator("summary")).to_contain_text(f"{sum(minutes)} min · 3 sections")
    assert find_accessibility_violations(chapter) == []
    outline.get_by_role("link", name="A detail").tap()
    expect(chapter.locator("#a-detail")).to_be_in_viewport()
    return_home(chapter)
    expect(chapter.locator("ml-chapter")).to_contain_text(f"{sum(minutes)} min")


def test_the_home_page_continues_at_the_saved_position(chapter, course_url):
    paragraph = chapter.get_by_text("A mini-batch is named")
    paragraph.evaluate("element => element.scrollIntoView({ block: 'center' })")
    expected_top = get_top(paragraph)
    chapter.wait_for_function("Object.values(localStorage).join().includes('a-detail')")
    return_home(chapter)
    for _ in ("after instant navigation", "after a page load"):
        chapter.get_by_role("link", name="Continue at 7.2 Second thoughts").tap()
        expect(paragraph).to_be_in_viewport()
        assert get_top(paragraph) == pytest.approx(expected_top, abs=3)
        chapter.goto(course_url)
        assert chapter.evaluate(MEASURE_LAYOUT_SHIFT) < 0.001

    chapter.goto(course_url + "lesson/")
    assert chapter.evaluate(MEASURE_LAYOUT_SHIFT) < 0.001
    chapter.get_by_role("button", name="Continue at 7.2").tap()
    assert get_top(paragraph) == pytest.approx(expected_top, abs=3)


def test_a_section_is_finished_by_reading_or_by_hand_but_not_by_a_jump(chapter):
    buttons, unfinished = chapter.locator("ml-section button"), "Mark as finished"
    chapter.evaluate(SCROLL_THROUGH, "second")
    chapter.locator("#third").evaluate("heading => heading.scrollIntoView({ block: 'center' })")
    expect(buttons).to_have_text(["Finished", unfinished, unfinished])
    buttons.nth(2).tap()
    buttons.nth(0).tap()
    chapter.reload()
    expect(buttons).to_have_text([unfinished, unfinished, "Finished"])
    expect(chapter.locator("ml-outline a.ml-finished")).to_have_text(re.compile("Third time"))
    return_home(chapter)
    expect(chapter.locator("ml-chapter")).to_contain_text("1 of 3 finished")


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("epoch", "Here the epoch is introduced"),
        ("loss", "The price of a mistake"),
        ("batch", "A mini-batch is named"),
        ("absent", "Third time"),
    ],
)
def test_a_glossary_link_lands_on_the_paragraph_that_introduces_the_term(home, term, expected):
    home.get_by_role("link", name="Terms").tap()
    link = home.locator(f"#term-{term} + p a")
    link.scroll_into_view_if_needed()
    home.wait_for_timeout(500)  # or the theme records this scroll position for the next page
    link.tap()
    paragraph = home.locator(":has(> :target)")
    expect(paragraph).to_contain_text(expected)
    expect(paragraph).to_be_in_viewport()
    assert 48 <= get_top(paragraph) < 200
    assert home.evaluate("window.samePage")
    return_home(home)
    expect(home.locator("ml-continue")).to_contain_text("Start reading")


def pinch_picture(page, start_distance, end_distance):
    session = page.context.new_cdp_session(page)
    for kind, distance in (("touchStart", start_distance), ("touchMove", end_distance)):
        points = [{"x": 180 + sign * distance / 2, "y": 350} for sign in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_enlarged_figure_fits_the_screen_and_zooms_by_pinch(chapter):
    chapter.locator("#line svg").tap()
    picture = chapter.locator("dialog[open] svg")
    expect(picture).to_be_in_viewport(ratio=1)
    fitted_width = picture.bounding_box()["width"]
    assert fitted_width > 330
    pinch_picture(chapter, 80, 240)
    assert picture.bounding_box()["width"] == pytest.approx(3 * fitted_width, rel=0.05)
    chapter.set_viewport_size(LANDSCAPE)
    expect(picture).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_back_closes_an_enlarged_figure_and_close_leaves_no_history_entry(chapter, is_reloaded):
    if is_reloaded:
        chapter.reload()
        wait_for_sitemap(chapter)
    picture, dialog = chapter.locator("#line svg"), chapter.locator("dialog[open]")
    picture.evaluate("svg => svg.dataset.original = 'yes'")
    picture.tap()
    offset = chapter.evaluate("scrollY")
    chapter.go_back()
    expect(dialog).to_have_count(0)
    picture.tap()
    entry_index = "navigation.currentEntry.index"
    dialog_index = chapter.evaluate(entry_index)
    dialog.get_by_role("button", name="Close").tap()
    chapter.wait_for_function(f"{entry_index} == {dialog_index - 1}")
    chapter.wait_for_timeout(300)  # Material would replace the content after a request
    expect(picture).to_have_attribute("data-original", "yes")
    assert chapter.evaluate("scrollY") == offset
    chapter.go_back()
    expect(chapter.locator("ml-continue")).to_be_visible()


def test_a_table_that_overflows_says_that_it_scrolls(chapter):
    narrow, wide = chapter.locator("ml-scroll:has(table)").all()
    get_hint = "box => getComputedStyle(box, '::before').content"
    expect(wide).to_have_attribute("data-overflow", "start")
    assert "Scroll for more" in wide.evaluate(get_hint)
    assert narrow.evaluate(get_hint) == "none"
    wide.evaluate("box => box.scrollBy(5000, 0)")
    expect(wide).to_have_attribute("data-overflow", "end")


@pytest.mark.parametrize("name", ["The data", "a plain link"])
def test_a_download_that_fails_offline_says_so(chapter, name):
    link = chapter.get_by_role("link", name=name)
    chapter.context.set_offline(True)
    link.tap()
    expect(chapter.get_by_role("alert")).to_contain_text("offline")
    chapter.context.set_offline(False)
    with chapter.expect_download() as download:
        link.tap()
    assert download.value.path().read_text().count("\n") > 1
    errors = chapter.context.browser_errors
    errors[:] = [error for error in errors if "ERR_INTERNET_DISCONNECTED" not in error]
