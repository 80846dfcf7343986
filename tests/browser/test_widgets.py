"""Every widget of the course and the gallery. The actions are derived from its controls."""

import json
import random
import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from browser_helpers import DESKTOP, serve_directory
from courses import REPOSITORY
from mlcalc.display.widgets.number_input import format_number_list, parse_number_list
from navigation_helpers import wait_for_sitemap
from widget_helpers import (
    SMALL_PHONE,
    WidgetDriver,
    build_gallery,
    find_widgets,
    navigate_instantly,
)

MIN_LEGIBLE_SCALE = 0.75
# Runs in a subprocess in the course's root directory, since each course has its own `figures`.
CALL_NATIVE = """
import json, sys
from mkdocs_mlcalc.browser_runtime.widgets import respond_to_input
json.dump([respond_to_input(*call) for call in json.load(sys.stdin)], sys.stdout)
"""
CALL_WORKER = """async ([worker, calls]) => {
  const python = new Worker(worker, { type: "module" });
  const receiveMessage = () => new Promise((resolve) => {
    python.onmessage = ({ data }) => data.kind !== "progress" && resolve(data);
  });
  const messages = [await receiveMessage()];
  for (const json of calls) {
    python.postMessage({ id: 0, target: "mkdocs_mlcalc.browser_runtime.widgets:respond_to_input", json });
    messages.push(await receiveMessage());
  }
  return messages.slice(1);
}"""


@pytest.fixture(scope="module", params=["gallery", "course"])
def deployment(request, tmp_path_factory):
    """A course's root directory, its built site, the site's URL and its widgets."""
    root = REPOSITORY if request.param == "course" else tmp_path_factory.mktemp("gallery") / "c"
    site = request.getfixturevalue("site") if root == REPOSITORY else build_gallery(root)
    widgets = find_widgets(site)
    assert widgets
    with serve_directory(site.directory) as url:
        yield root, site, url, widgets


def iter_widget_drivers(page, url, widgets):
    wait_for_sitemap(page)
    for widget in widgets:
        print(widget.page_path, widget.id)  # shown if the test fails
        navigate_instantly(page, url + widget.page_path)
        yield widget, WidgetDriver(page, widget.id)


def read_link_values(driver):
    """Return the values in the widget's link: those that differ from the initial ones."""
    driver.locate_button("link").dispatch_event("click")
    return json.loads(parse_qs(urlsplit(driver.page.url).query)[driver.root.get_attribute("id")][0])


def change_by_keyboard(driver, control):
    field, kind = driver.locate_field(control["name"]), control["kind"]
    if kind == "slider":
        field.locator("input").press("Home" if control["start"] == control["values"][-1] else "End")
    elif kind == "steps":
        driver.locate_button("step").press("Enter")
    elif kind in ("choice", "toggle"):
        field.locator("input:not(:checked), [type=checkbox]").first.press("Space")
    elif kind == "points":
        is_in_left_half = control["start"][0][0] < sum(control["limits"][0]) / 2
        key = "Shift+ArrowRight" if is_in_left_half else "Shift+ArrowLeft"
        driver.root.locator(".ml-handles button").first.press(key)
    else:  # the same numbers, in a string that has no precomputed state
        field.locator("input, textarea").press("Control+End")
        driver.page.keyboard.type(" ")


def iter_enabled_controls(driver, widget):
    """Yield each control that is enabled in the initial state, after restarting the widget."""
    for control in widget.controls:
        driver.locate_button("restart").dispatch_event("click")
        is_hidden = control["kind"] == "points" and not driver.root.locator(".ml-handles").count()
        if not is_hidden and driver.locate_field(control["name"]).get_attribute("disabled") is None:
            yield control


