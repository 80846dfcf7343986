"""Give a NumPy whose default integer has 32 bits the results of one whose default has 64.

There, the default is C's `long` (dtype character "l"), and C's `int` ("i") is a distinct type of
the same size. A requested int32 is given the second, so every `long` can be widened to int64.
"""

import functools
import itertools
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

import numpy as np

IS_32_BIT = np.dtype(int).itemsize == 4
TYPE_ALIASES = {
    **dict.fromkeys(("int_", "intp", "long"), "int64"),
    **dict.fromkeys(("uint", "uintp", "ulong"), "uint64"),
    "int32": "intc",
    "uint32": "uintc",
}
_DTYPE_STRINGS = {"int": "int64", "l": "int64", "i4": "intc", "u4": "uintc", **TYPE_ALIASES}
_DTYPE_POSITIONS = {  # elsewhere, a string such as "long" is data
    **dict.fromkeys(("astype", "view", "dtype", "iinfo"), 0),
    **dict.fromkeys(("array", "asarray", "zeros", "ones", "empty", "fromiter", "issubdtype"), 1),
    "full": 2,
}
_WIDE_TYPES = {"i": np.int64, "u": np.uint64}  # by dtype kind
_NUMPY_VALUES = (np.ndarray, np.generic)
_SEQUENCES = (list, tuple, range, deque)
PLAIN_TYPES = frozenset({int, float, bool, str, np.float64})
# These accumulate any smaller integer in the default one.
_ACCUMULATORS = frozenset({
    "sum", "prod", "cumsum", "cumprod", "nansum", "nanprod", "nancumsum", "nancumprod", "trace",
    "cumulative_sum", "cumulative_prod",
})  # fmt: skip
_UFUNC_REDUCTIONS = ("reduce", "accumulate", "reduceat")
_IN_PLACE_METHODS = ("fill", "partition", "put", "resize", "setflags", "sort", "view")
_NON_DATA_KEYWORDS = ("axis", "axes", "shape", "size", "out", "args")
# Their arguments must keep their Python types.
_NON_ARITHMETIC_FUNCTIONS = ("set_printoptions", "printoptions", "isscalar", "dtype", "item")
_HIGHER_ORDER_FUNCTIONS = (
    map, functools.reduce, functools.partial, itertools.accumulate, itertools.starmap,
)  # fmt: skip
_HIGHER_ORDER_IDS = frozenset(map(id, _HIGHER_ORDER_FUNCTIONS))

if IS_32_BIT:
    # repr() omits the dtype of these types. No public option controls the list.
    sys.modules["numpy._core.arrayprint"]._typelessdata.append(np.int64)


def widen_result(value: Any) -> Any:
    """`value` with each default integer as a 64-bit one, also inside a tuple or a list."""
    if isinstance(value, _NUMPY_VALUES):
        return value.astype(_WIDE_TYPES[value.dtype.kind]) if value.dtype.char in "lL" else value
    if type(value) in (tuple, list) and value and isinstance(value[-1], _NUMPY_VALUES):
        return type(value)(map(widen_result, value))
    if isinstance(value, tuple) and hasattr(value, "_make"):
        return value._make(map(widen_result, value))
    return value


def widen_operand(value: Any) -> Any:
    """Unlike `widen_result`, this never copies a list."""
    return widen_result(value) if isinstance(value, _NUMPY_VALUES) else value


