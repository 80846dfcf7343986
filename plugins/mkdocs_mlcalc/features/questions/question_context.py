"""Evaluate and render the fields of one variant of a question, each at its own line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mkdocs_mlcalc.engine.arithmetic import Outcome, capture_outcomes
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.engine.evaluation import evaluate
from mkdocs_mlcalc.engine.expressions import parse_expression
from mkdocs_mlcalc.engine.html_text import parse_html
from mkdocs_mlcalc.engine.printing import convert_markdown, expand_markdown
from mkdocs_mlcalc.engine.standalone import StandaloneHtml, assemble_standalone
from mkdocs_mlcalc.engine.yaml_documents import KeyPath, Schema, YamlDocument
from mkdocs_mlcalc.features.questions import schema
from mkdocs_mlcalc.features.questions.identity import compute_content_id
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import Fragment
from mkdocs_mlcalc.model.questions import Part
from mlcalc.errors import InputError, UnitError

_BLANK = re.compile(r"(?<!\w)_{3,}(?!\w)")
_BLANK_HTML = '<span class="ml-blank" role="img" aria-label="blank">____</span>'
_LOCAL_LINKS = 'img, a[href]:not([href^="http://"], [href^="https://"])'


class InvalidVariantError(PageError):
    """These inputs make no fair question. A template draws others, and a fixed question fails."""


@dataclass
class QuestionSource:
    bank: YamlDocument[list[schema.Question]]
    index: int
    # The fields that are the same in every variant.
    constant_html: dict[KeyPath, StandaloneHtml] = field(default_factory=dict)
    constant_outcomes: dict[KeyPath, list[Outcome]] = field(default_factory=dict)

    @property
    def definition(self) -> schema.Question:
        return self.bank.content[self.index]

    def locate(self, *key: str | int) -> SourceLocation:
        return self.bank.locate(self.index, *key)


@dataclass
class QuestionContext:
    context: RenderContext
    source: QuestionSource
    # Of the numeric statements of each field. Which must hold is known once the answer is.
    outcomes: dict[KeyPath, list[Outcome]] = field(default_factory=dict)

    @property
    def definition(self) -> schema.Question:
        return self.source.definition

    def locate(self, *key: str | int) -> SourceLocation:
        return self.source.locate(*key)

    def get_text(self, *key: str | int) -> str:
        value: Any = self.definition
        for part in key:
            value = getattr(value, str(part)) if isinstance(value, Schema) else value[part]
        return value

    def list_keys(self, name: str, min_count: int = 0) -> list[KeyPath]:
        """The path of each entry of a list."""
        count = len(getattr(self.definition, name))
        if count < min_count:
            message = f"`{name}` needs at least {min_count} entries; got {count}."
            raise PageError(message, self.locate(name))
        return [(name, index) for index in range(count)]

    @contextmanager
    def locate_errors_at(self, *key: str | int) -> Iterator[None]:
        context = self.context
        outer, context.location = context.location, self.locate(*key)
        try:
            yield
        except AlreadyReportedError:
            raise
        except Exception as error:
            depends_on_inputs = isinstance(
                error, InvalidVariantError | InputError | ArithmeticError
            )
            is_invalid_variant = depends_on_inputs and not isinstance(error, UnitError)
            error_type = InvalidVariantError if is_invalid_variant else PageError
            location = getattr(error, "location", None) or context.location
            raise error_type(describe_error(error), location) from None
        finally:
            context.location = outer

    def evaluate_field(self, *key: str | int) -> object:
        with self.locate_errors_at(*key):
            if (text := self.get_text(*key)).lstrip().startswith("{{"):
                raise PageError(
                    f"`{key[-1]}` is an expression already. Leave out the {{{{ and }}}}."
                )
            return evaluate(self.context, parse_expression(text))

    def evaluate_flag(self, *key: str | int) -> bool:
        if (word := self.get_text(*key).lower()) in ("true", "yes", "false", "no"):
            return word in ("true", "yes")
        if not isinstance(value := self.evaluate_field(*key), bool | np.bool_):
            raise PageError(
                f"`{key[-1]}` is true, false, or a test such as a > b.", self.locate(*key)
            )
        return bool(value)

    def render_field(self, *key: str | int, inline: bool = True) -> StandaloneHtml:
        if key in self.source.constant_html:
            self.outcomes[key] = self.source.constant_outcomes[key]
            return self.source.constant_html[key]
        context, text, first = self.context, self.get_text(*key), len(self.context.page.fragments)
        expanded = self._expand_field(key)
        if key == ("prompt",):
            expanded = _BLANK.sub(lambda _: context.emit(Fragment(_BLANK_HTML, "____")), expanded)
        result = assemble_standalone(context, convert_markdown(expanded, inline=inline))
        has_ref = any(f.link and not f.link.optional for f in context.page.fragments[first:])
        may_link = "<a " in result.with_tex or "<img" in result.with_tex
        if has_ref or (may_link and parse_html(result.with_tex).css(_LOCAL_LINKS)):
            raise PageError(
                "A question is also printed and exported, so it cannot point into the site. "
                "Its `section` is linked for you; draw a picture with figure(...).",
                self.locate(*key),
            )
        if not re.search(r"\{[{%]|```", text):
            self.source.constant_html[key] = result
            self.source.constant_outcomes[key] = self.outcomes[key]
        return result

    def render_plain_text(self, *key: str | int) -> str:
        return self.context.page.to_plain_text(self._expand_field(key)).strip()

    def _expand_field(self, key: KeyPath) -> str:
        with capture_outcomes(self.context) as self.outcomes[key]:
            return expand_markdown(self.context, self.get_text(*key), self.locate(*key))

    def render_part(self, *key: str | int) -> Part:
        result = self.render_field(*key)
        return {"id": compute_content_id(result.with_tex), "html": result.html}

    def render_explanation(self, *key: str | int, required: bool = True) -> str:
        """The `why` of the entry at this path."""
        if required and not self.get_text(*key, "why").strip():
            message = "This needs its own explanation, for a student who gets it wrong. Add `why:`."
            self.context.report_error(message, self.locate(*key))
        return self.render_field(*key, "why").html

    def validate_distinct(self, values: Sequence[str], keys: Sequence[KeyPath]) -> None:
        for index, value in enumerate(values):
            if value in values[:index]:
                line = self.locate(*keys[values.index(value)]).line
                message = f"This collides with the one on line {line}: they read the same."
                raise InvalidVariantError(f"{message} Change one.", self.locate(*keys[index]))


def create_part(html: str) -> Part:
    """For HTML that contains no maths."""
    return {"id": compute_content_id(html), "html": html}
