"""No import, expired exam or stray tap loses a student's work."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from practice_helpers import (
    answer_question,
    export_backup,
    find_practice_violations,
    hand_in,
    import_backup,
    locate_practice,
    navigate_to,
    open_quiz,
    open_with_clock,
    press_button,
    read_local_storage,
)

NOW = datetime(2030, 1, 7, 9, tzinfo=UTC)
AFTER_DOUBLE_TAP_MS = 600


def read_records(page, kind):
    items = read_local_storage(page).items()
    return {key: json.loads(value) for key, value in items if f":{kind}/" in key}


def answer_and_advance(page, site, question_count):
    for _ in range(question_count):
        answer_question(page, site)
        press_button(page, "Next")


def tap_twice(page, locator):
    """Tap `locator`, and then whatever has replaced it."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    session = page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] * 0.6, "y": box["y"] + box["height"] / 2}
    # Explicit timestamps keep the interval the same on a busy machine.
    start = datetime.now(UTC).timestamp()
    for index, event_type in enumerate(["touchStart", "touchEnd"] * 2):
        points = [point] if event_type == "touchStart" else []
        event = {"type": event_type, "touchPoints": points, "timestamp": start + index * 0.06}
        session.send("Input.dispatchTouchEvent", event)
    page.wait_for_timeout(AFTER_DOUBLE_TAP_MS)


@pytest.mark.parametrize("is_handed_in", [True, False])
def test_an_exam_continued_in_another_browser_survives_imports_in_both_directions(
    practice_site, practice_url, open_page, is_handed_in
):
    exam_url, progress_url = practice_url + "practice/exam/", practice_url + "practice/progress/"
    first = open_with_clock(open_page, exam_url, NOW)
    press_button(first, "Start the clock")
    answer_and_advance(first, practice_site, 1)
    navigate_to(first, progress_url)
    expect(locate_practice(first)).to_contain_text("Final examstarted")

    second = open_with_clock(open_page, progress_url, NOW + timedelta(minutes=5))
    import_backup(second, export_backup(first))
    navigate_to(second, exam_url)
    answer_and_advance(second, practice_site, 3)
    if is_handed_in:
        hand_in(second)
    navigate_to(second, progress_url)
    continued_backup = export_backup(second)

    for page in (first, second):
        page.clock.set_fixed_time(NOW + timedelta(days=1))
    first.reload()
    expect(locate_practice(first)).to_contain_text("last: 1 of 14 marks")
    stale_backup = export_backup(first)
    import_backup(first, continued_backup)
    import_backup(second, stale_backup)
    first_records, second_records = (
        json.loads(export_backup(p))["records"] for p in (first, second)
    )
    assert first_records == second_records
    for page in (first, second):
        expect(locate_practice(page)).to_contain_text("last: 6 of 14 marks")
        navigate_to(page, exam_url)
        expect(page.get_by_role("button", name="Review the attempt")).to_have_count(1)


def test_an_attempt_handed_in_on_two_devices_is_kept_twice(practice_site, practice_url, open_page):
    exam_url, progress_url = practice_url + "practice/exam/", practice_url + "practice/progress/"
    page = open_with_clock(open_page, exam_url, NOW)
    press_button(page, "Start the clock")
    page.wait_for_selector("[role=timer]")
    started_storage = read_local_storage(page)
    answer_and_advance(page, practice_site, 2)
    hand_in(page)
    navigate_to(page, progress_url)
    backup = export_backup(page)

    page.evaluate("s => { localStorage.clear(); Object.assign(localStorage, s) }", started_storage)
    page.clock.set_fixed_time(NOW + timedelta(minutes=5))
    navigate_to(page, exam_url)
    answer_question(page, practice_site, correctly=False)
    hand_in(page)
    navigate_to(page, progress_url)
    import_backup(page, backup)
    navigate_to(page, exam_url)
    expect(page.locator(".ml-score small")).to_have_text(["2 of 14 marks", "0 of 14 marks"])
    page.get_by_role("button", name="Review the attempt").first.tap()
    expect(page.locator(".ml-tiles")).to_contain_text("2 of 14 marks")


def test_an_abandoned_test_is_dated_by_its_replies_and_spares_a_later_quiz_answer(
    practice_site, practice_url, open_page
):
    page = open_with_clock(open_page, practice_url + "practice/test/", NOW)
    press_button(page, "Start the clock")
    question_id = answer_question(page, practice_site, correctly=False)
    press_button(page, "Next")
    other_id = answer_question(page, practice_site)
    navigate_to(page, practice_url + "lesson/")
    page.clock.set_fixed_time(NOW + timedelta(hours=1))
    open_quiz(page)
    while page.get_attribute("form .ml-question", "data-id") != question_id:
        press_button(page, "Skip")
    answer_question(page, practice_site)
    press_button(page, "Check")

    page.clock.set_fixed_time(NOW + timedelta(days=1))
    navigate_to(page, practice_url + "practice/progress/")
    for text in ("2 answered", "100%", "0 cards due", "Mixed testlast:"):
        expect(locate_practice(page)).to_contain_text(text)
    (submission,) = read_records(page, "handin").values()
    assert submission["at"] == (NOW + timedelta(minutes=15)).timestamp() * 1000
    other_result = read_records(page, "result")[f"mlcalc:/course/:result/{other_id}"]
    assert other_result["at"] == NOW.timestamp() * 1000


