import re
from dataclasses import replace
from textwrap import dedent

import numpy as np
import pytest
import yaml

from courses import TinyCourse, extract_text
from mkdocs_mlcalc.course.loader import create_course
from mkdocs_mlcalc.course.scheduler import compile_in_workers
from mkdocs_mlcalc.engine.project import Project
from mkdocs_mlcalc.model.records import QuestionRecord
from practice_helpers import (
    MANUAL_QUESTIONS,
    QUESTIONS_MANUAL,
    add_practice_pages,
    create_exam_bank,
    create_practice_course,
    read_practice_json,
)

EXAMPLE_QUESTION = re.search(r"```yaml\n(.*?)```", QUESTIONS_MANUAL, re.S)[1]
QUESTION_HEADER = "- id: q\n  section: s\n"


def compile_bank_file(course, uri):
    """Return the questions and the errors of the bank at `uri`, without the checks across files."""
    project = Project.load(course.root / "mkdocs.yml", {"theme": "mkdocs"})
    bank_course = replace(create_course(project), banks=(uri,))
    ((_, page),) = compile_in_workers(bank_course, {uri: ""}, {})
    questions = [record.content.load() for record in page.get_records(QuestionRecord)]
    return questions, [str(diagnostic) for diagnostic in sorted(set(page.diagnostics))]


@pytest.fixture
def compile_bank(course):
    def compile_text(text):
        course.write("docs/questions/b.yml", text.encode())
        return compile_bank_file(course, "questions/b.yml")

    return compile_text


def format_question(body):
    return QUESTION_HEADER + "".join(f"  {line}\n" for line in dedent(body).strip().splitlines())


def test_the_manual_shows_every_kind(compile_bank):
    questions, errors = compile_bank(MANUAL_QUESTIONS)
    assert errors == []
    assert len({question["kind"] for question in questions}) == 9


def test_a_template_has_distinct_variants_whose_keys_follow_from_the_prompt(compile_bank):
    ((template,), _) = compile_bank(EXAMPLE_QUESTION)
    assert len({variant["prompt"] for variant in template["variants"]}) == 20
    for variant in template["variants"]:
        values = sorted(map(int, re.findall(r"\d+", extract_text(variant["prompt"]))))
        q1, q3 = np.median(values[:4]), np.median(values[4:])
        assert variant["key"]["value"] == pytest.approx(q3 + 1.5 * (q3 - q1), abs=0.0501)
        assert variant["mistakes"][0]["value"] == q3 + (q3 - q1)
        assert "Put a fence on each side" in variant["solution"]
        assert "How was this made" not in variant["solution"]


def test_a_variant_id_depends_on_its_content_and_not_on_its_index(compile_bank):
    def get_variant_ids(bank):
        questions, errors = compile_bank(yaml.dump(bank))
        assert errors == []
        return {q["id"]: [variant["id"] for variant in q["variants"]] for q in questions}

    bank = create_exam_bank()
    original_ids = get_variant_ids(bank)
    single = next(question for question in bank if question["id"] == "exam-cost-climbs")
    single["options"].reverse()
    single["options"][0]["why"] = "A better explanation."
    assert get_variant_ids(bank[::-1]) == original_ids
    single["options"][0]["text"] = "Run it for a great deal longer."
    assert {
        id for id, variant_ids in get_variant_ids(bank).items() if variant_ids != original_ids[id]
    } == {single["id"]}


def test_colliding_and_undefined_variants_are_resampled(compile_bank):
    (template,), errors = compile_bank(
        format_question("""
        vary: {tp: 'integers(0, 9)', fp: 'integers(0, 9)', fn: 'integers(0, 3)'}
        let: {c: 'mlcalc.confusion(tp=tp, fp=fp, fn=fn, tn=1)'}
        prompt: '{{ tp }}, {{ fp }}, {{ fn }}'
        key: c.precision
        digits: 0
        percent: true
        kind: single
        mistakes: [{value: c.recall, why: Recall.}, {value: c.accuracy, why: Accuracy.}]
        variants: 60
        """)
    )
    assert errors == []
    for variant in template["variants"]:
        tp, fp, _ = map(int, re.findall(r"\d+", variant["prompt"]))
        assert len({option["html"] for option in variant["options"]}) == 3
        (correct_option,) = (option["html"] for option in variant["options"] if option["right"])
        assert correct_option == f"{int(100 * tp / (tp + fp) + 0.5)}%"


