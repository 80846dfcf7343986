"""A question's or a card's HTML, for a program that has none of our styles and typesets TeX."""

import base64
import re
from collections.abc import Callable
from functools import cache

from selectolax.lexbor import LexborNode

from mkdocs_mlcalc.engine.html_text import parse_html, replace_with_html
from mkdocs_mlcalc.export.mathjax_tex import convert_to_mathjax
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.palette import CSS_VARIABLES
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY

_CELL_STYLE = "padding:.2em .6em;border-bottom:1px solid #999"
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_WRAPPERS = "ml-scroll, ml-figure, ml-code, ml-slides, ml-aside, ml-widget, span.ml-unbroken"


def _create_data_url(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def convert_to_portable_html(
    html: str, get_image_url: Callable[[bytes], str] = _create_data_url
) -> str:
    """`get_image_url` is given each picture as an SVG file."""
    if "<" not in html:
        return html
    root = parse_html(html)
    for maths in root.css("ml-math"):
        maths.replace_with(rf"\({convert_to_mathjax(maths.css('annotation')[0].text())}\)")
    for display in root.css("ml-scroll.ml-display"):
        tex = escape_html(display.text().removeprefix(r"\(").removesuffix(r"\)"))
        replace_with_html(display, rf"<div>\[{tex}\]</div>")
    for panels in root.css("div.ml-panels"):
        replace_with_html(panels, _convert_to_images(panels, get_image_url))
    for listing in root.css("div.highlight"):
        replace_with_html(listing, f"<pre>{escape_html(listing.text().rstrip())}</pre>")
    for blank in root.css("span.ml-blank"):
        blank.replace_with("_" * 8)  # Moodle puts its answer box here
    for caption in root.css("figcaption"):
        if not caption.text().strip():
            caption.decompose()
    for cell in root.css("td, th"):
        is_numeric = cell.attributes.get("class") == "ml-figures"
        cell.attrs["style"] = _CELL_STYLE + ";text-align:right" * is_numeric
    for element in root.css(".ml-figures, .ml-data, .ml-table, .ml-working, .ml-figure"):
        del element.attrs["class"]
    for wrapper in root.css(_WRAPPERS):
        wrapper.unwrap(delete_empty=True)
    return root.inner_html or ""


def _convert_to_images(panels: LexborNode, get_image_url: Callable[[bytes], str]) -> str:
    images, alt = "", escape_html(panels.attributes.get("aria-label") or "")
    for svg in (child for child in panels.iter() if child.tag == "svg"):
        attributes = "".join(
            f' {name}="{escape_html(v or "")}"' for name, v in svg.attributes.items()
        )
        body = (svg.inner_html or "").replace("&nbsp;", "\u00a0")  # XML has no such entity
        file = f"<svg {_NAMESPACES}{attributes}><style>{_get_picture_style()}</style>{body}</svg>"
        url = get_image_url(file.encode())
        images += f'<img src="{url}" alt="{"" if images else alt}" style="max-width:100%">'
    return images


@cache
def _get_picture_style() -> str:
    """The site's own rules for plots and diagrams, in the light colours."""
    (stylesheet,) = (BUNDLE_DIRECTORY / "site").glob("main-*.css")
    rules = re.findall(
        r"(?<=\})\.ml-(?:plot|diagram)[^{}]*\{[^{}]*\}", stylesheet.read_text("utf-8")
    )
    colours = "".join(f"{name[4:-1]}:{colour};" for colour, name in reversed(CSS_VARIABLES.items()))
    defaults = "background:var(--ml-paper);fill:var(--ml-ink);stroke-linejoin:round"
    return f":root{{{colours}{defaults}}}{''.join(rules)}"
