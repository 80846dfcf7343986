"""Format results for a reader: rounding, tables and worked steps. It produces no HTML."""

from mlcalc.display.numbers import (
    FormattedNumber,
    NotDefined,
    compact,
    digits,
    percent,
    sci,
    show,
    sig,
)
from mlcalc.display.rounding import round_half_up
from mlcalc.display.table import Field, MissingCell, Prose, Table
from mlcalc.display.unit_labels import format_unit_label, with_label
from mlcalc.display.working import Step, align_rows, format_equation, format_sum

__all__ = [
    "Field",
    "FormattedNumber",
    "MissingCell",
    "NotDefined",
    "Prose",
    "Step",
    "Table",
    "align_rows",
    "compact",
    "digits",
    "format_equation",
    "format_sum",
    "format_unit_label",
    "percent",
    "round_half_up",
    "sci",
    "show",
    "sig",
    "with_label",
]  # fmt: skip
