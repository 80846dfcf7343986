import re
import shutil

import pytest
from playwright.sync_api import expect

from browser_helpers import DESKTOP, find_accessibility_violations, serve_directory
from code_helpers import MEAN_EXERCISE, wait_for_instant_navigation
from courses import TinyCourse

LESSON = """\
# Lesson

{% set x = mlcalc.fit_line([1, 2], [300, 500]).data.x %}
```python run
total = x.sum()
```

```python run
print(total * 2)
```

{{ exercise("mean") }}

[Go home](index.md)
"""


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    """A course's URL, and the HTML of its updated lesson. The update is also served at other/."""
    course = TinyCourse(tmp_path_factory.mktemp("code") / "course")
    course.write("docs/index.md", "# Home\n\n[Start](lesson.md)")
    course.write("docs/exercises/a.yml", MEAN_EXERCISE + "    - Divide the total by it.\n")
    directory = shutil.copytree(course.build(LESSON).directory, course.root.parent / "host")
    course.replace("docs/exercises/a.yml", "return ...", "return None")
    updated_directory = course.build(LESSON.replace("total * 2", "total * 3")).directory
    shutil.copytree(updated_directory, directory / "other", ignore=shutil.ignore_patterns("python"))
    with serve_directory(directory) as url:
        yield url, (updated_directory / "lesson/index.html").read_text()


def locate_code_elements(page):
    return page.locator("ml-code").nth(1), page.locator(".ml-exercise")


def locate_button(element, name):
    return element.get_by_role("button", name=name)


def run_code(element, code, expected_status):
    element.get_by_role("textbox").fill(code)
    element.locator(".ml-code-run").click()
    expect(element.get_by_role("status")).to_contain_text(expected_status)


def test_a_block_recovers_from_a_failed_download_errors_and_an_infinite_loop(deployment, open_page):
    page = open_page(deployment[0])
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    wait_for_instant_navigation(page)
    page.evaluate("window.samePage = true")
    page.get_by_role("link", name="Start").tap()
    block, _ = locate_code_elements(page)
    status, result = block.get_by_role("status"), block.locator(".ml-code-result")
    expect(locate_button(block, "Run")).to_have_text(re.compile(r"Run \(\d+\.\d MB download\)"))
    assert not [url for url in requests if "/python/" in url]

    page.context.route("**/python.wasm", lambda route: route.abort())
    locate_button(block, "Run").tap()
    expect(status).to_contain_text("could not be loaded")
    page.context.unroute("**/python.wasm")
    locate_button(block, "Run").tap()
    expect(result).to_have_text("6.0")
    expect(locate_button(block, "Run")).to_have_text("Run")
    page.context.browser_errors[:] = [
        line for line in page.context.browser_errors if "python.wasm" not in line
    ]

    locate_button(block, "Edit").tap()
    run_code(block, "print('<b>bold</b>')\n\n1 / 0", "stopped at line 3")
    expect(result).to_contain_text("<b>bold</b>Line 3 1 / 0 ZeroDivisionError")
    expect(block.locator(".ml-editor-lines .ml-failed")).to_have_text("1 / 0")
    run_code(block, "while True: print('wide ' * 50)", "stopped at line 1")
    expect(result).to_contain_text("printed over 20,000")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    run_code(block, "def f(): f()\nf()", "stopped at line 1")

    run_code(block, "while True: pass", "Running")
    locate_button(block, "Stop").tap()
    expect(status).to_contain_text("Stopped")
    run_code(block, "total + 1", "Done")
    expect(result).to_have_text("4.0")
    block.get_by_role("textbox").fill("total + 2")
    expect(status).to_contain_text("from before")

    run_code(block, "while True: pass", "Running")
    page.get_by_role("link", name="Go home").tap()
    page.get_by_role("link", name="Start").tap()
    run_code(block, "total", "Done")
    assert page.evaluate("window.samePage")


