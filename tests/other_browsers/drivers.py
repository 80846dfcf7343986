"""Firefox and WebKit behind one interface, each with a viewport as wide as a phone's."""

import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import StaleElementReferenceException

VIEWPORT_WIDTH = 360
CLICK_INTERVAL_SECONDS = 0.6  # a second click sooner than this could be a double tap
# Each browser's toolbar would keep its window wider than VIEWPORT_WIDTH.
WEBKIT_WINDOW_STYLE = "* { min-width: 0; margin: 0; padding: 0; }"
FIREFOX_WINDOW_STYLE = ":root { min-width: 0 !important } #navigator-toolbox { display: none }"
FIND_ELEMENT = """
const [selector, pattern] = [arguments[0], new RegExp(arguments[1])];
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length && !element.closest("details:not([open]) > :not(summary)") &&
  [element.ariaLabel ?? "", element.textContent.trim()].some((name) => pattern.test(name))
) ?? null;
"""
COLLECT_ERRORS = """
window.browserErrors = [];
addEventListener("error", (event) => browserErrors.push(event.message));
addEventListener("unhandledrejection", (event) => browserErrors.push(String(event.reason)));
"""


def wait_until(predicate, description, timeout=120):
    """Returns the first true result of `predicate`."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        assert time.monotonic() < deadline, f"Expected {description} within timeout={timeout} s."
        time.sleep(0.1)
    return result


class Browser:
    """Marionette's and Selenium's elements have the same `click`, `clear` and `send_keys`."""

    def __init__(self, navigate, refresh, evaluate, press_key):
        self._navigate, self._refresh, self.evaluate = navigate, refresh, evaluate
        self.press_key = press_key

    def open_url(self, url):
        self._navigate(url)
        self.evaluate(COLLECT_ERRORS)

    def reload_page(self):
        self.assert_no_errors()
        self._refresh()
        self.evaluate(COLLECT_ERRORS)

    def assert_no_errors(self):
        assert self.evaluate("return window.browserErrors") == []

    def find_element(self, selector, pattern=""):
        """The first visible element whose text or label matches the regular expression, or None."""
        with suppress(StaleElementReferenceException):  # it was replaced while being returned
            return self.evaluate(FIND_ELEMENT, selector, pattern)

    def wait_for_element(self, selector, pattern=""):
        description = f"a visible `{selector}` that matches /{pattern}/"
        return wait_until(lambda: self.find_element(selector, pattern), description)

    def scroll_to_element(self, selector, pattern=""):
        element = self.wait_for_element(selector, pattern)
        self.evaluate(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element
        )
        return element

    def click_element(self, selector, pattern=""):
        self.scroll_to_element(selector, pattern)
        time.sleep(CLICK_INTERVAL_SECONDS)
        self.scroll_to_element(selector, pattern).click()  # lazy content may have moved it

    def click_button(self, pattern):
        self.click_element("button", pattern)

    def read_text(self, selector):
        return self.evaluate("return arguments[0].textContent", self.wait_for_element(selector))


def measure_cpu_seconds(interval=1):
    """The CPU time that the browser, whose processes descend from this one, uses in `interval`."""
    processes = psutil.Process().children(recursive=True)

    def read_times():
        times = {}
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                times[process.pid] = process.cpu_times().user
        return times

    start_times = read_times()
    time.sleep(interval)
    return sum(seconds - start_times[pid] for pid, seconds in read_times().items())


@contextmanager
def launch_firefox(directory):
    (directory / "profile/chrome").mkdir(parents=True)
    (directory / "profile/chrome/userChrome.css").write_text(FIREFOX_WINDOW_STYLE)
    preferences = {
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
        # Firefox's background services must reach no host. The course is at 127.0.0.1.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
    }
    client = Marionette(
        bin=shutil.which("firefox-esr") or shutil.which("firefox"),
        profile=str(directory / "profile"),
        port=0,
        headless=True,
        prefs=preferences,
        workspace=str(directory),
        gecko_log=str(directory / "gecko.log"),
    )
    try:
        client.start_session()
        client.set_window_rect(width=VIEWPORT_WIDTH, height=800)
        yield Browser(
            client.navigate,
            client.refresh,
            lambda script, *arguments: client.execute_script(script, arguments, sandbox=None),
            lambda key: client.actions.sequence("key", "keyboard").send_keys(key).perform(),
        )
    finally:
        profile = client.instance.profile
        client.instance.runner.stop()  # an orderly shutdown can take minutes
        client.cleanup()
        profile.cleanup()  # its destructor would fail during interpreter shutdown


@contextmanager
def launch_webkit(directory):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), log_output=str(directory / "webkit.log")
    )
    (directory / "gtk-3.0").mkdir()
    (directory / "gtk-3.0/gtk.css").write_text(WEBKIT_WINDOW_STYLE)
    variables = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "XDG_CONFIG_HOME": str(directory)}
    service.env = {**service.env, **variables}
    service.start()
    try:
        with webdriver.Remote(service.service_url, options=options) as driver:
            # WebDriver's own resize command hangs without a window manager.
            find_window = ["search", "--sync", "--onlyvisible", "--class", "MiniBrowser"]
            resize = ["windowsize", "%@", str(VIEWPORT_WIDTH), "800"]
            subprocess.run(["xdotool", *find_window, *resize], check=True, timeout=60)
            yield Browser(
                driver.get,
                driver.refresh,
                driver.execute_script,
                lambda key: webdriver.ActionChains(driver).send_keys(key).perform(),
            )
    finally:
        service.stop()
