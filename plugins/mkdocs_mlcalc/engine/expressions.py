"""Parse Jinja, with a textbook's precedence for powers and with TeX's backslashes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import jinja2
from jinja2 import nodes
from jinja2.parser import Parser

from mkdocs_mlcalc.engine.tags import STRING_LITERAL
from mkdocs_mlcalc.model.diagnostics import PageError

ROUNDING_FILTERS = frozenset({"digits", "sig", "sci", "percent", "compact", "round"})
_HINTS = {"^": "Write a power with **.", "“”‘’": "Use straight quotes.", "×−": "Use * and -."}
_SYNTAX_ENVIRONMENT = jinja2.Environment()


class TextbookParser(Parser):
    def parse_pow(self) -> nodes.Expr:
        """Jinja reads `-z ** 2` as `(-z) ** 2`, and `a ** b ** c` as `(a ** b) ** c`."""
        line, is_signed = self.stream.current.lineno, self.stream.current.type in ("sub", "add")
        base = self.parse_unary()
        if not self.stream.skip_if("pow"):
            return base
        if is_signed and isinstance(base, nodes.Neg | nodes.Pos):
            return type(base)(nodes.Pow(base.node, self.parse_pow(), lineno=line), lineno=line)
        if is_signed:
            self.fail("the sign before this power is ambiguous", line)
        return nodes.Pow(base, self.parse_pow(), lineno=line)


@dataclass(frozen=True, eq=False)
class Expression:
    text: str
    node: nodes.Expr

    @cached_property
    def _descendants(self) -> tuple[nodes.Node, ...]:
        return self.node, *self.node.find_all(nodes.Node)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node.name for node in self.find_nodes(nodes.Name))

    def find_nodes[N: nodes.Node](self, node_type: type[N]) -> Iterator[N]:
        return (node for node in self._descendants if isinstance(node, node_type))


def normalize_source(text: str) -> str:
    """On one line, and with a string's backslashes kept: "\\theta" must not start with a tab."""

    def escape_string(literal: re.Match[str]) -> str:
        escaped = re.sub(r"""\\(["'])|\\""", lambda m: m[0] if m[1] else "\\\\", literal[0])
        return escaped.replace("\n", "\\n")

    return re.sub(STRING_LITERAL, escape_string, text, flags=re.S).replace("\n", " ")


def describe_syntax_error(text: str, cause: str) -> str:
    hints = (hint for signs, hint in _HINTS.items() if any(f"'{s}'" in cause for s in signs))
    hint = next(hints, "Check its brackets and quotes.")
    return f"Cannot read `{' '.join(text.split())}`: {cause.rstrip('.')}. {hint}"


@cache
def parse_expression(text: str) -> Expression:
    text = text.strip()
    try:
        (output,) = (
            TextbookParser(_SYNTAX_ENVIRONMENT, f"{{{{ {normalize_source(text)} }}}}").parse().body
        )
        (node,) = output.iter_child_nodes()
    except (jinja2.TemplateSyntaxError, ValueError) as error:
        cause = str(getattr(error, "message", "there is more than one expression"))
        raise PageError(describe_syntax_error(text, cause)) from None
    assert isinstance(node, nodes.Expr)
    return Expression(text, node)


def validate_rounding_position(expression: Expression) -> None:
    """`a * b | digits(1)` rounds only `b`."""
    for node in expression.find_nodes(nodes.BinExpr):
        last = node.right
        if isinstance(node, nodes.And | nodes.Or | nodes.Mod) or not isinstance(last, nodes.Filter):
            continue
        is_bracketed = last.name == "round" and re.search(
            r"\|\s*round(\([^()]*\))?\s*\)", expression.text
        )
        if last.name in ROUNDING_FILTERS and not is_bracketed:
            raise PageError(
                f"`| {last.name}` applies only to the last value in `{expression.text}`. "
                f"Put brackets around the whole sum: (a * b) | {last.name}(...)."
            )
