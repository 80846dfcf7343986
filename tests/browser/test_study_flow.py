"""What is due, weak or skipped is reported truly, and Back returns to the screen that was left."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from practice_helpers import (
    answer_question,
    follow_link,
    hand_in,
    import_backup,
    locate_practice,
    navigate_to,
    open_quiz,
    open_with_clock,
    press_button,
    read_practice_json,
)

NOW = datetime(2030, 1, 7, 21, tzinfo=UTC)
NOW_MS = NOW.timestamp() * 1000
IS_LINK_AT = """top => {
  const link = [...document.querySelectorAll("ml-practice .ml-aside a")].at(-1);
  return Math.abs(link?.getBoundingClientRect().top - top) < 2;
}"""


def import_records(page, records):
    backup = {"format": "mlcalc-progress", "version": 1, "records": records}
    assert import_backup(page, json.dumps(backup)).startswith("Imported")


def create_card(due):
    schedule = {"stability": 8, "difficulty": 5, "scheduled_days": 8, "learning_steps": 0}
    return schedule | {"due": due, "reps": 2, "lapses": 0, "state": 2, "at": 1}


def visit_link_and_return(page):
    """Follow the last "Read more" link, go back, and expect the link where it was."""
    link = page.locator("ml-practice .ml-aside a").last
    link.evaluate("link => link.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(500)  # or the theme records this scroll position for the next page
    text, top = locate_practice(page).inner_text(), link.bounding_box()["y"]
    anchor = link.get_attribute("href").partition("#")[2]
    follow_link(page, link)
    expect(page.locator(f"h2#{anchor}")).to_be_in_viewport()
    page.wait_for_timeout(200)  # the theme records the scroll position after a delay
    page.go_back()
    expect(link).to_be_in_viewport()
    expect(locate_practice(page)).to_have_text(text, use_inner_text=True)
    page.wait_for_function(IS_LINK_AT, arg=top)


def test_a_missed_item_comes_first_and_returns_after_three_others(
    practice_site, practice_url, open_page
):
    page = open_with_clock(open_page, practice_url + "practice/progress/", NOW)
    missed_ids = ["cost-climbs", "outlier-is-error", "uphill-step", "name-the-step-size"]
    records = {f"missed/{id}": {"at": NOW_MS - 9 + index} for index, id in enumerate(missed_ids)}
    import_records(page, records | {"card/term-epoch": create_card(due=2)})
    navigate_to(page, practice_url + "practice/cards/")
    press_button(page, "Review 6 cards")
    for index, expected_id in enumerate([*missed_ids, missed_ids[0]]):
        assert answer_question(page, practice_site, correctly=index > 0) == expected_id
        for text in ("Check", "Next"):
            press_button(page, text)
    expect(page.locator(".ml-front")).to_have_text("Epoch")


def test_due_counts_and_an_expired_exam_are_updated_on_an_open_page(practice_url, open_page):
    page = open_with_clock(open_page, practice_url + "practice/exam/", NOW)
    press_button(page, "Start the clock")
    page.wait_for_selector("[role=timer]")
    navigate_to(page, practice_url + "practice/progress/")
    due_times = {"term-epoch": NOW_MS + 3.6e6, "formula-mse": NOW_MS + 1e8}
    import_records(page, {f"card/{id}": create_card(due) for id, due in due_times.items()})
    for text in ("0 cards due", "started"):
        expect(locate_practice(page)).to_contain_text(text)
    page.clock.set_fixed_time(NOW + timedelta(hours=10))
    for text in ("1 card due", "last: 0 of 14 marks"):
        expect(locate_practice(page)).to_contain_text(text)
    navigate_to(page, practice_url + "practice/cards/")
    expect(locate_practice(page)).to_contain_text("1 due now")
    page.clock.set_fixed_time(NOW + timedelta(days=2))
    expect(locate_practice(page)).to_contain_text("2 due now")
    press_button(page, "Review 2 cards")
    expect(locate_practice(page)).to_contain_text("2 to go")


def test_weak_sections_are_ranked_by_the_evidence(practice_site, practice_url, open_page):
    page = open_page(practice_url + "practice/progress/")
    questions = read_practice_json(practice_site, "index")["questions"]
    revisions = {question["id"]: question["revision"] for question in questions}
    ids = ["finish-the-cost", "iqr-upper", "which-are-outliers", "exam-iqr-upper"]
    import_records(
        page, {f"result/{i}": {"revision": revisions[i], "share": 0, "at": 1} for i in ids}
    )
    scores = page.locator(".ml-scores").first.locator("small")
    expect(scores).to_have_text(["0 of 6 marks", "0 of 1 mark"])


def test_a_skipped_question_is_not_called_wrong(practice_site, practice_url, open_page):
    page = open_page(practice_url + "lesson/")
    open_quiz(page)
    answer_question(page, practice_site)
    for text in ("Check", "Next", *["Skip"] * 8):
        press_button(page, text)
    expect(page.locator(".ml-tiles p")).to_have_text(["100% 2 of 2 marks", "8 skipped, not marked"])
    for word in ("wrong", "missed", "flashcards"):
        expect(locate_practice(page)).not_to_contain_text(word)
    press_button(page, "Answer 8 skipped")
    expect(locate_practice(page)).to_contain_text("Question 2 of 9")
    press_button(page, "Show the answer")
    expect(page.locator("[data-state=wrong]")).to_have_count(0)

    navigate_to(page, practice_url + "practice/exam/")
    press_button(page, "Start the clock")
    hand_in(page)
    press_button(page, "Open all that lost marks")
    expect(page.locator(".ml-verdict b")).to_have_text(["Not answered"] * 9)
    expect(page.locator("[data-state=wrong]")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "skip_count"), [("lesson/", 0), ("lesson/", 1), ("lesson/#learning-rate", 1)]
)
def test_back_returns_to_a_quiz_question(practice_site, practice_url, open_page, path, skip_count):
    page = open_page(practice_url + path)
    open_quiz(page)
    for _ in range(skip_count):
        press_button(page, "Skip")
    answer_question(page, practice_site, correctly=False)
    press_button(page, "Check")
    for _ in range(2):
        visit_link_and_return(page)


def test_back_returns_to_an_inline_question(practice_url, open_page):
    page = open_page(practice_url + "second/")
    for text in ("Show the question", "Show the answer"):
        press_button(page, text)
    visit_link_and_return(page)


def test_back_returns_to_an_exam_review_but_a_link_opens_the_start_screen(practice_url, open_page):
    page = open_page(practice_url + "practice/exam/")
    press_button(page, "Start the clock")
    hand_in(page)
    press_button(page, "Open all that lost marks")
    expect(page.locator(".ml-verdict")).to_have_count(9)
    expect(page.get_by_role("button", name="Save a backup")).to_be_visible()
    visit_link_and_return(page)
    follow_link(page, page.locator("ml-practice .ml-aside a").last)
    navigate_to(page, practice_url + "practice/exam/")
    expect(locate_practice(page)).to_contain_text("Before you start")


def test_back_returns_to_a_round_of_cards(practice_url, open_page):
    page = open_page(practice_url + "practice/progress/")
    import_records(page, {"missed/finish-the-cost": {"at": 1}, "card/term-epoch": create_card(2)})
    navigate_to(page, practice_url + "practice/cards/")
    for texts in (("Review 3 cards", "Show the answer"), ("Next", "Show the answer")):
        for text in texts:
            press_button(page, text)
        visit_link_and_return(page)
    expect(page.locator(".ml-front")).to_have_text("Epoch")
