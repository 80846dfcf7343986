"""Parse final HTML, to read it as text or to convert it."""

lazy from selectolax.lexbor import LexborHTMLParser, LexborNode

_BLOCK_ELEMENTS = "td, th, p, li, div, pre"


def parse_html(html: str) -> LexborNode:
    """An element whose children are the nodes of `html`."""
    body = LexborHTMLParser(f"<body>{html}").body
    assert body
    return body


def replace_with_html(node: LexborNode, html: str) -> None:
    for child in list(parse_html(html).iter(include_text=True)):
        node.insert_before(child)
    node.decompose()


def replace_maths_with_tex(root: LexborNode) -> None:
    for maths in root.css("ml-math"):
        maths.replace_with(rf"\({maths.css('annotation')[0].text()}\)")


def extract_text(html: str) -> str:
    """On one line, with each piece of maths as its TeX."""
    replace_maths_with_tex(root := parse_html(html))
    return _join_text(root)


def measure_visible_length(html: str) -> int:
    """Maths counts as the characters that it draws, not as its TeX."""
    root = parse_html(html)
    for mathml in root.css("math"):
        mathml.decompose()
    return len(_join_text(root))


def _join_text(root: LexborNode) -> str:
    for element in root.css(_BLOCK_ELEMENTS):
        element.insert_child(" ")
    return " ".join(root.text().split())