def test_an_exercise_is_solved_by_keyboard(deployment, open_page):
    page = open_page(deployment[0] + "lesson/", DESKTOP)
    block, exercise = locate_code_elements(page)
    editor, keyboard = exercise.get_by_role("textbox"), page.keyboard
    editor.focus()
    keyboard.press("Tab")
    expect(locate_button(exercise, "Outdent")).to_be_focused()

    editor.fill("")
    keyboard.type("def mean(x):\nif len(x):\n")
    keyboard.press("Backspace")
    keyboard.press("Tab")
    keyboard.type("return sum(x)\n")
    keyboard.press("Shift+Tab")
    expect(editor).to_have_value("def mean(x):\n    if len(x):\n        return sum(x)\n    ")
    keyboard.press("Control+Enter")
    expect(exercise.get_by_role("status")).to_have_text("Not yet. Checks passed: 1 of 3.")
    expect(exercise.locator(".ml-code-mistake")).to_contain_text("That is the total")
    expect(exercise.locator("dl")).to_contain_text("Your answer12Expected4")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(editor).not_to_be_focused()

    first_hint, second_hint = (
        exercise.get_by_text("Hint 1 of 2"),
        exercise.get_by_text("Hint 2 of 2"),
    )
    expect(second_hint).to_be_hidden()
    first_hint.press("Enter")
    second_hint.press("Enter")
    solution = exercise.locator("details .highlight")
    expect(solution).to_be_hidden()
    exercise.get_by_text("Show a solution").press("Enter")
    locate_button(block, "Edit").press("Enter")
    run_code(block, "print(1)\n1 / 0", "stopped")
    page.add_style_tag(content="* { transition: none !important }")
    for scheme in ("slate", "default"):
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        assert find_accessibility_violations(page) == []

    run_code(exercise, "def mean(x): return sum(x) / 3", "1 of 3")
    expect(exercise.locator(".ml-checks")).to_contain_text("Divide by the length")
    run_code(exercise, solution.text_content(), "Correct!")


def test_edits_survive_a_reload_but_never_apply_to_changed_code(deployment, open_page):
    url, updated_html = deployment
    page = open_page(url + "lesson/")
    block, exercise = locate_code_elements(page)
    locate_button(block, "Edit").tap()
    block.get_by_role("textbox").fill("mine = 1")
    locate_button(block, "Indent").tap()
    exercise.get_by_role("textbox").fill("my answer")
    page.reload()
    expect(block.get_by_role("textbox")).to_have_value("    mine = 1")
    locate_button(exercise, "Reset").tap()
    expect(exercise.get_by_role("textbox")).to_have_value(re.compile(r"return \.\.\."))
    locate_button(exercise, "Bring back my code").tap()

    page.goto(url + "other/lesson/")
    expect(exercise.get_by_role("textbox")).to_have_value(re.compile("return None"))
    expect(locate_button(exercise, "Bring back my code")).to_be_hidden()

    page.route(
        "**/lesson/", lambda route: route.fulfill(body=updated_html, content_type="text/html")
    )
    page.goto(url + "lesson/")
    expect(locate_button(block, "Edit")).to_be_visible()
    expect(block).not_to_contain_text("mine")
    expect(exercise.get_by_role("status")).to_contain_text("has changed since")
    expect(exercise.get_by_role("textbox")).to_have_value(re.compile("return None"))
    locate_button(exercise, "Bring back my code").tap()
    expect(exercise.get_by_role("textbox")).to_have_value("my answer")


def test_full_or_blocked_storage_is_reported(deployment, open_page):
    page = open_page(deployment[0] + "lesson/")
    _, exercise = locate_code_elements(page)
    page.evaluate("""() => {
      for (let size = 2 ** 22, i = 0; size >= 1; i++)
        try { localStorage.setItem(i, "x".repeat(size)) } catch { size /= 2 }
    }""")
    exercise.get_by_role("textbox").fill("my answer")
    expect(exercise.get_by_role("alert")).to_contain_text("not being saved")
    page.evaluate("localStorage.clear()")
    exercise.get_by_role("textbox").fill("my next answer")
    expect(exercise.get_by_role("alert")).to_be_empty()

    page.add_init_script("""for (const name of ["getItem", "setItem"]) {
      const original = Storage.prototype[name];
      Storage.prototype[name] = function (key, ...rest) {
        if (key.startsWith("mlcalc")) throw new DOMException("Blocked", "SecurityError");
        return original.call(this, key, ...rest);
      };
    }""")
    page.reload()
    expect(exercise.get_by_role("textbox")).to_have_value(re.compile(r"return \.\.\."))
    exercise.get_by_role("textbox").fill("my last answer")
    expect(exercise.get_by_role("alert")).to_contain_text("not being saved")


def test_the_browser_runs_a_block_as_a_notebook_cell(deployment, open_page):
    block, _ = locate_code_elements(open_page(f"{deployment[0]}lesson/"))
    locate_button(block, "Edit").click()
    code = (
        "%matplotlib inline\nimport logging, sys\nfrom IPython.display import clear_output\n"
        "print('old')\nclear_output()\nprint('a\\r\\x1b[31mb', file=sys.stderr)\n"
        "logging.warning('c')\ndisplay('d')\n1 + 1;"
    )
    block.get_by_role("textbox").fill(code)
    block.locator(".ml-code-run").click()
    expect(block.locator(".ml-code-result")).to_have_text("b\nWARNING:root:c\n'd'", timeout=90_000)
