from datetime import UTC, datetime, timedelta

import pytest
import yaml
from playwright.sync_api import expect

from browser_helpers import DESKTOP, serve_directory
from practice_helpers import (
    answer_question,
    create_exam_bank,
    create_practice_course,
    find_practice_violations,
    get_current_question,
    locate_practice,
    open_quiz,
    press_button,
)

START_TIME = datetime(2030, 1, 7, 9, tzinfo=UTC)


@pytest.fixture
def exam_page(practice_url, open_page):
    """The exam's start screen, with the clock frozen at `START_TIME`."""
    page = open_page(practice_url)
    page.context.clock.set_fixed_time(START_TIME)
    page.goto(practice_url + "practice/exam/")
    return page


def set_elapsed_minutes(page, minutes):
    page.context.clock.set_fixed_time(START_TIME + timedelta(minutes=minutes))


def open_second_tab(page):
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    return other_tab


def answer_questions(page, site, question_count):
    variants = {}
    for index in range(question_count):
        question, variant = get_current_question(page, site)
        variants[question["id"]] = variant["id"]
        answer_question(page, site)
        assert page.locator(".ml-feedback, .ml-why").count() == 0
        press_button(page, "Next" if index < 8 else "Finish")
    return variants


def test_the_keys_score_full_marks_and_a_retake_has_new_numbers(exam_page, practice_site):
    expect(locate_practice(exam_page)).to_contain_text("14 marks")
    assert find_practice_violations(exam_page) == []
    press_button(exam_page, "Start the clock")
    first_variants = answer_questions(exam_page, practice_site, 9)
    set_elapsed_minutes(exam_page, 31)
    press_button(exam_page, "Hand in")
    press_button(exam_page, "Hand in now")
    for text in ("14 of 14 marks", "31 minutes used", "1. Regression9 of 9 marks"):
        expect(locate_practice(exam_page)).to_contain_text(text)
    press_button(exam_page, "Back to the start")
    expect(exam_page.locator(".ml-score")).to_contain_text("14 of 14 marks")
    press_button(exam_page, "Start a new attempt")
    press_button(exam_page, "Overview")
    exam_page.get_by_role(
        "button", name=f"Question {list(first_variants).index('exam-iqr-upper') + 1},"
    ).click()
    question, variant = get_current_question(exam_page, practice_site)
    assert (question["id"], variant["id"] in first_variants.values()) == ("exam-iqr-upper", False)


def test_the_exam_timer_and_answers_survive_a_reload_a_closed_tab_and_device_sleep(
    exam_page, practice_site
):
    exam_page.get_by_label("Extra time").select_option("25")
    press_button(exam_page, "Start the clock")
    expect(exam_page.get_by_role("timer")).to_have_text("2:30:00")
    answer_questions(exam_page, practice_site, 1)
    answer_question(exam_page, practice_site)
    press_button(exam_page, "Flag")
    assert find_practice_violations(exam_page) == []

    set_elapsed_minutes(exam_page, 10)
    exam_page.reload()
    expect(exam_page.get_by_role("timer")).to_have_text("2:20:00")
    expect(exam_page.locator(".ml-entry input")).to_have_value("learning rate")

    context, url = exam_page.context, exam_page.url
    exam_page.close()
    page = context.new_page()
    set_elapsed_minutes(page, 45)
    page.goto(url)
    expect(page.get_by_role("timer")).to_have_text("1:45:00")
    expect(page.get_by_role("button", name="Flag")).to_have_attribute("aria-pressed", "true")

    set_elapsed_minutes(page, 146)  # device sleep: time jumps with no timer tick
    expect(page.get_by_role("timer")).to_have_text("04:00")
    press_button(page, "Overview")
    press_button(page, "Hand in")
    expect(locate_practice(page).get_by_role("alert")).to_contain_text("7 questions are blank")
    expect(page.get_by_role("button", name="Question 2, answered, flagged")).to_be_visible()
    assert find_practice_violations(page) == []

    set_elapsed_minutes(page, 600)
    for text in ("Time ran out", "2 of 14 marks", "150 minutes used"):
        expect(locate_practice(page)).to_contain_text(text)
    press_button(page, "Open all that lost marks")
    expect(page.locator(".ml-verdict")).to_have_count(7)
    assert find_practice_violations(page) == []


