"""Progress and code edits that commit 954b2d1 saved must load completely.

saved_progress/ holds the localStorage and the exported backup of a browser that used that commit's
build of `create_course`, with its clock frozen at `SAVED_AT`. Never regenerate them with a newer
build: a failure here means that students would lose saved work.
"""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser_helpers import serve_directory
from practice_helpers import (
    create_practice_course,
    export_backup,
    import_backup,
    locate_practice,
    open_quiz,
    press_button,
    read_local_storage,
)

FIXTURES = Path(__file__).with_name("saved_progress")
LOCAL_STORAGE = json.loads((FIXTURES / "local_storage.json").read_text(encoding="utf-8"))
BACKUP = (FIXTURES / "backup.json").read_text(encoding="utf-8")
RECORDS = json.loads(BACKUP)["records"]
SAVED_AT = datetime(2030, 1, 7, 9, tzinfo=UTC)
CODE_PAGE = '# Code\n\n```python run\nprint("original")\n```\n\n{{ exercise("double") }}\n'
EXERCISE = """\
double:
  title: Double it
  prompt: Return twice `x`.
  starter: |
    def double(x):
        return ...
  solution: |
    def double(x):
        return 2 * x
  call: double(x)
  checks:
    - about: A positive number
      inputs: x = 3
"""


def create_course(root):
    course = create_practice_course(root)
    course.write("docs/code.md", CODE_PAGE)
    course.write("docs/exercises/code.yml", EXERCISE)
    return course


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    site = create_course(tmp_path_factory.mktemp("saved-progress") / "course").build()
    with serve_directory(site.directory) as url:
        yield url


@pytest.fixture(params=["local_storage", "backup"])
def page(request, course_url, open_page):
    """The progress page, ten minutes after `SAVED_AT`, with the saved progress restored."""
    page = open_page("about:blank")
    page.clock.set_fixed_time(SAVED_AT + timedelta(minutes=10))
    page.goto(course_url, wait_until="networkidle")
    if request.param == "local_storage":
        page.evaluate("items => Object.assign(localStorage, items)", LOCAL_STORAGE)
    page.goto(course_url + "practice/progress/", wait_until="networkidle")
    if request.param == "backup":
        expect(locate_practice(page)).to_contain_text("0 answered")
        assert import_backup(page, BACKUP).startswith(f"Imported {len(RECORDS)} records")
    return page


def test_every_record_is_valid_and_exported_unchanged(page):
    kinds = {"answer", "result", "missed", "card", "attempt", "reply", "flag", "handin", "setting"}
    assert {name.partition("/")[0] for name in RECORDS} == kinds
    for text in ("11 answered", "3 cards due", "94%", "last: 13 of 14 marks"):
        expect(locate_practice(page)).to_contain_text(text)
    assert json.loads(export_backup(page)).items() >= json.loads(BACKUP).items()


def test_a_quiz_restores_its_marks_and_its_unchecked_answer(page, course_url):
    page.goto(course_url + "lesson/")
    open_quiz(page)
    expect(locate_practice(page)).to_contain_text("Question 3 of 9")
    states = page.locator(".ml-track span").evaluate_all("all => all.map(e => e.dataset.state)")
    assert states == ["right", "wrong", *["not answered"] * 7]
    press_button(page, "Check")
    expect(page.locator(".ml-verdict b")).to_have_text("Right")


def test_an_unfinished_attempt_resumes_with_its_timer_answers_and_flag(page, course_url):
    page.goto(course_url + "practice/test/")
    expect(page.get_by_role("timer")).to_have_text("09:00")  # 15 minutes and 25% extra time
    expect(locate_practice(page)).to_contain_text("Question 2 of 4")
    expect(page.get_by_role("button", name="Flag")).to_have_attribute("aria-pressed", "true")
    press_button(page, "Overview")
    expect(locate_practice(page)).to_contain_text("2 answered (filled), 2 blank or unfinished, 1")
    for label in ("Hand in", "Hand in anyway"):
        press_button(page, label)
    expect(page.locator("summary .ml-tag[data-state=right]")).to_have_count(2)


def test_a_finished_attempt_is_marked_as_before(page, course_url):
    page.goto(course_url + "practice/exam/")
    expect(page.get_by_label("Extra time")).to_have_value("25")
    page.get_by_role("button", name="Review the attempt").tap()
    expect(page.locator(".ml-tiles")).to_contain_text("13 of 14 marks")
    expect(page.locator("summary .ml-tag[data-state=right]")).to_have_count(8)
    expect(page.locator("summary .ml-tag[data-state=wrong]")).to_have_text("Question 1 ⚑")
    expect(locate_practice(page).get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("grade", ["Again", "Good"])
def test_a_saved_card_is_rated_and_saved_as_a_valid_record(page, course_url, grade):
    now = SAVED_AT + timedelta(days=30)
    page.clock.set_fixed_time(now)
    page.goto(course_url + "practice/cards/")
    expect(page.locator("ml-practice select")).to_have_value("1")
    expect(page.locator(".ml-tiles")).to_contain_text("0 new")
    page.get_by_role("button", name="Review").tap()
    expect(locate_practice(page)).to_contain_text("3 to go")
    while page.locator("form .ml-question").count():  # missed questions that were due earlier
        press_button(page, "Show the answer")
        press_button(page, "Next")
    expect(page.locator(".ml-front")).to_have_text("Epoch")
    page.locator(".ml-flashcard").tap()
    page.get_by_role("button", name=grade).tap()

    page.goto(course_url + "practice/progress/")
    previous = RECORDS["card/term-epoch"]
    card = json.loads(export_backup(page))["records"]["card/term-epoch"]  # omitted if invalid
    assert card.keys() == previous.keys()
    assert card["at"] == now.timestamp() * 1000 < card["due"]
    assert card["reps"] == previous["reps"] + 1
    assert card["lapses"] == previous["lapses"] + (grade == "Again")
    assert (card["stability"] > previous["stability"]) == (grade == "Good")


@pytest.mark.parametrize("page", ["local_storage"], indirect=True)  # BACKUP has no code edits
@pytest.mark.parametrize("is_evicted", [False, True])
def test_code_edits_are_restored(page, course_url, is_evicted):
    if is_evicted:
        backup = export_backup(page)
        page.evaluate(
            "Object.keys(localStorage).filter(k => k[0] != '/').map(k => delete localStorage[k])"
        )
        assert import_backup(page, backup).startswith(f"Imported {len(RECORDS) + 2} records")
    page.goto(course_url + "code/")
    block, exercise = page.locator("ml-code").all()
    expect(block.get_by_role("textbox")).to_have_value('print("edited")')
    expect(exercise.get_by_role("textbox")).to_have_value("def double(x):\n    return x * 2")
    for element in (block, exercise):
        expect(element.get_by_role("status")).to_contain_text("This is your own edit")
    assert read_local_storage(page).items() >= LOCAL_STORAGE.items()
