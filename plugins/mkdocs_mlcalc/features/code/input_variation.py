"""Derive new inputs from an exercise's fixed ones, by redrawing the numbers that they assign.

The prompt's preconditions are unknown, so a draw keeps each property that all fixed inputs share.
"""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
_MAX_ATTEMPTS = 20
_RELATIONS: tuple[Callable[[Any, Any], bool], ...] = (
    operator.lt,
    operator.le,
    lambda first, second: bool(second) and first % second == 0,
)
# An array with one of these properties is not redrawn.
_STRUCTURES: tuple[Callable[[Array], bool], ...] = (
    lambda array: array.ndim == 2 and np.array_equal(array, array.T),
    lambda array: array.size > 1 and np.allclose(np.linalg.norm(array, axis=-1), 1, atol=1e-3),
    lambda array: array.size > 1 and np.allclose(array.mean(axis=0), 0),
)


class InputVariation:
    def __init__(self, fixed_inputs: list[str]) -> None:
        self._fixed_inputs = fixed_inputs
        self._examples = [
            {name: array for name, _, array in _find_literals(ast.parse(code))}
            for code in fixed_inputs
        ]
        self._relations = set.intersection(*map(_list_relations, self._examples))

    def draw_inputs(self, rng: np.random.Generator) -> str:
        """The code of one fixed input, with other numbers if a valid draw was found."""
        code = self._fixed_inputs[rng.integers(len(self._fixed_inputs))]
        literals = list(_find_literals(tree := ast.parse(code)))
        for _ in range(_MAX_ATTEMPTS):
            values = {
                name: _redraw_array(array, [e[name] for e in self._examples if name in e], rng)
                for name, _, array in literals
            }
            if literals and self._relations <= _list_relations(values):
                replacements = {node: values[name].tolist() for name, node, _ in literals}
                return ast.unparse(_LiteralReplacer(replacements).visit(tree))
        return code


class _LiteralReplacer(ast.NodeTransformer):
    def __init__(self, replacements: Mapping[ast.expr, object]) -> None:
        self._replacements = replacements

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and node in self._replacements:
            return ast.parse(repr(self._replacements[node]), mode="eval").body
        return self.generic_visit(node)


def _find_literals(tree: ast.Module) -> Iterator[tuple[str, ast.expr, Array]]:
    """Each name that is assigned a number, a list of numbers, or `np.array` of one."""
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = list(zip(targets, values, strict=False))
            case ast.Assign([target], value):
                pairs = [(target, value)]
            case _:
                continue
        for target, node in pairs:
            match node:
                case ast.Call(ast.Attribute(attr="array"), [argument, *_]):
                    node = argument
            if isinstance(target, ast.Name) and (array := _read_literal(node)) is not None:
                yield target.id, node, array


def _read_literal(node: ast.expr) -> Array | None:
    if any(isinstance(inner, ast.Tuple) for inner in ast.walk(node)):  # a shape, or a record
        return None
    try:
        array = np.array(ast.literal_eval(node))
    except ValueError, TypeError:
        return None
    return array if array.size and array.dtype.kind in "bif" else None


def _list_relations(values: Mapping[str, Array]) -> set[tuple[str, str, int]]:
    """Between the scalars and the lengths of the arrays, such as `i < k` and `k <= len(x)`."""
    sizes = {name: array.item() for name, array in values.items() if not array.ndim}
    sizes |= {f"{n}.shape[{i}]": size for n, a in values.items() for i, size in enumerate(a.shape)}
    parities = {(name, "% 2", size % 2) for name, size in sizes.items() if isinstance(size, int)}
    return parities | {
        (first, second, index)
        for first, second in permutations(sizes, 2)
        for index, relation in enumerate(_RELATIONS)
        if relation(sizes[first], sizes[second])
        and (relation is operator.lt or isinstance(sizes[first] + sizes[second], int))
    }


def _redraw_array(template: Array, examples: list[Array], rng: np.random.Generator) -> Array:
    """`examples` has the values of the same name in every fixed input."""

    def is_shared(has_property: Callable[[Array], Any]) -> bool:
        return all(array.ndim and has_property(array.astype(float)) for array in examples)

    pool = np.concatenate([array.ravel() for array in examples])
    if any(map(is_shared, _STRUCTURES)):
        return template
    if _is_categorical(pool, template):
        result = np.array(rng.choice(np.unique(pool), template.shape))
        if template.ndim and set(result.flat) != set(template.flat):
            result = rng.permutation(template)
    elif is_shared(lambda array: array.min() >= 0 and np.allclose(array.sum(axis=-1), 1)):
        count = template.shape[-1]
        weights = rng.dirichlet(np.ones(count), template.shape[:-1])
        result = (rng.multinomial(100 * count, weights) + 25) / (125 * count)
    else:
        result = _draw_numbers(template, pool, rng)
        has_duplicates = np.unique(result).size < result.size
        if (not result.all() and pool.all()) or (
            has_duplicates and is_shared(lambda array: np.unique(array).size == array.size)
        ):
            return template
    if result.ndim != 1 or np.unique(pool).size == 2:
        return result
    if is_shared(lambda array: (np.diff(array) >= 0).all()):
        return np.sort(result)
    if is_shared(lambda array: (np.diff(array) <= 0).all()):
        return np.sort(result)[::-1]
    return result


def _is_categorical(pool: Array, template: Array) -> bool:
    """Flags, class labels and indices."""
    values = set(pool.tolist())
    is_enumeration = template.ndim > 0 and values == set(range(len(values)))
    return is_enumeration or values <= {-1, 0, 1}


def _draw_numbers(template: Array, pool: Array, rng: np.random.Generator) -> Array:
    """Within the range of `pool`, or near it if it has no room for other values."""
    low, high = float(pool.min()), float(pool.max())
    if pool.dtype.kind == "i":
        is_narrow = low == high or (template.ndim > 0 and high - low < 2 * template.size)
        margin = (3 + 2 * template.size) * is_narrow
        low, high = (low, high + margin) if high > 0 else (low - margin, high)
        return np.array(rng.integers(int(low), int(high), template.shape, endpoint=True))
    if low == high:
        low, high = sorted((low / 2, high))
    decimals = 3 - int(np.floor(np.log10(high - low)))  # enough to make a tie improbable
    return np.array(np.round(rng.uniform(low, high, template.shape), decimals).clip(low, high))