def test_controls_work_by_keyboard_with_announcements_and_links(deployment, open_page):
    _, _, url, widgets = deployment
    page = open_page(url, DESKTOP)
    for widget, driver in iter_widget_drivers(page, url, widgets):
        distinct_results, link = {driver.read_result_html()}, None
        for control in iter_enabled_controls(driver, widget):
            change_by_keyboard(driver, control)
            distinct_results.add(result_html := driver.read_result_html())
            assert control["name"] in read_link_values(driver)
            link = page.url
        assert link, f"{widget.id} has no enabled control in its initial state."
        assert len(distinct_results) > 1 or all(
            "number" in control["kind"] for control in widget.controls
        )
        driver.locate_button("restart").press("Enter")
        initial_text = next(widget.iter_precomputed_states())[1]["sentence"]
        plain_text = (
            initial_text
            if isinstance(initial_text, str)
            else next(s for s in initial_text if isinstance(s, str))
        )
        expect(driver.root.get_by_role("status")).to_contain_text(plain_text)
        navigate_instantly(page, url + ("" if widget.page_path else "glossary/"))
        navigate_instantly(page, link)
        restored_html = WidgetDriver(page, widget.id).read_result_html()
        assert normalize_html(restored_html) == normalize_html(result_html)


def normalize_html(html):
    return re.sub(r' tabindex="0"|\s', "", html)


def test_controls_work_by_touch_in_dark_mode_with_reduced_motion(deployment, open_page):
    _, _, url, widgets = deployment
    page = open_page(url, color_scheme="dark", reduced_motion="reduce")
    for widget, driver in iter_widget_drivers(page, url, widgets):
        for control in iter_enabled_controls(driver, widget):
            field, kind = driver.locate_field(control["name"]), control["kind"]
            if kind == "slider":
                swipes_left = control["values"].index(control["start"]) > len(control["values"]) / 2
                endpoints = ((0.9, 0.5), (0.01, -1)) if swipes_left else ((0.1, 0.5), (0.99, -1))
                assert abs(driver.swipe(field.locator("input"), *endpoints)) < 2
            elif kind == "points":
                handle = driver.root.locator(".ml-handles button").last
                centre = [sum(limits) / 2 for limits in control["limits"]]
                x, y = (
                    1 if coordinate < midpoint else -1
                    for coordinate, midpoint in zip(control["start"][-1], centre, strict=False)
                )
                assert abs(driver.swipe(handle, (0.5, 0.5), (0.5 + x, 0.5 - 1.5 * y))) < 2
            elif kind == "steps" and control["pace"] is None:
                driver.locate_button("step").tap()
            elif kind == "steps":
                driver.locate_button("run").tap()  # with reduced motion, jumps to the last step
                expect(field.locator(".ml-value")).to_have_text(re.compile(r"^(\d+) of \1$"))
            elif kind in ("choice", "toggle"):
                field.locator("label:not(:has([type=radio]:checked))").first.tap()
            else:
                continue
            assert control["name"] in read_link_values(driver)
        for preset in driver.root.locator("[data-preset]").all():
            driver.locate_button("restart").tap()
            preset.tap()
            assert preset.get_attribute("aria-pressed") == "true"
            assert driver.root.get_attribute("data-stale") is None
        driver.locate_button("restart").tap()
        assert driver.root.evaluate("w => w.scrollWidth <= w.clientWidth + 22")  # half a handle
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("body").get_attribute("data-md-color-scheme") == "slate"
        assert not driver.find_accessibility_violations()


def test_each_control_is_visible_with_the_picture_the_sentence_and_the_badge(deployment, open_page):
    _, _, url, widgets = deployment
    page, hidden_parts = open_page(url, SMALL_PHONE), {}
    align_bottom = "e => scrollBy(0, e.getBoundingClientRect().bottom - innerHeight + 1)"
    for widget, driver in iter_widget_drivers(page, url, widgets):
        for preset in driver.root.locator("[data-preset]").all():
            preset.evaluate(align_bottom)
            preset.tap()
            hidden_parts[widget.id, preset.inner_text()] = driver.find_hidden_parts(preset)
        for control in widget.controls:  # each starts from the state that the previous one left
            name, field = control["name"], driver.locate_field(control["name"])
            field.evaluate(align_bottom)
            hidden_parts[widget.id, name, "before"] = driver.find_hidden_parts(field)
            if field.get_attribute("disabled") is not None:
                continue
            change_by_keyboard(driver, control)
            if control["kind"] == "steps":
                field.locator("input").press("End")
            elif control["kind"] == "points":
                field = driver.root.locator(".ml-handles")
            hidden_parts[widget.id, name, "after"] = driver.find_hidden_parts(field)
        scale = driver.root.evaluate("w => w.style.getPropertyValue('--stage-scale')")
        if float(scale) < MIN_LEGIBLE_SCALE:
            hidden_parts[widget.id, "scale"] = [scale]
    assert not {key: parts for key, parts in hidden_parts.items() if parts}


