import zipfile

import pytest

from export_helpers import run_export, run_export_expecting_error
from mkdocs_mlcalc.export.mathjax_tex import convert_to_mathjax


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (
            r"\argmax_k \bm{w} \in \R^n",
            r"\operatorname*{arg\,max}_k \boldsymbol {w} \in {\mathbb{R}}^n",
        ),
        (r"5\,\text{\%}", r"5\,{\%}"),
        (r"\text{\footnotesize a\phantom{b}}", r"{\small \text{a}\phantom{\text{b}}}"),
        (r"x_\text{a\_b}", r"x_{\text{a}\_\text{b}}"),
        (
            r"\text{if $x \in \N$, \textbf{stop}}",
            r"{\text{if }{x \in {\mathbb{N}}}\text{, }\textbf{stop}}",
        ),
        (r"\text{na\"ive -- \textdegree C}", r"\text{naïve – °C}"),
        (r"\begin{dcases}a\\R\end{dcases}", r"\begin{cases}a\\R\end{cases}"),
        (r"\begin{pmatrix*}[r]a\end{pmatrix*}", r"\begin{pmatrix}a\end{pmatrix}"),
    ],
)
def test_katex_dialect_is_rewritten(tex, expected):
    assert convert_to_mathjax(tex) == expected


@pytest.mark.parametrize(
    "tex", [r"\frac{1}{n} \sum_i \text{cost of } x''", r"\Rightarrow \Re\ 5\%", r"\def\R{x} \R"]
)
def test_common_tex_is_unchanged(tex):
    assert convert_to_mathjax(tex) == tex


def test_both_exports_rewrite_tex_or_name_the_unsupported_command(course):
    course.write("docs/reference.yml", r"formulas: {pick: {name: Pick, tex: '\bm{w}'}}")
    course.write("docs/lesson.md", "# Lesson\n## Part {#part}")
    question = r"- {id: q, section: part, prompt: 'Is $\bm{w}$ long?', holds: true, solution: Yes.}"
    course.write("docs/questions/bank.yml", question)
    for kind in ("anki", "moodle"):
        run_export(course.root, kind, "--out", "out")
    with zipfile.ZipFile(course.root / "out/flashcards.apkg") as deck:
        assert rb"\[\boldsymbol {w}\]" in deck.read("collection.anki2")
    assert r"\(\boldsymbol {w}\)" in (course.root / "out/questions.xml").read_text()
    course.replace("docs/questions/bank.yml", r"\bm", r"\utilde")
    output = run_export_expecting_error(course.root, "moodle", "--out", "out")
    assert "docs/questions/bank.yml:1: " in output and r"no \utilde" in output
