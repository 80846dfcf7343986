"""The identifiers of symbols, such as `mu`, `y_hat`, `x_min` and `dJ_dw`."""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from mkdocs_mlcalc.checks.tex.nodes import Derivative, Node, Number, Operation, Symbol, Vector

_SIGN_NAMES = {"'": "_prime", "*": "_star", "⋆": "_star", "+": "plus", "-": "minus", "∇": "nabla_"}


@cache
def get_base_name(symbol: Symbol) -> str:
    """The identifier without indices. A subscript that is a word or a sign is not an index."""
    labels = [p.name for p in _split_scripts(symbol) if isinstance(p, Symbol) and _is_label(p)]
    return _spell_name("_".join(filter(None, (symbol.name, symbol.accent, *labels))) + symbol.mark)


def get_indices(symbol: Symbol) -> list[Node]:
    """The example's index, then the subscripts: i, j for x_j^{(i)}."""
    return [part for part in _split_scripts(symbol) if not _is_label(part)]


@cache
def list_names(symbol: Symbol) -> tuple[str, ...]:
    """Item k includes the first k indices: x, x_i, x_i_j."""
    names = [get_base_name(symbol)]
    for index in get_indices(symbol):
        if not isinstance(index, Symbol | Number):
            break
        names.append(
            f"{names[-1]}_{index.text if isinstance(index, Number) else _spell_name(index.name)}"
        )
    return tuple(names)


def convert_to_symbol(derivative: Derivative) -> Symbol | None:
    """The symbol dJ_dw, with the indices of w, for the derivative of a named function J."""
    function = getattr(derivative.function, "symbol", derivative.function)
    if not isinstance(function, Symbol):
        return None
    variable = derivative.variable
    return replace(variable, name=f"d{get_base_name(function)}_d{variable.name}")


def _split_scripts(symbol: Symbol) -> list[Node]:
    return [*_split_script(symbol.superscript), *_split_script(symbol.subscript)]


def _split_script(script: Node | None) -> list[Node]:
    match script:
        case None:
            return []
        case Vector(items):
            return list(items)
        case Operation("", left, right) if not isinstance(left, Number):  # kj, but not 2k
            return [*_split_script(left), right]
    return [script]


def _is_label(part: Node) -> bool:
    return isinstance(part, Symbol) and (len(part.name) > 1 or not part.name.isalpha())


def _spell_name(text: str) -> str:
    def spell_character(character: str) -> str:
        words = unicodedata.name(character, "").replace("LAMDA", "LAMBDA").split()
        if words[:1] == ["GREEK"]:
            return words[-1].capitalize() if character.isupper() else words[-1].lower()
        return _SIGN_NAMES.get(character, character)

    text = re.sub(r"(?<=\w)[- ]+(?=\w)", "_", unicodedata.normalize("NFKC", text))
    return "".join(map(spell_character, text))
