"""Refuse a right answer that a student could find by its length alone."""

from mkdocs_mlcalc.engine.html_text import measure_visible_length
from mkdocs_mlcalc.model.questions import Question, Variant

MIN_LENGTH_DIFFERENCE = 12  # characters
MAX_RATIO, MIN_RATIO = 1.3, 0.6  # times the nearest wrong option
MIN_QUESTION_COUNT = 6  # questions


def _measure_options(variant: Variant) -> tuple[list[int], list[int]]:
    options = [
        (option["right"], measure_visible_length(option["html"])) for option in variant["options"]
    ]
    return [n for right, n in options if right], [n for right, n in options if not right]


def check_option_lengths(question: Question) -> str:
    """A message if this question's right options are conspicuously long or short."""
    if question["kind"] not in ("single", "multiple"):
        return ""
    for right, wrong in map(_measure_options, question["variants"]):
        is_longer = min(right) > max(max(wrong) * MAX_RATIO, max(wrong) + MIN_LENGTH_DIFFERENCE)
        is_shorter = max(right) < min(min(wrong) * MIN_RATIO, min(wrong) - MIN_LENGTH_DIFFERENCE)
        if is_longer or is_shorter:
            right_length, wrong_length = (
                (min(right), max(wrong)) if is_longer else (max(right), min(wrong))
            )
            return (
                f"The right answer is given away by its length: {right_length} characters against "
                f"{wrong_length} for the nearest wrong option. Make them alike."
            )
    return ""


def check_bank_lengths(questions: list[Question]) -> str:
    """A message if always choosing the longest option would score well in this bank."""
    single = {
        q["id"]: _measure_options(q["variants"][0]) for q in questions if q["kind"] == "single"
    }
    longest = [id for id, (right, wrong) in single.items() if right[0] > max(wrong)]
    if len(single) < MIN_QUESTION_COUNT or 2 * len(longest) <= len(single):
        return ""
    return (
        f"The longest option is the right one in {len(longest)} of {len(single)} single-choice "
        f"questions, which gives it away. Lengthen a wrong option in some of: {', '.join(longest)}."
    )
