"""Read the exercises of docs/exercises/."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.yaml_documents import Schema, YamlDocument, read_yaml
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError, SourceLocation
from mlcalc.errors import suggest_name

type NonEmptyText = Annotated[str, Field(min_length=1)]


class Check(Schema):
    about: NonEmptyText
    inputs: NonEmptyText
    advice: str = ""


class Mistake(Schema):
    right: NonEmptyText
    wrong: str
    why: NonEmptyText


class Exercise(Schema):
    title: NonEmptyText
    prompt: NonEmptyText
    starter: NonEmptyText
    solution: NonEmptyText
    call: NonEmptyText
    expected: str = ""
    checks: list[Check] = Field(min_length=1)
    generate: str = ""  # code, or "false"
    mistakes: list[Mistake] = Field(default_factory=list)
    hints: list[NonEmptyText] = Field(default_factory=list)


@dataclass(frozen=True)
class ExerciseSource:
    id: str
    document: YamlDocument[dict[str, Exercise]]

    @property
    def definition(self) -> Exercise:
        return self.document.content[self.id]

    def locate(self, *key: str | int) -> SourceLocation:
        return self.document.locate(self.id, *key)


def find_exercise(context: RenderContext, id: str) -> ExerciseSource:
    directory, load_once = context.course.docs_directory / "exercises", context.session.load_once
    context.add_dependency(directory, "listing")
    paths = load_once(
        directory, lambda: sorted([*directory.glob("*.yml"), *directory.glob("*.yaml")])
    )
    for path in paths:
        context.add_dependency(path)
    sources, is_complete = load_once("exercises", lambda: _read_exercises(context, paths))
    if id in sources:
        return sources[id]
    if not is_complete:
        raise AlreadyReportedError
    raise PageError(
        f'No file in exercises/ has the exercise "{id}". {suggest_name(str(id), sources)}'
    )


def _read_exercises(
    context: RenderContext, paths: list[Path]
) -> tuple[dict[str, ExerciseSource], bool]:
    """With whether every file could be read."""
    error_count = context.session.error_count
    sources: dict[str, ExerciseSource] = {}
    for path in paths:
        with context.catch_errors_at(start := context.course.locate_file(path)):
            document = read_yaml(path, start, dict[str, Exercise], context.report_error)
            for id in document.content:
                if id in sources:
                    message = f'"{id}" is also in {sources[id].locate().file}. Rename one.'
                    context.report_error(message, document.locate(id))
                sources.setdefault(id, ExerciseSource(id, document))
    return sources, context.session.error_count == error_count
