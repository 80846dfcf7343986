"""Validate class labels, and the comparison of one set of labels with another."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

import numpy as np

from mlcalc.arrays import Mask, RowIndices
from mlcalc.errors import InputError
from mlcalc.preprocessing.columns import as_column, factorize_categories, require_no_missing


def factorize_labels(labels: Any, name: str) -> tuple[list[Any], RowIndices]:
    """Return the classes in sort order, or in category order, and each row's index among them."""
    if isinstance(labels, Iterator):
        labels = list(labels)
    column = require_no_missing(as_column(labels, name))
    classes, indices = factorize_categories(column)
    is_text = np.array([isinstance(label, str) for label in classes])
    if is_text.any() and not is_text.all():
        row = int(is_text[indices].argmin())
        raise InputError(
            f"`{name}` has {column.values[row]!r} in row {row + 1}, but its other labels are text. "
            "Give that row a class, or drop it."
        )
    return classes, indices


def compute_positive_masks(positive: Any, **arguments: Iterable[Any]) -> list[Mask]:
    """Return a mask of the `positive` labels of each argument. Without it, they must be 0 or 1."""
    factorized = {name: factorize_labels(labels, name) for name, labels in arguments.items()}
    classes = {name: names for name, (names, _) in factorized.items()}
    if positive is None:
        _require_binary(classes)
        positive = 1
    else:
        _require_comparable(classes)
        _require_positive(classes, positive)
    return [
        np.array([label == positive for label in names])[indices]
        for names, indices in factorized.values()
    ]


def _require_binary(classes: dict[str, list[Any]]) -> None:
    for name, labels in classes.items():
        if invalid := [label for label in labels if label not in (0, 1)]:
            raise InputError(
                f"`{name}` must contain only 0 and 1; got {invalid[0]!r}. For other labels, give "
                "positive=..."
            )


def _require_comparable(classes: dict[str, list[Any]]) -> None:
    (first_name, first), *others = classes.items()
    for name, labels in others:
        unknown = set(labels) - set(first)
        if scores := [label for label in unknown if isinstance(label, float)]:
            raise InputError(
                f"`{name}` contains {min(scores):g}, which is not a class in `{first_name}`. "
                "Compare scores with a threshold first, or use threshold_sweep."
            )
        has_other_type = isinstance(labels[0], str) != isinstance(first[0], str)
        # With one class on each side, every prediction may simply be wrong.
        if has_other_type or (len(unknown) == len(labels) and len(first) + len(labels) > 2):
            raise InputError(
                f"`{first_name}` has the labels {_format_labels(first)}, but `{name}` has "
                f"{_format_labels(labels)}. Use the same labels in both."
            )


def _require_positive(classes: dict[str, list[Any]], positive: Any) -> None:
    labels = list(dict.fromkeys(label for names in classes.values() for label in names))
    arguments = " or ".join(f"`{name}`" for name in classes)
    if positive not in labels:
        raise InputError(
            f"`positive` must be a label in {arguments}; got {positive!r}. The labels are "
            f"{_format_labels(labels)}."
        )
    spelling = str(positive).strip().casefold()
    variants = [label for label in labels if str(label).strip().casefold() == spelling]
    if len(variants) > 1 and any(positive not in names for names in classes.values()):
        raise InputError(
            f"positive={positive!r} has several spellings in {arguments}: "
            f"{_format_labels(variants)}. Use one spelling."
        )


def _format_labels(labels: Collection[Any]) -> str:
    return ", ".join(map(repr, list(labels)[:10])) + ", ..." * (len(labels) > 10)
