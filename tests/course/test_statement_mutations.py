"""Put one slip into each numeric statement that the course shows, and expect an error at its line.

The slips are made on the TeX, and Python decides which of them change a value, so neither depends
on the reader or the calculator under test.
"""

import html
import json
import math
import re
import zlib
from collections import Counter
from itertools import batched
from random import Random

from courses import REPOSITORY
from mkdocs_mlcalc.course.loader import load_course
from mkdocs_mlcalc.features.widgets.validation import iterate_json_strings
from mkdocs_mlcalc.model.statements import UnreadStatementRecord, VerifiedStatementsRecord

MUTANTS_PER_PAGE = 200
ANNOTATION = re.compile(r"<annotation[^>]*>(.*?)</annotation>", re.S)
RELATION = r"[=<>]|\\(?:approx|leftarrow|[lg]eq?)\b"
SEPARATOR = re.compile(
    rf"({RELATION}|\\\\(?:\[\w+\])?(?![\[\s&]*(?:\\quad|{RELATION}|\w+pt))|[,:]\s*\\q?quad"
    r"|\\(?:begin|end)\{aligned\}|\\text\{[^{}]*: ?\})"
)
LAYOUT = r"\\vphantom\{.*?\}|\\\\(?:\[\w+\])?|\\(?:quad|left|right|[,; ])|&"
NOTATION = r"\\(?:times|div|cdot|[td]?frac|sqrt|ln|max|min|tanh|text)\b|\\sigma(?=\()|e(?=\^)"
NUMBER = r"(?<![\d.])\d+(?:\.\d+)?"
INVALID_SITE = r"(?:\\\\\[|\^\{[^{}]*\})$"  # a row's spacing, or after an exponent
GROUP = r"\s*(\d|\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\})"
TO_PYTHON = [
    (LAYOUT, " "), (r"\\text\{\\%\}", "/100"), (rf"\\[td]?frac{GROUP}{GROUP}", r"((\1)/(\2))"),
    (r"\\times|\\cdot", "*"), (r"\\div", "/"), (r"\^", "**"), (r"\{", "("), (r"\}", ")"),
    (r"\\", ""), (r"\)\s*\(", ")*("),
]  # fmt: skip
FUNCTIONS = {
    "sqrt": math.sqrt, "ln": math.log, "tanh": math.tanh, "e": math.e,
    "sigma": lambda z: 1 / (1 + math.exp(-z)),
}  # fmt: skip
OPERATORS = {
    "+": r"\times ",
    r"\times": "+",
    r"\div": r"\times ",
    "/": r"\times ",
    r"\max": r"\min",
}
MUTATIONS = {
    "sign": (r"[-+]|^(?=[\s&]*\{*\d)", lambda text, _: "+" if text == "-" else "-"),
    "operator": (r"\+|\\times|\\div|/|\\max", lambda text, _: OPERATORS[text]),
    "operand": (NUMBER, lambda text, random: change_digit(text, random)),
    "factor": (rf"(?<=\{{){NUMBER}(?=\}})", lambda text, _: rf"(2 \times {text})"),
    "power": (r"(?<=\^)2|(?<=\d\})(?=\s*(?:[-+=)]|\\times|$))", lambda text, _: "3" if text else "^2"),
}  # fmt: skip


def change_digit(number, random):
    index = random.choice([index for index, digit in enumerate(number) if digit != "."])
    digit = random.choice([digit for digit in "123456789" if digit != number[index]])
    return number[:index] + digit + number[index + 1 :]


