"""Time every widget of a built site, and check that loading a page downloads no Python.

Each latency is from an input event to the end of the layout that shows its result.
"""

from statistics import median

from bench_helpers import build_real_course, launch_chromium

from browser_helpers import PHONE, serve_directory
from widget_helpers import WidgetDriver, find_widgets

METRICS = ("prepared_ms", "typed_ms")
MEASURE_LATENCIES = """async (widget, isFreeForm) => {
  const dispatchInput = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));
  const queryEnabled = (selector) => [...widget.querySelectorAll(selector)].filter((e) => !e.matches(":disabled"));
  const precomputedActions = [
    ...queryEnabled("[type=range]").map((e) => () => dispatchInput(Object.assign(e, { value: e.value == e.max ? e.min : +e.value + 1 }))),
    ...queryEnabled("[data-preset], [type=radio], [type=checkbox]").map((e) => () => e.click()),
  ];
  const freeFormActions = [
    ...queryEnabled("[type=text], textarea").map((e) => () => dispatchInput(Object.assign(e, { value: e.value + " " }))),
    ...queryEnabled(".ml-handles button").slice(0, 1).map((e) => (k) =>
      e.dispatchEvent(new KeyboardEvent("keydown", { key: k % 20 < 10 ? "ArrowLeft" : "ArrowRight", bubbles: true }))),
  ];
  const [actions, times] = [isFreeForm ? freeFormActions : precomputedActions, []];
  widget.querySelector("[data-action=restart]").click();
  for (let k = 0; actions.length && k < 40; k++) {
    await new Promise(requestAnimationFrame);
    const startTime = performance.now();
    actions[k % actions.length](k);
    const isStale = widget.hasAttribute("data-stale");
    if (isStale && !isFreeForm) widget.querySelector("[data-action=restart]").click();
    else if (isStale) await new Promise((resolve) => {
      new MutationObserver((_, observer) => (observer.disconnect(), resolve())).observe(widget, { attributeFilter: ["data-stale"] });
      setTimeout(resolve, k ? 2000 : 60000); // an invalid input is never rendered
    });
    widget.getBoundingClientRect();
    if (isStale === isFreeForm && k && !widget.hasAttribute("data-stale")) times.push(performance.now() - startTime);
  }
  return times;
}"""


def measure_widgets(page, url, widgets):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    latencies, python_requests = {}, 0
    for page_path in dict.fromkeys(widget.page_path for widget in widgets):
        requests.clear()
        page.goto(url + page_path)
        drivers = {
            widget.id: WidgetDriver(page, widget.id)
            for widget in widgets
            if widget.page_path == page_path
        }
        python_requests += sum("/python/" in request_url for request_url in requests)
        for id, driver in drivers.items():
            driver.root.scroll_into_view_if_needed()
            times = {
                key: driver.root.evaluate(MEASURE_LATENCIES, key == "typed_ms") for key in METRICS
            }
            latencies[id] = {
                key: round(median(durations), 1) for key, durations in times.items() if durations
            }
    return latencies, python_requests


def measure():
    _, site, _ = build_real_course()
    with serve_directory(site.directory) as url, launch_chromium() as browser:
        latencies, python_requests = measure_widgets(
            browser.new_page(**PHONE), url, find_widgets(site)
        )
    slowest = {key: max(result.get(key, 0) for result in latencies.values()) for key in METRICS}
    return slowest | {"python_requests": python_requests}, latencies
