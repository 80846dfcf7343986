from pypdf import PdfReader

from export_helpers import create_question_course, run_export_subprocess


def test_every_page_of_every_pdf_is_tagged(tmp_path):
    course = create_question_course(tmp_path / "course")
    for kind in ("pdf", "exam"):
        result = run_export_subprocess(course.root, kind, "--out", "out")
        assert result.returncode == 0, result.stderr
    readers = [PdfReader(path, strict=True) for path in (course.root / "out").iterdir()]
    assert len(readers) == 4
    for reader in readers:
        assert reader.root_object["/MarkInfo"]["/Marked"].value is True
        assert reader.root_object["/StructTreeRoot"]["/K"]
        assert all(b"/MCID" in page.get_contents().get_data() for page in reader.pages)
