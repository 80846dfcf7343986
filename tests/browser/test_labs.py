"""Labs and exercises on a phone, reached by instant navigation."""

import re

import pytest
from playwright.sync_api import expect

from browser_helpers import find_accessibility_violations, serve_directory
from code_helpers import MEAN_EXERCISE, wait_for_instant_navigation
from courses import TinyCourse
from integer_cases import INTEGER_CASES, PRELUDE
from mkdocs_mlcalc.browser_runtime.run_code import run_code

LESSON = """\
# Lesson

!!! lab "With pandas"
    ```python run
    import numpy as np
    import pandas as pd
    weights = pd.Series([1, 10]).to_numpy()
    ```

!!! lab "With NumPy"
    ```python run
    rows = np.loadtxt("pairs.txt", dtype=int)
    ```

    ```python run
    print(rows @ weights)
    ```

{{ exercise("mean") }}

{{ exercise("squares") }}

{{ widget("doubler") }}

[Go home](index.md)
"""
SQUARES_EXERCISE = """\
squares:
  title: Squares
  prompt: Return the sum of the squares.
  starter: "def f(x): ..."
  solution: "def f(x): return sum(int(v) ** 2 for v in x)"
  call: f(x)
  checks: [{about: Large values, inputs: "x = np.array([60000, 100000])"}]
"""
WIDGET = """\
from mlcalc.display.widgets import Axis, Panel, Scene, Task, marks

def doubler(ask):
    n = ask.number("n", "Number", 1, low=0, high=9999, whole=True)
    panel = Panel([marks.points(n, 0)], x=Axis("n", 0, 9999), y=Axis.blank(-1, 1), alt="A point.")
    return Scene([panel], task=Task("Type a number.", solved=n > 1), sentence=f"Doubled: {2 * n}")
"""


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("labs") / "course")
    course.write("docs/index.md", "# Home\n\n[Start](lesson.md)")
    course.write("docs/data/pairs.txt", "1 2\n3 4\n")
    course.write("docs/exercises/a.yml", MEAN_EXERCISE + SQUARES_EXERCISE)
    course.write("figures/widgets/doubler.py", WIDGET)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REPO_URL", "https://github.com/ada/course")
        site = course.build(LESSON)
    with serve_directory(site.directory) as url:
        yield url


@pytest.fixture
def page(course_url, open_page):
    page = open_page(course_url)
    wait_for_instant_navigation(page)
    page.evaluate("window.samePage = true")
    page.get_by_role("link", name="Start").tap()
    page.locator(".ml-code-bar").first.wait_for()
    assert page.evaluate("window.samePage")
    return page


def tap_button(element, name):
    element.get_by_role("button", name=name).tap()


def submit_code(element, code, expected_status):
    element.get_by_role("textbox").fill(code)
    element.locator(".ml-code-run").tap()
    expect(element.get_by_role("status")).to_contain_text(expected_status)
    return element.locator(".ml-code-result")


def test_every_lab_runs_within_one_tap_with_the_integers_of_a_desktop(page):
    links, block = page.locator(".ml-lab-links"), page.locator("ml-code").nth(1)
    expect(links.get_by_role("link", name="Open in Colab")).to_have_attribute(
        "href", re.compile(r"/github/ada/course/blob/gh-pages/.*/lesson\.ipynb#")
    )
    with page.expect_download() as download:
        links.get_by_role("link", name="Download notebook").tap()
    assert "pd.Series" in download.value.path().read_text()
    assert find_accessibility_violations(page) == []

    page.route("**/mlcalc/code/*", lambda route: route.abort())
    tap_button(block, "Run")
    expect(block.get_by_role("status")).to_contain_text("The data could not be loaded")
    page.unroute("**/mlcalc/code/*")
    page.context.browser_errors.clear()
    tap_button(block, "Run")
    expect(block.locator(".ml-code-result")).to_have_text("[21 43]")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    tap_button(block, "Edit")
    result = submit_code(block, "np.loadtxt('other.txt')", "stopped at line 1")
    expect(result).to_contain_text("Only the data files")
    code = PRELUDE + "\n".join(
        re.sub(r"(?m)^\S.*\Z", r"display((\g<0>))", c) for c in INTEGER_CASES
    )
    expected = run_code(code, [])
    assert expected["error"] is None
    output = submit_code(block, code, "Done").locator("pre").text_content()
    assert output.splitlines() == expected["output"].splitlines()

    squares = page.locator("#exercise-squares")
    submit_code(squares, "def f(x): return (x ** 2).sum()", "Correct")


def test_an_endless_loop_is_explained_and_blocks_nothing(page):
    first, block = page.locator("ml-code").first, page.locator("ml-code").nth(1)
    tap_button(block, "Edit")
    code = "for i in range(900): print(i)\nprint('last')\nwhile True: pass"
    result = submit_code(block, code, "endless loop")
    expect(result).to_contain_text("899\nlast")
    widget = page.locator("ml-widget")
    widget.scroll_into_view_if_needed()
    widget.get_by_role("textbox").fill("4321")
    widget.get_by_role("textbox").press("Enter")
    expect(widget).to_contain_text("Doubled: 8642")
    tap_button(block, "Stop")
    expect(block.get_by_role("status")).to_contain_text("Stopped at line 3")
    expect(result).to_contain_text("last")

    # This loop is inside one C function, which handles no signal.
    submit_code(
        block, "import itertools\nprint('before')\nany(itertools.repeat(0))", "endless loop"
    )
    expect(result).to_have_text("before")
    tap_button(first, "Run")
    expect(first.get_by_role("status")).to_contain_text("Done")
    expect(block.get_by_role("status")).to_contain_text("Stopped")


def test_an_exercise_is_marked_on_generated_inputs_and_loses_no_work(page):
    exercise = page.locator("#exercise-mean")
    editor, mark = exercise.get_by_role("textbox"), exercise.get_by_text("Solved")
    page.evaluate("() => { navigator.storage.persist = async () => (window.isRequested = true) }")
    result = submit_code(exercise, "def mean(x): return 4", "2 of 3")
    expect(result.locator(".ml-failed")).to_contain_text("drawn at random Inputsx = np.array(")
    assert page.evaluate("window.isRequested")
    for body, expected_hint in [
        ("print(x.mean())", "does not return"),
        ("return (x ^ 2).mean()", "not a power"),
        ("return x[x > 0 & x < 99].mean()", "Put brackets"),
    ]:
        submit_code(exercise, f"def mean(x): {body}", "Not yet")
        expect(result.locator(".ml-code-hint")).to_contain_text(expected_hint)
    expect(mark).to_be_hidden()
    submit_code(exercise, solution := "def mean(x): return x.mean()", "Correct")

    tap_button(exercise, "Reset")
    editor.fill("second attempt")
    tap_button(exercise, "Reset")
    page.get_by_role("link", name="Go home").tap()
    page.get_by_role("link", name="Start").tap()
    expect(mark).to_be_visible()
    page.reload()
    expect(mark).to_be_visible()
    expect(editor).to_have_value(re.compile(r"return \.\.\."))
    for expected_code in ("second attempt", solution, "second attempt"):
        tap_button(exercise, "Bring back my code")
        expect(editor).to_have_value(expected_code)
    page.reload()
    expect(editor).to_have_value("second attempt")
