import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from practice_helpers import (
    answer_question,
    find_practice_violations,
    locate_practice,
    press_button,
    read_local_storage,
)

NOW = datetime(2030, 1, 7, 9, tzinfo=UTC)


def read_card_records(page):
    items = read_local_storage(page).items()
    return {key.split(":card/")[1]: json.loads(value) for key, value in items if ":card/" in key}


def test_cards_are_rated_by_keyboard_and_shown_again_when_due(practice_url, open_page):
    page = open_page(practice_url)
    page.clock.set_fixed_time(NOW)
    page.goto(practice_url + "practice/cards/")
    expect(locate_practice(page)).to_contain_text("2 new")
    assert find_practice_violations(page) == []
    press_button(page, "Review 2 cards")
    for front, key in (("Mean squared error", "1"), ("Epoch", "4"), ("Mean squared error", "3")):
        expect(page.locator(".ml-front")).to_have_text(front)
        assert page.locator(".ml-back").count() == 0
        page.keyboard.press("Space")
        assert find_practice_violations(page) == []
        page.keyboard.press(key)
    expect(locate_practice(page)).to_contain_text("2 cards done")
    intervals = {
        id: card["due"] / 1000 - NOW.timestamp() for id, card in read_card_records(page).items()
    }
    assert 0 < intervals["formula-mse"] < 3600 < 86_400 < intervals["term-epoch"]

    page.clock.set_fixed_time(NOW + timedelta(days=30))
    page.reload()
    page.get_by_label("Chapter", exact=False).last.select_option("1")
    press_button(page, "Review 1 card")
    page.locator(".ml-flashcard").tap()
    page.get_by_role("button", name="Good").tap()
    assert (
        read_card_records(page)["term-epoch"]["scheduled_days"] > intervals["term-epoch"] / 86_400
    )


def test_a_missed_question_joins_the_review_and_cramming_changes_nothing(
    practice_site, practice_url, open_page
):
    page = open_page(practice_url + "second/")
    press_button(page, "Show the question")
    answer_question(page, practice_site, correctly=False)
    press_button(page, "Check")
    page.goto(practice_url + "practice/cards/")
    expect(locate_practice(page)).to_contain_text("1 due now")

    before = read_local_storage(page)
    press_button(page, "Cram all 3")
    for remaining_count in (3, 2, 1):
        expect(locate_practice(page)).to_contain_text(f"{remaining_count} to go")
        if page.locator(".ml-front").count():
            page.get_by_role("button", name="Show the answer").tap()
            page.get_by_role("button", name="Got it").tap()
        else:
            answer_question(page, practice_site)
            press_button(page, "Check")
            press_button(page, "Next")
    expect(locate_practice(page)).to_contain_text("3 cards done")
    assert read_local_storage(page) == before

    press_button(page, "Review 3 cards")
    assert answer_question(page, practice_site) == "finish-the-cost"
    for text in ("Check", "Next", "Stop"):
        press_button(page, text)
    expect(locate_practice(page)).to_contain_text("0 due now")
    assert read_card_records(page).keys() == {"question-finish-the-cost"}
