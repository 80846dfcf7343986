"""Numeric statements in a built course: their lines, `mistake`, questions, widgets and counts."""

import json
import zlib

import pytest
from click.testing import CliRunner

from courses import TinyCourse
from mkdocs_mlcalc.cli import main
from mkdocs_mlcalc.engine.prose_extraction import extract_prose
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.source import PageSource

INPUTS = "# Lesson {#sec}\n\n{% set a, b = given(6), given(4) %}\n"
WIDGET = """
    from mlcalc.display import Step, format_equation
    from mlcalc.display.widgets import Scene, Task

    def doubling(ask, last):
        k = ask.slider("k", "Number", range(1, 5), start=1)
        step = Step("Double it.", format_equation("? + ? = ?", k, k, min(2 * k, last)))
        return Scene([[step]], task=Task("Raise it.", k > 2), sentence=f"So {k} × {k} = {k * k}.")
"""
# The text from line 4 of a page, and the line and a part of its only error.
FALSE_PAGES = {
    "inline": ("Words\nmore words.\n\nSo ${{ a }} - {{ b }} = {{ a + b }}$.", 7, "give 2."),
    "row": (
        "$$\n\\begin{aligned}\nx &= {{ a }} + {{ b }} \\\\\n&= {{ a + b }} \\\\\n"
        "y &\\leftarrow {{ a }} / {{ b }} \\\\[4pt]\n&= {{ b / a }}\n\\end{aligned}\n$$",
        9,
        "give 1.5.",
    ),
    "rounded": ("$1 / {{ (1 / a) | digits(2) }} = {{ a | digits(1) }}$", 4, "more digits"),
    "prose": ("Words\nmore words, and so 2 × {{ a }} = {{ b }} in all.", 5, "give 12."),
    "words": ("So {{ a }} times {{ b }} is {{ a + b }}.", 4, "give 24."),
    "negative": ("Then {{ -b }}² = {{ -b * b }}.", 4, "give 16."),
    "mixed": ("So ${{ a }} \\times {{ b }}$ = {{ a + b }}.", 4, "give 24."),
    "open": ("So ${{ a }} \\times {{ b }} =$ {{ a + b }}.", 4, "give 24."),
    "cell": ("| Sum |\n|---|\n| {{ a }} + {{ b }} = {{ a }} |", 6, "give 10."),
    "table": ("{{ table({'Sum': [a ~ ' + ' ~ b ~ ' = ' ~ a]}) }}", 4, "give 10."),
    "loop": ("{% for k in [b, a] %}\nWe see that {{ k }} < {{ a }}.\n{% endfor %}", 5, '"6 < 6"'),
    "true-mistake": ('{{ mistake("${{ a }} > {{ b }}$") }}', 4, "but it holds"),
    "symbolic-mistake": ('{{ mistake("$x = {{ b }}$") }}', 4, "no numeric equation"),
    "widget": ('\n{{ widget("doubling", last=a) }}', 5, '"4 + 4 = 6" is false: in a state'),
}
LET = "let: {a: given(6), b: given(4)}"
NUMBER = f"{LET}, prompt: 'Divide {{{{ a }}}} by {{{{ b }}}}.', key: a / b, digits: 2"
TRUE_SUM, FALSE_SUM = "${{ a }} + {{ b }} = {{ a + b }}$", "${{ a }} + {{ b }} = {{ a * b }}$"


def format_choice(prompt, right, wrong, why="No."):
    return (
        f"{LET}, prompt: '{prompt}', "
        f"options: [{{text: '{right}', right: true}}, {{text: '{wrong}', why: '{why}'}}]"
    )


FALSE_QUESTIONS = [
    (f"{NUMBER}, solution: 'It is {{{{ b / a }}}}.'", "key is 1.50, but the solution ends at 0.6667"),
    (f"{NUMBER}, solution: 'From {{{{ a / b }}}}, it is {{{{ a }}}}.'", "ends at 6."),
    (f"{NUMBER}, solution: 'It is {{{{ -a / b }}}}.'", "ends at -1.5."),
    (f"{NUMBER}, solution: '{FALSE_SUM}, so {{{{ a / b }}}}.'", "give 10."),
    (
        "let: {r: 'mlcalc.spread([1, 2, 6])'}, prompt: Find it., key: r.mean * 40",
        "working never reaches it",
    ),
    (
        "vary: {k: 'integers(1, 20)'}, prompt: 'Is {{ k }} small?', holds: true, "
        "solution: '${{ k }} < {{ given(20) }}$'",
        '"20 < 20" is false',
    ),
    (format_choice("Which holds?", FALSE_SUM, TRUE_SUM), "give 10."),
    (format_choice("Pick.", "This", "That", FALSE_SUM), "give 10."),
    (f"{LET}, prompt: '{FALSE_SUM}', holds: true, solution: Add.", "give 10."),
    (f"{LET}, prompt: '{TRUE_SUM}', holds: false, solution: Add.", "`holds` is false"),
    *(
        (format_choice("Which scales a column?", "Min-max", text), "options are shuffled")
        for text in (
            "All of the above", "**None of the above.**", "Neither of the options above",
            "Both A and B", "(a) and (c) only", "Option B", "The first two options",
            "All the above are correct",
        )
    ),
]  # fmt: skip
HONEST_QUESTIONS = [
    f"{NUMBER}, solution: '${{{{ a }}}} / {{{{ b }}}} = {{{{ a / b }}}}$ for each of the {{{{ b }}}}.'",
    f"{NUMBER}, solution: 'It is {{{{ (a / b) | percent }}}} of $x_2$.'",
    f"{NUMBER}, solution: 'It is $\\frac{{ {{{{ a }}}} }}{{ {{{{ b }}}} }}$.'",
    format_choice("Which holds?", TRUE_SUM, FALSE_SUM),
    format_choice("Which is wrong?", FALSE_SUM, TRUE_SUM),
    format_choice("Of the events A and B, which happened?", "Nothing", "Both A and B"),
    format_choice("Which are flagged?", "All above the fence", "None of these"),
    f"{LET}, prompt: '{FALSE_SUM}', holds: false, solution: '{TRUE_SUM}'",
    "vary: {k: 'integers(1, 21)'}, prompt: 'Spot the slip.  {{ mistake(\"${{ k }}^2 = 2 \\times "
    "{{ k }}$\") }}', accept: [square], solution: A square is not a double.",
]