def test_the_exam_timer_expires_while_the_tab_is_closed(exam_page, practice_site, practice_url):
    press_button(exam_page, "Start the clock")
    answer_questions(exam_page, practice_site, 1)
    exam_page.goto(practice_url)
    set_elapsed_minutes(exam_page, 121)
    exam_page.goto(practice_url + "practice/exam/")
    expect(locate_practice(exam_page)).to_contain_text("Time ran out")
    expect(locate_practice(exam_page)).to_contain_text("1 of 14 marks")


def test_two_tabs_share_one_attempt_and_keep_each_others_answers(exam_page, practice_site):
    other_tab = open_second_tab(exam_page)
    expect(other_tab.get_by_role("button", name="Start the clock")).to_be_visible()
    press_button(exam_page, "Start the clock")
    press_button(other_tab, "Next")
    answer_question(other_tab, practice_site)
    answer_question(exam_page, practice_site)
    press_button(exam_page, "Next")
    expect(exam_page.locator(".ml-entry input")).to_have_value("learning rate")
    for text in ("Overview", "Hand in", "Hand in anyway"):
        press_button(exam_page, text)
    for tab in (exam_page, other_tab):
        expect(locate_practice(tab)).to_contain_text("2 of 14 marks")


def test_the_mixed_test_draws_from_every_chapter(practice_site, practice_url, open_page):
    page = open_page(practice_url + "practice/test/", DESKTOP)
    press_button(page, "Start the clock")
    expect(page.get_by_role("timer")).to_contain_text("14:")
    expect(locate_practice(page)).to_contain_text("Question 1 of 4")
    assert find_practice_violations(page) == []
    sections = []
    for index in range(4):
        sections.append(get_current_question(page, practice_site)[0]["section"])
        press_button(page, "Next" if index < 3 else "Finish")
    assert sections.count("outliers") == 2


def test_an_edit_never_marks_a_saved_answer_against_another_question(tmp_path, open_page):
    course = create_practice_course(tmp_path / "course")
    site = course.build()
    with serve_directory(site.directory) as url:
        page = open_page(url + "lesson/")
        open_quiz(page)
        for _ in range(2):
            answer_question(page, site)
            press_button(page, "Check")
            press_button(page, "Next")
        page.goto(url + "practice/exam/")
        press_button(page, "Start the clock")
        answer_questions(page, site, 9)

        bank = {question["id"]: question for question in create_exam_bank()[::-1]}
        del bank["exam-uphill-step"]
        bank["exam-outlier-is-error"] |= {"prompt": "An outlier can be true.", "holds": "true"}
        bank["exam-cost-climbs"]["options"].reverse()
        bank["exam-learned-or-chosen"]["groups"].reverse()
        course.write("docs/questions/exam/first.yml", yaml.dump(list(bank.values())))
        course.replace("docs/questions/papers.yml", ", questions: 9, marks: 14", "")
        course.replace("docs/questions/first.yml", "The cost grows at", "The cost climbs at")
        course.build()

        page.reload()
        expect(locate_practice(page).get_by_role("alert")).to_contain_text("2 questions changed")
        for text in ("Overview", "Hand in", "Hand in now"):
            press_button(page, text)
        expect(locate_practice(page)).to_contain_text("12 of 12 marks")
        page.goto(url + "lesson/")
        open_quiz(page)
        expect(locate_practice(page)).to_contain_text("Question 2 of 9")
        assert page.locator("ml-practice :checked").count() == 0
        expect(page.locator(".ml-track [data-state=right]")).to_have_count(1)
