r"""Read adjacent capitals, such as TP written without \text, as one name."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import groupby

from mkdocs_mlcalc.checks.formulas.ellipses import list_terms
from mkdocs_mlcalc.checks.tex.nodes import Node, Operation, Symbol, map_children


def join_acronyms(is_known: Callable[[str], bool], node: Node) -> Node:
    """Capitals stay a product if one of them `is_known` as a name and their acronym is not."""
    join = partial(join_acronyms, is_known)
    if not isinstance(node, Operation) or node.operator:
        return map_children(node, join)
    factors: list[Node] = []
    for is_capital, group in groupby(list_terms(node, ""), _is_capital):
        run = list(group)
        letters = [symbol.name for symbol in run if isinstance(symbol, Symbol)]
        if is_capital and (is_known("".join(letters)) or not any(map(is_known, letters))):
            factors.append(Symbol("".join(letters)))
        else:
            factors += map(join, run)
    return reduce(partial(Operation, ""), factors)


def _is_capital(node: Node) -> bool:
    return isinstance(node, Symbol) and node == Symbol(node.name[0]) and "A" <= node.name <= "Z"