def format_bank(questions):
    """One question to a line. Its index makes each prompt distinct."""
    lines = (
        f"- {{id: q{index}, section: sec, {fields}}}".replace(
            "'Divide", f"'Case {'x' * (index + 1)}. Divide"
        )
        for index, fields in enumerate(questions)
    )
    return "\n".join(lines)


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("false") / "course")
    course.write("figures/widgets/doubling.py", WIDGET)
    course.write("docs/lesson.md", INPUTS)
    for name, (text, _, _) in FALSE_PAGES.items():
        course.write(f"docs/{name}.md", INPUTS.replace(" {#sec}", "") + text)
    course.write("docs/questions/bank.yml", format_bank(q for q, _ in FALSE_QUESTIONS))
    return course.collect_errors()


@pytest.mark.parametrize("name", FALSE_PAGES)
def test_a_false_statement_is_refused_at_its_line(errors, name):
    _, line, message = FALSE_PAGES[name]
    (error,) = (error for error in errors if error.startswith(f"docs/{name}.md:"))
    assert error.startswith(f"docs/{name}.md:{line}: ") and message in error


@pytest.mark.parametrize("index", range(len(FALSE_QUESTIONS)))
def test_a_false_question_is_refused(errors, index):
    (error,) = (e for e in errors if e.startswith(f"docs/questions/bank.yml:{index + 1}: "))
    assert FALSE_QUESTIONS[index][1] in error


def test_honest_questions_build(course):
    course.write("docs/questions/bank.yml", format_bank(HONEST_QUESTIONS))
    assert course.collect_errors(INPUTS + '{{ quiz("bank") }}') == []


def test_a_solution_that_stops_before_the_key_or_goes_past_it_is_completed(course):
    questions = [
        f"{NUMBER}, solution: Divide the first by the second.",
        "let: {r: 'mlcalc.spread([1, 2, 6])'}, prompt: Find the mean., key: r.mean",
    ]
    course.write("docs/questions/bank.yml", format_bank(questions))
    files = course.build(INPUTS + '{{ quiz("bank") }}').read_files()
    solutions = [
        json.loads(zlib.decompress(content))["variants"][0]["solution"]
        for name, content in files.items()
        if name.endswith(("q0.jsonz", "q1.jsonz"))
    ]
    assert [solution.rpartition(" ")[2] for solution in solutions] == ["1.50.</p>", "3.</p>"]


def test_check_counts_the_verified_statements_and_lists_the_unread(course):
    course.write("figures/widgets/doubling.py", WIDGET)
    course.write(
        "docs/lesson.md",
        INPUTS
        + f"{TRUE_SUM}, and $x = {{{{ a }}}}$.\n\n$1 + 2 + \\dots + {{{{ b }}}} = {{{{ a + b }}}}$\n\n"
        'Never write {{ mistake("{{ a }} − {{ b }} = {{ a + b }}") }}.\n\n'
        f"{{% call mistake() %}}\n${FALSE_SUM}$\n{{% endcall %}}\n\n"
        '{{ widget("doubling", last=a + b) }}',
    )
    result = CliRunner().invoke(main, ["check", "-f", str(course.root / "mkdocs.yml")])
    assert result.exit_code == 0, result.output
    assert 'docs/lesson.md:6: unchecked: "1 + 2 + … + 4 = 10": an ellipsis' in result.output
    assert "Verified 9 of 10 numeric statements" in result.output
    assert "Deliberate mistakes: 2." in result.output
    assert "Never write 6 − 4 = 10." in course.build().read_text()


def test_an_edit_to_only_a_word_of_a_prose_equation_is_checked(course):
    course.build(INPUTS + "Once again, we see that {{ a }} plus {{ b }} is {{ a + b }}.")
    course.replace("docs/lesson.md", "plus", "times")
    (error,) = course.collect_errors()
    assert error.startswith('docs/lesson.md:4: "6 × 4 = 10" is false')


def test_rewording_the_sentence_around_an_equation_keeps_the_skeleton():
    def get_skeleton(opening):
        text = f"{opening}, we see that 2 × {{{{ a }}}} = {{{{ b }}}} in all, {opening}.\n"
        return extract_prose(PageSource(SourceLocation("a.md"), text, text), ()).skeleton.body

    assert get_skeleton("Once again") == get_skeleton("As before")
    assert "2 × {{ a }} = {{ b }}" in get_skeleton("Once again")