def collect_formulas(site):
    """One formula of each shape, from the chapters, the questions and the widgets."""
    formulas = []
    for name, content in site.read_files().items():
        if name.startswith("chapters/") and name.endswith(".html"):
            formulas += map(html.unescape, ANNOTATION.findall(content.decode()))
        elif "/questions/" in name and name.endswith(".jsonz"):
            for _, text in iterate_json_strings(json.loads(zlib.decompress(content))):
                formulas += map(html.unescape, ANNOTATION.findall(text))
        elif "/widgets/" in name and name.endswith(".json"):
            texts = (text for _, text in iterate_json_strings(json.loads(content)))
            formulas += (text for text in texts if re.search(r"\{-?\d", text))
    formulas = [" ".join(tex.replace("{,}", "").split()) for tex in formulas]
    return list({re.sub(rf"\(-{NUMBER}\)|-?{NUMBER}", "0", tex): tex for tex in formulas}.values())


def is_numeric(side):
    notation_only = re.sub(rf"{LAYOUT}|{NOTATION}", "", side)
    return re.search(r"\d", notation_only) and not re.search("[a-zA-Z]", notation_only)


def evaluate_side(side):
    """None for what plain Python cannot read, such as a vector. Its mutants all count."""
    for pattern, replacement in TO_PYTHON:
        side = re.sub(pattern, replacement, side)
    try:
        return float(eval(side.strip(), dict(FUNCTIONS)))
    except Exception:
        return None


def iterate_mutants(tex, random):
    """For each link between two numeric sides, one mutant of each kind that changes a value."""
    parts = SEPARATOR.split(tex)
    for index in range(1, len(parts) - 1, 2):
        if parts[index] not in ("=", r"\approx"):
            continue
        sides = index - 1, index + 1
        if not all(is_numeric(parts[side]) for side in sides):
            continue
        for kind, (pattern, mutate) in MUTATIONS.items():
            sites = [(side, match) for side in sides for match in re.finditer(pattern, parts[side])]
            sites = [(s, m) for s, m in sites if not re.search(INVALID_SITE, parts[s][: m.start()])]
            if not sites:
                continue
            side, match = random.choice(sites)
            text = parts[side]
            mutant = text[: match.start()] + mutate(match[0], random) + text[match.end() :]
            before, after = evaluate_side(text), evaluate_side(mutant)
            if None in (before, after) or not math.isclose(before, after):
                yield kind, "".join([*parts[:side], mutant, *parts[side + 1 :]])


def test_at_least_95_per_cent_of_the_mutants_are_refused_at_their_line(site, course):
    random = Random(0)
    mutants = [mutant for tex in collect_formulas(site) for mutant in iterate_mutants(tex, random)]
    mutants_by_location = {}
    for page_index, batch in enumerate(batched(mutants, MUTANTS_PER_PAGE, strict=False)):
        lines = ["---", "lesson: false", "---", "# Mutants"]
        for kind, tex in batch:
            lines += ["", "$$ " + re.sub(r"\{(?=\{)", "{ ", tex) + " $$"]  # not Jinja's braces
            mutants_by_location[f"docs/page{page_index}.md:{len(lines)}"] = kind, tex
        course.write(f"docs/page{page_index}.md", "\n".join(lines))
    errors = course.collect_errors()
    assert [error for error in errors if '" is false: ' not in error] == []
    locations = {error.partition(": ")[0] for error in errors}
    survivors = [m for location, m in mutants_by_location.items() if location not in locations]
    counts = Counter(kind for kind, _ in mutants)
    print(
        f"{len(mutants) - len(survivors)} of {len(mutants)} refused: {counts}", *survivors, sep="\n"
    )
    assert min(counts[kind] for kind in MUTATIONS) > 50
    assert locations <= set(mutants_by_location)
    assert len(survivors) <= 0.05 * len(mutants)


def test_at_least_95_per_cent_of_the_statements_are_verified(site):
    pages = load_course(REPOSITORY / "mkdocs.yml").all_pages.values()
    verified_count = sum(
        r.count for page in pages for r in page.get_records(VerifiedStatementsRecord)
    )
    unread_count = sum(len(page.get_records(UnreadStatementRecord)) for page in pages)
    assert verified_count >= 0.95 * (verified_count + unread_count) > 0
