"""A Jupyter notebook for each lesson that runs code. It carries its own data."""

import base64
import re
import zlib
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

lazy from nbformat import v4

from mkdocs_mlcalc.cache.fingerprints import compute_digest, hash_content
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.records import CellRecord, OptOutRecord

_BOX_TITLE = re.compile(r'(?:!!!|\?\?\?\+?) [\w-]+ "(.*)"')
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_COLLAPSED_METADATA = {
    "jupyter": {"source_hidden": True},
    "cellView": "form",
}  # for Jupyter, and for Colab
_UNPACK = """\
# @title Unpack the data
import base64 as _base64, pathlib as _pathlib, zlib as _zlib

def _unpack_file(name, packed):
    path = _pathlib.Path(name)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_zlib.decompress(_base64.b64decode(packed)))
"""


class CellSource(NamedTuple):
    kind: str
    text: str
    id: str = ""


class Notebook(NamedTuple):
    uri: str  # of its page
    name: str
    content: bytes


def get_cell_id(block_index: int) -> str:
    """Of the cell of a page's block, by its index among the page's blocks."""
    return f"block-{block_index + 1}"


def export_notebooks(compiled: CompiledCourse) -> list[Notebook]:
    uris = [
        uri
        for uri in dict.fromkeys([*compiled.course.chapters, *compiled.course.pages])
        if compiled.pages[uri].get_records(CellRecord)
        and not compiled.pages[uri].get_records(OptOutRecord)
    ]
    paths = {uri: PurePosixPath(uri).with_suffix(".ipynb") for uri in uris}
    name_counts = Counter(path.name for path in paths.values())
    return [
        Notebook(
            uri,
            "-".join(path.parts) if name_counts[path.name] > 1 else path.name,
            _get_notebook(compiled, uri),
        )
        for uri, path in paths.items()
    ]


def _get_notebook(compiled: CompiledCourse, uri: str) -> bytes:
    course, sources = compiled.course, _create_cell_sources(compiled, uri)
    cells = compiled.pages[uri].get_records(CellRecord)
    names = sorted({name for cell in cells if not cell.missing for name in cell.files})
    data = {name: course.data_directory / name for name in names}
    version = compute_digest(repr((sources, names)), *map(hash_content, data.values()))
    return course.cache.get_or_compute(
        ("notebook", uri), version, lambda: _serialize_notebook(sources, data)
    )


def _create_cell_sources(compiled: CompiledCourse, uri: str) -> list[CellSource]:
    page, url = compiled.pages[uri], compiled.get_public_url(compiled.urls[uri])
    lesson = f"[the lesson](<{url}>)" if url else "the lesson"
    code = "\n".join(cell.code for cell in page.get_records(CellRecord) if not cell.missing)
    imported = re.findall(r"^\s*(?:import|from) (seaborn|tqdm)\b", code, re.M)
    libraries = ", ".join(["NumPy", "pandas", "matplotlib", *sorted(set(imported))])
    introduction = (
        f"# {_escape_markdown(compiled.get_page_title(uri))}\n\n"
        f"The code of {lesson} in *{_escape_markdown(compiled.config.site_name)}*. "
        "Run the cells from top to bottom, and they print what the lesson shows. "
        f"You need {libraries} and scikit-learn."
    )
    sources, previous_headings = [CellSource("markdown", introduction)], ["", "", ""]
    for index, cell in enumerate(page.get_records(CellRecord)):
        headings = _get_headings(page, cell)
        if new := [
            heading
            for heading, previous in zip(headings, previous_headings, strict=True)
            if heading and heading != previous
        ]:
            sources.append(CellSource("markdown", "\n\n".join(new)))
        if cell.setup:
            sources.append(CellSource("code", "\n".join(["# From the lesson", *cell.setup])))
        if cell.missing:
            sources.append(CellSource("markdown", _render_as_markdown(cell)))
        else:
            sources.append(CellSource("code", cell.code.rstrip(), get_cell_id(index)))
        previous_headings = headings
    return sources


def _get_headings(page: CompiledPage, cell: CellRecord) -> list[str]:
    """Of the block's section, of its box, and its own."""
    target = page.targets.get(cell.section)
    in_section = target and not target.label.startswith("chapter")
    section = f"{target.label.rpartition(' ')[2]} {target.title}" if target and in_section else ""
    lines = page.markdown[: page.markdown.find(cell.token) + 1].split("\n")
    box = _BOX_TITLE.match(next((line for line in reversed(lines) if line[:1].strip()), ""))
    titles = {"##": section, "###": box[1] if box else "", "####": cell.title}
    return [
        f"{level} {_escape_markdown(page.to_plain_text(t).strip())}" * bool(t)
        for level, t in titles.items()
    ]


def _render_as_markdown(cell: CellRecord) -> str:
    def indent_text(text: str) -> str:
        return re.sub("(?m)^", "    ", text.rstrip())

    missing = ", ".join(f"`{name}`" for name in cell.missing)
    printed = f"\n\nIt prints:\n\n{indent_text(cell.output)}" * bool(cell.output)
    note = f"This code needs {missing}, so it cannot run here."
    return f"{note}\n\n{indent_text(cell.code)}{printed}"


def _escape_markdown(text: str) -> str:
    return re.sub(r"[\\*\[\]<>$]", r"\\\g<0>", text)


def _serialize_notebook(sources: list[CellSource], data: dict[str, Path]) -> bytes:
    factories = {"markdown": v4.new_markdown_cell, "code": v4.new_code_cell}
    # Colab finds the cell that a link names by the id in its metadata.
    cells = [factories[kind](text, metadata={"id": id} if id else {}) for kind, text, id in sources]
    if data:
        packed = {
            n: base64.b64encode(zlib.compress(p.read_bytes())).decode() for n, p in data.items()
        }
        calls = "".join(f"\n_unpack_file({name!r}, {text!r})" for name, text in packed.items())
        cells[
            0
        ].source += (
            f" The next cell writes {', '.join(map(_escape_markdown, data))} to this folder."
        )
        cells.insert(1, v4.new_code_cell(_UNPACK + calls, metadata=_COLLAPSED_METADATA))
    for number, cell in enumerate(cells):
        cell.id = cell.metadata.get("id", f"cell-{number}")  # random otherwise
    notebook = v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})
    return f"{v4.writes(notebook)}\n".encode()
