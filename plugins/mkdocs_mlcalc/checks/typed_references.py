"""Find the figures, tables and sections that an author refers to by a typed number."""

import re
from collections.abc import Iterator, Sequence

from mkdocs_mlcalc.checks.markdown_regions import SILENT_MASK, VALUE_MASK, split_regions
from mkdocs_mlcalc.checks.numerals import mask_notation
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.label_records import LabelRecord, TypedReferenceRecord

_NUMBER = r"\d{1,2}(?:\.\d{1,2})*(?![\d%]|[,.]\d)"
_SPACE = r"(?:\s|&nbsp;)"
_REFERENCE = re.compile(
    rf"(?P<kind>\b(?i:figure|table|(?:sub)?section)(?P<plural>s)?{_SPACE}"
    rf"|\b(?i:figs?|sect?|tab)\.|\bFigs?{_SPACE}|§+){_SPACE}*(?P<numbers>{_NUMBER}"
    rf"(?:(?(plural)(?:,?\s+(?:and|to|or)\s+|,\s+|\s*[-–]\s*)|(?:\s+to\s+|[-–])){_NUMBER})*)"
)
_KINDS = {"f": "Figure", "t": "Table", "s": "section", "§": "section"}
# Most builds need none of the patterns below, so each is compiled on first use.
_SENTENCE_BREAK = (
    r"(?<!\bal)(?<!\b[A-Za-z])(?<!\b[Ff]ig)[.!?]\s+(?=[A-Z])|\n\s*\n|\n\s*(?:[-*+|]|\d+\.) "
)
# A caption or a heading that the author numbered: "**Figure 1:** ..." under a Markdown image.
_CAPTION_BEFORE = (
    r"(?:\A|\n\s*\n|[)}>|]\n|\n(?=[ \t]*[*_#]))[ \t#*_]*\Z|!\[\Z|caption>\s*(?:<\w+>)?\Z"
    r"|/// *[\w-]*caption\s+\Z"
)
_CAPTION_AFTER = r"[*_]*(?::|\.[*_]* +\S|\s[-–—]\s|\]\(|[ \t]*(?:\n\s*\n|\Z))"
_DETERMINER_BEFORE = r"(?i)\b(?:an?|the|this|that|each|per)\s+\Z"
_WORK = (
    r"(?:(?:text|hand|note)?book|paper|article|report|study|thesis|manual|guide|documentation|docs"
    r"|standard|specification|licen[cs]e|slides|notes|handout|syllabus|original|survey)"
)
_NAME = r"(?!(?:Chapter|Section|Figure|Table|In|By|Since|Until|From|See|As|The)s?\b)[A-Z][\w-]+"
_OTHER_WORK_AFTER = (
    rf"[a-z]?[*_)]*,?\s+(?:of|in|from)\s+(?:the\s+)?(?:[*_\[\"“{VALUE_MASK}]|{_NAME})"
    r"|[^\[\]]*\]\(https?:"
)
_OTHER_WORK_BEFORE = (
    rf"(?:\b(?:[Tt]heir|[Hh]is|[Hh]er|[Ii]ts|{_WORK}(?:['’]s|,)|{_NAME}['’]s?"
    r"|[A-Z]{2,}\w*(?: \d+)?,?)"
    rf"|(?:\(|[a-z,;:]\s+|\b(?:In|See)\s+){_NAME},?"
    rf"|\A\W*(?!(?:\w+ly|However|Now|Here|Next|First|Second|Third|Then|So|Again|Also|Thus|Therefore"
    rf"|Instead|Below|Above|Later|Earlier|Meanwhile|Still|Indeed|Moreover|Overall)\b){_NAME},"
    rf"|(?<![*_])[*_],|\(https?:\S+\),?)\s+\(?\Z"
)
_CITATION = (
    rf"\bet al\b|{_NAME}[*_]?,?\s+\(?(?:1[5-9]|20)\d\d\b"
    rf"|\b(?:[Ii]n|of|[Ff]rom)\s+(?:the|that|their|his|her|your)\s+(?:[\w-]+\s+)?{_WORK}\b"
)


def find_typed_references(
    masked_text: str, start: SourceLocation, notation: Sequence[str], text: str = ""
) -> Iterator[LabelRecord | TypedReferenceRecord]:
    """Those to this course, and the captions that the author numbered.

    `text` has the line breaks that masking removed, if any.
    """
    if not _REFERENCE.search(masked_text):
        return
    prose = "".join(
        region.inner if region.kind == "prose" else SILENT_MASK * (region.end - region.start)
        for region in split_regions(mask_notation(masked_text, notation))
    )
    for match in _REFERENCE.finditer(prose):
        before, after = (
            prose[max(match.start() - 200, 0) : match.start()],
            prose[match.end() :][:200],
        )
        kind, numbers = _KINDS[match[0][0].lower()], re.findall(_NUMBER, match["numbers"])
        location = start.locate_offset(text or masked_text, match.start())
        is_noun = (
            match[0][0].islower() and "." not in match[0] and re.search(_DETERMINER_BEFORE, before)
        )
        if re.search(_CAPTION_BEFORE, before) and re.match(_CAPTION_AFTER, after):
            yield LabelRecord(f"{kind} {numbers[0]}", location=location)
        elif not is_noun and not _cites_other_work(before, after):
            yield from (TypedReferenceRecord(f"{kind} {n}", location=location) for n in numbers)


def _cites_other_work(before: str, after: str) -> bool:
    before, after = re.split(_SENTENCE_BREAK, before)[-1], re.split(_SENTENCE_BREAK, after)[0]
    # In "Figure 1.4 and Table 1.2 of Bishop", the work follows the last reference.
    rest = re.sub(rf"\A(?:,?\s+(?:(?:and|or)\s+)?{_REFERENCE.pattern})+", "", after)
    return bool(
        re.match(_OTHER_WORK_AFTER, rest)
        or re.search(_OTHER_WORK_BEFORE, before)
        or re.search(_CITATION, f"{before} {after}")
    )
