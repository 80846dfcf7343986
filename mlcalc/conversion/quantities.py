"""Convert related arguments to one unit, and attach that unit to a result."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any, cast

from mlcalc.errors import UnitError
from mlcalc.units import attach_unit, split_unit


def require_unitless(values: Any, name: str) -> Any:
    """Return `values` as plain numbers. A ratio such as $150k / $600,000 becomes 0.25."""
    magnitudes, unit = split_unit(values)
    if unit:
        raise UnitError(
            f"`{name}` must have no unit; got a value in {unit}. Divide it by a quantity of the "
            "same dimension, or convert it with the filters `unit` and `bare`."
        )
    return magnitudes


def convert_parameter(values: Any, unit: str | None, name: str) -> Any:
    """Return `values` in a model's `unit`, if it has one. A bare number is taken to be in it."""
    return split_unit(values, unit)[0] if unit else require_unitless(values, name)


def get_magnitudes(values: Any) -> Any:
    """Return the numbers of a data argument in its own unit, which is then that of the result."""
    return split_unit(values)[0]


def get_quantity_unit(values: Any) -> str | None:
    """Return the unit of a quantity or of a list of them. A data set's column gives None."""
    return None if _is_column(values) else split_unit(values)[1]


def _is_column(values: Any) -> bool:
    return hasattr(type(values), "with_units")


def convert_to_common_unit(**arguments: Any) -> tuple[list[Any], str | None]:
    """Return the magnitudes of the arguments in the unit of the first that has one, and that unit.

    A bare number is accepted only beside a data set's column, whose unit is declared.

    >>> from mlcalc import quantity
    >>> convert_to_common_unit(x=quantity("180 cm"), mean=quantity("2 m"))
    ([180.0, 200.0], 'cm')
    """
    units = {name: split_unit(values)[1] for name, values in arguments.items()}
    source = next((name for name, unit in units.items() if unit), None)
    if source is None:
        return [get_magnitudes(values) for values in arguments.values()], None
    unit, magnitudes = units[source], []
    for name, values in arguments.items():
        if not units[name] and not _is_column(arguments[source]):
            raise UnitError(
                f"`{source}` is in {unit}, but `{name}` was given a bare number. Give both a "
                "unit with quantity(...), or remove the unit with the filter `bare`."
            )
        try:
            magnitudes.append(split_unit(values, unit)[0])
        except UnitError as error:
            raise UnitError(f"`{name}` does not match `{source}`: {error}") from None
    return magnitudes, unit


class ResultWithUnits:
    """A view of a result in which the attributes named in `_units` are quantities.

    So are the return values of the methods named there. A nested result becomes a view too, if its
    class has `_unit_powers`. Methods such as `working` still compute on plain numbers.
    """

    _result: Any
    _unit: str
    _units: Mapping[str, str]

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("_"):
            return object.__getattribute__(self, name)
        value = getattr(self._result, name)
        if not inspect.ismethod(value):
            return self._attach_unit(name, value)
        return wraps(value)(lambda *args, **kwargs: self._attach_unit(name, value(*args, **kwargs)))

    def _attach_unit(self, name: str, value: Any) -> Any:
        if hasattr(value, "_unit_powers") and not isinstance(value, ResultWithUnits):
            return attach_result_units(value, self._unit)
        return attach_unit(value, self._units.get(name))

    def __dir__(self) -> list[str]:
        return dir(self._result)


@cache
def _create_view_class(base: type) -> type[ResultWithUnits]:
    """Subclass `base`, so that code which inspects a result's type accepts its view."""

    def forward_method(method: Callable[..., Any]) -> Callable[..., Any]:
        return wraps(method)(lambda view, *args, **kwargs: method(view._result, *args, **kwargs))

    methods = {
        name: forward_method(method)
        for name, method in inspect.getmembers(base, inspect.isfunction)
        if not name.startswith("_")
    }
    return type(base.__name__, (ResultWithUnits, base), methods)


def attach_result_units[Result](result: Result, unit: str | None, **powers: int) -> Result:
    """Return `result`, with `unit` to the given power on each attribute named in `powers`.

    The class of `result` may name further attributes in `_unit_powers`.
    """
    if not unit:
        return result
    powers |= getattr(result, "_unit_powers", {})
    units = {name: f"({unit}) ** {power}" for name, power in powers.items()}
    result_type: type = type(result)
    view = object.__new__(_create_view_class(result_type))
    vars(view).update(_result=result, _unit=unit, _units=units)
    return cast(Result, view)
