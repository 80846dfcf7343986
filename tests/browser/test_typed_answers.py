"""A right value earns its mark however it is written, and a wrong value or unit does not."""

import pytest
import yaml
from playwright.sync_api import expect

from browser_helpers import serve_directory
from courses import TinyCourse
from practice_helpers import hand_in, locate_practice, navigate_to, press_button

# A prompt, its key and other fields, then right and wrong answers, separated by "|".
CASES = [
    ("What is the mean?", "given(19) / 8", {"digits": 3}, "2,375|m = 2.375", "2375|2,376"),
    ("What is the price, in dollars?", "given(206) * 2000", {}, "412.000|$412k", "412|€412,000"),
    ("What is the flat's rent?", "given(91) * 3", {}, "$273|273 euros", "273 km|$274"),
    (
        "A van has {{ given(900) }} kg of load. How many litres does it burn?",
        "given(37) / 5",
        {},
        "7.4 L|7,4 liters",
        "7.4 kg|7.4 mL",
    ),
    (
        "On two days a pump used {{ given([30, 36]) }} litres. What is the daily average?",
        "given(66) / 2",
        {},
        "33 litres|33 L/day",
        "33 days|33 minutes",
    ),
    ("What share fails?", "given(3) / 8", {"percent": True}, "37.5 percent|0.375", "37.5 kg"),
    ("By how many percentage points is it better?", "given(5) / 2", {}, "2.5%|2.5 pp", "250%"),
    ("How many new rows does it make?", "given(12) * 4", {}, "48 new rows|48 rows", "48 m|48%"),
    (
        "She studied for {{ given(5) }} hours. What is her chance of a pass?",
        "given(3) / 4",
        {},
        "75 per cent|P(pass) = 0,75",
        "0.75 hours|0.75%",
    ),
    ("What is it worth?", "quantity('$170k') * 2", {}, "$340,000|340k", "340 dollars|340,000"),
    (
        "How steep is the line?",
        "quantity('$300') / quantity('2 m²')",
        {},
        "$150/m2|150 dollars per square metre",
        "$150 per sq ft|150 m²",
    ),
    ("Find the profit, in thousands of dollars.", "given(9) * 2", {}, "$18k|$18,000", "18,000"),
]


@pytest.fixture(scope="module")
def course_url(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("typed-answers") / "course")
    bank = [
        {"id": f"case-{index}", "section": "sums", "prompt": prompt, "key": key}
        | {"solution": "Work it out.", **fields}
        for index, (prompt, key, fields, _, _) in enumerate(CASES)
    ]
    course.write("docs/questions/exam/sums.yml", yaml.dump(bank))
    course.write("docs/questions/papers.yml", "sums: {title: Sums, minutes: 9, banks: [exam/*]}")
    course.write("docs/exam.md", '# Exam\n\n{{ paper("sums") }}\n')
    site = course.build("---\nchapter: 1\n---\n# Lesson\n\n## Sums {#sums}\n")
    with serve_directory(site.directory) as url:
        yield url


@pytest.fixture
def exam_page(course_url, open_page):
    page = open_page(course_url)
    navigate_to(page, course_url + "exam/")
    press_button(page, "Start the clock")
    return page


@pytest.mark.parametrize("spelling_index", [0, -1])
@pytest.mark.parametrize("is_right", [True, False])
def test_an_exam_is_marked_by_value_and_unit(exam_page, is_right, spelling_index):
    answers = [case[3 if is_right else 4].split("|")[spelling_index] for case in CASES]
    for answer in answers:
        exam_page.fill(".ml-entry input", answer)
        exam_page.keyboard.press("Enter")
    hand_in(exam_page)
    states = exam_page.locator("summary .ml-tag").evaluate_all("t => t.map(e => e.dataset.state)")
    expected = dict.fromkeys(answers, "right" if is_right else "wrong")
    assert dict(zip(answers, states, strict=True)) == expected


def test_the_reading_of_an_answer_is_shown_before_it_is_marked(exam_page):
    exam_page.fill(".ml-entry input", "9,125")
    expect(locate_practice(exam_page)).to_contain_text("Read as 9.125 or 9125")
    exam_page.fill(".ml-entry input", "9.125 kg")
    expect(locate_practice(exam_page)).to_contain_text("“kg” is not the unit of this answer")