def test_a_key_keeps_its_unit_and_a_mistake_is_converted_to_it(compile_bank):
    (fixed,), _ = compile_bank(
        format_question("""
        let: {price: 'quantity("$16k")'}
        prompt: Write {{ price }} in dollars.
        key: price | unit("USD")
        mistakes: [{value: price | bare, why: The unit.}, {value: price / 2, why: Half.}]
        solution: Multiply.
        """)
    )
    (variant,) = fixed["variants"]
    assert (variant["key"]["before"], variant["key"]["text"]) == ("$", "$16,000")
    assert [mistake["value"] for mistake in variant["mistakes"]] == [16, 8000]


CORRECT_OPTION, WRONG_OPTION = "{text: Yes, right: true}", "{text: No, why: Because.}"
NUMERIC_FIELDS = "prompt: '{{ x }}'\nsolution: So.\n"
FIXED_FIELDS, TEMPLATE_FIELDS = (
    f"{NUMERIC_FIELDS}let: {{x: given(3)}}\n",
    f"{NUMERIC_FIELDS}vary: {{x: 'integers(3, 99)'}}\n",
)
INVALID_QUESTIONS = [
    (f"prompt: Is it 42?\noptions: [{CORRECT_OPTION}, {WRONG_OPTION}]", 3, '"42" is a typed number'),
    (f"prompt: A\noptions:\n- {CORRECT_OPTION}\n- {{text: No, why: It is 7.}}", 6, '"7" is a typed'),
    (f"prompt: $\\frak$\noptions: [{CORRECT_OPTION}, {WRONG_OPTION}]", 3, "Bad TeX"),
    (f"prompt: A\noptions: [{WRONG_OPTION}, {{text: B, why: C}}]", 4, "exactly one right answer, but has 0"),
    (f"prompt: A\noptions: [{CORRECT_OPTION}, {{text: B, right: yes}}]", 4, "but has 2"),
    (f"prompt: A\nkind: multiple\noptions: [{CORRECT_OPTION}, {{text: B, right: yes}}]", 5, "one wrong"),
    (f"prompt: A\noptions:\n- {CORRECT_OPTION}\n- text: No", 6, "needs its own explanation"),
    (f"prompt: A\noptions: [{CORRECT_OPTION}, {WRONG_OPTION}, {{text: B, why: Because.}}]", 4, "share an expl"),
    (f"prompt: A\noptions:\n- {CORRECT_OPTION}\n- {{text: Yes, why: B}}", 6, "collides with the one on line 5"),
    (f"prompt: A\noptions: [{{text: A far longer one than this, right: true}}, {WRONG_OPTION}]", 4, "length"),
    ("prompt: A\nholds: true", 1, "needs a `solution:`"),
    ("prompt: A\nholds: given(3)\nsolution: B", 4, "true, false, or a test"),
    ("prompt: A", 1, "exactly one of key, options"),
    ("prompt: A\nholds: true\ndigits: 2", 1, "`digits` goes only with `key`"),
    ("prompt: A\nholds: true\nsolutoin: B", 5, '"solutoin" is not a field'),
    ("prompt: See {{ ref('s') }}.\nholds: true\nsolution: B", 3, "cannot point into the site"),
    ("prompt: A\naccept: [Step size]\nsolution: B\nmistakes:\n- {value: the step-size, why: C}", 7, "collides"),
    ("prompt: A\ngroups: [Left, Right]\nitems:\n- {text: B, group: Lft, why: C}\n- {text: D, group: Left}", 6, 'mean "Left"'),
    ("prompt: '{{ progress() }}'\nholds: true\nsolution: B", 3, "only on a page"),
    ("prompt: A\norder: [B, C]\nsolution: D", 4, "at least 3"),
    ("prompt: A\nlines:\n- {code: a = b, faulty: true}\n- {code: a = 37, why: C}", 6, '"37" is a typed'),
    (f"{FIXED_FIELDS}key: 42", 6, '"42" is a typed number'),
    (f"{FIXED_FIELDS}key: y", 6, '"y" is undefined'),
    (f"{FIXED_FIELDS}key: x / 7", 6, "State the precision"),
    (f"{FIXED_FIELDS}key: x / 700\ndigits: 1", 6, "rounds to zero"),
    (f"{FIXED_FIELDS}key: x / (x - x)", 6, "division by zero"),
    (f"{FIXED_FIELDS}key: mlcalc.confusion(tp=0, fp=0, fn=x, tn=x).precision", 6, "is undefined"),
    (f"{FIXED_FIELDS}key: x\ndigits: 1\nmistakes:\n- {{value: x + 0.01, why: B}}", 9, "collides with `x`"),
    (f"{FIXED_FIELDS}key: x\ntolerance: 0.2\nmistakes:\n- {{value: x + 0.3, why: B}}", 9, "collides"),
    (f"{NUMERIC_FIELDS}let: {{x: given(1) / 3}}\nkey: x * 3", 3, "shows 0.3333 rounded"),
    ("let: {x: given(1) / 3}\nprompt: '{{ table(dict(x=[x])) }}'\nkey: x * 3", 4, "a table rounded"),
    (f"{TEMPLATE_FIELDS}key: x\nmistakes:\n- {{value: x * 1, why: B}}", 8, "Generated 0 of 20"),
    (f"{TEMPLATE_FIELDS}key: x\nrequire: x < 10", 7, "Generated 7 of 20"),
    (f"{TEMPLATE_FIELDS}key: x\nlet: {{y: mlcalc.nothing(x)}}", 7, 'has no "nothing"'),
    (f"{NUMERIC_FIELDS}vary: {{x: 'integers(3, 9)'}}\nkey: x", 5, "Generated 7 of 20"),
    (f"{NUMERIC_FIELDS}vary: {{x: 'integers(3, 9)', y: 'integers(3, 9)'}}\nkey: x + y", 3, "different keys"),
    (f"{NUMERIC_FIELDS}vary: {{x: 'integers(3, 5, n=9, distinct=true)'}}\nkey: x[0]", 5, "too few values"),
]  # fmt: skip


