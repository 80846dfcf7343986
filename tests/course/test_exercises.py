"""Exercises: the course's are valid, and marking depends only on an answer's results."""

import pytest

from code_helpers import load_resource, parse_code_configs
from courses import REPOSITORY
from mkdocs_mlcalc.browser_runtime.check_code import check_code, has_passed
from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.engine.yaml_documents import read_yaml
from mkdocs_mlcalc.features.code.exercise_files import Exercise, ExerciseSource
from mkdocs_mlcalc.features.code.exercise_tasks import create_task
from mkdocs_mlcalc.features.code.generated_inputs import generate_inputs
from mkdocs_mlcalc.features.code.validation import validate_exercise, validate_wrong_code
from mkdocs_mlcalc.model.diagnostics import SourceLocation


def fail_with_error(message, location):
    pytest.fail(f"{location}: {message}")


def load_exercises(paths):
    documents = [
        read_yaml(path, SourceLocation(path.name), dict[str, Exercise], fail_with_error)
        for path in sorted(paths)
    ]
    return {id: ExerciseSource(id, document) for document in documents for id in document.content}


EXERCISES = load_exercises([REPOSITORY / "tests/course/fixtures/exercises.yml"])
COURSE_EXERCISES = load_exercises((REPOSITORY / "docs/exercises").glob("*.yml"))
IMPORTS = """
import numpy as np
from scipy import special
from sklearn import metrics, model_selection, preprocessing
"""
CORRECT_ANSWERS = {
    "standardise": "preprocessing.scale(X)",
    "gradient": "[np.dot(w * x + b - y, v) / len(x) for v in (x, np.ones(len(x)))]",
    "cross-entropy": "metrics.log_loss(y, p, labels=[0, 1])",
    "softmax": "special.softmax(z)",
    "k-fold": "list(model_selection.KFold(k).split(range(n)))[i]",
}
WRONG_ANSWERS = [
    ("standardise", "(X - np.mean(X, 1)) / np.std(X, 1)", "wrong axis"),
    ("standardise", "(X - np.mean(X, 0)) / np.var(X, 0)", "variance"),
    ("gradient", "np.mean((y - w * x - b) * x), np.mean(y - w * x - b)", "reversed sign"),
    ("gradient", "(w * x + b - y) @ x, sum(w * x + b - y)", "sum"),
    ("cross-entropy", "np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))", "reversed sign"),
    ("cross-entropy", "-np.mean(y * np.log(p))", "missing term"),
    ("softmax", "np.e**z / sum(np.e**z)", "overflow"),
    ("k-fold", "list(range(n)), np.array_split(range(n), k)[i]", "leakage"),
]
QUARTILES = "s, h = sorted(values), len(values) // 2; a, b = np.median(s[:h]), np.median(s[-h:]); "
LABELS = "n = metrics.pairwise_distances_argmin(X, centres); "
COURSE_ANSWERS = [
    ("k-fold-rows", "return list(model_selection.KFold(k).split(range(n)))[i]", True),
    ("k-fold-rows", "s = round(n / k); v = range(n)[i * s:i * s + s]; return [r for r in range(n) if r not in v], list(v)", False),
    ("k-fold-rows", "s = -(-n // k); v = range(n)[i * s:i * s + s]; return [r for r in range(n) if r not in v], list(v)", False),
    ("iqr-rule", QUARTILES + "return [v for v in values if not a - k * (b - a) <= v <= b + k * (b - a)]", True),
    ("iqr-rule", QUARTILES + "return [v for v in values if not a - k * (b - a) <= v <= b + k * b]", False),
    ("iqr-rule", QUARTILES + "return [v for v in values if not a - k * a <= v <= b + k * b]", False),
    ("iqr-rule", QUARTILES + "return [v for v in values if not a <= v <= b + k * (b - a)]", False),
    ("iqr-rule", "return values[values > 10**6]", False),
    ("k-means-round", LABELS + "return [X[n == j].mean(0) if j in n else c for j, c in enumerate(centres)]", True),
    ("k-means-round", LABELS + "return [(X[n == j].min(0) + X[n == j].max(0)) / 2 if j in n else c for j, c in enumerate(centres)]", False),
    ("f1-score", "return metrics.f1_score(actual, predicted)", True),
    ("pca-rebuild", "m = X.mean(0); V = np.linalg.svd(X - m)[2][:k]; return m + (X - m) @ V.T @ V", True),
]  # fmt: skip


def create_full_task(source):
    task = create_task(source, {})
    return task | {"generated": generate_inputs(source, task, {}).generated}


@pytest.fixture(scope="module")
def course_tasks(site):
    """By exercise id, as the browser gets them. The build has validated each."""
    pages = (path.read_text(encoding="utf-8") for path in site.directory.rglob("index.html"))
    configs = [config for page in pages for config in parse_code_configs(page) if "task" in config]
    return {
        config["slot"].removeprefix("exercise:"): config["task"]
        | {"generated": load_resource(site, config["task"]["generated"])}
        for config in configs
    }


def mark_answer(id, expression):
    source = EXERCISES[id]
    code = f"{IMPORTS}def {source.definition.call}: return {expression}"
    return check_code(code, create_full_task(source))


def collect_diagnostics(source):
    tracker = DependencyTracker(REPOSITORY, compute_fingerprint=lambda dependency: "")
    task = create_full_task(source)
    return validate_exercise(source, task, tracker) + validate_wrong_code(source, task, tracker)


def test_every_exercise_of_the_course_is_valid_and_has_generated_inputs(course_tasks):
    assert COURSE_EXERCISES
    for id, exercise in COURSE_EXERCISES.items():
        if id not in course_tasks:  # the build validates only those that a page shows
            assert collect_diagnostics(exercise) == [], id
        elif exercise.definition.generate not in ("", "false"):
            assert course_tasks[id]["generated"], id


@pytest.mark.parametrize(("id", "body", "is_correct"), COURSE_ANSWERS)
def test_the_course_accepts_other_methods_and_names_no_unrelated_mistake(
    course_tasks, id, body, is_correct
):
    if not (task := course_tasks.get(id)):
        pytest.skip(f"The course has no exercise {id}.")
    report = check_code(f"{IMPORTS}def {task['call']}:\n    {body}", task)
    assert not any(result["error"] for result in [report, *report["checks"]])
    assert has_passed(report) == is_correct
    assert report["mistake"] is None


@pytest.mark.parametrize(("id", "expression"), CORRECT_ANSWERS.items())
def test_an_independent_answer_passes_every_check(id, expression):
    assert collect_diagnostics(EXERCISES[id]) == []
    passed = [result["passed"] for result in mark_answer(id, expression)["checks"]]
    assert passed == [True] * (len(EXERCISES[id].definition.checks) + 1)


@pytest.mark.parametrize(("id", "expression", "expected_feedback"), WRONG_ANSWERS)
def test_an_answer_equivalent_to_a_declared_mistake_gets_its_feedback(
    id, expression, expected_feedback
):
    mistake_index = mark_answer(id, expression)["mistake"]
    assert EXERCISES[id].definition.mistakes[mistake_index].why == expected_feedback
