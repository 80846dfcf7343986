"""`dataset` and `data_credits`."""

from functools import partial
from pathlib import Path

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import convert_markdown
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import SITE_ROOT, Markup, escape_html
from mlcalc.data import Dataset, read_dataset
from mlcalc.data.reader import SUFFIXES
from mlcalc.errors import InputError, UnitError, suggest_name
lazy from mkdocs_mlcalc.engine.yaml_documents import YamlDocument, read_yaml
lazy from mkdocs_mlcalc.features.data.schema import Declaration

_CREDIT_LABELS = {"collectors": "Collected by", "source": "Source", "licence": "Licence"}


def dataset(context: RenderContext, name: str) -> Dataset:
    """The table `docs/data/NAME.csv` (or .tsv, or .xlsx), with its columns' units."""
    paths = _list_data_files(context)
    stem = name if name in paths else Path(name).stem
    if stem not in paths:
        raise PageError(f'There is no data set "{name}" in docs/data. {suggest_name(name, paths)}')
    path, document = paths[stem], _load_declaration(context, paths[stem])
    context.add_dependency(path)
    options = document.content
    read = partial(
        read_dataset,
        path,
        options.units,
        decimal=options.decimal,
        sheet=options.sheet,
        missing=options.missing,
        not_missing=options.not_missing,
        text=options.text,
        detect_totals=options.detect_totals,
    )
    try:
        return context.session.load_once(path, read)
    except UnitError as error:
        raise PageError(str(error), document.locate("units")) from None
    except InputError as error:
        raise PageError(f'The data set "{name}" cannot be read. {error}') from None


def data_credits(context: RenderContext) -> Markup:
    """Each data set, with its origin, its collectors and its licence."""
    html = ""
    for name, path in _list_data_files(context).items():
        if context.is_withheld("docs/data/", path.name):
            continue
        declaration, file_name = _load_declaration(context, path).content, escape_html(path.name)
        link = f'<a href="{SITE_ROOT}data/{file_name}" download>{file_name}</a>'
        html += f"<dt><b>{escape_html(declaration.title or name)}</b> ({link})</dt><dd>"
        html += convert_markdown(declaration.about.replace("<", "&lt;"), inline=False)
        for field, label in _CREDIT_LABELS.items():
            if text := getattr(declaration, field):
                credit = convert_markdown(text.replace("<", "&lt;"))
                html += f'<p class="ml-cite">{label}: {credit}</p>'
        html += "</dd>"
    return context.emit_block(f'<dl class="ml-credits">{html}</dl>')


def get_data_titles(context: RenderContext) -> dict[str, str]:
    """By the name of each data set's file."""
    return {
        path.name: _load_declaration(context, path).content.title or name
        for name, path in _list_data_files(context).items()
    }


def get_data_title(context: RenderContext, name: str) -> str:
    return _find_declaration(context, name).title or name


def cite_dataset(context: RenderContext, name: str) -> str:
    """As a line of a number's explanation."""
    source = convert_markdown(_find_declaration(context, name).source.replace("<", "&lt;"))
    return f"Data: <i>{escape_html(get_data_title(context, name))}</i>. {source}"


def _find_declaration(context: RenderContext, name: str) -> Declaration:
    paths = _list_data_files(context)
    return _load_declaration(context, paths.get(name) or paths[Path(name).stem]).content


def _list_data_files(context: RenderContext) -> dict[str, Path]:
    directory = context.course.data_directory
    context.add_dependency(directory, "listing")
    paths: dict[str, Path] = {}
    for path in context.session.load_once(directory, lambda: sorted(directory.glob("*"))):
        if path.suffix.lower() in SUFFIXES and paths.setdefault(path.stem, path) != path:
            raise PageError(f"{paths[path.stem].name} and {path.name} share a name. Rename one.")
    return paths


def _load_declaration(context: RenderContext, table_path: Path) -> YamlDocument[Declaration]:
    path = table_path.with_suffix(".yml")
    start = context.course.locate_file(path)
    context.add_dependency(path)

    def read_declaration() -> YamlDocument[Declaration]:
        if not path.is_file():
            raise PageError(
                f"{table_path.name} is not declared. Add {start.file} with its `source:`, "
                "its `licence:` and, for columns that have them, `units:`."
            )
        return read_yaml(path, start, Declaration, context.report_error)

    return context.session.load_once(path, read_declaration)


MACROS = (dataset, data_credits)
SERVICES = (get_data_titles, get_data_title, cite_dataset)