def create_operator(operate: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply_operator(left: Any, right: Any) -> Any:
        if type(left) in PLAIN_TYPES and type(right) in PLAIN_TYPES:
            return operate(left, right)
        return widen_operand(operate(_convert_operand(left, right), _convert_operand(right, left)))

    return apply_operator


def _convert_operand(value: Any, other: Any) -> Any:
    # A NumPy scalar times a list repeats the list, so only an array converts one.
    if isinstance(other, np.ndarray | np.bool):
        return _convert_argument(value, convert_scalar=other.dtype.kind == "b")
    return widen_operand(value)


class AssignmentTarget:
    """Stands for `owner` in `owner[key] += value` and in `owner.name += value`."""

    def __init__(self, owner: Any) -> None:
        object.__setattr__(self, "owner", owner)

    def __getitem__(self, key: Any) -> Any:
        return widen_operand(object.__getattribute__(self, "owner")[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        object.__getattribute__(self, "owner")[key] = widen_operand(value)

    def __getattribute__(self, name: str) -> Any:
        return widen_operand(getattr(object.__getattribute__(self, "owner"), name))

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(object.__getattribute__(self, "owner"), name, widen_operand(value))


def get_type_alias(owner: object, name: str) -> object:
    return getattr(owner, TYPE_ALIASES[name] if owner is np else name)


def compare_types(compare: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """For `array.dtype == int`."""
    if isinstance(left, np.dtype) or isinstance(right, np.dtype):
        left, right = _translate_dtype(left), _translate_dtype(right)
    return compare(left, right)


def adapt_callable(function: Any) -> Any:
    """A wrapper of a function of NumPy or mlcalc. Most other callables are returned unchanged."""
    if id(function) in _HIGHER_ORDER_IDS:
        return lambda *args, **kwargs: function(*map(_adapt_if_callable, args), **kwargs)
    owner = getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or type(owner).__module__
    if isinstance(owner, _NUMPY_VALUES) or module.startswith("numpy"):
        return functools.partial(_call_numpy, function, owner, module)
    if function is sum or module.startswith("mlcalc"):  # the sum of a mask is a default integer
        return lambda *args, **kwargs: widen_result(function(*args, **kwargs))
    return function


def _adapt_if_callable(value: Any) -> Any:
    return adapt_callable(value) if callable(value) else value


def _call_numpy(function: Any, owner: Any, module: str, /, *args: Any, **kwargs: Any) -> Any:
    name = getattr(function, "__name__", "")
    args = tuple(
        _translate_dtype(value) if value is int or _DTYPE_POSITIONS.get(name) == index else value
        for index, value in enumerate(args)
    )
    if "dtype" in kwargs:
        kwargs["dtype"] = _translate_dtype(kwargs["dtype"])
    has_dtype = kwargs.get("dtype") is not None or any(map(_is_dtype, args))
    is_scalar_type = isinstance(function, type) and issubclass(function, np.generic)
    if name == "randint" and not has_dtype:
        result = function(*args, **kwargs | {"dtype": np.int64})
        return result if result.ndim else int(result)
    if is_scalar_type or name in _NON_ARITHMETIC_FUNCTIONS or module.startswith("numpy.random"):
        return widen_result(function(*args, **kwargs))
    is_accumulator = not has_dtype and (
        name in _ACCUMULATORS
        or (name in _UFUNC_REDUCTIONS and (owner is np.add or owner is np.multiply))
    )
    is_method = isinstance(owner, _NUMPY_VALUES)
    if is_method and name not in _IN_PLACE_METHODS:
        function = getattr(_widen_small(owner) if is_accumulator else widen_result(owner), name)
    if has_dtype and name in ("array", "asarray", "asanyarray"):
        return widen_result(function(*args, **kwargs))  # NumPy checks that each item fits
    # A Python int takes the type of the array beside it, or else the default integer type.
    typed_values = (owner, *(() if name == "where" else args), *args[1:])
    convert_scalar = not has_dtype and not any(
        isinstance(value, _NUMPY_VALUES) and value.dtype.kind != "b" for value in typed_values
    )
    converted = [_convert_argument(value, convert_scalar=convert_scalar) for value in args]
    if is_accumulator and not is_method and converted:
        converted[0] = _widen_small(converted[0])
    keywords = {
        key: value if key in _NON_DATA_KEYWORDS else _convert_argument(value)
        for key, value in kwargs.items()
    }
    try:
        return widen_result(function(*converted, **keywords))
    except TypeError:
        if not any(isinstance(value, FunctionType) for value in args):  # it may have side effects
            for fallback in _list_fallbacks(converted, args):
                with suppress(TypeError):
                    return widen_result(function(*fallback, **kwargs))
        raise


def _list_fallbacks(converted: list[Any], original: tuple[Any, ...]) -> Iterator[list[Any]]:
    """Some parameters, all after the data, accept only a tuple or 32-bit indices."""
    for count in range(len(converted), 0, -1):
        yield [*converted[:count], *map(_narrow_indices, original[count:])]


def _narrow_indices(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype == np.int64:
        narrowed = value.astype(np.intp)
        return narrowed if (narrowed == value).all() else value
    return value


def _widen_small(value: Any) -> Any:
    if isinstance(value, _NUMPY_VALUES) and value.dtype.kind in _WIDE_TYPES:
        return value.astype(_WIDE_TYPES[value.dtype.kind], copy=False)
    return value


def _convert_argument(value: Any, *, convert_scalar: bool = False) -> Any:
    """`value` as int64 wherever NumPy would convert it to the default integer type."""
    if type(value) is int:
        return np.int64(value) if convert_scalar and abs(value) < 2**63 else value
    if type(value) not in _SEQUENCES or not value:
        return widen_operand(value)
    first = value
    while type(first) in _SEQUENCES and first:
        first = first[0]
    if isinstance(first, int | np.integer):
        try:
            array = np.asarray(value)
        except ValueError:  # ragged, as the argument of np.concatenate may be
            return type(value)(map(_convert_argument, value))
        if array.dtype.char in "lq":
            return array.astype(np.int64, copy=False)
    return value


def _translate_dtype(value: Any) -> Any:
    if value is int:
        return np.int64
    if type(value) is list:  # the fields of a structured type
        return [(*f[:1], *map(_translate_dtype, f[1:])) if type(f) is tuple else f for f in value]
    if type(value) is str and value in _DTYPE_STRINGS:
        return np.dtype(getattr(np, _DTYPE_STRINGS[value]))
    return value


def _is_dtype(value: object) -> bool:
    return isinstance(value, type | np.dtype)
