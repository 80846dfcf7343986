"""The Moodle export, verified against Moodle's question/format.php, format/xml/format.php and question types."""

import base64
import re
from xml.etree import ElementTree

import pytest

from courses import REPOSITORY
from export_helpers import create_question_course, run_export, run_export_expecting_error
from practice_helpers import read_practice_json

# Moodle's valid grades: p/q up to sixths, tenths, 1/q up to ninths, and a twentieth.
GRADES = {p / q for q in (1, 2, 3, 4, 5, 6, 10) for p in range(q + 1)} | {1 / 7, 1 / 8, 1 / 9, 0.05}


def export_questions(root, output_path, *options):
    run_export(root, "moodle", "--out", output_path, *options)
    assert output_path.read_bytes().startswith(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>')
    questions, category = {}, None
    for question in ElementTree.parse(output_path).getroot():
        if question.get("type") == "category":
            category = question.findtext("category/text")
        else:
            assert_importable(question)
            assert questions.setdefault(question.findtext("idnumber"), question) is question
            question.set("category", category)
    return questions


def assert_importable(question):
    kind, answers = question.get("type"), question.findall("answer")
    assert 0 < len(question.findtext("name/text")) <= 255 >= len(question.findtext("idnumber"))
    assert question.findtext("questiontext/text") and float(question.findtext("defaultgrade")) > 0
    for text in question.iter("text"):
        assert not len(text)  # HTML is text, never elements
        assert not re.search(r"katex|<ml-|<svg|<math", text.text or "")
    for file in question.iter("file"):
        svg = ElementTree.fromstring(base64.b64decode(file.text))
        assert svg.tag == "{http://www.w3.org/2000/svg}svg" and svg.get("viewBox")
    fractions = [float(answer.get("fraction")) / 100 for answer in answers]
    assert all(any(abs(abs(fraction) - grade) < 1e-5 for grade in GRADES) for fraction in fractions)
    if kind == "matching":
        subquestions = [
            (subquestion.findtext("text"), subquestion.findtext("answer/text"))
            for subquestion in question.iter("subquestion")
        ]
        assert sum(bool(text) for text, _ in subquestions) >= 2
        assert all(
            0 < len(answer) <= 255 and not re.search(r"<|\\\(", answer)
            for _, answer in subquestions
        )
    elif question.findtext("single") == "false":
        assert round(sum(fraction for fraction in fractions if fraction > 0), 2) == 1
    else:
        assert (
            kind in ("multichoice", "truefalse", "numerical", "shortanswer") and max(fractions) == 1
        )
    if kind == "truefalse":
        assert [answer.findtext("text") for answer in answers] == ["true", "false"]
    if kind == "numerical":
        for answer in answers:
            assert re.fullmatch(r"-?\d+(\.\d+)?", answer.findtext("text"))
            assert float(answer.findtext("tolerance")) >= 0


def grade_response(question, response):
    """Return the fraction and the feedback of the first answer that matches `response`."""
    for answer in question.findall("answer"):
        text = answer.findtext("text")
        if question.get("type") == "numerical":
            is_match = abs(response - float(text)) <= float(answer.findtext("tolerance")) + 1e-12
        else:
            parts = [re.escape(part.replace(r"\*", "*")) for part in re.split(r"(?<!\\)\*+", text)]
            is_match = re.fullmatch(".*".join(parts), response, re.I)
        if is_match:
            return float(answer.get("fraction")) / 100, answer.findtext("feedback/text")
    return 0, None


def get_matching_pairs(question):
    return {
        subquestion.findtext("text"): subquestion.findtext("answer/text")
        for subquestion in question.iter("subquestion")
    }


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = create_question_course(tmp_path_factory.mktemp("moodle") / "course")
    course.write("figures/diagrams/chain.dot", "digraph { a [class=blue]; a -> b }")
    course.write(
        "docs/questions/special.yml",
        """\
        - id: star
          section: cost
          prompt: '{{ figure("chain", alt="A & B") }} If $a < b$, then `x[y[0]]>z` needs ___.'
          accept: ['a*b']
          solution: $$\\frac{a}{b}$$
        """,
    )
    return course


@pytest.fixture(scope="module")
def bank(course):
    return export_questions(course.root, course.root / "bank.xml")


def test_every_variant_is_marked_as_the_site_marks_it(course, bank):
    variants = read_practice_json(course.build(), "questions/iqr-upper")["variants"]
    assert len(variants) == 20
    for variant_number, variant in enumerate(variants, 1):
        question, key = bank[f"iqr-upper-{variant_number:02}"], variant["key"]["value"]
        assert question.get("category").endswith("/first/iqr-upper")
        assert question.findtext("defaultgrade") == "2"
        assert "1 decimal place" in question.findtext("questiontext/text")
        assert (
            grade_response(question, key + 0.04)[0],
            grade_response(question, key + 0.06)[0],
        ) == (1, 0)
        mistake = variant["mistakes"][0]["value"]
        assert grade_response(question, mistake) == (0, "You left out the multiplier.")


def test_spelling_variants_are_accepted_and_an_asterisk_is_escaped(bank):
    for response in ("Learning rate", "learning-rate", "the learning rate", "stepsize"):
        assert grade_response(bank["name-the-step-size"], response)[0] == 1
    assert "gives the direction" in grade_response(bank["name-the-step-size"], "gradient")[1]
    assert (
        grade_response(bank["star"], "a*b")[0],
        grade_response(bank["star"], "a plus b")[0],
    ) == (1, 0)


def test_choices_keep_their_keys(bank):
    assert grade_response(bank["outlier-is-error"], "false")[0] == 1
    assert grade_response(bank["cost-climbs"], "Make the learning rate smaller.")[0] == 1
    code_question = bank["uphill-step"]
    assert code_question.findtext("shuffleanswers") == "false"
    assert code_question.findtext("answer[@fraction='100']/text") == "<pre>w = w + rate * dw</pre>"
    fractions = [
        float(answer.get("fraction")) for answer in bank["which-are-outliers-01"].findall("answer")
    ]
    assert sum(fractions) == pytest.approx(0, abs=1e-3)  # selecting every option scores 0


def test_arrangements_become_matching_questions(bank):
    question = bank["symbols-of-a-line"]  # a target contains maths, so targets are lettered
    legend = dict(re.findall(r"<b>(\w)\.</b> (.*?)</div>", question.findtext("questiontext/text")))
    assert legend[get_matching_pairs(question)[r"\(b\)"]] == r"the prediction at \(x = 0\)"
    assert legend[get_matching_pairs(question)[""]] == "the number of examples"
    assert get_matching_pairs(bank["learned-or-chosen"])["The learning rate"] == "Chosen"
    assert get_matching_pairs(bank["one-descent-step"])["Work out the gradient."] == "Step 3"


def test_maths_is_tex_and_a_figure_is_an_embedded_file(bank):
    prompt = bank["star"].find("questiontext")
    assert r"\(a &lt; b\)" in prompt.findtext("text") and "x[y[0]]&gt;z" in prompt.findtext("text")
    assert r"\[\frac{a}{b}\]" in bank["star"].findtext("generalfeedback/text")
    (file,) = prompt.findall("file")
    assert f'src="@@PLUGINFILE@@/{file.get("name")}" alt="A &amp; B"' in prompt.findtext("text")
    style = ElementTree.fromstring(base64.b64decode(file.text))[0].text
    assert ".ml-diagram .blue" in style and "--ml-blue:#" in style


def test_a_course_with_a_build_error_is_not_exported(course):
    course.write("docs/typed.md", "It costs 340 dollars.")
    try:
        assert "docs/typed.md:1:" in run_export_expecting_error(
            course.root, "moodle", "--out", "rejected.xml"
        )
    finally:
        (course.root / "docs/typed.md").unlink()
    assert not (course.root / "rejected.xml").exists()


def test_the_whole_course_can_be_imported(site, tmp_path):
    questions = export_questions(REPOSITORY, tmp_path / "all.xml")
    assert 0 < len(questions) == len(site.read_numbers()["keys"])
