"""Generated inputs fail wrong code and pass right code, and mutants refuse no honest exercise."""

import numpy as np
import pytest
import yaml

from mkdocs_mlcalc.browser_runtime.check_code import check_code, has_passed
from mkdocs_mlcalc.engine.yaml_documents import read_yaml
from mkdocs_mlcalc.features.code.exercise_files import Exercise, ExerciseSource
from mkdocs_mlcalc.features.code.exercise_tasks import create_task
from mkdocs_mlcalc.features.code.generated_inputs import BASE_INPUT_COUNT, generate_inputs
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation


def define_function(parameters, body):
    return f"import numpy as np\ndef f({parameters}):\n    {body}\n"


@pytest.fixture
def generate(tmp_path):
    """Returns the task of an exercise, with its generated inputs, and the mutation report."""

    def generate_task(parameters, body, inputs, **fields):
        definition = {
            "title": "Title",
            "prompt": "Prompt",
            "starter": define_function(parameters, "..."),
            "solution": define_function(parameters, body),
            "call": f"f({parameters})",
            "checks": [{"about": "Check", "inputs": code} for code in inputs],
        }
        (path := tmp_path / "exercise.yml").write_text(yaml.dump({"f": definition | fields}))
        document = read_yaml(path, SourceLocation(path.name), dict[str, Exercise], pytest.fail)
        task = create_task(source := ExerciseSource("f", document), {})
        report = generate_inputs(source, task, {})
        return task | {"generated": report.generated}, report

    return generate_task


@pytest.mark.parametrize(
    ("parameters", "solution", "inputs", "wrong_body"),
    [
        ("x", "return x.mean()", ["x = np.array([1, 2, 3])"], "return np.median(x)"),
        ("x", "return sum(x)", ["x = [2., 2.]"], "return x[0] * x[1]"),
        ("n", "return n * n", ["n = 2"], "return n + n"),
        ("n, k", "return -(-n // k)", ["n, k = 6, 3", "n, k = 11, 4", "n, k = 20, 2"], "return round(n / k)"),
        ("p", "return -p @ np.log2(p)", ["p = np.array([0.5, 0.5])"], "return np.log2(len(p))"),
    ],
)  # fmt: skip
def test_derived_inputs_fail_code_that_passes_the_fixed_ones(
    generate, parameters, solution, inputs, wrong_body
):
    task, _ = generate(parameters, solution, inputs)
    report = check_code(define_function(parameters, wrong_body), task)
    assert [result["passed"] for result in report["checks"]] == [True] * len(inputs) + [False]
    assert report["checks"][-1]["inputs"] in task["generated"]


@pytest.mark.parametrize(
    ("parameters", "solution", "inputs", "other_body"),
    [
        ("x", "return np.median(x)", ["x = np.array([1, 5, 9])", "x = np.array([2, 3, 4, 8, 20])"], "return x[len(x) // 2]"),
        ("p", "return p[1:].sum()", ["p = np.array([0.2, 0.5, 0.3])"], "return 1 - p[0]"),
        ("y", "return (y == 1).mean()", ["y = np.array([0, 1, 1])"], "return y.mean()"),
        ("y", "return len(set(y))", ["y = [0, 2, 1, 2]"], "return max(y) + 1"),
        ("n, k", "return n // k", ["n, k = 6, 3", "n, k = 20, 4"], "return n / k"),
        ("x, n", "return x.mean()", ["x = np.array([1., 7.])\nn = 2"], "return x.sum() / n"),
        ("S, v", "return S @ v", ["S = np.array([[2, 1], [1, 5]])\nv = np.array([3, 8])"], "return v @ S"),
        ("u, v", "return u @ v", ["u = np.array([0.6, 0.8])\nv = np.array([3., 1.])"], "return u @ v / (u @ u)"),
        ("x", "return abs(x).sum()", ["x = np.array([3., 0.5, 8.])"], "return x.sum()"),
        ("n", "return abs(n)", ["n = 4"], "return n"),
    ],
)  # fmt: skip
def test_derived_inputs_keep_what_the_fixed_ones_share(
    generate, parameters, solution, inputs, other_body
):
    task, _ = generate(parameters, solution, inputs)
    assert task["generated"]
    assert has_passed(check_code(define_function(parameters, other_body), task))


def test_an_input_is_added_for_a_mutant_that_passes_the_others(generate):
    generator = "n = int(rng.integers(10**6))"
    threshold = np.random.default_rng(BASE_INPUT_COUNT + 9).integers(10**6)
    task, _ = generate("n", f"return n > {threshold}", ["n = 5"], generate=generator)
    assert len(task["generated"]) < BASE_INPUT_COUNT + 3
    assert f"n = {threshold}" in task["generated"][BASE_INPUT_COUNT:]
    assert not has_passed(check_code(define_function("n", f"return n >= {threshold}"), task))


@pytest.mark.parametrize(
    ("body", "has_survivors"),
    [
        ("return max(n, n) * 1 + 0", True),
        ("if n < -99: raise ValueError\n    return n", True),
        ("count = 0\n    while n > 1: n, count = n // 2, count + 1\n    return count", False),
        ("x, i = 3, 0\n    while i < 3: x *= x; i += 1\n    return x % n", False),
        ("return str(n).strip()", False),
    ],
)
def test_equivalent_and_looping_mutants_refuse_nothing(generate, body, has_survivors):
    task, report = generate("n", body, ["n = 1", "n = 40"])
    assert report.mutant_count
    assert bool(report.survivors) == has_survivors
    assert has_passed(check_code(task["solution"], task))


def test_checks_that_ignore_the_result_are_refused(generate):
    with pytest.raises(PageError, match="The checks cannot fail"):
        generate("x", "return x.sum() / len(x)", ["x = np.array([1, 5])"], call="np.shape(f(x))")


def test_generation_is_deterministic_and_can_be_disabled(generate):
    arguments = "x", "return x.sum()", ["x = np.array([1, 5])"]
    generator = "x = np.random.rand(2)"
    assert generate(*arguments, generate=generator) == generate(*arguments, generate=generator)
    assert generate(*arguments, generate=False)[0]["generated"] == []


@pytest.mark.parametrize(
    ("body", "expected_mistake", "expected_hint"),
    [
        ("return x[(x < 2) & (x > 6)]", 0, None),
        ("return x[x > 99]", None, None),
        ("return x[(x < 2) or (x > 6)]", 1, None),
        ("return x[x < 2 | x > 6]", None, "Put brackets"),
        ("print(x[(x < 2) | (x > 6)])", None, "does not return"),
        ("return print(x)", None, "does not return"),
        ("return x[(x - 4) ^ 2 > 4]", None, "not a power"),
        ("print(x)\n    return x", None, None),
    ],
)
def test_a_mistake_is_named_only_for_code_that_makes_it(
    generate, body, expected_mistake, expected_hint
):
    mistakes = [{"right": "|", "wrong": wrong, "why": "Why"} for wrong in ("&", "or")]
    inputs = ["x = np.array([1, 9, 4])"]
    task, _ = generate("x", "return x[(x < 2) | (x > 6)]", inputs, mistakes=mistakes)
    report = check_code(define_function("x", body), task)
    assert report["mistake"] == expected_mistake
    assert [expected_hint in hint for hint in report.get("hints", [])] == [True] * bool(
        expected_hint
    )
