"""Find numbers that an author typed where a reader would see them."""

import re
from collections.abc import Iterator, Sequence

from mkdocs_mlcalc.checks.exponents import (
    TEX_GROUP,
    find_typed_superscripts,
    mask_notation_exponents,
)
from mkdocs_mlcalc.checks.markdown_regions import (
    CODE_ANNOTATION,
    SILENT_MASK,
    TEX_COMMENT_LINE,
    Region,
    split_regions,
)
from mkdocs_mlcalc.checks.number_words import RESULT_NOUN, find_spelled_amounts
from mkdocs_mlcalc.checks.unspaced_scripts import LETTER_MASK, SCALE_SUFFIX, mask_unspaced_letters

_NUMERAL = re.compile(
    r"(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)*(?:[eE][-+]?\d+)?"
    r"|(?<![\w.)\]])\.\d+|[¼¾⅐-⅞]"
)
_CURRENCY = r"(?:[$€£¥₹៛]|\b(?:USD|EUR|GBP|KHR)\s?)"
_CURRENCY_BEFORE = re.compile(rf"{_CURRENCY} ?[-−]?\Z")
_SCALE_AFTER = re.compile(
    rf"\s?(?:\\?%|‰|[€£¥₹៛]|{SCALE_SUFFIX})|(?:[kKMB]|bn)\b|×(?!\s?\d)|[\s-]+"
    r"(?:per ?cent|hundred|thousand|[mb]illion|trillion|dollars?|euros?|USD|EUR|GBP|KHR)\b"
)
_TEX_SCALE_AFTER = re.compile(r"(?:\s|\\[,; ])*(?:\\%|\\text\{\s*(?:k|M|thousand|[mb]illion)\})")
_UNIT_AFTER = re.compile(r"[\s-]*(?:k?sq|square|ft|feet|[kcm]?m|kg|g|people|times)(?:\b|ft|[²2])")
_PLURAL_AFTER = re.compile(r"\s+(?!(?:was|is|has|as|its|this|thus|across)\b)[a-z]+[^\Wsu]s\b")
_DATE_BEFORE = re.compile(r"\b(?:in|since|until|by|the|before|after|during|of)\s+$", re.I)
_AMOUNT_BEFORE = re.compile(
    rf"(?:[=≈×+]|\b(?:costs?|equals|gives|is|are|{RESULT_NOUN} was|an? {RESULT_NOUN} of))\s*$"
)
_IDENTIFIER_BEFORE = re.compile(r"(?:[^\W\d_]\w*|\b[A-Z][A-Za-z]*[A-Z]-|[^\W\d_]\w*\d\.)\Z")
_LABELS = (
    "chapter|section|step|slide|figure|fig\\.|table|version|page|pp?\\.|equation|exercise|question"
    "|lab|lecture|week|part|stage|appendix|plot|python"
)
# The largest number that each label can have. Above it, as in "step 340", it is an amount.
_LABEL_LIMITS = {"step": 20, "stage": 20, "part": 20}
_DEFAULT_LABEL_LIMIT = 99
_UNLIMITED_LABELS = ("page", "p", "pp", "slide", "version", "python")
_DETERMINER_BEFORE = re.compile(r"\b(?:the|this|each|an?|per)\s+\Z", re.I)
_MONTH = "(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
_LABEL_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3})?|0)(?:\.\d{1,2})*(?![\d%]|[,.]\d)"
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_ALLOWED_IN_PROSE = re.compile(
    "|".join([
        rf"\b(?i:(?:{_LABELS})s)\s+{_LABEL_NUMBER}(?:(?:,\s+|\s*[-–]\s*|,?\s+(?:and|to|or)\s+){_LABEL_NUMBER})+",
        rf"\b(?i:{_LABELS})\s+{_LABEL_NUMBER}\s+to\s+{_LABEL_NUMBER}",
        rf"(?:\b(?i:(?:{_LABELS})s?)\s+|§+\s*){_LABEL_NUMBER}(?:\s*[-–]\s*{_LABEL_NUMBER})?",
        r"^#+[ \t]+\d{1,2}(?:\.\d{1,2})*\.?(?=[ \t]+\S)",
        r"\b\d+(?:st|nd|rd|th)\b|\b\d+-fold\b|\b\d-?D\b",
        r"\b(?:1[5-9]|20)\d\d(?:s\b|-\d\d-\d\d\b|[-–]\d\d\b)",
        rf"\b\d\d?\s+(?:{_MONTH})\b|\b(?:{_MONTH})\s+\d\d?\b",
    ]),
    re.M,
)  # fmt: skip
_INVISIBLE_MARKUP = re.compile(
    "|".join([
        r"(?<=\]\()(?:[^()\s]|\([^()\s]*\))+",  # a link's target
        r"^[ \t]*\[(?!\^)[^\]\n]+\]:[ \t]*\S*[/.#]\S*|\[\^[^\]\s]+\]|(?<=\])\[[^\]\n]*\]",
        r"\b(?:https?://|www\.|mailto:)[^\s<>]+|&(?!#4[89];|#5[0-7];)#?\w+;|:[a-z]+(?:-\w+)+:|-8<-",
        r"<(?P<hidden>style|script)\b(?s:.*?)</(?P=hidden)>|<sub>[^\s<]*</sub>",
        r"""</?[a-zA-Z][\w-]*(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[^\s>]+))?)*\s*/?>""",
        r"""\{:?\s*(?:(?:[#.][a-zA-Z_0-9][\w:.-]*|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s}]+))\s*)+\}""",
    ]),
    re.M,
)  # fmt: skip
_LIST_NUMBER = re.compile(
    rf"^[ \t>{SILENT_MASK}]*(?:[-*+][ \t]+)?(\d{{1,3}})[.)](?=[ \t]+\S)", re.M
)
_VISIBLE_ATTRIBUTE = re.compile(r"""\b(?:alt|title|aria-label|placeholder)=("[^"]*"|'[^']*')""")
_ALLOWED_IN_TEX = re.compile(
    rf"_\s*(?:\d+|{TEX_GROUP})"
    r"|\\[dt]?frac\s*[012]\s*[012]|\\sqrt\[\d\]|\\tag\*?\{[^{}]*\}|\{#\w+\}"
    r"|[\d.]+\s*(?:pt|em|ex|mu)\b"
)
_BRACE_LABEL = re.compile(r"\\(?:under|over)brace(?:[^_^]|[_^][^{])*?\}([_^])")
_SINGLE_NUMBER = re.compile(rf"\s*[-−+]?{_CURRENCY}?[-−]?[\d.][\d.,\s]*(?:[eE][-+]?\d+)?[%kM]?\s*")


