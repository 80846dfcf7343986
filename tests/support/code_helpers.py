"""Helpers for tests of runnable code blocks and exercises."""

import html
import json
import re

from courses import REPOSITORY
from mkdocs_mlcalc.model.paths import ASSETS_PATH

# Read from the manual, so that the tests verify its example.
MEAN_EXERCISE = re.search(
    r"```yaml\n(.*?)```", (REPOSITORY / "docs/manual/code.md").read_text(encoding="utf-8"), re.S
)[1]


def parse_code_configs(markup):
    """Return the parsed `data-json` of each <ml-code> element in `markup`."""
    attributes = re.findall(r"<ml-code data-json='([^']*)'", markup)
    return [json.loads(html.unescape(text)) for text in attributes]


def load_resource(site, value):
    """Return a setup step or the generated inputs, which a string names by their asset's path."""
    is_path = isinstance(value, str)
    return json.loads((site.directory / ASSETS_PATH / value).read_bytes()) if is_path else value


def wait_for_instant_navigation(page):
    """Material follows a link without a reload only after it has loaded the sitemap."""
    page.wait_for_function(
        "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('sitemap.xml'))"
    )
