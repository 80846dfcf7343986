"""Where things are, in the package, in a course and in its site."""

from pathlib import Path

PLUGIN_DIRECTORY = Path(__file__).parents[1]
BUNDLE_DIRECTORY = PLUGIN_DIRECTORY / "bundle"  # built from web/ when the package is installed

# Relative to docs/.
REFERENCE_URI = "reference.yml"
QUESTIONS_PREFIX = "questions/"
PAPERS_URI = f"{QUESTIONS_PREFIX}papers.yml"

# Relative to the site.
ASSETS_PATH = "assets/mlcalc"
SOURCE_PAGES_PATH = f"{ASSETS_PATH}/source"
PYTHON_PATH = f"{ASSETS_PATH}/python"
PRACTICE_PATH = f"{ASSETS_PATH}/practice"
WIDGETS_PATH = f"{ASSETS_PATH}/widgets"
EXPLANATIONS_PATH = f"{ASSETS_PATH}/explanations"
MATERIALS_PATH = f"{ASSETS_PATH}/materials"

# The default names of the exports.
BOOK_FILE, FORMULA_SHEET_FILE, ANKI_FILE = "book.pdf", "formula-sheet.pdf", "flashcards.apkg"

STAGING_PREFIX = ".mlcalc-staging-"  # of the directory in which a new site is written


def is_bank_uri(uri: str) -> bool:
    is_yaml = uri.endswith((".yml", ".yaml"))
    return uri.startswith(QUESTIONS_PREFIX) and is_yaml and uri != PAPERS_URI


def get_bank_name(uri: str) -> str:
    """Such as "regression" or "exam/regression"."""
    return uri.removeprefix(QUESTIONS_PREFIX).rpartition(".")[0]


def is_exam_bank(name: str) -> bool:
    """A bank in a subdirectory is excluded from quizzes."""
    return "/" in name


def get_relative_name(path: Path, root: Path) -> str:
    """Relative to `root` if possible, so that a copy of a course can use a copy of its cache."""
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