@pytest.mark.parametrize(("body", "expected_line", "expected_message"), INVALID_QUESTIONS)
def test_an_error_is_reported_once_at_its_line(compile_bank, body, expected_line, expected_message):
    _, (error,) = compile_bank(format_question(body))
    assert error.startswith(f"docs/questions/b.yml:{expected_line}: ")
    assert expected_message in error


def test_a_bank_whose_longest_option_is_always_correct_is_rejected(compile_bank):
    question_yaml = format_question(f"prompt: A\noptions: [{CORRECT_OPTION}, {WRONG_OPTION}]")
    _, (error,) = compile_bank(
        "".join(question_yaml.replace("id: q", f"id: q{n}") for n in range(6))
    )
    assert "longest option is the right one in 6 of 6" in error


def test_an_edit_recompiles_only_the_affected_questions(course, monkeypatch):
    def build_and_read_keys():
        return {
            key["id"]: (key["text"], key["line"]) for key in course.build().read_numbers()["keys"]
        }

    constant_question = format_question(
        "prompt: '{{ const(\"iqr-multiplier\") }}'\nkey: const('iqr-multiplier') * 2\nsolution: So."
    )
    monkeypatch.setenv("RUNS", str(course.root.parent / "runs"))
    logged = format_question("""
        prompt: Each run is logged.
        solution: |
          ```python run
          import os
          with open(os.environ["RUNS"], "a") as log: log.write("x")
          ```
        holds: true
        """).replace("id: q", "id: logged")
    course.write("docs/lesson.md", '## S\n\n{{ quiz("b") }}')
    course.write("docs/questions/b.yml", logged + constant_question)
    assert build_and_read_keys() == {"logged": ("True", 9), "q": ("3", 13)}
    course.write(
        "docs/questions/b.yml", "# Moved down.\n" + logged + constant_question.replace("* 2", "* 4")
    )
    assert build_and_read_keys() == {"logged": ("True", 10), "q": ("6", 14)}
    assert (course.root.parent / "runs").read_text() == "x"
    course.replace("docs/reference.yml", "value: 1.5", "value: 2.5")
    assert build_and_read_keys()["q"] == ("10", 14)


