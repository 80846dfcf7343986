"""Encode categories as numbers. An encoder is fitted once, and then applied to new rows."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import RowIndices, Values, as_count, freeze_array
from mlcalc.dataset import Column
from mlcalc.display import Field, Table
from mlcalc.errors import InputError, suggest_name
from mlcalc.preprocessing.columns import (
    Cells,
    OrderedColumn,
    as_column,
    factorize_categories,
    require_no_missing,
)

MAX_CELLS = 200_000_000
MAX_BUCKETS = 2**20


@dataclass(frozen=True, eq=False)
class Encoded:
    """An encoder, with the training `column` and its `categories`."""

    column: Column
    categories: tuple[Any, ...]

    @property
    def values(self) -> Cells:
        """The training rows, encoded."""
        return self.apply(self.column)

    def apply(self, values: Values) -> Cells:
        """Encode new `values` with the training categories."""
        names, indices = factorize_categories(require_no_missing(as_column(values)))
        return freeze_array(
            self._encode_codes(np.array(self._get_codes(names), dtype=np.int64)[indices])
        )

    def _get_codes(self, names: list[Any]) -> list[int]:
        """Return each name's index among the categories, or -1 for an unseen one."""
        code = {category: k for k, category in enumerate(self.categories)}
        return [code.get(name, -1) for name in names]

    def _encode_codes(self, codes: RowIndices) -> Cells:
        return codes

    def _create_table(self, headings: Sequence[str]) -> Table:
        numbers = self.values.reshape(len(self.column), -1).T
        fields = (
            Field(f"is {h}" if h == "category" else h, h, v)
            for h, v in zip(headings, numbers, strict=True)
        )
        return Table((Field("category", self.column.name, self.column.values), *fields))


class OrdinalEncoded(Encoded):
    """An encoder that maps each category to its index."""

    def table(self) -> Table:
        """Tabulate each training row's category and code."""
        return self._create_table(["code"])

    def _get_codes(self, names: list[Any]) -> list[int]:
        codes = super()._get_codes(names)
        if -1 in codes:
            name, known = str(names[codes.index(-1)]), map(str, self.categories)
            raise InputError(
                f'The category "{name}" is not in `order`. {suggest_name(name, known)}'
            )
        return codes


class OneHotEncoded(Encoded):
    """An encoder with an indicator column for each category."""

    def table(self) -> Table:
        """Tabulate each training row's category and indicator columns."""
        return self._create_table([str(category) for category in self.categories])

    def _encode_codes(self, codes: RowIndices) -> Cells:
        return _create_indicators(codes, len(self.categories))


@dataclass(frozen=True, eq=False)
class HashEncoded(Encoded):
    """An encoder with an indicator column for each of `buckets` hash buckets."""

    buckets: int

    @property
    def collisions(self) -> list[list[Any]]:
        """Each group of categories that share a bucket."""
        groups: dict[int, list[Any]] = {}
        for category in self.categories:
            groups.setdefault(compute_stable_hash(category) % self.buckets, []).append(category)
        return [group for group in groups.values() if len(group) > 1]

    def table(self) -> Table:
        """Tabulate each category's hash and bucket."""
        hashes = [compute_stable_hash(category) for category in self.categories]
        return Table((
            Field("category", self.column.name, self.categories),
            Field("hash", "Hash", hashes),
            Field("bucket", "Bucket", [number % self.buckets for number in hashes]),
        ))  # fmt: skip

    def _get_codes(self, names: list[Any]) -> list[int]:
        return [compute_stable_hash(name) % self.buckets for name in names]

    def _encode_codes(self, codes: RowIndices) -> Cells:
        return _create_indicators(codes, self.buckets)


def ordinal_encode(values: Values, order: Sequence[Any] | None = None) -> OrdinalEncoded:
    """Encode each category as its zero-based index in `order`, or else in sort order.

    An ordered pandas categorical supplies its own order.

    >>> ordinal_encode(["high", "low"], order=["low", "middle", "high"]).values.tolist()
    [2, 0]
    """
    column, names = _fit_categories(values)
    if order is not None and len(set(order)) != len(order):
        raise InputError(
            f"`order` lists a category twice; got {list(order)}. List each category once."
        )
    encoder = OrdinalEncoded(column, names if order is None else tuple(order))
    encoder.apply(column)  # raises if `order` omits a category
    return encoder


def one_hot_encode(values: Values, *, drop_first: bool = False) -> OneHotEncoded:
    """Encode `values` with an indicator column for each category.

    `drop_first` omits the first column. A dropped or unseen category is all zeros.

    >>> one_hot_encode(["red", "blue", "red"]).values.tolist()
    [[0, 1], [1, 0], [0, 1]]
    """
    column, names = _fit_categories(values)
    return OneHotEncoded(column, names[drop_first:])


def hash_encode(values: Values, buckets: int) -> HashEncoded:
    """Encode `values` in `buckets` indicator columns, whatever the number of categories.

    >>> hash_encode(["a", "b"], buckets=4).values.tolist()
    [[0, 0, 0, 1], [0, 1, 0, 0]]
    """
    return HashEncoded(*_fit_categories(values), as_count(buckets, "buckets", 1, MAX_BUCKETS))


def compute_stable_hash(category: Any) -> int:
    """Return the CRC-32 of the category's text. Python's `hash` varies between runs.

    >>> compute_stable_hash("a")
    3904355907
    """
    return zlib.crc32(str(category).encode())


def _fit_categories(values: Values) -> tuple[Column, tuple[Any, ...]]:
    column = require_no_missing(as_column(values, "category"))
    if isinstance(column, OrderedColumn):
        return column, column.order
    return column, tuple(factorize_categories(column)[0])


def _create_indicators(codes: RowIndices, width: int) -> Cells:
    if len(codes) * width > MAX_CELLS:
        raise InputError(
            f"{len(codes):,} rows of {width:,} columns are over the limit of {MAX_CELLS:,} cells. "
            "Use hash_encode with fewer buckets."
        )
    # A narrower dtype would overflow in a sum or a product of the indicators.
    indicators, rows = np.zeros((len(codes), width), dtype=np.int64), np.flatnonzero(codes >= 0)
    indicators[rows, codes[rows]] = 1
    return indicators
