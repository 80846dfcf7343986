import numpy as np
import pytest

from code_helpers import MEAN_EXERCISE, parse_code_configs
from courses import TinyCourse
from mkdocs_mlcalc.browser_runtime.answers import is_equal
from mkdocs_mlcalc.browser_runtime.check_code import check_code

# Each entry: old text, new text, a substring of the reported line, a substring of the message.
INVALID_EDITS = {
    "wrong-solution": ("return x.sum() / len(x)", "return x.sum() / len(x) * x[0]", "A single", "solution fails this check"),
    "raising-solution": ("return x.sum() / len(x)", "return x.sum() / len(x) + z", "+ z", "NameError"),
    "syntax-error": ("return x.sum() / len(x)", "return = 1", "return =", "cannot be read"),
    "passing-starter": ("return ...", "return x.mean()", "def mean", "already passes"),
    "typed-expectation": ("mlcalc.spread(x).mean", "4", "expected:", "must call mlcalc"),
    "no-answer": ("mlcalc.spread(x).mean", "mlcalc.spread(x).mean * (np.nan if x[0] > 1 else 1)", "A single", "no answer"),
    "typed-in-prompt": ("Return the mean", "Return 37.5, the mean", "prompt:", "37.5"),
    "typed-in-hint": ("counts the values", "counts the 30 values", "counts the", "30"),
    "typed-in-why": ("the total.", "the total, 12.", "why:", "12"),
    "invalid-inputs": ("np.array([4])", "np.arry([4])", "arry", "inputs fail"),
    "passing-mistake": ("wrong: x.sum()", "wrong: x.mean()", "right:", "passes every check"),
    "stale-mistake": ("right: x.sum()", "right: sum(x)", "right:", "exactly once"),
    "duplicate-mistake": ("  hints:", "    - {right: len(x), wrong: '1', why: Again.}\n  hints:", "Again", "earlier one"),
    "raising-generator": ("  hints:", "  generate: x = rng.nrmal(size=2)\n  hints:", "nrmal", "`generate` fails"),
    "generator-without-inputs": ("  hints:", "  generate: z = rng.normal(size=2)\n  hints:", "generate:", "no usable input: NameError"),
    "large-generator": ("  hints:", "  generate: x = rng.normal(size=999)\n  hints:", "generate:", "the limit is 5,000"),
    "solution-wrong-on-generated": ("len(x)\n  call", "len(x) * np.sign(x[0])\n    import numpy as np\n  generate: x = rng.normal(size=2)\n  call", "generate:", "for the generated inputs: x = np.array("),
    "pandas": ("solution: |\n", "solution: |\n    import pandas\n", "import pandas", "needs pandas"),
}  # fmt: skip


@pytest.fixture(scope="module")
def invalid_course(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("exercises") / "course")
    for name, (old, new, _, _) in INVALID_EDITS.items():
        assert MEAN_EXERCISE.count(old) == 1
        text = MEAN_EXERCISE.replace(old, new).replace("mean:", f"{name}:", 1)
        course.write(f"docs/exercises/{name}.yml", text)
    lines = [f'{{{{ exercise("{name}") }}}}' for name in ("panda", *INVALID_EDITS)]
    return course, course.collect_errors("\n\n".join(lines))


@pytest.mark.parametrize("name", INVALID_EDITS)
def test_an_invalid_exercise_fails_the_build_at_its_line(invalid_course, name):
    (course, errors), file = invalid_course, f"docs/exercises/{name}.yml"
    (error,) = [error for error in errors if error.startswith(file)]
    reported_line = (course.root / file).read_text().split("\n")[int(error.split(":")[1]) - 1]
    _, _, expected_source, expected_message = INVALID_EDITS[name]
    assert expected_source in reported_line
    assert expected_message in error


def test_an_unknown_exercise_gets_a_suggestion(invalid_course):
    (error,) = [error for error in invalid_course[1] if error.startswith("docs/lesson.md:1:")]
    assert '"pandas"' in error


def test_an_exercise_is_numbered_hides_its_hints_from_search_and_depends_on_its_files(course):
    course.write("docs/exercises/a.yml", MEAN_EXERCISE)
    site = course.build('# Means\n\n{{ exercise("mean") }}\n\nSee {{ ref("exercise-mean") }}.')
    assert "See Exercise 1." in site.read_text()
    search_index = (site.directory / "search/search_index.json").read_text()
    assert "Return the mean" in search_index
    assert "counts the values" not in search_index
    assert "That is the total" not in search_index
    course.replace("docs/exercises/a.yml", "return ...", "return 0")
    assert "return 0" in parse_code_configs(course.build().read_html())[0]["code"]
    course.write("docs/exercises/b.yml", MEAN_EXERCISE)
    assert "also in docs/exercises/a.yml" in course.collect_errors()[0]


@pytest.mark.parametrize(
    ("code", "expected_note"),
    [
        ("def double(x): pass", "no answer yet"),
        ("def double(x): return ..., ...", "no answer yet"),
        ("def twice(x): return 2 * x", "Keep its name"),
        ("def double(): return 2", "Keep its name"),
        ("def double(x): return 2 * x[:, None]", "shape (2, 1)"),
        ("def double(x): return 2", "one number"),
        ("def double(x): return x * float('nan')", "nan or inf"),
        ("def double(x):\n    x *= 2\n    return x", "changes x"),
    ],
)
def test_the_checker_describes_how_an_answer_differs(code, expected_note):
    task = {
        "call": "double(x)",
        "expected": "",
        "solution": "def double(x): return 2 * x",
        "inputs": ["x = np.ones(2)"],
        "mistakes": [("2 *", "3 *")],
    }
    report = check_code(code, task)
    (result,) = report["checks"]
    assert not result["passed"]
    assert expected_note in result["note"]
    assert report["mistake"] is None


def test_answers_are_compared_by_value_and_shape():
    assert is_equal(([0, 1], (2,)), (np.arange(2), np.array([2.0])))
    assert is_equal(0.1 + 0.2, 0.3)
    assert is_equal({"a": [1]}, {"a": np.ones(1)})
    for answer, expected in [(0.333, 1 / 3), ([], [0]), ("1", 1), (None, 0), ([1, [2]], [1, 2])]:
        assert not is_equal(answer, expected)
