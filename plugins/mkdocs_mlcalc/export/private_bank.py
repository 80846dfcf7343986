"""Questions kept outside docs/. They pass the same checks, and leave nothing in the cache."""

import tempfile
from dataclasses import replace
from pathlib import Path

from mkdocs.utils.yaml import yaml_load

from mkdocs_mlcalc.course.catalogue import Catalogue
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.cross_references import CrossReferences
from mkdocs_mlcalc.course.scheduler import compile_in_workers
from mkdocs_mlcalc.model.diagnostics import UsageError, format_diagnostics
from mkdocs_mlcalc.model.paths import PRACTICE_PATH
from mkdocs_mlcalc.model.questions import Question
from mkdocs_mlcalc.model.records import QuestionRecord


def load_private_questions(
    compiled: CompiledCourse, bank: Path
) -> tuple[list[Question], list[str]]:
    """From a file or a directory. With them, the ids of those on chapters that are held back."""
    candidates = bank.resolve().rglob("*") if bank.is_dir() else [bank.resolve()]
    paths = sorted(path for path in candidates if path.suffix in (".yml", ".yaml"))
    if not paths:
        raise UsageError(f"{bank} holds no .yml file of questions.")
    for path in paths:
        validate_unpublished(compiled, path)
    uris = tuple(path.as_posix() for path in paths)  # absolute, so they are not sought in docs/
    with tempfile.TemporaryDirectory() as cache_directory:
        course = replace(compiled.course, banks=uris, cache_directory=Path(cache_directory))
        results = dict(compile_in_workers(course, dict.fromkeys(uris, ""), {}))
    banks = {uri: results[uri] for uri in uris}
    references = CrossReferences(compiled.all_pages | banks)
    catalogue = Catalogue(course, compiled.all_pages | banks, references)
    diagnostics = {diagnostic for page in banks.values() for diagnostic in page.diagnostics}
    if diagnostics := {*diagnostics, *catalogue.check_duplicates(), *references.check_links()}:
        raise UsageError(format_diagnostics(sorted(diagnostics)))
    records = (record for page in banks.values() for record in page.get_records(QuestionRecord))
    questions = [record.content.load() for record in records if not record.summary["inline"]]
    held_back_ids = [
        q["id"]
        for q in questions
        if catalogue.resolve_section(q["section"]).uri in compiled.held_back
    ]
    if len(held_back_ids) == len(questions):
        raise UsageError(f"{bank} holds no exam question on the chapters taught so far.")
    return [
        question for question in questions if question["id"] not in held_back_ids
    ], held_back_ids


def validate_unpublished(compiled: CompiledCourse, path: Path) -> None:
    course, extra = compiled.course, compiled.course.settings.extra_materials
    # `compiled.config.site_dir` is the temporary directory of the dry build.
    with course.project.config_file.open("rb") as file:
        site_name = yaml_load(file).get("site_dir") or "site"
    names = (site_name, extra, compiled.config.theme.custom_dir)
    directories = [course.docs_directory, *(course.root / name for name in names if name)]
    # A site that was built with `--site-dir`.
    directories += (p for p in path.resolve().parents if (p / PRACTICE_PATH).is_dir())
    for directory in directories:
        locations = (path.absolute(), path.parent.resolve() / path.name, path.resolve())
        if any(location.is_relative_to(directory.resolve()) for location in locations):
            raise UsageError(
                f"{path} is inside {course.locate_file(directory).file}/, so it would be "
                "published. Choose a directory outside it."
            )
