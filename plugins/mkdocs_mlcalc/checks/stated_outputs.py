"""Read a comment that states an output, such as `# prints 161.0`, and compare it with a value."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.number_words import RESULT_NOUN

MAX_COMPARED_VALUES = 1_000  # of one array
_NUMBER = r"[-−+]?[$€£]?(?:\d+(?:\.\d+|\.(?![.\w]))?|\.\d+)(?:e[-+]?\d+)?"
_GROUPED_NUMBER = r"[-−+]?[$€£]?\d{1,3}(?:,\d{3})+(?:\.\d+)?"
_NUMBER_IN_TEXT = re.compile(rf"(?<![\w.]){_NUMBER}")
_SEPARATOR = r"(?:[\s,()\[\]]|\.\.\.|…)"
_OUTPUT_MARKER = re.compile(
    r"(?:(?:this|it|which)\s+)?(?:(?:should|will)\s+)?(?:expected\s+)?"
    r"(?:prints?|printed|outputs?|out|shows?|displays?)\b\s*:?\s*|[=-]+>\s*|→\s*",
    re.I,
)
_VALUE_MARKER = re.compile(
    r"(?:returns?|gives|equals|result|answer|expected|(?:should|will) (?:be|give|return))\b"
    r"\s*:?\s*|=\s*",
    re.I,
)
_SUBJECT = re.compile(
    r"(?:so\s+)?(?:the\s+)?(?P<subject>[^\W\d]\w*(?: [^\W\d]\w*){0,2}?)"
    r"(?:\s*[:=]\s*|\s+(?:is|was|are|of)\s+|\s+)"
    r"(?=about|approx|roughly|around|[-−+$€£~≈\[(]|\.?\d)",
    re.I,
)
# These words explain a value, as in "0.5 means chance", and do not state that it is the output.
_CONDITION = "(?:is|are|means?|would|if|when|unless|for|or|to|by|at|per)"
_VALUE = re.compile(
    r"(?P<approximately>(?:about|approx(?:\.|imately)?|roughly|around|[~≈])\s*)?(?:"
    rf"(?P<scalar>{_GROUPED_NUMBER}|{_NUMBER})(?P<percent>\s?%)?(?P<truncated>\.\.\.|…)?"
    rf"(?P<unit>(?:\s+(?!{_CONDITION}\b)[^\W\d]+){{1,4}})?"
    rf"|(?:array|np\.\w+)?(?P<sequence>[(\[](?:{_SEPARATOR}|{_NUMBER}(?={_SEPARATOR}))*[)\]])"
    rf"|(?P<several>{_NUMBER}(?:,?\s+{_NUMBER})+)"
    r"""|(?P<word>True|False|'[^']*'|"[^"]*"|(?:\{['"\d]|\[['"])[^.…]*[\]}])"""
    r")(?:\.?|[,;:]\s+\D.*|\s+\(.*\)|\s+(?:[-–—]|because|since|as)\s.*)"
)
_PUNCTUATION = re.compile(r"""[\s,'"]""")
_WORD = re.compile(r"[^\W_]+")
_GENERIC_SUBJECT = re.compile(rf"it|this|that|which|value|shape|{RESULT_NOUN}")


@dataclass(frozen=True)
class Observation:
    """What a statement printed or evaluated to, copied before later code can modify it."""

    text: str
    sequences: tuple[Sequence[float], ...]  # its numbers as printed, its elements and its shape
    is_scalar: bool
    is_container: bool

    @classmethod
    def from_value(cls, value: Any) -> Observation:
        text = str(value)
        sequences: list[Sequence[float]] = [
            [float(_parse_number(number)) for number in _NUMBER_IN_TEXT.findall(text)]
        ]
        if grouped := re.findall(_GROUPED_NUMBER, text):
            sequences.append([float(_parse_number(number)) for number in grouped])
        shape = getattr(value, "shape", ())
        if isinstance(shape, tuple) and shape:
            sequences.append(shape)
            if np.prod(shape) <= MAX_COMPARED_VALUES and (
                type(value) is np.ndarray or hasattr(value, "iloc")
            ):
                array = np.asarray(value)
                sequences += [array.ravel().tolist()] if array.dtype.kind in "biuf" else []
        elif isinstance(value, list | tuple | set | dict):
            sequences.append([len(value)])
        is_container = bool(shape) or isinstance(value, list | tuple)
        return cls(text, tuple(sequences), isinstance(value, Real), is_container)


@dataclass(frozen=True)
class StatedOutput:
    value: Mapping[str, str]  # the groups of _VALUE
    is_marked: bool  # the comment says that it is an output
    has_subject: bool

    @property
    def is_approximate(self) -> bool:
        return bool(self.value["approximately"])

    @property
    def is_bare(self) -> bool:
        """Whether the comment is only the value."""
        return not self.has_subject and not self.value["unit"]

    def repeats_input(self, literals: Sequence[float]) -> bool:
        """As "3 rows" does beside `head(3)`, or "80%" beside `0.8 * n`."""
        is_described = self.value["unit"] or self.value["percent"] or self.has_subject
        scalar = self.value["scalar"]
        return bool(is_described and scalar) and any(self._is_equal(scalar, n) for n in literals)

    def is_contradicted(self, observations: Sequence[Observation], *, is_printed: bool) -> bool:
        """Whether it can be compared with some of `observations`, and matches none."""
        if any(map(self._is_match, observations)):
            return False
        return any(self._is_comparable(observation, is_printed) for observation in observations)

    def _is_match(self, observation: Observation) -> bool:
        if word := self.value["word"]:
            return _PUNCTUATION.sub("", word) in _PUNCTUATION.sub("", observation.text)
        text = self.value["scalar"] or self.value["sequence"] or self.value["several"]
        runs = [_NUMBER_IN_TEXT.findall(part) for part in re.split(r"\.\.\.|…", text)]
        if self.value["scalar"]:
            runs = [[text]]
        is_whole = self.value["sequence"] and len(runs) == 1 and observation.is_container
        return self._is_range(runs[0], observation) or any(
            all(self._contains_run(sequence, run) for run in runs)
            for sequence in observation.sequences
            if not is_whole or len(sequence) == len(runs[0])
        )

    def _is_comparable(self, observation: Observation, is_printed: bool) -> bool:
        """False if the comment can be read as something other than this value."""
        if word := self.value["word"]:
            is_boolean = word in ("True", "False")
            return observation.text in ("True", "False") if is_boolean else is_printed
        if self.value["scalar"]:
            return self._is_comparable_scalar(observation, is_printed)
        has_numbers = bool(
            _NUMBER_IN_TEXT.search(self.value["sequence"] or self.value["several"])
            and observation.sequences[0]
        )
        return has_numbers and (is_printed or observation.is_container)

    def _is_comparable_scalar(self, observation: Observation, is_printed: bool) -> bool:
        printed_numbers = observation.sequences[0]
        if self.is_marked and not self.value["unit"]:
            return bool(printed_numbers) and (is_printed or observation.is_scalar)
        if (
            not (observation.is_scalar or (is_printed and len(printed_numbers) == 1))
            or not printed_numbers
        ):
            return False
        stated, actual = _parse_number(self.value["scalar"]), printed_numbers[0]
        if self.value["percent"]:
            return is_printed or not actual.is_integer()  # a count may be 20% of something
        if not self.value["unit"]:
            return True
        # "5 folds" describes the code, but "161 cm" beside 168.25 is a stale value.
        is_count = "." not in self.value["scalar"]
        if is_count and len(self.value["unit"].split()) > 1:
            return False
        return not is_count or (stated > 2 and actual / 2 <= stated <= actual * 2)

    def _is_range(self, numbers: list[str], observation: Observation) -> bool:
        """Whether it is an interval, such as [0, 1], that holds the values."""
        if len(numbers) != 2 or not re.fullmatch(r"[(\[][^,]+,[^,]+[)\]]", self.value["sequence"]):
            return False
        low, high = (float(_parse_number(number)) for number in numbers)
        values = (
            observation.sequences[-1]
            if len(observation.sequences) > 2
            else observation.sequences[0]
        )
        is_conventional = low in (0, -high) and len(values) != 2
        return is_conventional and all(low <= value <= high for value in values)

    def _contains_run(self, sequence: Sequence[float], run: list[str]) -> bool:
        starts = range(len(sequence) - len(run) + 1)
        return any(
            all(map(self._is_equal, run, sequence[s : s + len(run)], strict=True)) for s in starts
        )

    def _is_equal(self, spelling: str, actual: float) -> bool:
        """At the precision of `spelling`."""
        stated = _parse_number(spelling)
        if self.is_approximate and "." not in spelling:
            stated = stated.normalize()  # "about 170" has two significant digits
        last_digit = 10.0 ** min(int(stated.as_tuple().exponent), sys.float_info.max_10_exp)
        tolerance = last_digit * (1 if self.is_approximate or self.value["truncated"] else 0.5)
        scales = (1, 100) if self.value["percent"] else (1,)
        return any(
            abs(actual * scale - float(stated)) <= tolerance * (1 + 1e-9) for scale in scales
        )


def parse_stated_output(comment: str, code: str) -> StatedOutput | None:
    """`code` is the commented statement, whose words may name the value: "mean is 161"."""
    marker = _OUTPUT_MARKER.match(comment) or _VALUE_MARKER.match(comment)
    rest = comment[marker.end() :] if marker else comment
    if value := _VALUE.fullmatch(rest):
        return StatedOutput(value.groupdict(""), is_marked=bool(marker), has_subject=False)
    subject = _SUBJECT.match(rest)
    if not subject or not (value := _VALUE.fullmatch(rest[subject.end() :])):
        return None
    known_words = {word.removesuffix("s") for word in _WORD.findall(code.lower())}
    words = _WORD.findall(subject["subject"].lower())
    is_quoted_output = marker and ":" in marker[0] and ":" in subject[0]  # "Output: Mean: 161"
    if is_quoted_output or all(
        w.removesuffix("s") in known_words or _GENERIC_SUBJECT.fullmatch(w) for w in words
    ):
        return StatedOutput(value.groupdict(""), is_marked=bool(marker), has_subject=True)
    return None


def starts_with_output_marker(comment: str) -> bool:
    return bool(_OUTPUT_MARKER.match(comment))


def _parse_number(spelling: str) -> Decimal:
    return Decimal(re.sub(r"[,$€£]", "", spelling).replace("−", "-"))
