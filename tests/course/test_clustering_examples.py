import pandas as pd
from pytest import approx
from sklearn.preprocessing import scale

import mlcalc

POINTS = [[1, 1], [1, 3], [4, 2], [6, 6], [9, 4], [9, 8]]
POSITIONS = [1, 4, 8, 13, 19]


def test_k_means_shows_its_distances_centres_and_inertia(render_text):
    text = render_text(
        f"{{% set run = mlcalc.k_means({POINTS}, start=[[1, 1], [4, 2]]) %}}\n"
        "{{ table(run.step(0)) }}\n\n"
        "{{ working(run.step(0).update_working()) }}\n\n"
        "{{ working(run.final.working()) }}\n\n"
        "J is {{ run.inertia }}."
    )
    assert "A 0 10 1 B 4 10 1 C 10 0 2 D 50 20 2 E 73 29 2 F 113 61 2" in text
    assert r"\frac{{4} + {6} + {9} + {9}}{4} = {7}" in text
    assert "{2} + {2} + {4} + {4} + {5} + {5}" in text
    assert "J is 22." in text


def test_poor_initial_centres_converge_to_a_local_minimum():
    corners = [[1, 1], [1, 3], [7, 1], [7, 3]]
    assert mlcalc.k_means(corners, start=[[1, 1], [1, 3]]).inertia == 4 * 3**2
    assert mlcalc.k_means(corners, start=[[1, 1], [7, 1]]).inertia == 4 * 1**2


def test_seeding_probabilities_are_proportional_to_the_squared_distance(render_text):
    call = "mlcalc.compute_seeding_probabilities([[1, 1], [1, 3], [7, 1], [7, 3]], [[1, 1]])"
    assert "A 0 0% B 4 5% C 36 45% D 40 50%" in render_text(f"{{{{ table({call}) }}}}")


def test_the_silhouette_table_lists_a_b_and_s(render_text):
    text = render_text(f"{{{{ table(mlcalc.silhouette({POSITIONS}, [0, 0, 1, 1, 1])) }}}}")
    assert "C 8 5.5 −0.31 D 5.5 10.5 0.48" in text


def test_single_and_complete_linkage_give_different_clusters():
    single, complete = (mlcalc.hierarchical(POSITIONS, name) for name in ("single", "complete"))
    assert single.labels(2).tolist() == [0, 0, 0, 0, 1]
    assert complete.labels(2).tolist() == [0, 0, 1, 1, 1]
    assert complete.heights == approx([3, 5, 11, 18])


def test_k_means_recovers_the_species_of_most_penguins(penguins):
    labels = mlcalc.k_means(scale(penguins.drop(columns="species")), 3, n_init=30).labels
    assert (pd.crosstab(penguins.species, labels).max().sum(), len(penguins)) == (313, 342)