def find_typed_numbers(text: str, notation: Sequence[str] = ()) -> Iterator[tuple[int, str]]:
    """The offset and spelling of each numeral in the Markdown `text` that is not allowed."""
    text = mask_unspaced_letters(mask_notation(text, notation))
    prose = []
    for region in split_regions(text):
        region_text = text[region.start : region.end]
        prose.append(region_text if region.kind == "prose" else SILENT_MASK * len(region_text))
        if region.kind == "fence":
            for title in _VISIBLE_ATTRIBUTE.finditer(region_text.partition("\n")[0]):
                yield from ((region.start, number) for _, number in _find_in_prose(title[1]))
        yield from (
            (region.inner_start + offset, number) for offset, number in _find_in_region(region)
        )
    yield from _find_in_prose("".join(prose))


def mask_notation(text: str, notation: Sequence[str]) -> str:
    """`text` at the same offsets, without the phrases of the `notation` setting."""
    for phrase in notation:
        pattern = r"\s+".join(map(re.escape, phrase.split()))
        text = re.sub(rf"(?<!\d)(?<!\d[.,]){pattern}(?![.,]?\d)", _mask_match, text)
    return text


def describe_typed_number(number: str) -> str:
    return (
        f'"{number}" is a typed number. Compute it with mlcalc, mark an example\'s input with '
        "given(...), or cite it with fact(...) or const(...)."
    )


def _find_in_region(region: Region) -> Iterator[tuple[int, str]]:
    if region.kind in ("maths", "display"):
        # The label under a brace is written as a subscript, but is read as text.
        tex = _BRACE_LABEL.sub(lambda brace: brace[0][:-1] + " ", region.inner)
        tex = mask_notation_exponents(TEX_COMMENT_LINE.sub(_mask_match, tex))
        tex = re.sub(r"\\[a-zA-Z]+(?=\d)", _mask_match, _ALLOWED_IN_TEX.sub(_mask_match, tex))
        yield from _find_numerals(tex, maths=True)
    elif region.kind == "fence":
        code = mask_notation_exponents(CODE_ANNOTATION.sub(_mask_match, region.inner))
        yield from _find_numerals(
            _ALLOWED_IN_PROSE.sub(_mask_match, _INVISIBLE_MARKUP.sub(_mask_match, code))
        )
    elif region.kind == "code" and _SINGLE_NUMBER.fullmatch(region.inner):
        yield from _find_numerals(region.inner)


