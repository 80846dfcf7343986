"""Import the libraries that several pages need once, before their workers are forked.

Nothing here runs a course's own code, so each page still starts from the same state.
"""

import gc
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path

lazy from matplotlib.figure import Figure

from mkdocs_mlcalc import patches
lazy import mlcalc
lazy from mkdocs_mlcalc.checks.arithmetic.prose_tokens import tokenize_prose
lazy from mkdocs_mlcalc.engine import maths, printing
lazy from mkdocs_mlcalc.engine.highlighting import highlight_code
lazy from mkdocs_mlcalc.engine.yaml_documents import get_type_adapter
lazy from mkdocs_mlcalc.features.data.schema import Declaration
lazy from mkdocs_mlcalc.features.figures.rendering import render_svgs
lazy from mkdocs_mlcalc.features.figures.style import apply_course_style
lazy from mlcalc.data.layout import SAMPLE_ROWS


def _load_engine() -> None:
    import_module("mkdocs_mlcalc.course.page_compiler")
    import_module("numpy.random")
    patches.memoize_macros_version()
    printing.convert_markdown("*text*")


def _load_plotting() -> None:
    patches.import_matplotlib()
    import_module("contourpy")  # which matplotlib imports on first use
    with apply_course_style():  # a first drawing loads the fonts
        axes = Figure().subplots()
        axes.set(title="Title", xlabel="x")
        axes.legend(axes.plot([0, 10], [0, 10]), ["Line"])
        render_svgs(axes)


def _load_katex() -> None:
    maths.get_katex_fingerprint()
    maths.run_katex("x", display=False)


def _load_code_blocks() -> None:
    for name in ("cells", "editor", "execution", "output_comments", "replay", "resources"):
        import_module(f"mkdocs_mlcalc.features.code.{name}")
    highlight_code("x = 1")


def _load_questions() -> None:
    import_module("mkdocs_mlcalc.features.questions.bank")
    import_module("selectolax.lexbor")
    tokenize_prose("", 0, 0)  # compiles its pattern


def _load_schemas() -> None:
    """pydantic looks through every installed package for plugins when it first validates."""
    import_module("mkdocs_mlcalc.features.reference.schema")
    get_type_adapter(Declaration).rebuild()


def _has_long_table(data_directory: Path) -> bool:
    """Only such a file is read with pandas."""
    for path in data_directory.glob("*.[ct]sv", case_sensitive=False):
        with suppress(OSError), path.open("rb") as file:
            if next(islice(file, SAMPLE_ROWS, None), None):
                return True
    return False


def _import_modules(*names: str) -> Callable[[], object]:
    return lambda: [import_module(name) for name in names]


_load_pandas = _import_modules("pandas")
# A page whose source matches the pattern probably needs what the function loads.
_LOADERS: dict[str, Callable[[], object]] = {
    r"\bfigure\(|matplotlib": _load_plotting,
    r"\$": _load_katex,
    r"\b(?:term|formula|const|fact|dataset)\(|\bprompt:": _load_schemas,
    r"\bprompt:": _load_questions,
    r"python run|\b(?:exercise|listing)\(": _load_code_blocks,
    r"\b(?:quantity|unit)\(|_unit=": lambda: mlcalc.quantity("1 m"),
    r"\.frame\(|\baudit\(|pandas": _load_pandas,
    r"pyplot": _import_modules("matplotlib.pyplot"),
    r"sklearn": _import_modules(
        *(f"sklearn.{name}" for name in ("linear_model", "model_selection", "preprocessing"))
    ),
}


@cache
def _run_once(load: Callable[[], object]) -> None:
    gc.disable()  # imports create many objects, all of them permanent
    try:
        load()
    finally:
        gc.freeze()
        gc.unfreeze()  # into the oldest generation, so that no collection follows at once
        gc.enable()


def preload_libraries(texts: Collection[str], data_directory: Path) -> None:
    """`texts` are the sources that are about to be compiled."""
    _run_once(_load_engine)
    for pattern, load in _LOADERS.items():
        if any(re.search(pattern, text) for text in texts):
            _run_once(load)
    if any("dataset(" in text for text in texts) and _has_long_table(data_directory):
        _run_once(_load_pandas)
