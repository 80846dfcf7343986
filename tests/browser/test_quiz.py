from playwright.sync_api import expect

from mkdocs_mlcalc.model.paths import PRACTICE_PATH
from practice_helpers import (
    answer_question,
    find_practice_violations,
    get_current_question,
    locate_practice,
    open_quiz,
    press_button,
)


def test_every_kind_is_answered_by_keyboard_on_a_phone(practice_site, practice_url, open_page):
    page = open_page(practice_url + "lesson/")
    open_quiz(page)
    kinds = set()
    for index in range(9):
        kinds.add(get_current_question(page, practice_site)[0]["kind"])
        answer_question(page, practice_site, correctly=False)
        press_button(page, "Check")
        expect(page.locator(".ml-verdict")).to_contain_text("Not right")
        expect(page.locator(".ml-verdict")).to_be_focused()
        assert find_practice_violations(page) == []
        page.get_by_role("button", name="Try").press("Enter")
        answer_question(page, practice_site)
        assert find_practice_violations(page) == []
        press_button(page, "Check")
        expect(page.locator(".ml-verdict b")).to_have_text("Right")
        press_button(page, "Next" if index < 8 else "See your result")
    assert len(kinds) == 9
    expect(locate_practice(page)).to_contain_text("14 of 14 marks")
    assert find_practice_violations(page) == []


def test_quiz_data_is_lazy_loaded_without_a_layout_shift(practice_url, open_page):
    page = open_page(practice_url + "lesson/")
    page.wait_for_load_state("networkidle")
    list_resources = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    assert PRACTICE_PATH not in page.evaluate(list_resources)
    assert "/quiz-" not in page.evaluate(list_resources)
    open_quiz(page)
    assert f"{PRACTICE_PATH}/questions/iqr-upper.json" in page.evaluate(list_resources)
    assert "exam-" not in page.evaluate(list_resources)
    assert locate_practice(page).bounding_box()["y"] > page.viewport_size["height"]

    page.goto(practice_url + "second/")  # this question starts in the viewport
    paragraph_below = page.get_by_text("The lesson goes on.")
    initial_box = paragraph_below.bounding_box()
    page.wait_for_load_state("networkidle")
    assert "finish-the-cost.json" in page.evaluate(list_resources)
    assert paragraph_below.bounding_box() == initial_box


def test_a_known_mistake_is_explained_and_a_retry_uses_another_variant(
    practice_site, practice_url, open_page
):
    page = open_page(practice_url + "second/")
    press_button(page, "Show the question")
    _, first_variant = get_current_question(page, practice_site)
    page.get_by_role("textbox", name="2 decimal places").fill("1,2,3")
    press_button(page, "Check")
    expect(locate_practice(page).get_by_role("alert")).to_contain_text("Type one number")
    page.fill(".ml-entry input", "16,000")
    expect(locate_practice(page)).to_contain_text("Read as 16000")
    page.fill(".ml-entry input", first_variant["mistakes"][1]["text"])
    page.keyboard.press("Enter")
    expect(locate_practice(page)).to_contain_text("That is the sum of the squares.")
    expect(locate_practice(page)).to_contain_text(f"The answer is {first_variant['key']['text']}.")
    link = locate_practice(page).get_by_role("link", name="1.1 The cost")
    expect(link).to_have_attribute("href", practice_url + "lesson/#cost")
    press_button(page, "Try another like this")
    assert get_current_question(page, practice_site)[1]["prompt"] != first_variant["prompt"]


def test_a_failed_download_is_reported_and_can_be_retried(practice_url, open_page):
    page = open_page(practice_url)
    page.route(f"**/{PRACTICE_PATH}/**", lambda route: route.abort())
    page.goto(practice_url + "second/")
    press_button(page, "Show the question")
    expect(locate_practice(page).get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute(f"**/{PRACTICE_PATH}/**")
    press_button(page, "Show the question")
    expect(locate_practice(page)).to_contain_text("Finish it")
    expect(locate_practice(page).get_by_role("alert")).to_have_count(0)
    page.context.browser_errors.clear()
