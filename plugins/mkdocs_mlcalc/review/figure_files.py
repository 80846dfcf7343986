"""Write the old and the new picture of each changed figure, for the report to link to."""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from mkdocs_mlcalc.features.figures.svg import pin_light_scheme
from mkdocs_mlcalc.review.changes import Entry

GALLERY_NAME = "figures.html"
MAX_STEM_LENGTH = 80
_PANEL_GAP = 16  # pixels
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_GALLERY = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Changed figures</title>
<style>
body {{ font-family: system-ui, sans-serif; margin: 1rem auto; max-width: 75rem; padding: 0 1rem }}
h2 {{ font-size: 1rem; font-weight: 500; margin-top: 2rem }}
div {{ display: flex; flex-wrap: wrap; gap: 1rem 2rem }}
figure {{ margin: 0 }}
img {{ max-width: 100% }}
</style>
<h1>Changed figures</h1>
{sections}
</html>
"""


class FigureFiles:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._files: dict[str, str] = {}
        self._gallery: dict[str, str] = {}  # the pictures' HTML, by their heading

    def add_figure(self, entry: Entry, side: str, svgs: list[str]) -> str:
        """`side` is "old" or "new". Returns the file's URL."""
        heading = f"{entry.get('caption', '')} ({entry['file']}:{entry['line']})"
        stem = re.sub(r"[^\w-]+", "-", entry["name"])[:MAX_STEM_LENGTH]
        if (name := f"{stem}.{side}.svg") in self._files:
            name = f"{stem}.{len(self._files)}.{side}.svg"
        self._files[name] = _join_panels(svgs)
        image = f'<img src="{quote(name)}" alt="The {side} picture">'
        html = f"<figure><figcaption>{side.title()}</figcaption>{image}</figure>"
        self._gallery[heading] = self._gallery.get(heading, "") + html
        return self._get_url(name)

    def write_files(self) -> str:
        """Replaces those of an earlier report. Returns the gallery's URL, or "" without one."""
        for pattern in ("*.old.svg", "*.new.svg", GALLERY_NAME):
            for path in self._directory.glob(pattern):
                path.unlink()
        if not self._files:
            return ""
        sections = (
            f"<h2>{escape(title)}</h2><div>{html}</div>" for title, html in self._gallery.items()
        )
        gallery = _GALLERY.format(sections="\n".join(sections))
        self._directory.mkdir(parents=True, exist_ok=True)
        for name, content in (self._files | {GALLERY_NAME: gallery}).items():
            (self._directory / name).write_text(content, encoding="utf-8")
        return self._get_url(GALLERY_NAME)

    def _get_url(self, name: str) -> str:
        """Relative to the working directory, if the file is inside it."""
        path = (self._directory / name).resolve()
        is_inside = path.is_relative_to(Path.cwd())
        return quote(path.relative_to(Path.cwd()).as_posix()) if is_inside else path.as_uri()


def _join_panels(svgs: list[str]) -> str:
    """One file that needs no style sheet, with the panels side by side."""
    body, right, bottom = "", 0, 0
    for svg in svgs:
        width, height = map(int, re.findall(r'width="(\d+)" height="(\d+)"', svg)[0])
        body += f'<g transform="translate({right})">{svg}</g>'
        right, bottom = right + width + _PANEL_GAP, max(bottom, height)
    size = f'viewBox="0 0 {right} {bottom}" width="{right}" height="{bottom}"'
    return pin_light_scheme(f'<svg {_NAMESPACES} font-family="sans-serif" {size}>{body}</svg>')
