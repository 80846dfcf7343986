"""The web app manifest, which lets a student install a course on a phone's home screen."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.hosts.app_icons import ICONS, render_icons
from mkdocs_mlcalc.model.palette import PAPER
from mkdocs_mlcalc.model.paths import ASSETS_PATH

WEB_MANIFEST_FILE = "manifest.webmanifest"
ICONS_PATH = f"{ASSETS_PATH}/app"
DEFAULT_COLOUR = "#14284b"  # --ml-bar of web/src/styles/palette.css
_DEFAULT_LOGO = "material/library"  # as in the theme's header
_HEX_COLOUR = r"\s*:\s*#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b"


def create_web_app_files(course: Course) -> dict[str, bytes]:
    """Return the manifest and its icons, by their paths in the site."""
    config = course.project.config
    colour, logos = _find_theme_colour(config), list(_read_logos(config))
    icons = course.cache.get_or_compute(
        ("app-icons",), compute_digest(colour, repr(logos)), lambda: render_icons(logos, colour)
    )
    # Every URL is relative, and `id` defaults to `start_url`, so any base path works.
    manifest = {
        "name": config.site_name,
        "short_name": re.split(r"[,:] | [-–—|(]", config.site_name)[0],
        "description": config.site_description or "",
        "lang": config.theme.get("language") or "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": PAPER,
        "icons": [
            {
                "src": f"{ICONS_PATH}/{name}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "maskable" if name.startswith("maskable") else "any",
            }
            for name, (size, _) in ICONS.items()
            if not name.startswith("apple")
        ],
    }
    files = {f"{ICONS_PATH}/{name}": content for name, content in icons.items()}
    if not Path(config.docs_dir, WEB_MANIFEST_FILE).is_file():  # a course may have its own
        files[WEB_MANIFEST_FILE] = json.dumps(manifest, ensure_ascii=False).encode()
    return files


def format_web_app_links(root_url: str) -> str:
    """Return the elements for the head of a page from which `root_url` leads to the site."""
    return (
        f'<link rel="manifest" href="{root_url}{WEB_MANIFEST_FILE}">'
        f'<link rel="apple-touch-icon" href="{root_url}{ICONS_PATH}/apple-touch-icon.png">'
    )


def _read_file(config: MkDocsConfig, path: str) -> bytes:
    """Return the file at `path` in the docs or the theme, or nothing, as for a URL."""
    files = (Path(root, path.lstrip("/")) for root in (config.docs_dir, *config.theme.dirs))
    return next((file.read_bytes() for file in files if file.is_file()), b"")


def _read_logos(config: MkDocsConfig) -> Iterator[tuple[bytes, bool]]:
    """Yield the candidates for `render_icons`, best first."""
    theme = config.theme
    glyph, favicon = (theme.get("icon") or {}).get("logo"), theme.get("favicon")
    for path, is_glyph in (
        (theme.get("logo"), False),
        (glyph and f".icons/{glyph}.svg", True),
        (favicon != "assets/images/favicon.png" and favicon, False),  # not the theme's own
        (f".icons/{_DEFAULT_LOGO}.svg", True),
    ):
        if path and (content := _read_file(config, path)):
            yield content, is_glyph


def _find_theme_colour(config: MkDocsConfig) -> str:
    """Return the header's colour in `extra_css`, else `palette.primary`, as #rrggbb."""
    styles = b"".join(_read_file(config, path) for path in config.extra_css)
    match = re.search(f"--(?:ml-bar|md-primary-fg-color){_HEX_COLOUR}".encode(), styles)
    palettes = config.theme.get("palette") or {}
    primary = (palettes[0] if isinstance(palettes, list) else palettes).get("primary")
    if primary and not match:
        selector = re.escape(f"[data-md-color-primary={primary.replace(' ', '-').lower()}]")
        paths = (Path(root).glob("assets/stylesheets/palette.*.css") for root in config.theme.dirs)
        styles = b"".join(path.read_bytes() for matches in paths for path in matches)
        match = re.search(f"{selector}{{--md-primary-fg-color{_HEX_COLOUR}".encode(), styles)
    if not match:  # the theme defines white and black by a hue
        return {"white": PAPER, "black": "#14151a"}.get(primary or "", DEFAULT_COLOUR)
    digits = match[1].decode().lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
