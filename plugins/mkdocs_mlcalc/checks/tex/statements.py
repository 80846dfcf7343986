"""Split typeset maths into statements, and each statement into its sides."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from mkdocs_mlcalc.checks.tex.expressions import parse_expression
from mkdocs_mlcalc.checks.tex.nodes import (
    Node,
    Relation,
    Side,
    Statement,
    Unreadable,
    UnreadableError,
)
from mkdocs_mlcalc.checks.tex.tokens import (
    RELATIONS,
    WIDE_SPACE,
    Token,
    Tokens,
    format_tokens,
    iterate_depths,
    read_tokens,
    strip_spaces,
    walk_tokens,
)

MAX_SIDE_TOKENS = 400  # keeps the depth of a tree within Python's recursion limit

_SEPARATORS = (",", ";", "⇒", "⇔", "∴")
_INFIX_OPERATORS = (*RELATIONS, "+", "±", "×", "·", "*", "/")
_CONNECTIVE = re.compile(
    r"[,;.]?\s*(?:and|or|so|but|then|thus|hence|therefore|since|because|if|when|where|while|with"
    r"|for|gives|subject to|such that)\b(?![-\w]).*|.*:|[,;]"
)
_ROW_BREAK, _COLUMN_BREAK = "\n", "&"


def read_statements(html: str) -> list[Statement]:
    """The statements of a formula that KaTeX typeset as `html`, in reading order.

    A side that cannot be read is `Unreadable`, and the other sides of its chain are unaffected.
    Raises `UnreadableError` only if `html` holds no valid MathML.
    """
    tokens = tuple(_flatten_tables(read_tokens(html)))
    return [_read_chain(chain, connective) for connective, chain in _split_chains(tokens)]


def _flatten_tables(tokens: Tokens) -> Iterator[Token]:
    """Replace each table that is not a matrix or cases with its cells, and number the rows."""
    row_index = 0
    for token, depth in iterate_depths(tokens):
        if token.kind != "table" or depth:
            row_index += token.is_operator(_ROW_BREAK)
            yield replace(token, row=row_index) if row_index else token
            continue
        is_aligned = token.text.startswith("right left")
        for index, row in enumerate(token.parts[0]):
            if index:
                row_index += 1
                yield Token("operator", _ROW_BREAK, row=row_index)
            for column, cell in enumerate(row.parts):
                if column and not (is_aligned and column % 2):
                    yield Token("operator", _COLUMN_BREAK, row=row_index)
                elif column == 1 and not row.parts[0] and token.parts[0][0].parts[0]:
                    yield Token("space", WIDE_SPACE, row=row_index)  # the row is indented
                yield from (replace(child, row=row_index) for child in _flatten_tables(cell))


def _split_chains(tokens: Tokens) -> Iterator[tuple[str, Tokens]]:
    """Each chain of relations, with the connective before it."""
    chain: list[Token] = []
    connective = ""
    for index, (token, depth) in enumerate(iterate_depths(tokens)):
        is_break = token.is_operator(_ROW_BREAK, _COLUMN_BREAK)
        if depth:
            is_separator = False
        elif is_break or (token.kind, token.text) == ("space", WIDE_SPACE):
            is_separator = not _is_continued(strip_spaces(chain), tokens[index:])
        elif token.kind == "text":
            is_separator = bool(_CONNECTIVE.fullmatch(token.text.strip()))
        else:
            is_separator = token.is_operator(*_SEPARATORS) and not _is_in_number(tokens, index)
        if not is_separator:
            chain += [] if is_break else [token]
            continue
        if strip_spaces(chain):
            yield connective, tuple(chain)
            connective = ""
        chain, connective = [], token.text.strip(" \n&") or connective
    if strip_spaces(chain):
        yield connective, tuple(chain)


def _is_in_number(tokens: Tokens, index: int) -> bool:
    """Whether the token at `index` may be a thousands separator that lacks its braces."""
    text = "".join(t.text if t.kind in ("number", "operator") else " " for t in tokens[index:][:2])
    is_after_digits = index > 0 and re.fullmatch(r"\d{1,3}", tokens[index - 1].text)
    return bool(is_after_digits and re.fullmatch(r",\d{3}(\.\d*)?", text))


def _is_continued(chain: Tokens, rest: Tokens) -> bool:
    """Whether `chain` continues after the break or the wide space that starts `rest`."""
    following = [t for t in strip_spaces(rest) if not t.is_operator(_ROW_BREAK, _COLUMN_BREAK)]
    if not chain or not following:
        return False
    if chain[-1].is_operator(*_INFIX_OPERATORS, "-") or following[0].is_operator(*_INFIX_OPERATORS):
        return True
    if not following[0].is_operator("-"):
        return False
    # A minus sign may also start a new statement, which then has a relation of its own.
    is_indented = rest[0].text == _ROW_BREAK and rest[1].text == WIDE_SPACE
    row = [token for token in following if token.row == following[0].row]
    has_relations = (any(t.is_operator(*RELATIONS) for t in part) for part in (chain, row))
    return is_indented or not all(has_relations)


def _read_chain(tokens: Tokens, connective: str) -> Statement:
    sides: list[list[Token]] = [[]]
    relations: list[Relation] = []
    rows = [strip_spaces(tokens)[0].row]
    for token, depth in iterate_depths(_strip_full_stop(tokens)):
        if not depth and token.is_operator(*RELATIONS):
            relations.append(cast("Relation", token.text))
            sides.append([])
            rows.append(token.row)
        else:
            sides[-1].append(token)
    return Statement(
        tuple(
            Side(_read_side(side), format_tokens(side), row)
            for side, row in zip(map(tuple, sides), rows, strict=True)
        ),
        tuple(relations),
        connective,
    )


def _strip_full_stop(tokens: Tokens) -> Tokens:
    *others, last = tokens
    if last.kind == "number" and last.text.endswith(".") and not last.text.endswith(".."):
        return (*others, replace(last, text=last.text[:-1])) if last.text != "." else tuple(others)
    return tokens


def _read_side(tokens: Tokens) -> Node:
    try:
        if sum(1 for _ in walk_tokens(tokens)) > MAX_SIDE_TOKENS:
            raise UnreadableError(f"it has more than {MAX_SIDE_TOKENS} tokens")
        return parse_expression(tokens)
    except (UnreadableError, RecursionError) as error:
        has_symbols = any(token.kind in ("letter", "text") for token in walk_tokens(tokens))
        return Unreadable(str(error), has_symbols)
