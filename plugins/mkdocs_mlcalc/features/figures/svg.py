"""Minify the SVG that matplotlib and Graphviz write, for use inline beside others."""

import re

from mkdocs_mlcalc.model.palette import CSS_VARIABLES, PAPER

ID_PREFIX = "@ml-id@"  # replaced on the page, where one picture may occur twice
PIXELS_PER_POINT = 1.35  # on a wide screen
_UNUSED_ELEMENTS = re.compile(
    r"<!--.*?-->|<(metadata|title|style)\b.*?</\1>|<defs>\s*</defs>", re.S
)
_GEOMETRY = re.compile(
    r'(\s(?:d|x|y|cx|cy|rx|ry|points|width|height)="|translate\(|rotate\()([^")]*)'
)
_DECIMAL = re.compile(r"-?\d+\.\d+")
_TAG = re.compile(r"(<\w+\s[^>\0]+>)")  # one that has attributes


def minify_svg(svg: str, box: tuple[float, float, float, float], css_class: str) -> str:
    """`box` is the part to show: left, top, width and height, in points."""
    body = svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
    body = _UNUSED_ELEMENTS.sub("", _UNUSED_ELEMENTS.sub("", body))
    referenced_ids = dict.fromkeys(re.findall(r'(?:url\(#|href="#)([\w-]+)', body))
    ids = {name: f"{ID_PREFIX}{index}" for index, name in enumerate(referenced_ids)}
    parts = _TAG.split(re.sub(r">\s*\n\s*<", "><", body))
    if tags := parts[1::2]:  # all at once, joined by a character that XML cannot contain
        parts[1::2] = _minify_tags("\0".join(tags), ids).split("\0")
    body = "".join(parts).replace("<g/>", "")
    view = " ".join(f"{round(side, 1):g}" for side in box)
    size = f'width="{box[2] * PIXELS_PER_POINT:.0f}" height="{box[3] * PIXELS_PER_POINT:.0f}"'
    return f'<svg class="{css_class}" viewBox="{view}" {size} aria-hidden="true">{body}</svg>'


def pin_light_scheme(svg: str) -> str:
    """Give a minified `svg` the light scheme's palette and background in both colour schemes."""
    colours = {variable: colour for colour, variable in reversed(CSS_VARIABLES.items())}
    style = "".join(f"{variable[4:-1]}:{colour};" for variable, colour in colours.items())
    return svg.replace(" viewBox=", f' style="{style}background:{PAPER}" viewBox=', 1)


def _minify_tags(tags: str, ids: dict[str, str]) -> str:
    tags = _GEOMETRY.sub(lambda m: m[1] + _DECIMAL.sub(_round_match, " ".join(m[2].split())), tags)
    tags = re.sub(r'\sid="([^"]*)"', lambda m: f' id="{ids[m[1]]}"' if m[1] in ids else "", tags)
    tags = re.sub(r'(url\(#|href="#)([\w-]+)', lambda m: m[1] + ids[m[2]], tags)
    tags = re.sub(r"#[0-9a-f]{6}\b", lambda colour: CSS_VARIABLES.get(colour[0], colour[0]), tags)
    tags = re.sub(
        r"""font-family: [^;"]*;? ?| font-family="[^"]*"| transform="rotate\(-0 [^)]*\)\"""",
        "",
        tags,
    )
    # xlink:href stays: Material takes a plain href for a link, and stops on it.
    return tags.replace(": ", ":").replace("; ", ";")


def _round_match(number: re.Match[str]) -> str:
    return f"{float(number[0]):.1f}".removesuffix(".0")
