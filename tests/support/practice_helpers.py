"""A small course with every question kind, and helpers that answer questions by keyboard."""

import json
import re
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import yaml

from browser_helpers import AXE_SCRIPT, BUILD_URL
from courses import REPOSITORY, TinyCourse
from mkdocs_mlcalc.model.paths import PRACTICE_PATH
from navigation_helpers import wait_for_sitemap

QUESTIONS_MANUAL = (REPOSITORY / "docs/manual/questions.md").read_text(encoding="utf-8")
MANUAL_QUESTIONS = "".join(re.findall(r"```yaml\n(.*?)```", QUESTIONS_MANUAL, re.S))
MAX_TAB_PRESSES = 80
# Instant navigation starts once the theme has the sitemap. A fake clock hides `getEntries`.
# tests/browser/saved_progress names these variants by content hash, so an edit invalidates it.
QUESTION_BANK = Path(__file__).with_name("practice_questions.yml").read_text(encoding="utf-8")
PRACTICE_PAGES = {
    "cards": "# Flashcards\n\n{{ flashcards() }}\n",
    "exam": '---\nhide: [footer]\n---\n# Final exam\n\n{{ paper("final") }}\n',
    "progress": "# Your progress\n\n{{ progress() }}\n",
    "test": '---\nhide: [footer]\n---\n# Mixed test\n\n{{ paper("mixed") }}\n',
}
PAPERS = """\
final: {title: Final exam, minutes: 120, banks: [exam/*], questions: 9, marks: 14}
mixed: {title: Mixed test, minutes: 15, banks: ['*'], draw: 4}
"""


def create_exam_bank():
    """Return one question of every kind, with ids and prompts distinct from the quiz's."""
    return [
        question | {"id": f"exam-{question['id']}", "prompt": f"In the exam: {question['prompt']}"}
        for question in yaml.load(QUESTION_BANK, yaml.BaseLoader)
        if "inline" not in question
    ]


def add_practice_pages(course):
    for name, source in PRACTICE_PAGES.items():
        course.write(f"docs/practice/{name}.md", source)


def create_practice_course(root):
    course = TinyCourse(root)
    filler = "A paragraph of the lesson.\n\n" * 80
    course.write(
        "docs/lesson.md",
        "---\nchapter: 1\n---\n# Regression\n\n## The cost {#cost}\n\n"
        f"## The learning rate {{#learning-rate}}\n\n{filler}"
        '## Check yourself {#check .unnumbered}\n\n{{ quiz("first") }}\n',
    )
    course.write(
        "docs/second.md",
        "---\nchapter: 2\n---\n# Preparing\n\n## Outliers {#outliers}\n\n"
        '{{ question("finish-the-cost") }}\n\nThe lesson goes on.\n',
    )
    add_practice_pages(course)
    course.replace("docs/reference.yml", "name: epoch", "name: epoch\n    section: learning-rate")
    course.write("docs/questions/first.yml", QUESTION_BANK)
    course.write("docs/questions/exam/first.yml", yaml.dump(create_exam_bank()))
    course.write("docs/questions/papers.yml", PAPERS)
    return course


def read_practice_json(site, name):
    path = site.directory / PRACTICE_PATH / f"{name}.jsonz"
    return json.loads(zlib.decompress(path.read_bytes()))


def get_current_question(page, site):
    """Return the question in the answer form, and its displayed variant."""
    view = page.locator("form .ml-question")
    question = read_practice_json(site, f"questions/{view.get_attribute('data-id')}")
    variant_id = view.get_attribute("data-variant")
    return question, next(
        variant for variant in question["variants"] if variant["id"] == variant_id
    )


def tab_to(page, selector):
    """Focus `selector` using only Tab, which verifies that it is keyboard-accessible."""
    target = page.locator(selector).first.element_handle()
    is_focus_after_target = "e => e.compareDocumentPosition(document.activeElement) & 4"
    for _ in range(MAX_TAB_PRESSES):
        if target.evaluate("e => e === document.activeElement"):
            return
        page.keyboard.press("Shift+Tab" if target.evaluate(is_focus_after_target) else "Tab")
    raise AssertionError(f"`{selector}` was not focused after {MAX_TAB_PRESSES} Tab presses.")


def press_button(page, text):
    tab_to(page, f"ml-practice button:visible:text-is('{text}')")
    page.keyboard.press("Enter")


