"""When a task counts, and the fields of the course's widgets, on a small phone."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.stats import pearsonr

from browser_helpers import serve_directory
from navigation_helpers import wait_for_sitemap
from widget_helpers import (
    SMALL_PHONE,
    WidgetDriver,
    build_gallery,
    find_widgets,
    navigate_instantly,
)

LONGER_THAN_SETTLE_DELAY_MS = 2_000


@pytest.fixture(scope="module")
def gallery_url(tmp_path_factory):
    site = build_gallery(tmp_path_factory.mktemp("gallery") / "course")
    with serve_directory(site.directory) as url:
        yield url


@pytest.fixture
def driver(gallery_url, open_page):
    """A widget with a part for each control, on a page whose clock is paused."""
    page = open_page("about:blank", SMALL_PHONE)
    page.clock.install()
    page.goto(gallery_url, wait_until="networkidle")
    navigate_instantly(page, gallery_url + "lesson/")
    driver = WidgetDriver(page, "try-hit-the-marks")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    return driver


def read_badge(driver):
    driver.read_result_html()
    driver.page.clock.run_for(LONGER_THAN_SETTLE_DELAY_MS)
    return driver.root.locator(".ml-badge").inner_text()


@pytest.mark.parametrize("name", ["level", "step", "point"])
def test_a_drag_counts_only_where_it_is_released(driver, name):
    is_handle = name == "point"
    target = driver.root.locator(".ml-handles button" if is_handle else f"[data-name={name}] input")
    target.evaluate("e => e.scrollIntoView({block: 'center'})")
    box, session = target.bounding_box(), driver.page.context.new_cdp_session(driver.page)
    track = driver.root.locator(".ml-handles").bounding_box() if is_handle else box
    middle = track["x"] + track["width"] / 2 + 5

    def send_touch(event_type, *xs):
        points = [{"x": x, "y": box["y"] + box["height"] / 2} for x in xs]
        session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})

    send_touch("touchStart", box["x"] + 15)
    send_touch("touchMove", middle)
    expect(driver.root.locator(".ml-sentence")).to_contain_text("5")
    assert read_badge(driver) == "0 of 3"
    send_touch("touchMove", middle + 90)
    expect(driver.root.locator(".ml-sentence")).not_to_contain_text("5")
    send_touch("touchEnd")
    assert read_badge(driver) == "0 of 3"

    send_touch("touchStart", middle + 90)
    send_touch("touchMove", middle)
    expect(driver.root.locator(".ml-sentence")).to_contain_text("5")
    send_touch("touchEnd")
    assert read_badge(driver) == "1 of 3"


def test_keys_count_only_where_they_rest(driver):
    page, slider = driver.page, driver.locate_field("level").locator("input")
    for _ in range(10):
        slider.press("ArrowRight")
        page.clock.run_for(300)
    assert read_badge(driver) == "0 of 3"
    for _ in range(5):
        page.keyboard.down("ArrowLeft")  # repeats while it is held
    assert read_badge(driver) == "0 of 3"
    page.keyboard.up("ArrowLeft")
    assert read_badge(driver) == "1 of 3"
    driver.locate_button("restart").dispatch_event("click")
    assert read_badge(driver) == "0 of 3"


def test_playback_counts_only_where_it_stops(driver):
    step_label = driver.locate_field("step").locator(".ml-value")
    driver.locate_button("run").dispatch_event("click")
    assert read_badge(driver) == "0 of 3"
    expect(step_label).to_have_text("10 of 10")
    driver.locate_button("run").dispatch_event("click")
    driver.page.clock.run_for(5 * 50 + 25)
    expect(step_label).to_have_text("5 of 10")
    driver.locate_button("run").dispatch_event("click")
    assert read_badge(driver) == "1 of 3"


@pytest.fixture
def open_course_widget(site, site_url, open_page):
    page = open_page(site_url, SMALL_PHONE)
    wait_for_sitemap(page)
    paths = {widget.id: widget.page_path for widget in find_widgets(site)}

    def open_widget(id):
        navigate_instantly(page, site_url + paths[id])
        return WidgetDriver(page, id)

    return open_widget


def test_the_fields_of_the_confusion_matrix_follow_each_layout(open_course_widget):
    driver, orders = open_course_widget("try-fill-a-matrix"), set()
    for option in driver.locate_field("layout").locator("label").all():
        option.tap()
        cells = driver.root.locator("tbody td:not(:first-child)").all_inner_texts()
        fields = driver.root.locator("[data-kind=number]").all()  # in tab order
        assert [
            f"{f.inner_text().strip()} {f.locator('input').input_value()}" for f in fields
        ] == cells
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = (
            (box["x"], box["y"]) for box in (field.bounding_box() for field in fields)
        )
        assert x0 == x2 < x1 == x3 and y0 == y1 < y2 == y3
        orders.add(tuple(cells))
    assert len(orders) == 3


def test_correlation_and_descent_accept_typed_values(open_course_widget):
    driver = open_course_widget("try-pearson-steps")
    field, handles = driver.locate_field("days"), driver.root.locator(".ml-handles button")
    driver.locate_field("step").locator("input").press("End")
    for rows, handle_count in (
        ([[1, -2], [2, 4.5], [3, 3], [900, 7]], 0),  # outside the axes of the lesson
        ([[15.3, 201], [17, 333], [21.25, 290]], 3),
    ):
        field.locator("textarea").fill("\n".join(f"{x}, {y}" for x, y in rows))
        expected = pearsonr(*np.transpose(rows)).statistic
        expect(driver.root.locator("dd").last).to_have_text(f"{expected:.3f}")
        expect(handles).to_have_count(handle_count)
    handles.first.press("ArrowUp")
    expect(field.locator("textarea")).to_have_value("15.5, 210\n17, 333\n21.25, 290")
    field.locator("textarea").fill("1, 2\n3")
    expect(field).to_contain_text("line 2 has 1")
    expect(field.locator(".ml-refusal")).to_be_in_viewport(ratio=0.9)

    driver = open_course_widget("try-descent-steps")
    driver.locate_field("start").locator("textarea").fill("12.5, -7")
    expect(driver.root.locator("dd").nth(0)).to_have_text("12.5")
    expect(driver.root.locator("dd").nth(1)).to_have_text("−7.0")
    driver.locate_button("link").dispatch_event("click")
    driver.page.reload()
    expect(driver.root.locator("dd").nth(0)).to_have_text("12.5")
