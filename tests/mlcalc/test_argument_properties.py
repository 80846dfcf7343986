"""Seeded properties of every public function: the form of an argument never changes its meaning."""

import dataclasses
import functools
import inspect
from collections.abc import Mapping

import numpy as np
import pandas as pd
import pytest

import mlcalc
from mlcalc import quantity
from mlcalc.conversion.quantities import ResultWithUnits
from mlcalc.units import is_quantity

ROW_COUNT = 12
WITHOUT_NUMERIC_ARGUMENTS = {
    "activation", "complement", "independent", "intersection", "probability", "read_dataset", "union",
}  # fmt: skip
TESTED_SEPARATELY = {"network", "quantity", "unchecked"}
# The unit cancels in their result, or the result is documented to be in the unit of the data.
WITHOUT_UNIT_IN_RESULT = {
    "audit", "class_balance", "compute_default_gamma", "compute_seeding_probabilities",
    "correlation_matrix", "curvatures", "duplicate_rows", "largest_stable_rate",
    "pearson", "silhouette", "summarise_columns",
}  # fmt: skip
LABEL_ARGUMENTS = {"actual", "labels", "predicted", "y"}


def create_calls(seed):
    """Return the keyword arguments of one call of each function. Products overflow 8 bits."""
    rng = np.random.default_rng(seed)
    x, y = (rng.choice(np.arange(20, 120), ROW_COUNT, replace=False) for _ in range(2))
    X, u, v = (rng.integers(20, 120, shape) for shape in ((ROW_COUNT, 2), 2, 2))
    labels = rng.permutation(np.arange(ROW_COUNT) % 3 // 2)
    p, table = rng.uniform(0.1, 0.9, ROW_COUNT), {"a": x, "b": y}
    network, folds = mlcalc.random_network([2, 3, 1], seed=seed), mlcalc.k_fold(ROW_COUNT, 3)
    layers = {"layers": network.layers, "g": network.g}
    regression, classification = {"X": X, "y": y}, {"X": X, "y": labels}
    regularized = classification | {"regularization_strength": 100}
    steps = {"rate": 1e-5, "steps": 3}
    fit = {"fit": mlcalc.ridge, **regression}
    grid = {"regularization_strength": np.array([1, 100])}
    return {
        "assign_clusters": {"X": X, "centres": X[:2]},
        "audit": {"table": table},
        "backward_pass": layers | {"values": network.values(X), "errors": x[:, None]},
        "batches": {"n": 120, "size": 7, "epochs": 100, "seed": 1},
        "bias_variance": {"fit": mlcalc.fit_line, "X": x, "truth": y, "samples": np.array([x, y]), "noise": 20},
        "check_gradient": {"network": network, **classification},
        "class_balance": {"labels": labels},
        "cluster_borders": {"centres": X[:3], "xlim": np.array([0, 127]), "ylim": np.array([0, 127])},
        "clusters": {"X": X, "labels": labels},
        "compute_default_gamma": {"X": X},
        "compute_finite_difference": {"network": network, **classification, "index": 1},
        "compute_normal_coverage": {"z": 2},
        "compute_normal_pdf": {"z": x // 5},
        "compute_seeding_probabilities": {"X": X, "centres": X[:2]},
        "confusion": {"tp": 100, "fp": 90, "fn": 80, "tn": 70},
        "confusion_from_labels": {"actual": labels, "predicted": x % 2},
        "correlation_matrix": {"table": table},
        "cost": {"errors": x},
        "cost_surface": {"data": mlcalc.examples(x, y), "slopes": u, "biases": v},
        "count_parameters": {"sizes": u},
        "covariance": {"X": X},
        "cross_entropy": {"y": labels, "p": p},
        "cross_validate": fit | {"folds": folds, "regularization_strength": 1},
        "curvatures": {"X": X},
        "decision_boundary": {"weights": u, "bias": 100, "threshold": 0.25},
        "descend": {"cost_and_gradient": lambda w: (w @ w, 2 * w), "start": u, **steps},
        "dice": {"count": 2},
        "direction_at": {"degrees": 120},
        "distance_to_boundary": {"weights": u, "bias": 100, "point": v},
        "dot_product": {"a": x, "b": y},
        "drop_duplicates": {"table": table},
        "drop_missing": {"table": table},
        "duplicate_rows": {"table": {"a": labels, "b": x % 2}},
        "early_stopping": {"run": mlcalc.gradient_descent(X, y, **steps), "X_new": X, "y_new": x, "updates": np.arange(3)},
        "eigen_2x2": {"S": np.array([[120, 50], [50, 100]])},
        "elbow": {"X": X, "most": 3, "n_init": 1},
        "examples": regression,
        "explained_variance": {"eigenvalues": x},
        "find_sentinel_values": {"values": x},
        "fit_line": {"x": x, "y": y},
        "fit_logistic": regularized,
        "fit_polynomial": {"x": x, "y": y, "degree": 2},
        "fit_softmax": regularized,
        "fit_svm": classification | {"kernel": "rbf", "C": 100},
        "fit_threshold": {"negatives": x[:5], "positives": y[:6]},
        "forward_pass": layers | {"X": X},
        "gradient": {"X": X, "errors": y},
        "gradient_descent": regression | steps | {"start": x[:3]},
        "hash_encode": {"values": x, "buckets": 100},
        "hierarchical": {"X": X},
        "hinge_loss": {"y": 2 * labels - 1, "z": x},
        "hypothesis": {"X": X, "w": u, "b": 100},
        "impute": {"values": x},
        "iqr_outliers": {"values": x, "multiplier": 2},
        "k_fold": {"n": 120, "k": 3, "seed": 1},
        "k_means": {"X": X, "start": X[:2]},
        "k_means_runs": {"X": X, "k": 2, "n_init": 2},
        "l2_penalty": {"weights": u, "regularization_strength": 100, "n": 100},
        "labelled": classification,
        "largest_stable_rate": {"X": X},
        "learning_curve": fit | {"folds": folds, "sizes": np.array([4, 8]), "regularization_strength": 1},
        "least_squares": regression,
        "leave_one_out": {"n": 5},
        "line": {"x": x, "y": y, "slope": 100, "bias": 100},
        "linear_kernel": {"u": u, "v": v},
        "linear_model": regression | {"weights": u, "bias": 100},
        "log_loss": {"y": labels, "p": p},
        "log_odds": {"p": p},
        "logistic_descent": regularized | steps,
        "logistic_model": classification | {"weights": u, "bias": 100},
        "margin_width": {"weights": u},
        "min_max": {"X": X},
        "nearest": {"X": X, "names": list("ABCDEFGHIJKL")},
        "noisy_island": {"n": 100},
        "noisy_wave": {"n": 100, "noise": 100},
        "norm": {"vector": x},
        "odds": {"p": p},
        "one_hot_encode": {"values": labels},
        "one_pass": {"network": network, "x": u, "y": 1},
        "one_vs_rest": regularized,
        "ordinal_encode": {"values": x},
        "oversample": classification,
        "pca": {"X": X},
        "pearson": {"x": x, "y": y},
        "point_clouds": {"centres": X[:2], "size": 100, "spread": 2},
        "point_rings": {"radii": u, "size": 100, "spread": 2},
        "polynomial_features": {"x": x, "degree": 12},
        "polynomial_kernel": {"u": u, "v": v, "degree": 3},
        "quartiles": {"values": x},
        "random_network": {"sizes": np.array([20, 20, 1])},
        "random_splits": {"n": 120, "repeats": 2, "share": 0.25},
        "rbf_kernel": {"u": u, "v": v, "gamma": 0.001},
        "recommend_missing_strategy": {"share": 0.25},
        "regression_metrics": {"actual": x, "predicted": y},
        "ridge": regression | {"regularization_strength": 100},
        "ridge_polynomial": {"x": x, "y": y, "degree": 2, "regularization_strength": 100},
        "sample_space": {"outcomes": "abc", "probabilities": np.array([0.25, 0.25, 0.5])},
        "search_grid": fit | {"folds": folds} | grid,
        "sigmoid": {"z": x // 10},
        "silhouette": {"X": X, "labels": labels},
        "simulate_relative_frequency": {"event": mlcalc.dice(1).total(1), "trials": 127},
        "smote": classification | {"k": 2},
        "smote_point": {"start": u, "neighbour": v, "share": 0.25},
        "softmax": {"scores": x},
        "softmax_rows": {"scores": X},
        "solve_dual": {"k": np.array([[0, 0], [0, 100]]), "y": np.array([-1, 1]), "C": 100},
        "split_rows": {"n": 127, "test": 0.25, "validation": 0.5},
        "spread": {"values": x},
        "standardise": {"X": X},
        "stop_with_patience": {"costs": x, "patience": 2},
        "summarise_columns": {"table": table},
        "svm_line": classification | {"weights": u, "bias": 100},
        "threshold_sweep": {"actual": labels, "scores": x},
        "train_network": classification | steps | {"hidden": np.array([3])},
        "two_class_pattern": {"name": "moons", "n": 100},
        "two_point_svm": {"negative": u, "positive": v},
        "undersample": classification,
        "validation_curve": fit | {"X_new": X, "y_new": x} | grid,
        "variance_along": {"X": X, "direction": u},
        "z_outliers": {"values": x, "mean": 100, "std": 100, "threshold": 2},
        "z_score": {"x": x, "mean": 100, "std": 10},
    }  # fmt: skip


def flatten_result(result):
    """Yield every number, text and unit of a result, including its properties."""
    if is_quantity(result):
        yield str(result.units)
        yield from flatten_result(result.magnitude)
    elif isinstance(result, np.ndarray | np.generic):
        assert result.dtype.kind not in "iu" or result.dtype.itemsize == 8, result.dtype
        yield from np.ravel(result).tolist()
    elif isinstance(result, mlcalc.Column):
        yield from flatten_result([result.values, result.unit])
    elif isinstance(result, mlcalc.Dataset):
        yield from flatten_result([result[name] for name in result.columns])
    elif isinstance(result, Mapping):
        yield from flatten_result(list(result.values()))
    elif isinstance(result, list | tuple):
        for entry in result:
            yield from flatten_result(entry)
    elif isinstance(result, ResultWithUnits):
        yield from flatten_result([result._result, *result._units.values()])
    elif dataclasses.is_dataclass(result) and not isinstance(result, type):
        names = {field.name for field in dataclasses.fields(result)} - {"names", "named"}
        yield from flatten_result([getattr(result, name) for name in sorted(names)])
    elif not callable(result):
        yield result


def evaluate_call(name, arguments):
    return list(flatten_result(getattr(mlcalc, name)(**arguments)))


def is_same_result(actual, expected):
    return len(actual) == len(expected) and all(
        np.isclose(a, b, rtol=1e-6, atol=1e-7, equal_nan=True)
        if isinstance(a, float) and isinstance(b, float)
        else a == b
        for a, b in zip(actual, expected, strict=True)
    )


def list_variants(arguments, convert):
    """Yield the name of each numeric argument, and the arguments with only that one converted."""
    for key, value in arguments.items():
        if isinstance(value, dict):
            yield key, arguments | {key: value | {"b": convert(value["b"])}}
        elif isinstance(value, np.ndarray | int | float):
            yield key, arguments | {key: convert(value)}


CALLS = [create_calls(seed) for seed in range(2)]
every_function = pytest.mark.parametrize("name", CALLS[0])


def test_every_public_function_has_a_call():
    public = {name for name, _ in inspect.getmembers(mlcalc, inspect.isfunction)}
    assert public == CALLS[0].keys() | WITHOUT_NUMERIC_ARGUMENTS | TESTED_SEPARATELY


def narrow_dtype(value, dtype):
    if isinstance(value, dict):
        return {key: narrow_dtype(column, dtype) for key, column in value.items()}
    if not isinstance(value, np.ndarray | int) or np.asarray(value).dtype.kind != "i":
        return value
    narrowed = np.asarray(value).astype(dtype)
    return narrowed[()] if (narrowed == value).all() else value


@every_function
def test_result_is_independent_of_the_integer_dtype(name):
    for calls, dtype in zip(CALLS, (np.int8, np.uint8), strict=True):
        narrowed = {key: narrow_dtype(value, dtype) for key, value in calls[name].items()}
        assert is_same_result(evaluate_call(name, narrowed), evaluate_call(name, calls[name]))


def convert_to_ratio(value):
    return quantity(np.multiply(value, 1000.0), "USD") / quantity(1, "kUSD")


@every_function
def test_dimensionless_ratio_equals_its_plain_number(name):
    expected = evaluate_call(name, CALLS[0][name])
    for key, arguments in list_variants(CALLS[0][name], convert_to_ratio):
        assert is_same_result(evaluate_call(name, arguments), expected), key


@every_function
def test_unit_is_in_the_result_or_is_rejected(name):
    metres, kilometres = (
        list_variants(CALLS[0][name], functools.partial(quantity, unit=unit))
        for unit in ("m", "km")
    )
    for (key, first), (_, second) in zip(metres, kilometres, strict=True):
        try:
            is_unit_ignored = is_same_result(
                evaluate_call(name, first), evaluate_call(name, second)
            )
        except mlcalc.UnitError:
            continue
        is_class = key in LABEL_ARGUMENTS and set(np.ravel(CALLS[0][name][key])) <= {0, 1}
        # Only the errors are returned, which have the unit of the target.
        is_refitted = key == "X" and "fit" in first
        is_exempt = name in WITHOUT_UNIT_IN_RESULT or is_class or is_refitted or key == "direction"
        assert is_exempt or not is_unit_ignored, key


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("assign_clusters", "X centres"),
        ("bias_variance", "truth samples noise"),
        ("cluster_borders", "centres xlim ylim"),
        ("compute_seeding_probabilities", "X centres"),
        ("fit_threshold", "negatives positives"),
        ("k_means", "X start"),
        ("line", "y bias"),
        ("linear_model", "y bias"),
        ("regression_metrics", "actual predicted"),
        ("smote_point", "start neighbour"),
        ("two_point_svm", "negative positive"),
        ("validation_curve", "X X_new"),
        ("validation_curve", "y y_new"),
        ("z_outliers", "values mean std"),
        ("z_score", "x mean std"),
    ],
)
def test_related_arguments_are_converted_to_one_unit(name, keys):
    for calls in CALLS:
        metres = calls[name] | {key: quantity(calls[name][key], "m") for key in keys.split()}
        for key in keys.split()[1:]:
            mixed = metres | {key: metres[key].to("cm")}
            assert is_same_result(evaluate_call(name, mixed), evaluate_call(name, metres)), key
            with pytest.raises(mlcalc.UnitError):
                evaluate_call(name, metres | {key: quantity(calls[name][key], "kg")})


@pytest.mark.parametrize(
    ("name", "select", "power"),
    [
        ("elbow", lambda result: result.run(2).inertia, 2),
        ("impute", lambda result: result.apply([np.nan]), 1),
        ("k_means_runs", lambda runs: runs[0].final.updated().centres, 1),
        ("k_means_runs", lambda runs: runs[0].step(0).inertia, 2),
        ("min_max", lambda result: result.inverse_transform([0.5, 0.5]), 1),
        ("oversample", lambda result: result.X, 1),
        ("pca", lambda result: result.along(0).variance, 2),
        ("pca", lambda result: result.get_reconstruction_error(1), 2),
        ("pca", lambda result: result.reconstruct(1).rebuilt, 1),
        ("smote", lambda result: result.step(0).point, 1),
        ("standardise", lambda result: result.inverse_transform([1, 2]), 1),
    ],
)
def test_methods_and_nested_results_keep_the_unit(name, select, power):
    arguments, function = CALLS[0][name], getattr(mlcalc, name)
    key = "X" if "X" in arguments else "values"
    actual = select(function(**arguments | {key: quantity(arguments[key] * 100, "cm")}))
    assert actual.to(f"m ** {power}").magnitude == pytest.approx(select(function(**arguments)))


def convert_to_pandas(value, order):
    if value.ndim == 1:
        return pd.Series(value).iloc[order]
    return pd.DataFrame(value, columns=[f"x{j + 1}" for j in range(value.shape[1])]).iloc[order]


def list_row_arguments(arguments):
    return [
        key
        for key, value in arguments.get("table", arguments).items()
        if isinstance(value, np.ndarray) and len(value) == ROW_COUNT
    ]


@pytest.mark.parametrize("name", [n for n, a in CALLS[0].items() if len(list_row_arguments(a)) > 1])
def test_rows_are_paired_by_pandas_index(name):
    for seed, calls in enumerate(CALLS):
        keys, order = list_row_arguments(calls[name]), np.random.default_rng(seed).permutation(12)
        source = calls[name].get("table", calls[name])
        converted = source | {key: convert_to_pandas(source[key], slice(None)) for key in keys}
        converted[keys[-1]] = converted[keys[-1]].iloc[order]
        arguments = {"table": converted} if "table" in calls[name] else converted
        assert is_same_result(evaluate_call(name, arguments), evaluate_call(name, calls[name]))


def mask_last_entry(value, hidden):
    if not np.ndim(value):
        return np.ma.masked_array(hidden, mask=True)
    data = np.array(value, dtype=float)
    data.flat[-1] = hidden
    return np.ma.masked_array(data, np.arange(data.size).reshape(data.shape) == data.size - 1)


@every_function
def test_masked_entry_is_never_read(name):
    variants = (
        list_variants(CALLS[0][name], functools.partial(mask_last_entry, hidden=hidden))
        for hidden in (1, 2)
    )
    for (key, first), (_, second) in zip(*variants, strict=True):
        try:
            result = evaluate_call(name, first)
        except mlcalc.InputError:
            continue
        assert is_same_result(evaluate_call(name, second), result), key
