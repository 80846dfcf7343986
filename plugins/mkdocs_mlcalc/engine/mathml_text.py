"""Read typeset maths as plain text, for contents, titles, search results and alt text."""

import re
import unicodedata
lazy from xml.etree import ElementTree

_MATHML = re.compile(r"<semantics>(.*?)<annotation", re.S)
_COMBINING_ACCENTS = {"^": "\u0302", "ˉ": "\u0304", "‾": "\u0304", "~": "\u0303", "˙": "\u0307"}
_SCRIPTS = {
    "^": dict(zip("0123456789+−()inT⊤′∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵀᵀ′°", strict=True)),
    "_": dict(zip("0123456789+−()ijkn", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₙ", strict=True)),
}
_SCRIPT_SIGNS = {
    "msub": "_", "msup": "^", "msubsup": "_^", "munder": "_", "mover": "^", "munderover": "_^",
}  # fmt: skip
_SPACED_OPERATORS = frozenset("=≈≠<>≤≥+×→←∈")
_GROUPS = frozenset({"mrow", "mstyle", "mpadded", "mtd"})
_TERM_STARTS = _SPACED_OPERATORS | frozenset("−±,;:([{")
_TERM_ENDS = _SPACED_OPERATORS | frozenset("−±,;:)]}.")
_OPERAND = re.compile(r"[\d.,]+|∂?\w?[\u0300-\u036f\u20d7]?(?:[₀-ₙᵢⱼ]*|_[^\W\d_]+)|[∞∗]|\([^()]*\)")
UNREADABLE_FORMULA = "[formula]"


class _UnsupportedLayoutError(Exception):
    """One line of text would change the meaning."""


def convert_to_text(katex_html: str) -> str:
    """The MathML in `katex_html` on one line, with the brackets that its layout implies."""
    mathml = "".join(_MATHML.findall(katex_html))
    try:
        text = _convert_element(ElementTree.fromstring(f"<mrow>{mathml}</mrow>"))
    except _UnsupportedLayoutError:
        return UNREADABLE_FORMULA
    return unicodedata.normalize("NFC", " ".join(text.replace("\u2061", " ").split()))


def format_script(sign: str, text: str) -> str:
    """`sign` is "^" for a superscript, or "_" for a subscript."""
    text = text.strip("\u2061 ")
    characters, glyphs = "".join(text.split()), _SCRIPTS[sign]
    if all(character in glyphs for character in characters):
        return "".join(glyphs[character] for character in characters)
    is_simple = len(text) == 1 or (sign == "_" and text.isalpha())
    return sign + (text if is_simple else f"({text})")


def _convert_element(element: ElementTree.Element) -> str:
    tag, text = element.tag, element.text or ""
    if tag in _GROUPS or (tag == "menclose" and element.get("notation") == "box"):
        return _convert_row(element)
    if tag == "mtable":
        return _convert_table(element)
    if tag == "msqrt":
        return "√" + _bracket_compound(_convert_row(element))
    parts = [_convert_element(child) for child in element]
    if tag in _SCRIPT_SIGNS:
        return _convert_scripts(element, parts)
    if tag == "mfrac" and element.get("linethickness") == "0px":
        return " choose ".join(map(_bracket_compound, parts))
    if tag == "mfrac":
        return "/".join(map(_bracket_compound, parts))
    if tag == "mroot":
        return f"({_bracket_compound(parts[0])}^(1/{_bracket_compound(parts[1])}))"
    if tag == "mspace" or (tag == "mo" and text in _SPACED_OPERATORS):
        return "; " if element.get("linebreak") else f" {text} "
    if tag not in ("mi", "mn", "mo", "mtext", "mphantom"):
        raise _UnsupportedLayoutError(tag)
    separator = " " * (element.get("separator") == "true")
    return "" if tag == "mphantom" else text + "".join(parts) + separator


def _list_row_items(row: ElementTree.Element) -> list[ElementTree.Element]:
    """A group draws nothing, so its children are neighbours of the group's neighbours."""
    return [item for e in row for item in (_list_row_items(e) if e.tag in _GROUPS else [e])]


def _convert_row(row: ElementTree.Element) -> str:
    items = _list_row_items(row)
    parts = [_convert_element(item) for item in items]
    for index, item in enumerate(items):
        before = "".join(parts[:index]).rstrip()[-1:] or "("
        after = "".join(parts[index + 1 :]).lstrip()[:1] or ")"
        starts_term = before in _TERM_STARTS or item.tag == "msqrt"
        ends_term = after in _TERM_ENDS
        if item.tag == "mfrac" and before.isdecimal() and re.fullmatch(r"\d+/\d+", parts[index]):
            raise _UnsupportedLayoutError("a mixed number, or a product")
        if item.tag in ("mfrac", "msqrt") and not (starts_term and ends_term):
            parts[index] = f"({parts[index]})"
        elif item.tag in _SCRIPT_SIGNS and not ends_term and re.search("[_^]", parts[index]):
            parts[index] += " "
        elif item.get("width") in ("1em", "2em") and item.tag == "mspace" and not starts_term:
            is_in_text = any(e.tag == "mtext" for e in items[max(index - 1, 0) : index + 2])
            parts[index] = " " if is_in_text or after in _SPACED_OPERATORS | {")"} else "; "
    return "".join(parts)


def _convert_scripts(element: ElementTree.Element, parts: list[str]) -> str:
    base, *scripts = parts
    if scripts[0] in ("⏟", "⏞"):
        return base
    if base and len(element[0]) == 2 and element[0][1].text in ("⏟", "⏞"):
        return base  # the script is the brace's label
    if element.get("accent") or element.get("accentunder"):
        accent = _COMBINING_ACCENTS.get(scripts[0], scripts[0])
        if scripts[0] == "‾" and base.isalnum() and len(base) > 1:
            return "".join(f"{character}\u0305" for character in base)
        if len(base) != 1 or not unicodedata.combining(accent[:1] or " "):
            raise _UnsupportedLayoutError(accent)
        return base + accent
    items = _list_row_items(element[0]) if element[0].tag in _GROUPS else [element[0]]
    if items and items[-1].tag in ("mfrac", "msqrt", "msup", "msubsup"):
        base = f"({base})"
    signs = _SCRIPT_SIGNS[element.tag]
    return base.rstrip("\u2061 ") + "".join(map(format_script, signs, scripts, strict=True))


def _convert_table(table: ElementTree.Element) -> str:
    rows = [[_convert_row(cell).strip() for cell in row] for row in table]
    if not table.get("columnalign", "").startswith("right left"):  # a matrix, or cases
        return "; ".join(", ".join(filter(None, row)) for row in rows)
    text = ""
    for row in rows:
        # In aligned equations, a row with no left side continues the previous row.
        text += "; " if text and row[0] else " "
        pairs = (" ".join(row[index : index + 2]) for index in range(0, len(row), 2))
        text += "; ".join(filter(str.strip, pairs))
    return text


def _bracket_compound(text: str) -> str:
    text = text.strip()
    return text if _OPERAND.fullmatch(text) else f"({text})"
