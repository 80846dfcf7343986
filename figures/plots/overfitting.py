"""Underfitting, overfitting and regularisation."""

from collections.abc import Sequence
from typing import Any

import numpy as np

import mlcalc
from figures.plots._classification import draw_surface
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, Axes, label, log_axis, panel
from mlcalc import ErrorCurve, Sample
from mlcalc.arrays import Array
from mlcalc.display import show

_DIAGNOSES = ("Underfits", "About right", "Overfits")


def create_wave_panel(title: str) -> Axes:
    """Create axes for a noisy wave, with its true curve dashed."""
    axes = panel("x", "y", title=title, height=1.7, width=3.1)
    wave = mlcalc.noisy_wave(60)
    axes.plot(wave.x, wave.truth, "--", color=INK, linewidth=1.2, zorder=3)
    axes.set(ylim=(-2, 42))
    return axes


def _create_fit_panel(sample: Sample, model: mlcalc.PolynomialModel, title: str) -> Axes:
    axes = create_wave_panel(title)
    axes.plot(*model.curve(), color=ORANGE)
    axes.plot(sample.x, sample.y, "o", color=BLUE, markersize=5, zorder=4)
    return axes


def three_polynomial_fits(sample: Sample, degrees: Sequence[int]) -> list[Axes]:
    return [
        _create_fit_panel(
            sample, mlcalc.fit_polynomial(sample.x, sample.y, p), f"{diagnosis}: degree {p}"
        )
        for p, diagnosis in zip(degrees, _DIAGNOSES, strict=True)
    ]


def ridge_fits(
    sample: Sample, degree: int, regularization_strengths: Sequence[float]
) -> list[Axes]:
    models = (
        mlcalc.ridge_polynomial(sample.x, sample.y, degree, p) for p in regularization_strengths
    )
    return [
        _create_fit_panel(sample, model, f"λ = {show(strength)}")
        for model, strength in zip(models, regularization_strengths, strict=True)
    ]


def _compute_polynomial_features(points: Array, degree: int) -> Array:
    """Return every monomial of the two features whose total degree is from 1 to `degree`."""
    u, v = points.T
    pairs = [(i, j) for i in range(degree + 1) for j in range(degree + 1 - i) if i + j]
    return np.column_stack([u**i * v**j for i, j in pairs])


def three_boundaries(degrees: Sequence[int]) -> list[Axes]:
    rng = np.random.RandomState(3)
    points = rng.uniform(-1, 1, (70, 2))
    is_positive = points[:, 1] + rng.normal(0, 0.28, 70) > 1.6 * points[:, 0] ** 2 - 0.55
    u, v = np.meshgrid(*[np.linspace(-1.05, 1.05, 70)] * 2)
    panels = []
    for degree, diagnosis in zip(degrees, _DIAGNOSES, strict=True):
        # Slight regularisation keeps the optimum finite when the classes are separable.
        model = mlcalc.fit_logistic(
            _compute_polynomial_features(points, degree),
            is_positive.astype(int),
            regularization_strength=1e-7,
        )
        scores = (
            _compute_polynomial_features(np.column_stack([u.ravel(), v.ravel()]), degree) @ model.w
            + model.b
        )
        axes = panel(title=f"{diagnosis}: degree {degree}", height=2.1, width=3.1)
        draw_surface(axes, (u, v, scores.reshape(u.shape)), alpha=0.12, linewidth=1.5)
        axes.plot(*points[is_positive].T, "^", color=ORANGE, markersize=5)
        axes.plot(*points[~is_positive].T, "o", color=BLUE, markersize=4.5)
        axes.set(xticks=[], yticks=[])
        panels.append(axes)
    return panels


def _create_error_panel(
    curve: ErrorCurve, x_label: str, *, show_markers: bool = True, **options: Any
) -> Axes:
    axes = panel(x_label, "MSE", **options)
    styles = ("o--", "s-") if show_markers else ("--", "-")
    axes.plot(curve.values, curve.training, styles[0], color=BLUE, markersize=4)
    axes.plot(curve.values, curve.validation, styles[1], color=ORANGE, markersize=4)
    return axes


def _label_error_curves(axes: Axes, curve: ErrorCurve, index: int = -1) -> None:
    label(axes, "validation", (curve.values[index], curve.validation[index]), (-3, 6), ORANGE)
    label(axes, "training", (curve.values[index], curve.training[index]), (-3, -6), BLUE)


def error_by_degree(curve: ErrorCurve) -> Axes:
    axes = _create_error_panel(curve, "Degree")
    _label_error_curves(axes, curve)
    axes.plot(curve.best, curve.lowest, "*", color=GREEN, markersize=15, zorder=5)
    label(axes, "best", (curve.best, curve.lowest), (6, 7), GREEN, weight="bold")
    top = 1.3 * max(curve.training.max(), curve.validation.max())
    label(axes, "← underfits", (curve.values[0], top), (1, -2), MUTED)
    label(axes, "overfits →", (curve.values[-1], top), (-1, -2), MUTED)
    axes.set(xticks=curve.values, ylim=(-0.1 * top, top))
    return axes


def early_stopping_curve() -> Axes:
    """Uses 30 features, of which 4 are informative, and only 40 training rows."""
    rng = np.random.RandomState(0)
    X = rng.normal(size=(340, 30))
    y = X[:, :4] @ [3, -2, 2, 1] + rng.normal(0, 3, len(X))
    run = mlcalc.gradient_descent(X[:40], y[:40], rate=0.04, steps=3000)
    checkpoints = np.unique(np.geomspace(1, run.steps, 50).astype(int))
    curve = mlcalc.early_stopping(run, X[40:], y[40:], checkpoints)
    axes = _create_error_panel(curve, "Epochs (log scale)", show_markers=False)
    log_axis(axes, "x")
    _label_error_curves(axes, curve)
    axes.axvline(curve.best, color=GREEN, linewidth=1.3, linestyle=":")
    axes.plot(curve.best, curve.lowest, "*", color=GREEN, markersize=15, zorder=5)
    label(axes, "stop here", (curve.best, curve.lowest), (6, -7), GREEN, weight="bold")
    axes.set_ylim(-0.12 * curve.validation.max(), 1.15 * curve.validation.max())
    return axes


def four_learning_curves(sample: Sample, degrees: Sequence[int]) -> list[Axes]:
    low_degree, best_degree, high_degree = degrees
    folds = mlcalc.random_splits(sample.n, 25, share=0.5)
    small_sizes, large_sizes = [35, 40, 45, 50], [35, 40, 50, 75, 100, 150, 200]
    panels = []
    for title, degree, sizes in (
        ("Underfits", low_degree, [6, 10, 20, *large_sizes]),
        ("About right", best_degree, [10, 15, 20, *large_sizes]),
        ("Overfits", high_degree, small_sizes),
        ("More rows cure it", high_degree, large_sizes),
    ):
        curve = mlcalc.learning_curve(
            mlcalc.fit_polynomial, sample.x, sample.y, folds, sizes, degree=degree
        )
        axes = _create_error_panel(
            curve, "Training rows", title=f"{title}: degree {degree}", height=1.7, width=3.1
        )
        axes.axhline(sample.noise**2, color=MUTED, linewidth=1, linestyle=":")
        _label_error_curves(axes, curve)
        axes.set_ylim(-2, 42)
        panels.append(axes)
    return panels
