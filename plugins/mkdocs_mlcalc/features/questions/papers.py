"""Compile the file that declares the exam papers."""

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.yaml_documents import read_yaml
from mkdocs_mlcalc.features.questions.schema import Paper
from mkdocs_mlcalc.model.records import PaperRecord


def compile_papers(context: RenderContext) -> None:
    path = context.course.docs_directory / context.uri
    with context.session.tracker.pause():
        document = read_yaml(path, context.source.start, dict[str, Paper], context.report_error)
    for id, paper in document.content.items():
        locations = {name: document.locate(id, name) for name in Paper.model_fields}
        title = context.page.to_plain_text(
            expand_markdown(context, paper.title, locations["title"])
        )
        fields = paper.model_dump(exclude={"title"})
        context.add_record(PaperRecord(id=id, title=title, field_locations=locations, **fields))
