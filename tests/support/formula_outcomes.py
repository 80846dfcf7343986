"""What a build makes of each formula of reference.yml."""

from contextlib import chdir

import yaml

from mkdocs_mlcalc.hosts.dry_run import run_dry_build
from mkdocs_mlcalc.model.formula_checks import FormulaCheckRecord


def collect_formula_outcomes(course):
    """By id: "verified", "unchecked: reason", or "refused: message" for an error in its `tex`.

    An error at any other line is under the key "line N".
    """
    (course.root / "docs/formulas.md").write_text("# Formulas")  # the sheet only takes time
    with chdir(course.root):
        site_build = run_dry_build(course.root / "mkdocs.yml")
        diagnostics = site_build.collect_diagnostics()
    records = site_build.compiled.pages["reference.yml"].get_records(FormulaCheckRecord)
    outcomes = {r.id: "verified" if r.is_verified else f"unchecked: {r.reason}" for r in records}
    root = yaml.compose((course.root / "docs/reference.yml").read_text("utf-8"), yaml.CBaseLoader)
    formulas = next(value for key, value in root.value if key.value == "formulas")
    ids_by_line = {
        key.start_mark.line + 1: id.value
        for id, entry in formulas.value
        for key, _ in entry.value
        if key.value == "tex"
    }
    for diagnostic in diagnostics:
        line = diagnostic.location.line
        outcomes[ids_by_line.get(line, f"line {line}")] = f"refused: {diagnostic.message}"
    return outcomes
