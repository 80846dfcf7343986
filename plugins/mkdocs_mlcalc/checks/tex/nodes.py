"""The typed expression tree of a piece of maths."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Literal

type Relation = Literal["=", "≈", "<", ">", "≤", "≥", "≠", "←", "→", ":="]
# The empty operator is an implicit product. A fraction and ÷ are both "/".
type Operator = Literal["+", "-", "±", "×", "·", "", "/", "^", "∪", "∩"]


class UnreadableError(Exception):
    """The maths has no single reading. The message gives the reason."""


@dataclass(frozen=True)
class Node:
    """An expression."""


@dataclass(frozen=True)
class Number(Node):
    """An unsigned literal. The exponent of `value` is that of its last printed digit."""

    text: str  # as printed: "1,200", "2×10^-5", "12.50%", "$3"
    value: Decimal  # 12.50% is Decimal("0.1250")


@dataclass(frozen=True)
class Quantity(Node):
    r"""A value with text after it. In `2\,\text{TP}`, only the caller knows that TP is a factor."""

    value: Node
    unit: str  # with its power, as in "m^2"


@dataclass(frozen=True)
class Symbol(Node):
    r"""A letter, or a name in `\text`."""

    name: str
    font: str = ""  # "bold", "double-struck", "script" and so on
    accent: str = ""  # "bar", "hat", "tilde" and so on
    subscript: Node | None = None
    superscript: Node | None = None  # the i of x^{(i)}; any other superscript is a power
    mark: str = ""  # primes or a star


@dataclass(frozen=True)
class Dots(Node):
    """An ellipsis."""


@dataclass(frozen=True)
class Negation(Node):
    operand: Node


@dataclass(frozen=True)
class Operation(Node):
    operator: Operator
    left: Node
    right: Node


@dataclass(frozen=True)
class Call(Node):
    """A named function such as ln or max, or notation for one.

    The notations are sqrt, root, abs, norm, ceil, floor, factorial, binomial and transpose.
    """

    function: str
    arguments: tuple[Node, ...]
    subscript: Node | None = None  # a logarithm's base, a norm's order or a root's degree


@dataclass(frozen=True)
class Application(Node):
    """A symbol before parentheses: a call in h(x), a product in t(a - b). The caller decides."""

    symbol: Symbol
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Vector(Node):
    """Items between commas. Intervals and sets look the same, apart from `brackets`."""

    items: tuple[Node, ...]
    brackets: str = "()"


@dataclass(frozen=True)
class Matrix(Node):
    rows: tuple[Vector, ...]


@dataclass(frozen=True)
class Reduction(Node):
    """A sum or a product over `index`, from `start` to `stop` or through the set `domain`."""

    operator: Literal["∑", "∏"]
    body: Node
    index: Symbol | None = None
    start: Node | None = None
    stop: Node | None = None
    domain: Node | None = None


@dataclass(frozen=True)
class Derivative(Node):
    function: Node
    variable: Symbol


@dataclass(frozen=True)
class Comparison(Node):
    """A chain of relations that is the condition of a case."""

    operands: tuple[Node, ...]
    relations: tuple[Relation, ...]


@dataclass(frozen=True)
class Cases(Node):
    values: tuple[Node, ...]
    conditions: tuple[Comparison, ...]  # one fewer than `values` if the last is "otherwise"


@dataclass(frozen=True)
class Unreadable(Node):
    """Replaces a whole side of a statement, never a part of one."""

    reason: str
    has_symbols: bool  # if not, the side has only numbers, operators and named functions


@dataclass(frozen=True)
class Side:
    expression: Node
    text: str  # plain text, for messages
    row: int = 0  # the index of the row of an aligned environment in which it starts


@dataclass(frozen=True)
class Statement:
    """`relations[i]` is between `sides[i]` and `sides[i + 1]`. A lone expression has one side."""

    sides: tuple[Side, ...]
    relations: tuple[Relation, ...]
    connective: str = ""  # what precedes it: "and", "if", "⇒", "," and so on

    @property
    def text(self) -> str:
        pairs = zip(self.relations, self.sides[1:], strict=True)
        return self.sides[0].text + "".join(f" {relation} {side.text}" for relation, side in pairs)


def walk_nodes(node: Node) -> Iterator[Node]:
    """`node` and all its descendants, parents first."""
    yield node
    for field in fields(node):
        value = getattr(node, field.name)
        for child in value if isinstance(value, tuple) else (value,):
            if isinstance(child, Node):
                yield from walk_nodes(child)
