"""The Jinja extension through which every template is checked."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, nodes, runtime
from jinja2.ext import Extension
from jinja2.parser import Parser

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.guards import Guard, run_guard
from mkdocs_mlcalc.engine.printing import PAGE_MARKER
from mkdocs_mlcalc.engine.prose_extraction import check_prose, check_syntax
from mkdocs_mlcalc.engine.sources import FRONT_MATTER
from mkdocs_mlcalc.engine.tags import mask_tags, scan_tags
from mkdocs_mlcalc.engine.template_parser import parse_template
from mkdocs_mlcalc.engine.template_rewriter import TemplateRewriter
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.model.fragments import RESERVED_CHARACTERS


class LessonExtension(Extension):
    """Jinja runs the statements. Each expression in them is replaced by a call of `run_guard`."""

    tags = {"mlcalc_template"}  # noqa: RUF012 (the base class declares it)

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.concat = TemplateText.concatenate  # type: ignore[method-assign]
        self._guards: list[Guard] = []
        self._source: tuple[str, str | None] = "", None

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Jinja's lexer would misread TeX, so it gets one tag, for which `parse` reads `source`."""
        self._source = source, filename
        return "{% mlcalc_template %}"

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        context, (text, filename) = RenderContext.get_active(), self._source
        start = context.location
        if filename:
            text = RESERVED_CHARACTERS.sub("\ufffd", text).removeprefix("\ufeff").removesuffix("\n")
            body = FRONT_MATTER.sub("", text)
            start = context.course.locate_file(Path(filename).resolve())
            start, text = start.locate_offset(text, len(text) - len(body)), body
        known_names = [*context.scope.bindings, *context.scope.locals]
        tags = scan_tags(text, start, known_names, in_code=context.is_lesson)
        if filename and context.is_lesson:
            notation = context.course.settings.notation
            for diagnostic in check_prose(text, mask_tags(text, tags), start, notation):
                context.session.add_diagnostic(diagnostic)
            context.record_references(mask_tags(text, tags), start, text)
        for diagnostic in check_syntax(text, mask_tags(text, tags), start) if filename else ():
            context.session.add_diagnostic(diagnostic)
        template = parse_template(context, text, tags, start)
        return TemplateRewriter(template, self._create_call, is_page=not filename).rewrite()

    def _create_call(self, guard: Guard, arguments: list[nodes.Expr]) -> nodes.Call:
        self._guards.append(guard)
        return self.call_method("_run_guard", [nodes.Const(len(self._guards) - 1), *arguments])

    def _run_guard(
        self, index: int, variables: runtime.Context, *_: object, **kwargs: Any
    ) -> object:
        context = RenderContext.get_active()
        # The scope supplies these itself, with their bindings.
        supplied = (
            context.globals.functions,
            context.globals.plugin_variables,
            context.source.meta,
        )
        local_values = {
            name: value
            for name, value in variables.get_all().items()
            if not any(name in values and value is values[name] for values in supplied)
        }
        with context.scope.use_locals(local_values, sees_page=PAGE_MARKER in variables):
            return run_guard(context, self._guards[index], kwargs)