def test_hydration_loads_no_python_and_causes_no_layout_shift(deployment, open_page):
    _, _, url, widgets = deployment
    static_page, page = open_page(url, java_script_enabled=False), open_page(url)
    requested_urls = []
    page.context.on("request", lambda request: requested_urls.append(request.url))
    for widget, driver in iter_widget_drivers(page, url, widgets):
        if static_page.url != url + widget.page_path:
            static_page.goto(url + widget.page_path)
        initial_text = static_page.locator(f"#{widget.id} .ml-result").all_text_contents()
        initial_height = driver.root.bounding_box()["height"]
        driver.locate_button("restart").dispatch_event("click")  # forces a client-side render
        assert initial_text
        assert driver.root.locator(".ml-result").all_text_contents() == initial_text
        assert driver.root.bounding_box()["height"] == pytest.approx(initial_height, abs=1)
    assert any("/widgets/" in request_url for request_url in requested_urls)
    assert not [request_url for request_url in requested_urls if "/python/" in request_url]


def generate_value(control, start, rng):
    if "values" in control:
        return rng.choice(control["values"])
    if control["kind"] == "steps":
        return start + rng.choice([0, 1, 2, 5, 1000])
    if control["kind"] == "points":
        grid_values = [
            [step * k for k in range(int(-(-low // step)), int(high // step) + 1)]
            for (low, high), step in zip(control["limits"], control["snap"], strict=True)
        ]
        moved_index = rng.randrange(len(start))
        return [
            [*map(rng.choice, grid_values), *r[2:]] if i == moved_index else r
            for i, r in enumerate(start)
        ]
    numbers = parse_number_list(start, control.get("columns", 1))
    for index in range(numbers.size):
        changed = numbers.flat[index] * rng.uniform(0.6, 1.4)
        numbers.flat[index] = round(changed) if control.get("whole") else float(f"{changed:.3g}")
    return format_number_list(numbers)


def assert_scenes_close(expected, actual, json_path):
    """Text must be equal. Coordinates may differ by rounding, by less than a pixel."""
    if isinstance(expected, dict):
        assert expected.keys() == actual.keys(), json_path
        for key in expected:
            assert_scenes_close(expected[key], actual[key], f"{json_path}.{key}")
    elif (
        isinstance(expected, list)
        and expected
        and all(type(item) in (int, float) for item in expected)
    ):
        assert actual == pytest.approx(
            expected, rel=1e-3, abs=(max(expected) - min(expected)) / 500 + 1e-9
        ), json_path
    elif isinstance(expected, list):
        assert len(expected) == len(actual), json_path
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            assert_scenes_close(*pair, f"{json_path}[{index}]")
    else:
        assert actual == (pytest.approx(expected) if isinstance(expected, float) else expected), (
            json_path
        )


def test_pyodide_and_native_python_compute_the_same_scenes(deployment, open_page):
    root, site, url, widgets = deployment
    calls = []
    for widget in (widget for widget in widgets if not widget.states_file["complete"]):
        rng = random.Random(widget.id)
        bases = [
            widget.initial_values,
            *(widget.initial_values | p["values"] for p in widget.states_file["presets"]),
        ]
        for base in rng.choices(bases, k=8):
            values = {c["name"]: generate_value(c, base[c["name"]], rng) for c in widget.controls}
            calls.append((widget.states_file["target"], widget.states_file["data"], values))
    assert calls
    command = [sys.executable, "-B", "-c", CALL_NATIVE]
    native_responses = json.loads(
        subprocess.check_output(command, cwd=root, input=json.dumps(calls), text=True)
    )
    assert {call[0] for call in calls} == {
        call[0]
        for call, response in zip(calls, native_responses, strict=True)
        if "scene" in response
    }
    (worker,) = site.directory.glob("assets/mlcalc/python/worker-*.js")
    worker = url + worker.relative_to(site.directory).as_posix()
    messages = open_page(url).evaluate(CALL_WORKER, [worker, [json.dumps(call) for call in calls]])
    for (target, _, values), expected, message in zip(
        calls, native_responses, messages, strict=True
    ):
        assert message["kind"] == "result", message
        assert_scenes_close(expected, json.loads(message["json"]), f"{target} {values} ")
