"""Free-form widget input, and the behaviour when Python loads slowly or fails to load."""

import pytest
from playwright.sync_api import expect

from browser_helpers import serve_directory
from widget_helpers import WidgetDriver, build_gallery, navigate_instantly

PYTHON_TIMEOUT = {"timeout": 90_000}


@pytest.fixture(scope="module")
def gallery_url(tmp_path_factory):
    with serve_directory(
        build_gallery(tmp_path_factory.mktemp("gallery") / "course").directory
    ) as url:
        yield url


def test_custom_values_work_after_a_failed_download_a_retry_and_navigation(gallery_url, open_page):
    page = open_page(gallery_url + "lesson/")
    tally, pending_routes = WidgetDriver(page, "try-tally"), []
    field, sentence = (
        tally.locate_field("values").locator("textarea"),
        tally.root.locator(".ml-sentence"),
    )
    notice, error_message = (
        tally.root.locator(".ml-notice"),
        tally.locate_field("values").locator(".ml-refusal"),
    )

    page.context.route("**/numpy.bin", lambda route: pending_routes.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith("numpy.bin")):
        field.fill("1; 2")
    expect(notice).to_contain_text("Downloading Python, 8.")
    expect(sentence).to_be_hidden()
    pending_routes[0].abort()
    expect(notice).to_contain_text("could not be loaded")
    page.context.unroute("**/numpy.bin")
    page.context.browser_errors[:] = [
        line for line in page.context.browser_errors if "numpy.bin" not in line
    ]

    tally.root.get_by_role("button", name="Many").tap()
    expect(sentence).to_have_text("They add up to 54.")
    expect(notice).to_be_hidden()
    field.fill("−7 1e1 −9")
    tally.root.get_by_role("button", name="Try again").tap()
    expect(sentence).to_have_text("They add up to −6.", **PYTHON_TIMEOUT)
    expect(tally.root.locator(".ml-badge")).to_contain_text("Done")
    expect(tally.root.locator("annotation").last).to_contain_text(r"\frac{-6}{3} = {-2}")

    field.fill("<b>1</b>, 2")
    expect(error_message).to_have_text('"<b>1</b>" is not a number.')
    expect(tally.root.get_by_role("status")).to_contain_text("is not a number")
    expect(field).to_have_value("<b>1</b>, 2")
    expect(sentence).to_be_hidden()
    field.fill("1, 2")
    tally.locate_field("scale").locator("input").fill(
        "0"
    )  # rejected by the widget function, not the control
    expect(tally.locate_field("scale")).to_contain_text("leaves nothing to see")
    expect(error_message).to_be_empty()

    (worker,) = page.workers[-1:]
    navigate_instantly(page, gallery_url)
    navigate_instantly(page, gallery_url + "lesson/")
    points = WidgetDriver(page, "try-two-kinds")
    points.locate_field("points").get_by_label("yes").tap()
    points.root.locator(".ml-handles").tap(position={"x": 160, "y": 40})
    expect(points.root.locator(".ml-sentence")).to_contain_text("5 points", **PYTHON_TIMEOUT)
    assert "Point 5 yes" in points.root.locator(".ml-handles button").last.get_attribute(
        "aria-label"
    )
    for _ in range(4):
        points.locate_button("remove").tap()
    expect(points.locate_field("points")).to_contain_text("No more points")
    expect(points.root.locator(".ml-sentence")).to_contain_text("2 points")
    assert page.workers[-1] is worker


def test_a_malformed_link_a_multi_part_task_and_playback(gallery_url, open_page):
    page = open_page("about:blank")
    page.clock.install()  # first, because a fake clock cannot cancel the theme's real timers
    page.goto(gallery_url + 'lesson/?try-sort-words={"card":99,"answer":"x"}&try-tally=[')
    WidgetDriver(page, "try-tally")
    cards = WidgetDriver(page, "try-sort-words")
    step_label, badge = cards.root.locator(".ml-value"), cards.root.locator(".ml-badge")
    expect(step_label).to_have_text("3 of 3")
    cards.root.get_by_role("switch").tap()
    expect(step_label).to_have_text("2 of 2")
    cards.locate_button("restart").tap()

    for answer in ("number", "category", "number"):
        assert "of 3" in badge.inner_text()
        expect(cards.root.locator("[type=radio]:checked")).to_have_count(0)
        cards.root.get_by_label(answer).tap()
        expect(cards.root.get_by_role("switch")).to_be_disabled()
        cards.locate_button("step").tap()
    expect(badge).to_contain_text("Done")

    cards.locate_button("reset").tap()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    cards.locate_button("run").dispatch_event("click")
    expect(step_label).to_have_text("2 of 3")
    expect(cards.locate_button("run")).to_have_text("Pause")
    cards.locate_button("run").dispatch_event("click")
    page.clock.run_for(1000)
    expect(step_label).to_have_text("2 of 3")
    cards.locate_button("reset").dispatch_event("click")
    cards.locate_button("run").dispatch_event("click")
    page.clock.run_for(1000)
    expect(step_label).to_have_text("3 of 3")
    expect(cards.locate_button("run")).to_have_text("Run")
