"""Make sure that the solution of a number question ends at its key."""

import html
import re
from dataclasses import dataclass

from mkdocs_mlcalc.features.questions.question_context import QuestionContext
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import escape_html
from mlcalc.display.numbers import DEFAULT_FIGURES

_FLOAT_TOLERANCE = 1e-9  # relative
_SCALES = {"k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_ILLUSTRATION = re.compile(r"(?s)<(svg|figcaption|style)\b.*?</\1>")
_GENERATED_ENDING = re.compile(r"</(?:ol>\s*</div|ml-scroll>\s*<figcaption>.*</figure)>\s*$")
_RESULT_BEFORE = re.compile(
    r"(?i)(?:[=≈/]|\\approx|\b(?:answer|result|it) is|\b(?:gives|get|equals|makes))\W*$"
)
_ITEM_BEFORE = re.compile(
    r"(?i)\b(?:chapter|section|step|figure|table|equation|row|column|class|cluster|fold|layer)\W+$"
)
_TEX_ARGUMENT = r"\w|\{(?:[^{}]|\{[^{}]*\})*\}"
_TEX_REWRITES = [
    (r"\\\\\[[^\]]*\]|\\tag\*?\{[^{}]*\}|\\[()]", " "),
    (r"\\times 10\^\{(-?\d+)\}", r"e\1"),
    (rf"[_^]\s*(?:{_TEX_ARGUMENT})", " "),
    (rf"\\[dt]?frac\s*({_TEX_ARGUMENT})\s*({_TEX_ARGUMENT})", r" \1/\2"),
    (r"\\text\b|\\(?=[$%])", ""),
    (r"\\\\|\\[a-zA-Z]+", r"\g<0> "),
    (r"(?<!\\)\\[,;! ]", " "),
    (r"[{}]", ""),
]
_NUMBER = re.compile(
    r"(?P<sign>(?<![\w)])-)?\$?(?<![\w.])(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
    r"(?:\s*e(?P<exponent>-?\d+))?(?P<percent>\s?%|\sper ?cent)?"
    rf"(?:\s?(?P<scale>{'|'.join(_SCALES)})\b)?"
)
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)\b")


@dataclass(frozen=True)
class _PrintedNumber:
    text: str
    value: float
    half_unit: float  # of its last digit
    factors: tuple[float, ...]  # "80%" may answer a question about 0.8, or one about 80
    figure_count: int
    gap: str  # the text between the previous number and this one


def complete_solution(question: QuestionContext, key_text: str, prompt: str, solution: str) -> str:
    """HTML to append to `solution` so that it ends at the key. `prompt` and it have maths as TeX.

    Raises `PageError` if the solution ends at another result.
    """
    definition, key = question.definition, _find_numbers(key_text)[0]
    tolerance = max(definition.tolerance, key.half_unit * (definition.digits is not None))
    tolerance += _FLOAT_TOLERANCE * abs(key.value)

    def is_key(number: _PrintedNumber, *, at_own_precision: bool = False) -> bool:
        """Whether a student who typed `number` would get the mark."""
        return any(
            abs(number.value * factor - key.value * key_factor)
            <= tolerance * key_factor + number.half_unit * factor * at_own_precision
            for factor in number.factors
            for key_factor in key.factors
        )

    numbers = _find_numbers(solution)
    if numbers and is_key(numbers[-1]) and numbers[-1].gap.strip() != "/":
        return ""  # the usual case, for which the prompt need not be read
    inputs = {number.text for number in _find_numbers(prompt)} | {"0", "1", "2"}
    result_count = len(numbers)
    while result_count and not is_key(last := numbers[result_count - 1]):
        if not _is_remark(last, inputs, is_alone=result_count == 1):
            break
        result_count -= 1
    # With no other result, "the recall is 3" states one, even if 3 is also an input.
    if numbers and not result_count and re.search(r"\b(?:is|are)\W*$", numbers[-1].gap):
        result_count = len(numbers)
    ending = _get_last_result(numbers[:result_count])
    if any(map(is_key, ending)):
        return ""
    if _GENERATED_ENDING.search(solution):  # it may go on to results that were not asked for
        ending = numbers
    if ending and not any(
        is_key(number, at_own_precision=number.figure_count >= DEFAULT_FIGURES) for number in ending
    ):
        if definition.solution:
            cause = f"the solution ends at {ending[-1].text}. Correct one, or end it with the key"
        else:
            cause = "the result's working never reaches it. Write a `solution:` that does"
        location = question.locate("solution" if definition.solution else "key")
        raise PageError(f"The key is {key_text}, but {cause}.", location)
    return f"<p>So the answer is {escape_html(key_text)}.</p>"


def _is_remark(number: _PrintedNumber, inputs: set[str], *, is_alone: bool) -> bool:
    """Whether `number` only repeats an input or names an item, as in "so it joins cluster 3"."""
    if _RESULT_BEFORE.search(number.gap) or (is_alone and not re.search("[a-z]", number.gap)):
        return False
    return number.text in inputs or bool(_ITEM_BEFORE.search(number.gap))


def _get_last_result(numbers: list[_PrintedNumber]) -> list[_PrintedNumber]:
    """The last number, the entries of the vector that it ends, or the value of its fraction."""
    if len(numbers) > 1 and numbers[-1].gap.strip() == "/" and numbers[-1].value:
        top, bottom = numbers[-2:]
        return [
            _PrintedNumber(f"{top.text}/{bottom.text}", top.value / bottom.value, 0, (1,), 0, "")
        ]
    start = len(numbers) - 1
    while start > 0 and re.fullmatch(r"\s*(?:[,&]|\\\\)\s*", numbers[start].gap):
        start -= 1
    return numbers[start:]


def _find_numbers(markup: str) -> list[_PrintedNumber]:
    text = html.unescape(
        re.sub(r"<su[bp]>.*?</su[bp]>|<[^<>]*>", " ", _ILLUSTRATION.sub(" ", markup))
    )
    text = re.sub(r" × 10([⁰¹²³⁴-⁹⁻]+)", lambda m: "e" + m[1].translate(_SUPERSCRIPTS), text)
    text = _ORDINAL.sub(" ", text.replace("−", "-").replace("{,}", ","))
    for pattern, replacement in _TEX_REWRITES:
        text = re.sub(pattern, replacement, text)
    numbers, offset = [], 0
    for match in _NUMBER.finditer(text):
        digits, exponent = match["digits"].replace(",", ""), int(match["exponent"] or 0)
        value = float(f"{match['sign'] or ''}{digits}e{exponent}")
        error = float(f"5e{exponent - len(digits.partition('.')[2]) - 1}")
        factors = (1, 0.01 if match["percent"] else _SCALES.get(match["scale"], 1))
        figure_count = len(digits.replace(".", "").lstrip("0"))
        numbers.append(
            _PrintedNumber(
                match[0], value, error, factors, figure_count, text[offset : match.start()]
            )
        )
        offset = match.end()
    return numbers