def _find_in_prose(text: str) -> Iterator[tuple[int, str]]:
    text = _INVISIBLE_MARKUP.sub(_mask_except_visible_attributes, mask_notation_exponents(text))
    visible = _mask_list_numbers(text)
    yield from find_spelled_amounts(visible)
    yield from find_typed_superscripts(visible)
    yield from _find_numerals(_ALLOWED_IN_PROSE.sub(_mask_unless_amount, visible))


def _mask_list_numbers(text: str) -> str:
    """A sentence that wraps just before its last number resembles a list, but continues none."""
    list_numbers = {0}

    def mask_item(item: re.Match[str]) -> str:
        number, previous_lines = (
            int(item[1]),
            text[max(0, item.start() - 200) : item.start()].split("\n"),
        )
        starts_block = (
            len(previous_lines) < 2
            or not previous_lines[-2].strip(" \t>")
            or previous_lines[-2].endswith(":")
        )
        if number in list_numbers or number - 1 in list_numbers or starts_block:
            list_numbers.add(number)
            return _mask_match(item)
        return item[0]

    return _LIST_NUMBER.sub(mask_item, text)


def _find_numerals(text: str, *, maths: bool = False) -> Iterator[tuple[int, str]]:
    for match in _NUMERAL.finditer(text):
        before, after = text[max(0, match.start() - 24) : match.start()], text[match.end() :][:40]
        currency = _CURRENCY_BEFORE.search(before)
        scale = (_TEX_SCALE_AFTER if maths else _SCALE_AFTER).match(after)
        if (
            not currency
            and _IDENTIFIER_BEFORE.search(before)
            and match[0].replace(".", "").isdigit()
        ):
            continue
        is_bare = not currency and not scale
        if is_bare and len(match[0]) == 1 and match[0].isdecimal() and int(match[0]) <= 2:
            continue
        if is_bare and not maths and _is_year(match[0], before, after):
            continue
        yield (
            match.start(),
            (currency[0] if currency else "") + match[0] + (scale[0] if scale else ""),
        )


def _is_year(number: str, before: str, after: str) -> bool:
    if not _YEAR.fullmatch(number) or _UNIT_AFTER.match(after) or _AMOUNT_BEFORE.search(before):
        return False
    if before.endswith(LETTER_MASK) or after.startswith(LETTER_MASK):
        return False  # these scripts mark a year with a word, and that form is already masked
    return bool(_DATE_BEFORE.search(before) or not _PLURAL_AFTER.match(after))


def _mask_match(match: re.Match[str]) -> str:
    return SILENT_MASK * len(match[0])


def _mask_unless_amount(match: re.Match[str]) -> str:
    after = match.string[match.end() :][:40]
    is_amount = _SCALE_AFTER.match(after) or _UNIT_AFTER.match(after) or _exceeds_label(match)
    return match[0] if is_amount else _mask_match(match)


def _exceeds_label(match: re.Match[str]) -> bool:
    """Whether `match` is a label with a number that cannot be an item's, as in "step 0.01"."""
    label = re.match(rf"(?:{_LABELS})", match[0].lower())
    if not label or (name := label[0].rstrip(".")) in _UNLIMITED_LABELS:
        return False
    limit = _LABEL_LIMITS.get(name, _DEFAULT_LABEL_LIMIT)
    if _DETERMINER_BEFORE.search(match.string, max(match.start() - 8, 0), match.start()):
        limit = _LABEL_LIMITS["step"]  # "the table 34 rows", but also "the chapter 4 exercises"
    numbers = [number.replace(",", "") for number in re.findall(_LABEL_NUMBER, match[0])]
    is_step_size = name == "step" and any(number.startswith("0.") for number in numbers)
    return is_step_size or any(int(number.partition(".")[0]) > limit for number in numbers)


def _mask_except_visible_attributes(match: re.Match[str]) -> str:
    masked = _mask_match(match)
    for visible in _VISIBLE_ATTRIBUTE.finditer(match[0]):
        masked = masked[: visible.start(1)] + visible[1] + masked[visible.end(1) :]
    return masked
