import io
import os
import zipfile
from xml.etree import ElementTree

import nbformat
import pytest
from pypdf import PdfReader, PdfWriter

from export_helpers import run_export, run_export_expecting_error
from mkdocs_mlcalc.course.site_files import create_archive
from mkdocs_mlcalc.export.output_files import write_output_files
from mkdocs_mlcalc.model.diagnostics import UsageError


def create_pdf(title):
    writer = PdfWriter()
    writer.add_metadata({"/Title": title})
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def create_notebook(text):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
    return nbformat.writes(notebook).encode()


# For each suffix, a function that encodes a text and one that reads it from a path.
FORMATS = {
    ".pdf": (create_pdf, lambda path: PdfReader(path, strict=True).metadata.title),
    ".xml": (lambda text: f"<a>{text}</a>".encode(), lambda p: ElementTree.parse(p).getroot().text),
    ".apkg": (
        lambda text: create_archive({"a": text.encode()}),
        lambda path: zipfile.Path(io.BytesIO(path.read_bytes()), "a").read_text(),
    ),
    ".ipynb": (create_notebook, lambda path: nbformat.read(path, 4).cells[0].source),
}


@pytest.mark.parametrize("suffix", FORMATS)
def test_only_an_unedited_file_of_the_same_export_is_replaced(tmp_path, suffix):
    (encode_text, read_text), path = FORMATS[suffix], tmp_path / f"output{suffix}"
    for text in ("first", "second"):
        write_output_files({path: encode_text(text)}, "exam", force=False)
        assert read_text(path) == text
    with pytest.raises(UsageError, match="--force"):
        write_output_files({path: encode_text("third")}, "pdf", force=False)
    path.write_bytes(edited := path.read_bytes() + b" ")
    files = {tmp_path / f"other{suffix}": encode_text("other"), path: encode_text("third")}
    with pytest.raises(UsageError, match="--force"):
        write_output_files(files, "exam", force=False)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], edited)
    write_output_files(files, "exam", force=True)
    assert read_text(path) == "third"


def test_a_failed_write_changes_no_file(tmp_path, monkeypatch):
    paths = [tmp_path / "a.xml", tmp_path / "b.xml"]
    write_output_files(dict.fromkeys(paths, b"<old/>"), "moodle", force=False)
    expected, descriptors = {path: path.read_bytes() for path in paths}, []

    def fail_second_sync(descriptor):
        descriptors.append(descriptor)
        if len(descriptors) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail_second_sync)
    with pytest.raises(UsageError, match=r"b\.xml: No space"):
        write_output_files(dict.fromkeys(paths, b"<new/>"), "moodle", force=False)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == expected


def test_the_command_needs_force_to_replace_a_foreign_file(course):
    course.write("deck.apkg", "Not an export.")
    assert "--force" in run_export_expecting_error(course.root, "anki", "--out", "deck.apkg")
    assert (course.root / "deck.apkg").read_text() == "Not an export."
    run_export(course.root, "anki", "--out", "deck.apkg", "--force")
    assert zipfile.is_zipfile(course.root / "deck.apkg")
