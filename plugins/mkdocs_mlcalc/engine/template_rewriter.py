"""Replace each expression of a parsed template by a guarded evaluation of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from mkdocs_mlcalc.engine.expressions import Expression
from mkdocs_mlcalc.engine.guards import Guard, GuardKind
from mkdocs_mlcalc.engine.template_parser import TAG_PLACEHOLDER, ParsedTemplate

_CAPTURED = "_mlcalc_captured"
_IMPLICIT_NAMES = ("loop", "caller", "varargs", "kwargs", "super", "self")


@dataclass
class TemplateRewriter(NodeTransformer):
    template: ParsedTemplate
    create_call: Callable[[Guard, list[nodes.Expr]], nodes.Call]
    is_page: bool  # its top-level `set` statements assign the page's shared namespace
    _depth: int = 0  # of Jinja's scopes

    def rewrite(self) -> list[nodes.Node]:
        return list(self.visit(self.template.tree).iter_child_nodes())

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        node.nodes = [
            self._create_guard("tag", child)
            if getattr(child, "name", "") == TAG_PLACEHOLDER
            else self._create_guard("print", node, child)
            for child in node.nodes
        ]
        return node

    def visit_Assign(self, node: nodes.Assign) -> nodes.Node:
        node.node = self._create_guard("assign", node, node.node, node.target)
        return node

    def visit_ExprStmt(self, node: nodes.ExprStmt) -> nodes.Node:
        node.node = self._create_guard("evaluate", node, node.node)
        return node

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> list[nodes.Node]:
        value = self._create_guard("assign", node, _apply_to_captured(node.filter), node.target)
        return [
            self._capture_output(node.body),
            nodes.Assign(node.target, value, lineno=node.lineno),
        ]

    def visit_FilterBlock(self, node: nodes.FilterBlock) -> list[nodes.Node]:
        output = self._create_guard("print", node, _apply_to_captured(node.filter))
        return [self._capture_output(node.body), nodes.Output([output], lineno=node.lineno)]

    def visit_If(self, node: nodes.If) -> nodes.Node:
        test = self._create_guard("test", node, node.test)
        self.generic_visit(node)
        node.test = test
        return node

    def visit_For(self, node: nodes.For) -> nodes.Node:
        node.iter = self._create_guard("iterate", node, node.iter, node.target)
        if isinstance(node.test, nodes.Expr):
            node.test = self._create_guard("test", node, node.test, is_nested=True)
        # Jinja provides `loop` only if the body names it, and here it is named inside guards.
        loop = nodes.ExprStmt(nodes.Name("loop", "load"), lineno=node.lineno)
        node.body, node.else_ = [loop, *self._visit_scope(node.body)], self._visit_scope(node.else_)
        return node

    def visit_With(self, node: nodes.With) -> nodes.Node:
        pairs = zip(node.values, node.targets, strict=True)
        node.values = [self._create_guard("assign", node, *pair, is_nested=True) for pair in pairs]
        node.body = self._visit_scope(node.body)
        return node

    def visit_Macro(self, node: nodes.Macro | nodes.CallBlock) -> nodes.Node:
        pairs = zip(node.defaults, node.args[len(node.args) - len(node.defaults) :], strict=True)
        node.defaults = [
            self._create_guard("assign", node, *pair, is_nested=True) for pair in pairs
        ]
        node.body = self._visit_scope(node.body)
        return node

    def visit_CallBlock(self, node: nodes.CallBlock) -> nodes.Node:
        node.call = self._create_guard("print", node, node.call)
        return self.visit_Macro(node)

    def visit_Block(self, node: nodes.Block | nodes.Scope) -> nodes.Node:
        node.body = self._visit_scope(node.body)
        return node

    visit_Scope = visit_Block

    def visit_Include(
        self, node: nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends
    ) -> nodes.Node:
        node.template = self._create_guard("load", node, node.template)
        return node

    visit_Import = visit_FromImport = visit_Extends = visit_Include

    def _visit_scope(self, body: list[nodes.Node]) -> list[nodes.Node]:
        self._depth += 1
        rewritten = list(self.generic_visit(nodes.Template(body)).iter_child_nodes())
        self._depth -= 1
        return rewritten

    def _capture_output(self, body: list[nodes.Node]) -> nodes.Node:
        return nodes.AssignBlock(nodes.Name(_CAPTURED, "store"), None, self._visit_scope(body))

    def _create_guard(
        self,
        kind: GuardKind,
        statement: nodes.Node,
        node: nodes.Node | None = None,
        target: nodes.Node | None = None,
        *,
        is_nested: bool = False,
    ) -> nodes.Call:
        index, is_nested = statement.lineno - 1, is_nested or self._depth > 0
        tag = self.template.tags[index]
        guard = Guard(
            kind,
            tag,
            self.template.locations[index],
            statement,
            Expression(_get_expression_text(tag.content), node)
            if isinstance(node, nodes.Expr)
            else None,
            target,
            is_global=self.is_page and not is_nested,
        )
        # Jinja provides these only to a macro or a block that names them.
        source = tag.content if tag.kind in ("print", "statement") else ""
        words = set(_WORD.findall(source))
        implicit = [nodes.Name(name, "load") for name in _IMPLICIT_NAMES if name in words]
        variables = nodes.DerivedContextReference() if is_nested else nodes.ContextReference()
        call = self.create_call(guard, [variables, *(implicit if is_nested else ())])
        call.set_lineno(statement.lineno)
        return call


_WORD = re.compile(r"(?<![\w.])\w+")
_STATEMENT_HEAD = re.compile(r"\s*(?:set\s[^=]*=|for\s.*?\sin\s|\w+)", re.S)


def _get_expression_text(statement: str) -> str:
    return _STATEMENT_HEAD.sub("", statement, count=1).strip()


def _apply_to_captured(filter_chain: nodes.Expr | None) -> nodes.Expr:
    """Jinja leaves the operand of a block's first filter empty."""
    if not isinstance(filter_chain, nodes.Filter):
        return nodes.Name(_CAPTURED, "load")
    filter_chain.node = _apply_to_captured(filter_chain.node)
    return filter_chain
