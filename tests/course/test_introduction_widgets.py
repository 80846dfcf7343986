from itertools import product

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix

from figures.widgets.kinds_of_learning import sort_the_problems
from figures.widgets.life_cycle import spam_project
from figures.widgets.selecting import select_cells
from mlcalc.display.widgets import Controls

STAFF = pd.DataFrame(
    {
        "department": ["Sales", "IT", "Support", "IT", "Sales", None, "IT", "Sales", "IT", None],
        "age": [24, 41, 22, None, 33, 26, 30, 200, None, 31],
        "salary": [420, 1450, 380, 900, 760, 450, 950, 1200, 800, 700],
    }
)
HAM_LINKS = np.array([0, 0, 0, 1, 1, 1, 2, 4, 4])
SOURCES = {
    "old": {"wanted": HAM_LINKS, "spam": np.array([7, 8, 8, 9, 9, 9])},
    "new": {"wanted": HAM_LINKS, "spam": np.array([4, 4, 4, 5, 6, 7])},
}
LIVE = {"wanted": np.array([0, 1, 2, 4]), "spam": np.array([4, 5, 5, 6, 7])}
GOALS = ["Fewest mistakes", "Protect wanted mail"]


def get_options(widget, name, **data):
    ask = Controls({})
    widget(ask, **data)
    return [value for value in ask.definitions[name]["values"] if value is not None]


def convert_to_columns(frame):
    return {name: frame[name].to_numpy() for name in frame}


EXPRESSIONS = get_options(
    select_cells, "line", frame=convert_to_columns(STAFF.head()), age_limit=30
)


@pytest.mark.parametrize("is_sorted", [False, True])
@pytest.mark.parametrize("seed", [None, *range(5)])
def test_every_expression_marks_the_cells_that_pandas_selects(seed, is_sorted):
    frame = STAFF.head() if seed is None else STAFF.sample(9, random_state=seed, ignore_index=True)
    ordered = frame.sort_values("salary") if is_sorted else frame
    assert EXPRESSIONS
    for expression in EXPRESSIONS:
        scene = select_cells(
            Controls({"line": expression, "sorted": is_sorted}), convert_to_columns(frame), 30
        )
        expected = eval(expression.strip("`"), {"top": ordered, "np": np})
        if isinstance(expected, pd.DataFrame):
            cells = product(expected.index, expected.columns)
        elif expected.name in ordered.columns:
            cells = product(expected.index, [expected.name])
        else:
            cells = product([expected.name], expected.index)

        table = scene.stage[0]
        labels = table.get_field("label").values
        assert labels == ordered.index.tolist()
        assert table.get_field("salary").values == ordered["salary"].tolist()
        assert {(labels[row], name) for row, name in table.marked} == set(cells), expression
        assert scene.readouts == {"Result": type(expected).__name__, "Shape": str(expected.shape)}


@pytest.mark.parametrize(
    ("task_number", "expected_solutions"),
    [
        (1, {('top[["age"]]', False), ('top[["age"]]', True)}),
        (2, {("top.iloc[0:3]", False)}),
        (3, {("top[top.age <= 30]", False), ("top[top.age <= 30]", True)}),
        (4, {("top[top.age.isna()]", False), ("top[top.age.isna()]", True)}),
        (5, {("top.iloc[0]", True)}),
    ],
)
def test_only_the_correct_expression_solves_a_request(task_number, expected_solutions):
    def is_solution(expression, is_sorted):
        ask = Controls({"request": task_number, "line": expression, "sorted": is_sorted})
        return select_cells(ask, convert_to_columns(STAFF.head()), 30).task.solved

    states = product(EXPRESSIONS, [False, True])
    assert {
        (expression.strip("`"), is_sorted)
        for expression, is_sorted in states
        if is_solution(expression, is_sorted)
    } == expected_solutions


def test_each_problem_has_one_solution_and_every_learning_type_occurs():
    kinds, solutions = get_options(sort_the_problems, "kind"), []
    for task_number in range(1, 11):
        scenes = {
            k: sort_the_problems(Controls({"problem": task_number, "kind": k})) for k in kinds
        }
        (solution,) = (kind for kind, scene in scenes.items() if scene.task.solved)
        assert scenes[solution].task.part == (task_number - 1, 10)
        assert len({scene.sentence for scene in scenes.values()}) == len(kinds)
        solutions.append(solution)
    assert set(solutions) == set(kinds)


def render_project(**values):
    return spam_project(Controls(values), SOURCES, LIVE)


def test_only_recent_emails_and_minimal_false_positives_solve_the_task():
    states = product(range(1, 9), GOALS, SOURCES)
    solved = [
        (stage, goal, source)
        for stage, goal, source in states
        if render_project(stage=stage, goal=goal, source=source).task.solved
    ]
    assert solved == [(8, "Protect wanted mail", "new")]


def test_a_filter_trained_on_old_emails_passes_evaluation_and_fails_after_drift():
    assert render_project(stage=6).readouts == {"Spam caught": "2 of 2", "Wanted, but blocked": 0}
    assert "drift" in render_project(stage=8).sentence
    assert "lost a wanted email" in render_project(stage=8, source="new").sentence


@pytest.mark.parametrize(
    ("goal", "source", "threshold"),
    [(GOALS[0], "old", 7), (GOALS[0], "new", 4), (GOALS[1], "new", 5)],
)
def test_the_monitoring_counts_agree_with_scikit_learn(goal, source, threshold):
    assert (
        f"at least {threshold} links" in render_project(stage=5, goal=goal, source=source).sentence
    )
    is_spam = [False] * len(LIVE["wanted"]) + [True] * len(LIVE["spam"])
    is_flagged = np.r_[LIVE["wanted"], LIVE["spam"]] >= threshold
    (_, false_positives), (false_negatives, true_positives) = confusion_matrix(is_spam, is_flagged)
    assert render_project(stage=8, goal=goal, source=source).readouts == {
        "Spam caught": f"{true_positives} of {true_positives + false_negatives}",
        "Wanted, but blocked": false_positives,
    }
