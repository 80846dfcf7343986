"""What a student does most, in the real course. Controls are selected by their visible text."""

import os
import re

import pytest
from drivers import VIEWPORT_WIDTH, launch_firefox, launch_webkit, measure_cpu_seconds, wait_until

COURSE_URL = os.environ["COURSE_URL"]
QUIZ = "ml-practice[data-kind=quiz]"
ARROW_RIGHT = "\ue014"
MAX_IDLE_CPU_SECONDS = 0.05


@pytest.fixture(scope="module", params=[launch_firefox, launch_webkit], ids=["firefox", "webkit"])
def shared_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def browser(shared_browser):
    """On the home page, with no progress. An uncaught error in a page fails the test."""
    shared_browser.open_url(COURSE_URL)
    shared_browser.evaluate("localStorage.clear(); sessionStorage.clear()")
    yield shared_browser
    shared_browser.assert_no_errors()


def open_chapter_with(browser, selector):
    """Opens the first chapter that has an element matching `selector`."""
    script = "return [...document.querySelectorAll('nav a[href*=chapters]')].map(a => a.href)"
    for url in dict.fromkeys(browser.evaluate(script)):
        browser.open_url(url)
        if browser.find_element(selector):
            return
    pytest.fail(f"No chapter has a visible `{selector}`.")


def assert_inside_viewport(browser, element):
    box = browser.evaluate("return arguments[0].getBoundingClientRect().toJSON()", element)
    assert 0 <= box["left"] < box["right"] <= VIEWPORT_WIDTH
    assert 0 <= box["top"] < browser.evaluate("return innerHeight")


def open_quiz(browser):
    """A quiz opens by itself only if it loads while it is below the viewport."""
    browser.scroll_to_element(QUIZ)
    if not browser.find_element(f"{QUIZ} form"):
        browser.click_element(f"{QUIZ} button", "quiz")


def answer_question(browser, host="ml-practice"):
    """Gives any complete answer. An ordering question has one from the start."""
    browser.wait_for_element(f"{host} form")
    if field := browser.find_element(f"{host} form input:not([type=radio], [type=checkbox])"):
        field.send_keys("1")
    script = "return [...document.querySelectorAll(arguments[0])].map(e => e.name)"
    for name in dict.fromkeys(browser.evaluate(script, f"{host} form input")):
        if browser.find_element(selector := f"{host} form label:has(input[name='{name}'])"):
            browser.click_element(selector)


def test_a_chapter_shows_maths_and_popups(browser):
    open_chapter_with(browser, "ml-math mfrac")
    assert browser.evaluate("return innerWidth") == VIEWPORT_WIDTH
    assert browser.evaluate("return document.documentElement.scrollWidth") <= VIEWPORT_WIDTH
    browser.scroll_to_element("ml-math")
    has_font = (
        "return [...document.fonts].some(f => /KaTeX/.test(f.family) && f.status == 'loaded')"
    )
    wait_until(lambda: browser.evaluate(has_font), "a loaded KaTeX font")
    browser.click_element("ml-term")
    assert_inside_viewport(browser, browser.wait_for_element("[role=tooltip]", r"\w"))
    browser.click_element("ml-number[role=button]")
    assert_inside_viewport(browser, browser.wait_for_element("[role=dialog]", "came from"))


def test_search_corrects_a_slip_and_navigates_instantly(browser):
    browser.open_url(COURSE_URL + "glossary/")
    term = browser.read_text("article h3").rstrip("¶")
    browser.evaluate("window.samePage = true")
    browser.click_button("^Search$")
    browser.wait_for_element("input[type=search]").send_keys(term[:2] + term[3:])
    browser.wait_for_element("dialog li:first-child a", re.escape(term))
    browser.click_element("dialog li:nth-child(2) a")
    wait_until(lambda: not browser.find_element("h1", "^Glossary"), "the lesson's page")
    wait_until(lambda: browser.evaluate("return scrollY"), "a scroll to the section")
    assert not browser.find_element("dialog[open]")
    assert browser.evaluate("return window.samePage")


def test_a_widget_follows_its_slider(browser):
    widget = "ml-widget:has(input[type=range]):has(svg text)"
    open_chapter_with(browser, widget)
    browser.scroll_to_element(f"{widget} input[type=range]")
    slider = browser.wait_for_element(f"{widget}[data-live] input[type=range]")
    picture = "return [...arguments[0].querySelectorAll('svg')].map(svg => svg.innerHTML).join()"
    initial_picture = browser.evaluate(picture, root := browser.find_element(widget))
    browser.evaluate("arguments[0].focus()", slider)
    browser.press_key(ARROW_RIGHT)
    wait_until(lambda: browser.evaluate(picture, root) != initial_picture, "a new picture")


def test_a_quiz_is_marked_and_survives_a_reload(browser):
    open_chapter_with(browser, QUIZ)
    open_quiz(browser)
    answer_question(browser, QUIZ)
    browser.click_element(f"{QUIZ} button", "^Check$")
    browser.wait_for_element(QUIZ, "Right|Partly right|Not right")
    browser.reload_page()
    open_quiz(browser)
    browser.wait_for_element(QUIZ, "Question 2 of")


def test_an_exam_survives_a_reload_and_is_marked(browser):
    browser.open_url(COURSE_URL + "practice/exam/")
    browser.click_button("^Start the clock")
    answer_question(browser)
    browser.reload_page()
    initial_time = browser.read_text("[role=timer]")
    wait_until(lambda: browser.read_text("[role=timer]") != initial_time, "a running timer")
    browser.click_button("^Overview")
    browser.wait_for_element("ml-practice", r"(?<!\d)1 answered")
    browser.click_button("^Hand in$")
    browser.click_button("^Hand in (anyway|now)")
    browser.wait_for_element("h2", "Your result")


def test_a_graded_card_survives_a_reload(browser):
    browser.open_url(COURSE_URL + "practice/cards/")
    browser.wait_for_element("button", "^Review")
    initial_summary = browser.read_text("ml-practice")
    browser.click_button("^Review")
    browser.click_button("^Show the answer")
    browser.click_button("^Easy")
    browser.wait_for_element("button", "^Show the answer")
    browser.reload_page()
    browser.wait_for_element("button", "^Review")
    assert browser.read_text("ml-practice") != initial_summary


def test_python_runs_and_an_endless_loop_stops(browser):
    open_chapter_with(browser, "ml-code")

    def run_code(code):
        editor = browser.scroll_to_element("ml-code textarea")
        editor.clear()
        editor.send_keys(code)
        browser.click_element("ml-code button", "^Run")

    browser.click_element("ml-code button", "^Edit")
    run_code("import numpy; print(numpy.arange(100).sum())")
    browser.wait_for_element("ml-code", "4950")
    run_code("while True: pass")
    wait_until(lambda: measure_cpu_seconds() > 2 * MAX_IDLE_CPU_SECONDS, "a running loop")
    browser.click_element("ml-code button", "^Stop")
    browser.wait_for_element("ml-code [role=status]", "Stopped")
    # A worker that the browser failed to terminate would be invisible, but drain the battery.
    wait_until(lambda: measure_cpu_seconds() < MAX_IDLE_CPU_SECONDS, "an idle browser", timeout=30)
    run_code("print(111 * 111)")
    browser.wait_for_element("ml-code", "12321")
    browser.reload_page()
    editor = browser.scroll_to_element("ml-code textarea")
    assert browser.evaluate("return arguments[0].value", editor) == "print(111 * 111)"