@pytest.mark.parametrize("button", ["Start again", "Retry 1 missed"])
def test_clearing_a_quiz_can_be_undone(practice_site, practice_url, open_page, button):
    page = open_with_clock(open_page, practice_url + "lesson/", NOW)
    open_quiz(page)
    for is_right in (True, False):
        answer_question(page, practice_site, correctly=is_right)
        press_button(page, "Check")
        press_button(page, "Next")
    for _ in range(7):
        press_button(page, "Skip")
    before = read_records(page, "answer")
    tap_twice(page, page.get_by_role("button", name=button))
    expect(page.locator(".ml-track [data-state=wrong]")).to_have_count(0)
    assert find_practice_violations(page) == []
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".ml-tiles")).to_contain_text("2 of 3 marks")
    assert read_records(page, "answer").items() >= before.items()


def test_a_double_tap_grades_no_card_and_a_grade_can_be_undone(practice_url, open_page):
    page = open_page(practice_url)
    navigate_to(page, practice_url + "practice/cards/")
    press_button(page, "Review 2 cards")
    tap_twice(page, page.get_by_role("button", name="Show the answer"))
    expect(page.locator(".ml-back")).to_be_visible()
    assert read_records(page, "card") == {}

    tap_twice(page, page.get_by_role("button", name="Easy"))
    expect(page.locator(".ml-front")).to_have_text("Epoch")
    assert page.locator(".ml-back").count() == 0
    after_first_grade = read_records(page, "card")
    press_button(page, "Show the answer")
    page.keyboard.press("4")
    expect(locate_practice(page)).to_contain_text("2 cards done")
    for front, expected in (("Epoch", after_first_grade), ("Mean squared error", {})):
        press_button(page, "Undo")
        expect(page.locator(".ml-front")).to_have_text(front)
        assert read_records(page, "card") == expected


def test_a_double_tap_on_next_leaves_the_next_answer_alone(practice_url, open_page):
    page = open_page(practice_url)
    navigate_to(page, practice_url + "practice/exam/")
    press_button(page, "Start the clock")
    for number in range(2, 10):
        tap_twice(page, page.get_by_role("button", name="Next"))
        expect(page.locator(".ml-landing")).to_contain_text(f"Question {number} of 9")
    assert read_records(page, "reply") == {}


def test_erasing_progress_can_be_undone(practice_url, open_page):
    page = open_page(practice_url + "second/")
    for text in ("Show the question", "Show the answer"):
        press_button(page, text)
    navigate_to(page, practice_url + "practice/progress/")
    before = export_backup(page)
    for text in ("Erase", "Erase everything"):
        press_button(page, text)
    expect(locate_practice(page)).to_contain_text("0 cards due")
    press_button(page, "Undo")
    expect(locate_practice(page)).to_contain_text("1 card due")
    assert json.loads(export_backup(page)) == json.loads(before)


@pytest.mark.parametrize("response", ["true", "false", "new Promise(() => {})"])
def test_a_backup_is_offered_after_each_activity_unless_storage_is_persistent(
    practice_site, practice_url, open_page, response
):
    page = open_page("about:blank")
    page.add_init_script(
        "window.requestCount = 0;"
        f"StorageManager.prototype.persist = async () => (window.requestCount++, {response})"
    )
    page.goto(practice_url + "lesson/")
    assert page.evaluate("requestCount") == 0
    open_quiz(page)
    answer_question(page, practice_site)
    page.wait_for_function("requestCount === 1")

    def check_offer():
        expect(page.locator(".ml-backup-offer")).to_be_attached()
        if response == "true":
            expect(page.locator(".ml-backup-offer")).to_be_empty()
            return
        with page.expect_download() as download:
            press_button(page, "Save a backup")
        assert "result/iqr-upper" in json.loads(download.value.path().read_text())["records"]

    for text in ("Check", "Next", *["Skip"] * 8):
        press_button(page, text)
    check_offer()
    navigate_to(page, practice_url + "practice/exam/")
    press_button(page, "Start the clock")
    hand_in(page)
    check_offer()
    navigate_to(page, practice_url + "practice/cards/")
    for text in ("Review 2 cards", "Show the answer"):
        press_button(page, text)
    page.keyboard.press("3")
    press_button(page, "Stop")
    check_offer()
    assert page.evaluate("requestCount") == 1
