"""Tell HTML from other text in angle brackets, such as the token `<unk>`."""

import re
from collections import Counter
from collections.abc import Iterator

HTML_TAG = r"<(?P<slash>/?)(?P<name>[a-zA-Z][^\s<>/]*)(?P<attributes>[\s/][^<>]*)?>"
_OPTIONAL_END = "br col dd dt hr li option p tbody td tfoot th thead tr wbr"
_VOID_WITH_ATTRIBUTES = "area base embed img input link meta source track"
_PAIRED = (
    "a abbr address article aside audio b bdi bdo big blockquote button canvas caption center "
    "cite code colgroup data datalist del details dfn dialog div dl em fieldset figcaption figure "
    "font footer form h1 h2 h3 h4 h5 h6 header hgroup i iframe ins kbd label legend main map mark "
    "math menu meter nav noscript object ol optgroup output picture pre progress q rp rt ruby s "
    "samp script section select small span strike strong style sub summary sup svg table template "
    "textarea time tt u ul var video"
)
_PAIRED_NAMES = frozenset(_PAIRED.split())
_ELEMENT_NAMES = _PAIRED_NAMES | frozenset(_OPTIONAL_END.split())
_FOREIGN_CONTENT = re.compile(r"<(svg|math)\b.*?</\1>", re.S)


def find_element_names(text: str) -> frozenset[str]:
    """HTML's own, and those that `text` uses as SVG, as MathML or as a custom element."""
    names = re.findall(r"</(\w+-[\w-]+)>", text) + re.findall(r"<([\w-]+)\s[^<>]*=[\"']", text)
    names += [name for name in _VOID_WITH_ATTRIBUTES.split() if f"<{name} " in text]
    for content in _FOREIGN_CONTENT.finditer(text):
        names += re.findall(r"<(\w+)", content[0])
    # With a space inside, <s> and </s> are a language model's tokens, not struck-out text.
    tokens = {"s"} if "<s> " in text or " </s>" in text else set()
    return (_ELEMENT_NAMES | {name.lower() for name in names}) - tokens


def check_html_tags(prose: str) -> Iterator[tuple[int, str]]:
    """A tag with no end tag would vanish, and restyle the rest of the page."""
    tags = [tag for tag in re.finditer(HTML_TAG, prose) if tag["name"].lower() in _PAIRED_NAMES]
    closed_names = Counter(tag["name"].lower() for tag in tags if tag["slash"])
    opened_names = Counter(tag["name"].lower() for tag in tags if not tag["slash"])
    for tag in tags:
        name = tag["name"].lower()
        if not (closed_names[name] and opened_names[name]) and not tag[0].endswith("/>"):
            missing_tag = f"<{name}>" if tag["slash"] else f"</{name}>"
            message = (
                f"<{tag['slash']}{name}> is read as HTML, and has no {missing_tag}. "
                "Add that tag, or put the text in backticks to show it."
            )
            yield tag.start(), message
