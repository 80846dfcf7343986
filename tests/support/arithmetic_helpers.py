"""Run the check of numeric statements on TeX or on plain text, without building a course."""

from functools import cache

from mkdocs_mlcalc.checks.arithmetic.chains import Notation, check_chains
from mkdocs_mlcalc.checks.arithmetic.prose import find_statements
from mkdocs_mlcalc.checks.tex.statements import read_statements
from mkdocs_mlcalc.engine.maths import run_katex


@cache
def check_tex(tex, notation=Notation()):  # noqa: B008 (it is immutable)
    return check_chains(read_statements(run_katex(tex, display=True)), notation)


def check_text(text):
    return [
        verdict
        for found in find_statements(text, {})
        for verdict in check_tex(
            found.tex, Notation(r"\approx" in found.tex, found.ambiguity, found.literal_ambiguity)
        )
    ]


def get_kinds(verdicts):
    return [verdict.kind for verdict in verdicts]
