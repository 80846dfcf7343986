"""Small courses for tests, built by the real MkDocs."""

import html
import json
import re
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from mkdocs_mlcalc.cli import main

REPOSITORY = Path(__file__).parents[2]
TWO_HOUSES = (
    '{% set model = mlcalc.fit_line([1, 2], [300, 500], x_unit="ksqft", y_unit="kUSD") %}\n'
)


def extract_text(markup):
    """The visible text of HTML, with each formula as its TeX."""
    markup = re.sub(
        r"<ml-math>.*?<annotation[^>]*>(.*?)</annotation>.*?</ml-math>", r"\1", markup, flags=re.S
    )
    markup = re.sub(
        r"<ml-(outline|continue|chapter) .*?</ml-\1>|"  # navigation, which repeats the headings
        r"<svg.*?</svg>|<script.*?</script>|<!--.*?-->|<a class=\"headerlink\".*?</a>",
        "",
        markup,
        flags=re.S,
    )
    markup = re.sub(r"</(?:td|th|p|li|div|h\d|dt|dd|pre|figure)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


@dataclass
class Site:
    directory: Path

    def read_html(self, page="lesson"):
        """The page's <article>, without the theme."""
        document = (self.directory / page / "index.html").read_text(encoding="utf-8")
        return document[document.index("<article") : document.index("</article>")]

    def read_text(self, page="lesson"):
        return extract_text(self.read_html(page))

    def read_numbers(self):
        return json.loads((self.directory / "numbers.json").read_text(encoding="utf-8"))

    def read_files(self):
        paths = sorted(path for path in self.directory.rglob("*") if path.is_file())
        return {path.relative_to(self.directory).as_posix(): path.read_bytes() for path in paths}


def build_site(root, site_dir, **overrides):
    """Returns the errors of the build, each as `file:line: message`."""
    with chdir(root):
        config = load_config(str(root / "mkdocs.yml"), site_dir=str(site_dir), **overrides)
        try:
            build(config)
        except Abort as abort:
            return [str(diagnostic) for diagnostic in abort.__context__.diagnostics]
    return []


class TinyCourse:
    """The output of `mlcalc new`, without its example page unless `example` is true."""

    def __init__(self, root, *, example=False):
        self.root = root
        assert CliRunner().invoke(main, ["new", str(root)]).exit_code == 0
        if not example:
            self.write("docs/index.md", "# Home")

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())

    def replace(self, path, old, new):
        text = (self.root / path).read_text(encoding="utf-8")
        assert old in text
        self.write(path, text.replace(old, new).encode())

    def collect_errors(self, lesson=None):
        """Builds the course, after writing `lesson` to docs/lesson.md if it is given."""
        if lesson is not None:
            self.write("docs/lesson.md", lesson)
        return build_site(self.root, self.root / "site")

    def build(self, lesson=None):
        errors = self.collect_errors(lesson)
        assert not errors, "\n".join(errors)
        return Site(self.root / "site")