def check_input(page, value):
    input_element = page.locator(f"form input[value='{value}']")
    if input_element.get_attribute("type") == "checkbox":
        tab_to(page, f"form input[value='{value}']")
    else:
        group = f"form input[name='{input_element.get_attribute('name')}']"
        tab_to(page, f"{group}:checked" if page.locator(f"{group}:checked").count() else group)
        while page.evaluate("document.activeElement.value") != value:
            page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")


def answer_question(page, site, *, correctly=True):
    """Answer the current question, and return its id."""
    question, variant = get_current_question(page, site)
    if "options" in variant:
        option_ids = [option["id"] for option in variant["options"] if option["right"] == correctly]
        for value in option_ids if question["kind"] == "multiple" else option_ids[:1]:
            check_input(page, value)
    elif "items" in variant:
        for item in variant["items"]:
            candidates = (
                target
                for target in variant["targets"]
                if (target["id"] == item["target"]) == correctly
            )
            check_input(page, f"{item['id']}:{next(candidates)['id']}")
    elif "steps" in variant:
        for step in variant["steps"][:: -1 if correctly else 1]:
            tab_to(page, f"form li[data-id='{step['id']}'] button")
            for _ in variant["steps"]:
                page.keyboard.press("Enter")
    else:
        correct_text = variant["key"]["text"] if "key" in variant else variant["accept"][0]
        incorrect_text = (variant.get("mistakes") or variant["refuse"])[0]["text"]
        tab_to(page, ".ml-entry input")
        page.keyboard.type(correct_text if correctly else incorrect_text)
    return question["id"]


def read_local_storage(page):
    return page.evaluate("({...localStorage})")


def locate_practice(page):
    return page.locator("ml-practice")


def export_backup(page):
    with page.expect_download() as download:
        press_button(page, "Export")
    return download.value.path().read_text()


def import_backup(page, text):
    page.locator(".ml-said").evaluate("region => region.replaceChildren()")
    upload = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    page.set_input_files("ml-practice input[type=file]", upload)
    return page.inner_text(".ml-said p")


def open_quiz(page):
    """Scroll until the quiz is just below the viewport, which lazy-loads it."""
    page.evaluate(
        "scrollTo(0, document.querySelector('ml-practice').offsetTop - 1.5 * innerHeight)"
    )
    page.wait_for_selector("ml-practice .ml-landing")


def find_practice_violations(page):
    """Return the overflow and axe-core violations of <ml-practice>, in both colour schemes."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE_SCRIPT)
        page.add_style_tag(content="* { transition: none !important }")
    return page.evaluate(
        """async () => {
          const problems = document.documentElement.scrollWidth > screen.width ? ["horizontal overflow"] : [];
          const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
          const checks = { slate: ["color-contrast"], default: wcag };
          scrollTo(0, 0); // otherwise the header may cover a button
          for (const [scheme, runOnly] of Object.entries(checks)) {
            document.body.dataset.mdColorScheme = scheme;
            const options = { runOnly, resultTypes: ["violations"] };
            const { violations } = await axe.run("ml-practice", options);
            problems.push(...violations.map((v) => `${scheme} ${v.id}: ${v.nodes[0].html}`));
          }
          return problems;
        }"""
    )


def open_with_clock(open_page, url, now):
    """Open `url` on a phone whose clock is frozen at `now`."""
    page = open_page("about:blank")
    page.clock.set_fixed_time(now)
    page.goto(url)
    return page


def follow_link(page, link):
    """Tap `link`, and verify that instant navigation handles it without a page load."""
    wait_for_sitemap(page)
    page.evaluate("window.isSameDocument = true")
    url = link.evaluate("link => link.href")
    link.tap()
    page.wait_for_url(url)
    path = urlsplit(url).path.removeprefix("/course/")
    page.wait_for_selector(f"link[rel=canonical][href='{BUILD_URL}{path}']", state="attached")
    assert page.evaluate("window.isSameDocument")


def navigate_to(page, url):
    """Go to `url` by instant navigation."""
    page.evaluate(
        "url => document.querySelector('article').insertAdjacentHTML("
        "'afterbegin', `<p><a id='test-link' href='${url}'>Link</a></p>`)",
        url,
    )
    follow_link(page, page.locator("#test-link"))


def hand_in(page):
    press_button(page, "Overview")
    press_button(page, "Hand in")
    page.get_by_role("button", name=re.compile("Hand in (now|anyway)")).press("Enter")
    page.wait_for_selector("ml-practice h2:text-is('Your result')")
