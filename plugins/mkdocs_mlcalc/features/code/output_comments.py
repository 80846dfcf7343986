"""Refuse a comment of a `python run` block that states an output which the code does not give."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from textwrap import shorten

from mkdocs_mlcalc.checks.number_words import RESULT_NOUN
from mkdocs_mlcalc.checks.numerals import find_typed_numbers
from mkdocs_mlcalc.checks.stated_outputs import (
    Observation,
    StatedOutput,
    parse_stated_output,
    starts_with_output_marker,
)
from mkdocs_mlcalc.engine.context import RenderContext

MAX_OBSERVATIONS = 200  # of one statement; a comment in a longer loop is not checked
_HOOK_NAME = "__mlcalc_observe__"
_STEP_NUMBER = re.compile(r"\(\d\)!?|\d[.)](?:\s.*)?")
_PRINTED_RESULT = re.compile(rf"\b{RESULT_NOUN}\s*(?:[:=≈]|\bis|\bwas)\s*[$€£-]?\Z", re.I)
type _Statement = ast.Expr | ast.Assign | ast.AnnAssign


@dataclass
class _Comment:
    line: int  # of the page
    text: str
    stated: StatedOutput
    is_printed: bool = True
    is_standalone: bool = False  # on its own line, so it describes the block's output
    evaluations: list[list[Observation]] = field(default_factory=list)


class OutputComments:
    """Create it before the block runs: it adds a hook to each commented statement of `tree`."""

    def __init__(self, context: RenderContext, code: str, tree: ast.Module) -> None:
        self._context, self._start = context, context.location
        self._comments: list[_Comment] = []
        if not context.is_lesson:
            return
        self._check_printed_strings(tree)
        statements = {
            node.end_lineno: node
            for node in ast.walk(tree)
            if isinstance(node, ast.Expr | ast.Assign | ast.AnnAssign) and node.value
        }
        for line, text, is_standalone in _read_comments(code):
            line += self._start.line
            if is_standalone:
                self._add_standalone(line, text, statements.get(line - 1), tree)
            elif line in statements:
                self._add_inline(line, text, statements[line], tree)

    def check_output(self, output: str, *, varies: bool) -> None:
        for comment in self._comments:
            evaluations = comment.evaluations
            if comment.is_standalone and output.strip():
                evaluations = [[Observation.from_value(f"{output}\n")]]
            if not 0 < len(evaluations) <= MAX_OBSERVATIONS or (
                varies and comment.stated.is_approximate
            ):
                continue
            # In a loop, a comment may state any one of the values, or all of them.
            texts = [evaluation[0].text for evaluation in evaluations]
            observations = [observation for evaluation in evaluations for observation in evaluation]
            observations += [Observation.from_value("\n".join(texts))] * (len(texts) > 1)
            if comment.stated.is_contradicted(observations, is_printed=comment.is_printed):
                actual = shorten(" ".join(texts), 80, placeholder="…")
                self._report_error(
                    f'The comment says "{comment.text}", but the code gives {actual}. Remove '
                    "the value from the comment: the page shows the real output.",
                    comment.line,
                )

    def _report_error(self, message: str, line: int) -> None:
        self._context.report_error(message, self._start.add_lines(line - self._start.line))

    def _check_printed_strings(self, tree: ast.Module) -> None:
        """`print("accuracy: 0.93")` looks like an output, and is as typed as a comment."""
        notation = self._context.course.settings.notation
        for call in filter(_is_print, ast.walk(tree)):
            arguments = getattr(call, "args", [])
            if not all(isinstance(argument, ast.Constant) for argument in arguments):
                continue
            text = " ".join(str(argument.value) for argument in arguments)
            for offset, number in find_typed_numbers(text, notation):
                if _PRINTED_RESULT.search(text, 0, offset):
                    message = f'"{number}" is a typed number in `print`. Print a variable.'
                    self._report_error(message, getattr(call, "lineno", 0))

    def _add_standalone(
        self, line: int, text: str, previous: _Statement | None, tree: ast.Module
    ) -> None:
        follows_output = previous is not None and _is_printed(previous, tree)
        stated = parse_stated_output(
            text, ast.unparse(previous) if previous and follows_output else ""
        )
        if stated and (starts_with_output_marker(text) or (follows_output and stated.is_bare)):
            self._comments.append(_Comment(line, text, stated, is_standalone=True))

    def _add_inline(self, line: int, text: str, statement: _Statement, tree: ast.Module) -> None:
        value = statement.value
        # A comment on a typed input, as in `rate = 0.1  # 0.01`, notes another choice.
        is_input = not isinstance(statement, ast.Expr) and _is_literal(value)
        if (
            is_input
            or not value
            or not (stated := parse_stated_output(text, ast.unparse(statement)))
        ):
            return
        if not stated.is_marked and stated.repeats_input(_list_numbers(value)):
            return
        comment = _Comment(line, text, stated, _is_printed(statement, tree))
        self._comments.append(comment)
        comments = self._context.scope.values.setdefault(_HOOK_NAME, _Observer())
        assert isinstance(comments, _Observer)
        comments.append(comment)
        index = ast.Constant(len(comments) - 1)
        hook = ast.Name(_HOOK_NAME, ast.Load())
        if isinstance(value, ast.Call) and _is_print(value):
            call = ast.Call(
                ast.Attribute(hook, "observe_arguments", ast.Load()), [index, *value.args], []
            )
            value.args = [ast.Starred(call, ast.Load())]
        else:
            call = ast.Call(ast.Attribute(hook, "observe_value", ast.Load()), [index, value], [])
            statement.value = ast.copy_location(call, value)
        ast.fix_missing_locations(statement)


class _Observer(list[_Comment]):
    """The comments of all the page's blocks, since a block's function may be called later."""

    def observe_arguments(self, index: int, *values: object) -> tuple[object, ...]:
        if len(evaluations := self[index].evaluations) <= MAX_OBSERVATIONS:
            observations = [Observation.from_value(value) for value in values]
            if len(values) != 1:
                observations.insert(
                    0, Observation.from_value(" ".join(o.text for o in observations))
                )
            evaluations.append(observations)
        return values

    def observe_value(self, index: int, value: object) -> object:
        if value is not None:
            self.observe_arguments(index, value)
        return value


def _read_comments(code: str) -> Iterator[tuple[int, str, bool]]:
    """The line in `code`, the text, and whether it is alone on its line.

    Comment lines that continue an output are joined to it. Numbers of steps are left out.
    """
    comments: list[tuple[int, str, bool]] = []
    last_line = 0
    with suppress(tokenize.TokenError):  # a magic that the parser ignores
        for token in tokenize.generate_tokens(io.StringIO(code).readline) if "#" in code else ():
            if token.type != tokenize.COMMENT:
                continue
            text, (line, column) = token.string.lstrip("#").strip(), token.start
            is_standalone = not token.line[:column].strip()
            previous = comments[-1][1] if comments and line == last_line + 1 else ""
            is_open = previous.endswith(":") or previous.count("[") > previous.count("]")
            if is_standalone and is_open:
                comments[-1] = (comments[-1][0], f"{previous} {text}", comments[-1][2])
            else:
                comments.append((line, text, is_standalone))
            last_line = line
    integers = [text for _, text, _ in comments if text.isdecimal()]
    is_numbered = len(integers) > 1 and integers == [str(n + 1) for n in range(len(integers))]
    return (
        c
        for c in comments
        if not _STEP_NUMBER.fullmatch(c[1]) and not (is_numbered and c[1] in integers)
    )


def _is_print(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "display")


def _is_printed(statement: _Statement, tree: ast.Module) -> bool:
    return isinstance(statement, ast.Expr) and (
        _is_print(statement.value) or statement is tree.body[-1]
    )


def _is_literal(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant | ast.List | ast.Tuple) or (
        isinstance(node, ast.UnaryOp) and _is_literal(node.operand)
    )


def _list_numbers(node: ast.AST) -> list[float]:
    values = (getattr(child, "value", None) for child in ast.walk(node))
    return [value for value in values if isinstance(value, int | float)]
