"""Non-linear decision boundaries from kernels."""

import numpy as np

import mlcalc
from figures.plots._classification import (
    CLASS_STYLES,
    add_top_legend,
    create_class_scatter,
    draw_points,
)
from figures.plots._margins import circle_support_vectors, draw_curved_boundary, draw_margin
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    label,
    log_axis,
    panel,
)
from mlcalc import Labelled, Scaler, Svm
from mlcalc.display import percent, show


def _draw_on_x_axis(axes: Axes, data: Labelled) -> None:
    axes.axhline(0, color=MUTED, linewidth=1)
    for k, (colour, marker) in enumerate(CLASS_STYLES[:2]):
        x = data.X[data.y == k, 0]
        draw_points(axes, np.c_[x, np.zeros(len(x))], colour, marker, 8)


def quadratic_feature_map(svm: Svm) -> list[Axes]:
    mapped_axes = create_class_scatter(svm.data, size=8, title="With x² as well", height=2.3)
    mapped_axes.set(xlabel="x", ylabel="x²")
    x = np.linspace(*mapped_axes.get_xlim(), 41)
    mapped_axes.plot(x, x**2, ":", color=MUTED, linewidth=1)
    draw_margin(mapped_axes, svm.line)
    circle_support_vectors(mapped_axes, svm, size=14)
    original_axes = panel("x", title="With x alone", height=0.5)
    _draw_on_x_axis(original_axes, svm.data)
    original_axes.set(xlim=mapped_axes.get_xlim(), ylim=(-1, 1), yticks=[])
    original_axes.grid(False)
    return [original_axes, mapped_axes]


def three_kernels(data: Labelled, C: float) -> list[Axes]:
    panels = []
    for title, kernel in (("Linear", "linear"), ("Degree 3", "polynomial"), ("RBF", "rbf")):
        svm = mlcalc.fit_svm(data.X, data.y, C=C, kernel=kernel, degree=3)
        panels.append(_create_boundary_panel(svm, f"{title}: {svm.error_count} wrong"))
    return panels


def _create_boundary_panel(svm: Svm, title: str, resolution: int = 50) -> Axes:
    axes = create_class_scatter(svm.data, title=title, width=2.5, height=2.2)
    draw_curved_boundary(axes, svm.score_rows, resolution)
    return axes


def rbf_kernel_by_gamma(gammas: list[float]) -> Axes:
    axes = panel("Distance between the two inputs", "Kernel k", height=2.3)
    distances = np.linspace(0, 4, 81)
    for gamma, colour, linestyle in zip(
        gammas, (BLUE, PURPLE, GREEN), ("--", "-", ":"), strict=True
    ):
        similarities = mlcalc.rbf_kernel(distances[:, None], 0, gamma)
        axes.plot(distances, similarities, linestyle, color=colour, label=f"gamma {show(gamma)}")
    add_top_legend(axes)
    return axes


def rbf_score_terms(svm: Svm) -> Axes:
    axes = panel("x", "Score", height=2.5)
    x = np.linspace(svm.data.x.min() - 2, svm.data.x.max() + 2, 81)[:, None]
    terms = svm.kernel(x, svm.support_vectors) * svm.dual_coefficients
    for term, coefficient in zip(terms.T, svm.dual_coefficients, strict=True):
        axes.plot(x, term, "--", color=ORANGE if coefficient > 0 else BLUE, linewidth=1.2)
    scores = svm.score_rows(x)
    axes.plot(x, scores, color=INK, linewidth=2.2)
    axes.fill_between(x[:, 0], scores, where=scores > 0, interpolate=True, color=ORANGE, alpha=0.25)
    _draw_on_x_axis(axes, svm.data)
    label(axes, "votes + bias", (x[scores.argmax(), 0], scores.min()), (0, 1), weight="bold")
    label(axes, "one vote", (x[-1, 0] - 2.9, 0.6), (5, 0), ORANGE)
    return axes


def boundary_by_gamma(data: Labelled, gammas: list[float], C: float) -> list[Axes]:
    svms = [mlcalc.fit_svm(data.X, data.y, C=C, kernel="rbf", gamma=g) for g in gammas]
    return [
        _create_boundary_panel(svm, f"Gamma {show(gamma)}: {svm.error_count} wrong", resolution=80)
        for gamma, svm in zip(gammas, svms, strict=True)
    ]


def accuracy_by_gamma(
    train: Labelled, validation: Labelled, gamma_range: list[float], C: float
) -> Axes:
    axes = panel("Gamma", "Accuracy", height=2.2)
    gammas = np.geomspace(gamma_range[0], gamma_range[-1], 13)
    svms = [mlcalc.fit_svm(train.X, train.y, C=C, kernel="rbf", gamma=g) for g in gammas]
    for name, data, colour, style, offset in (
        ("training", train, GREEN, "o--", (-1, -6)),
        ("validation", validation, PURPLE, "s-", (-10, 0)),
    ):
        accuracies = [svm.accuracy(data.X, data.y) for svm in svms]
        axes.plot(gammas, accuracies, style, color=colour, markersize=4)
        label(axes, name, (gammas[-1], accuracies[-1]), offset, colour, weight="bold")
    log_axis(axes, "x")
    axes.yaxis.set_major_formatter(lambda accuracy, _: str(percent(accuracy)))
    return axes


def raw_and_scaled_svm(raw: Svm, scaled: Svm, scaler: Scaler) -> list[Axes]:
    raw_axes = create_class_scatter(
        raw.data, size=3.5, title=f"Raw: {raw.error_count} wrong", height=2.1
    )
    draw_curved_boundary(raw_axes, raw.score_rows)
    title = f"Standardised first: {scaled.error_count} wrong"
    scaled_axes = create_class_scatter(raw.data, size=3.5, title=title, height=2.1)
    names = raw.data.features.names
    draw_curved_boundary(
        scaled_axes,
        lambda rows: scaled.score_rows(scaler.transform(dict(zip(names, rows.T, strict=True)))),
    )
    return [raw_axes, scaled_axes]