def test_a_bank_outside_the_course_compiles_too(course, tmp_path):
    private_bank = tmp_path / "private.yml"
    private_bank.write_text(EXAMPLE_QUESTION)
    questions, errors = compile_bank_file(course, str(private_bank))
    assert ([question["id"] for question in questions], errors) == (["iqr-upper"], [])


def test_in_a_new_course_the_example_question_lacks_only_its_section(course):
    course.write("docs/questions/preprocessing.yml", EXAMPLE_QUESTION)
    (error,) = course.collect_errors('{{ quiz("preprocessing") }}')
    assert error.startswith("docs/questions/preprocessing.yml:2: ")
    site = course.build('## Outliers\n\n{{ quiz("preprocessing") }}')
    template = read_practice_json(site, "questions/iqr-upper")
    keys = site.read_numbers()["keys"]
    assert [key["value"] for key in keys] == [v["key"]["value"] for v in template["variants"]]
    assert (keys[0]["line"], keys[0]["section"]) == (7, "outliers")
    assert "fence" not in site.read_html()
    assert not (site.directory / "questions").exists()
    course.replace("docs/questions/preprocessing.yml", "key: r.upper_fence", "key: r.q1")
    assert course.build().read_numbers()["keys"][0]["value"] != keys[0]["value"]


def test_errors_across_files_are_reported_together(tmp_path):
    course = create_practice_course(tmp_path / "course")
    course.write(
        "docs/questions/exam/copy.yml", EXAMPLE_QUESTION.replace("iqr-upper", "cost-climbs")
    )
    course.write(
        "docs/questions/papers.yml",
        """\
        final:
          title: Final
          minutes: 60
          banks: [exam/first, exam/frist]
          questions: 47
          marks: 98
          calculation_marks: 49
          chapters: [1, 2, 3]
        mixed: {title: Open, minutes: 15, banks: [first]}
        """,
    )
    uses = ['quiz("exam/first")', 'question("exam-iqr-upper")', 'quiz("frst")', 'paper("finl")']
    course.write("docs/more.md", "\n".join(f"{{{{ {use} }}}}" for use in uses))
    expected = [
        r"more.md:1: .* kept for an exam",
        r"more.md:2: .* kept for an exam",
        r'more.md:3: .* mean "first"',
        r'more.md:4: .* mean "final"',
        r"first.yml:1: The same question is at docs/questions/exam/copy.yml:1",
        r'first.yml:\d+: The id "cost-climbs" is also used',
        r'papers.yml:4: .* mean "exam/first"',
        r"papers.yml:5: .* 9 questions, not 47",
        r"papers.yml:6: .* 14 marks, not 98",
        r"papers.yml:7: Only 4 marks",
        r"papers.yml:8: .* chapter 3",
        r'papers.yml:9: "first" is a quiz',
    ]
    for pattern, error in zip(expected, course.collect_errors(), strict=True):
        assert re.search(pattern, error)


def test_the_practice_pages_build_with_no_questions_and_every_entry_has_a_card(tmp_path):
    course = TinyCourse(tmp_path / "course")
    add_practice_pages(course)
    papers = "final: {title: A, minutes: 9, banks: [exam/*]}\nmixed: {title: B, minutes: 9, banks: ['*']}"
    course.write("docs/questions/papers.yml", papers)
    cards = {
        card["id"]: extract_text(card["back"])
        for card in read_practice_json(course.build(), "cards")
    }
    assert cards.keys() == {"term-epoch", "formula-mse"}
    assert cards["term-epoch"] == "One pass of training through all the examples."
    assert "the number of examples" in cards["formula-mse"]
