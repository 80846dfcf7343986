"""Clustering: step through k-means from any start, and choose the number of clusters."""

import numpy as np

import mlcalc
from mlcalc import Clusters, Elbow, KMeans, NotDefined, Silhouette
from mlcalc.arrays import Array
from mlcalc.display import digits, percent, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered

_COLOURS: tuple[marks.Colour, ...] = ("blue", "orange", "green", "purple", "gold", "muted")
_SHAPES: tuple[marks.Shape, ...] = ("circle", "triangle", "square", "diamond", "star")

_run_k_means = remembered(mlcalc.k_means)
_compute_elbow = remembered(mlcalc.elbow)


def k_means_steps(ask: Controls, X: Array, starts: dict[str, Array], goal: float) -> Scene:
    x_axis, y_axis = (Axis.around(name, x) for name, x in zip(("x₁", "x₂"), X.T, strict=True))
    ask.presets({name: {"centres": centres, "step": 0} for name, centres in starts.items()})
    default_centres = next(iter(starts.values()))
    start = ask.points(
        "centres", "Starting centres", default_centres, x=x_axis, y=y_axis, snap=(0.1, 0.1)
    )
    run = _run_k_means(X, start=start)
    # Step -1 shows the points before the first assignment.
    step = ask.steps("step", "Steps", run.last_step + 1, pace=0.9) - 1

    state = run.step(max(step, 0))
    layers = (
        _create_cluster_marks(state, x_axis, y_axis)
        if step >= 0
        else [marks.points(*X.T, colour="muted", size=3)]
    )
    paths = run.path[: (step + 1) // 2 + 1].transpose(1, 0, 2)
    layers += [marks.line(*path.T, colour="ink", width=1.3) for path in paths]
    layers.append(_create_centre_mark(state))
    alt = "Clouds of points, with the centres and the paths that they have taken so far."
    is_finished = step == run.last_step
    return Scene(
        [Panel(layers, x=x_axis, y=y_axis, alt=alt, drag="centres", height=290, equal=True)],
        task=Task(
            f"Find a start from which k-means finishes with an inertia under {show(goal)}.",
            is_finished and run.inertia < goal,
        ),
        readouts={
            "Inertia J": digits(state.inertia, 1) if step >= 0 else "none yet",
            "Next step": "none" if is_finished else ("update", "assign")[step % 2],
        },
        sentence=_describe_step(run, step, goal),
    )


def choose_k(
    ask: Controls, datasets: dict[str, Array], max_k: int, weak_silhouette: float
) -> Scene:
    name = ask.choice("data", "Data", list(datasets))
    k = ask.slider("k", "Number of clusters k", range(1, max_k + 1), start=1)
    X, curve = datasets[name], _compute_elbow(datasets[name], max_k, n_init=10)
    state, score = curve.run(k).final, curve.silhouettes[k - 1]
    x_axis, y_axis = (Axis.around("", x) for x in X.T)
    x_axis, y_axis = Axis.blank(x_axis.low, x_axis.high), Axis.blank(y_axis.low, y_axis.high)
    layers = [*_create_cluster_marks(state, x_axis, y_axis), _create_centre_mark(state)]
    alt = "The points, divided among the chosen number of centres."
    return Scene(
        [
            Panel(layers, x=x_axis, y=y_axis, alt=alt, height=170, equal=True),
            _create_inertia_panel(curve, k),
            _create_silhouette_panel(state),
        ],
        task=Task(
            "For each data set, find the k with the highest mean silhouette.",
            k == curve.best_by_silhouette,
            part=(list(datasets).index(name), len(datasets)),
        ),
        readouts={"Inertia J": digits(state.inertia), "Mean silhouette": digits(score, 2)},
        sentence=_describe_k(curve, k, weak_silhouette),
    )


def _create_cluster_marks(state: Clusters, x_axis: Axis, y_axis: Axis) -> list[marks.Mark]:
    borders = mlcalc.cluster_borders(
        state.centres, (x_axis.low, x_axis.high), (y_axis.low, y_axis.high)
    )
    layers = [
        marks.line(*endpoints.T, colour="muted", width=1, dashed=True) for endpoints in borders
    ]
    for cluster in np.unique(state.labels):
        colour, shape = _COLOURS[cluster % len(_COLOURS)], _SHAPES[cluster % len(_SHAPES)]
        layers.append(
            marks.points(*state.X[state.labels == cluster].T, colour=colour, shape=shape, size=3)
        )
    return layers


def _create_centre_mark(state: Clusters) -> marks.Mark:
    return marks.points(*state.centres.T, colour="ink", shape="cross", size=6, legend="centre")


def _describe_step(run: KMeans, step: int, goal: float) -> str:
    if step < 0:
        return "No point has a cluster yet. Drag the centres if you like, and then take a step."
    current = run.step(step)
    empty_note = " A centre with no points stays where it is." * (not current.sizes.all())
    if step == run.last_step and run.converged:
        conclusion = "It met the goal." if run.inertia < goal else "It is stuck in a local minimum."
        return f"Assign: nothing changed, so k-means has finished. {conclusion}{empty_note}"
    if step == 0:
        return f"Assign: each point joined its nearest centre.{empty_note}"
    decrease_note = f"The inertia fell by {digits(run.inertias[step - 1] - current.inertia, 1)}."
    if step % 2:
        return f"Update: each centre moved to the mean of its points. {decrease_note}{empty_note}"
    changed_count = int((current.labels != run.step(step - 1).labels).sum())
    subject = f"{show(changed_count)} point{'s' * (changed_count != 1)}"
    return f"Assign: {subject} changed cluster. {decrease_note}{empty_note}"


def _create_inertia_panel(curve: Elbow, k: int) -> Panel:
    layers = [
        marks.line(curve.ks, curve.inertias),
        marks.points(curve.ks, curve.inertias, size=3),
        marks.points(k, curve.run(k).inertia, colour="orange", size=7, hollow=True),
    ]
    return Panel(
        layers,
        x=Axis("k", 0.5, len(curve.ks) + 0.5, ticks={n: str(n) for n in curve.ks}),
        y=Axis("", 0, 1.1 * curve.inertias[0]),
        title="Inertia",
        alt="Inertia against k, with a ring on the chosen k.",
        height=150,
        half=True,
    )


def _create_silhouette_panel(state: Clusters) -> Panel:
    result, n = mlcalc.silhouette(state.X, state.labels), len(state.X)
    layers = [marks.labels(0.4, n / 2, "none for\none cluster", colour="muted")]
    if isinstance(result, Silhouette):
        layers, top = [], n
        for cluster in range(state.k):
            scores = np.sort(result.scores[state.labels == cluster])
            top -= len(scores)
            positions, colour = (
                top + 0.5 + np.arange(len(scores)),
                _COLOURS[cluster % len(_COLOURS)],
            )
            layers.append(marks.bars(scores, at=positions, thickness=1, across=True, colour=colour))
        layers.append(marks.vertical(result.mean, colour="ink", dashed=True, width=1.3))
    return Panel(
        layers,
        x=Axis("s", -0.2, 1),
        y=Axis.blank(0, n),
        title="Silhouettes",
        alt="A bar for the silhouette of each point, cluster by cluster, and a line at their mean.",
        height=150,
        half=True,
    )


def _describe_k(curve: Elbow, k: int, weak_silhouette: float) -> str:
    score = curve.silhouettes[k - 1]
    if isinstance(score, NotDefined):
        return "One cluster holds every point. With no other cluster, there is no silhouette."
    proportion = curve.inertia_decreases[k - 2] / curve.inertias[k - 2]
    decrease_note = f"The last centre cut the inertia by {percent(proportion, 0)}."
    if k != curve.best_by_silhouette:
        return f"{decrease_note} Another k has a higher silhouette."
    if score < weak_silhouette:
        return (
            f"{decrease_note} This silhouette is the highest, but it is low: these are only slices."
        )
    if isinstance(curve.elbow_k, int) and curve.elbow_k > k:
        return (
            f"{decrease_note} The silhouette is highest here, but the inertia is not flat until "
            f"k = {show(curve.elbow_k)}. Look for groups inside the groups."
        )
    return f"{decrease_note} The silhouette is highest here, and more centres save little."
