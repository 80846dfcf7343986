import shutil
from pathlib import Path

import pandas as pd
import pytest

from courses import REPOSITORY

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def galton():
    counts = pd.read_csv(FIXTURES / "galton.csv")
    return counts.loc[counts.index.repeat(counts["count"]), ["parent", "child"]]


@pytest.fixture
def penguins():
    return pd.read_csv(FIXTURES / "penguins.csv")


@pytest.fixture
def course_with_figures(course):
    """The `course` fixture, with this repository's plots, diagrams and widgets."""
    shutil.copytree(REPOSITORY / "figures", course.root / "figures", dirs_exist_ok=True)
    return course


@pytest.fixture
def render_text(course):
    """Return a function that builds a lesson from Markdown and returns its visible text."""
    return lambda markdown: course.build(markdown).read_text()
