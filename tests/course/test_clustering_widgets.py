import pytest

import mlcalc
from figures.widgets.clustering import choose_k, k_means_steps
from mlcalc.display.widgets import Controls

X = mlcalc.point_clouds([[0, 0], [0, 6], [12, 0], [12, 6]], size=8, spread=0.5)
POOR_CENTRES = [[-0.5, 0], [0.5, 0], [0, 6], [12, 3]]
GOOD_CENTRES = [[2, 2], [2, 4], [9, 2], [9, 4]]


def render_k_means(**values):
    return k_means_steps(Controls(values), X, {"Stuck": POOR_CENTRES}, goal=50)


def get_last_step(centres):
    return mlcalc.k_means(X, start=centres).last_step + 1


def test_only_a_converged_run_from_good_centres_solves_the_task():
    assert not render_k_means().task.solved
    assert not render_k_means(
        centres=GOOD_CENTRES, step=get_last_step(GOOD_CENTRES) - 1
    ).task.solved
    assert render_k_means(centres=GOOD_CENTRES, step=get_last_step(GOOD_CENTRES)).task.solved
    local_minimum = render_k_means(step=get_last_step(POOR_CENTRES))
    assert not local_minimum.task.solved
    assert "local minimum" in local_minimum.sentence


def test_assign_and_update_steps_alternate():
    assert [render_k_means(step=step).readouts["Next step"] for step in range(2)] == [
        "assign",
        "update",
    ]
    assert [render_k_means(step=step).sentence[:6] for step in (1, 2)] == ["Assign", "Update"]


def test_coincident_centres_leave_clusters_empty():
    assert "no points" in render_k_means(centres=[[5, 3]] * 4, step=1).sentence


@pytest.mark.parametrize(("k", "is_solved"), [(1, False), (3, False), (4, True), (5, False)])
def test_only_the_k_with_the_highest_silhouette_solves_the_task(k, is_solved):
    assert (
        choose_k(Controls({"k": k}), {"Four": X}, max_k=5, weak_silhouette=0.5).task.solved
        is is_solved
    )
