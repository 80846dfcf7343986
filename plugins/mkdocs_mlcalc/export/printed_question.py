"""A question as it is printed, and its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.questions import Option, Part, Question, QuestionKind, Variant
from mlcalc.display import show

_INSTRUCTIONS: dict[QuestionKind, str] = {
    "single": "Tick one box.",
    "multiple": "Tick every box that applies.",
    "true-false": "True or false? Tick one box.",
    "faulty-line": "Tick the faulty line.",
    "matching": "Write the matching letter in each box.",
    "sorting": "Write the letter of its group in each box.",
    "ordering": "Write the letters in the right order.",
}
_PARTIAL_CREDIT_RULES: dict[QuestionKind, str] = {
    "multiple": "Give the share of right boxes ticked, less the share of wrong ones, or zero.",
    "matching": "Each right letter earns an equal share.",
    "sorting": "Each right letter earns an equal share.",
    "ordering": "Each letter that directly follows the right one earns an equal share.",
}
_TICK_BOX = '<span class="ml-tick"></span>'


def compute_sort_key(seed: str, *ids: str) -> str:
    """A pseudorandom key that depends on nothing else, so editing one question moves no other."""
    return compute_digest(seed, *ids)


@dataclass(frozen=True)
class PrintedQuestion:
    question: Question
    seed: str

    def _shuffle_items[T: (Part, Option, Variant)](self, parts: Sequence[T]) -> list[T]:
        return sorted(
            parts, key=lambda part: compute_sort_key(self.seed, self.question["id"], part["id"])
        )

    @cached_property
    def variant(self) -> Variant:
        return self._shuffle_items(self.question["variants"])[0]

    @cached_property
    def letters(self) -> dict[str, tuple[str, str]]:
        """The letter and the HTML of each option, target or step, by its id, as printed."""
        variant = self.variant
        parts: list[Part] = [*variant.get("options", ()), *variant.get("targets", ())]
        if self.question["kind"] not in ("true-false", "faulty-line", "sorting"):
            parts = self._shuffle_items(parts or variant.get("steps", []))
        if parts == variant.get("steps"):
            parts = [*parts[1:], parts[0]]
        return {part["id"]: (_get_letter(index), part["html"]) for index, part in enumerate(parts)}

    @cached_property
    def _items(self) -> list[tuple[str, str, str]]:
        """The HTML, the right letter and the explanation of each, as printed."""
        items = {item["id"]: item for item in self.variant.get("items", ())}
        shuffled_items = (
            items[part["id"]] for part in self._shuffle_items(list[Part](items.values()))
        )
        return [
            (item["html"], self.letters[item["target"]][0], item["why"]) for item in shuffled_items
        ]

    def render_question(self, label: str, note: str = "") -> str:
        variant, kind = self.variant, self.question["kind"]
        instruction = (
            variant["key"]["precision"] if "key" in variant else _INSTRUCTIONS.get(kind, "")
        )
        body = variant[
            "prompt"
        ] + f'<p class="ml-instruction">{escape_html(instruction)}</p>' * bool(instruction)
        return _render_section(
            label, note, body + self._render_answer_space(), f"ml-{kind}-question"
        )

    def _render_answer_space(self) -> str:
        variant = self.variant
        if "options" in variant:
            return _render_rows(
                [f"{_TICK_BOX}<b>{n}</b><div>{html}</div>" for n, html in self.letters.values()]
            )
        lettered = _render_rows(
            [f"<b>{n}</b><div>{html}</div>" for n, html in self.letters.values()]
        )
        if "items" in variant:
            items = _render_rows([f"{_TICK_BOX}<div>{html}</div>" for html, _, _ in self._items])
            return f'<div class="ml-two-lists">{items}{lettered}</div>'
        if "steps" in variant:
            return (
                f'{lettered}<p class="ml-reply">{" → ".join([_TICK_BOX] * len(self.letters))}</p>'
            )
        before, after = (
            (variant["key"]["before"], variant["key"]["after"]) if "key" in variant else ("", "")
        )
        line = f'{escape_html(before)} <span class="ml-rule"></span> {escape_html(after)}'
        return f'<p class="ml-reply ml-written">Answer: {line}</p>'

    def format_answer(self) -> str:
        """In a few characters."""
        variant = self.variant
        if "key" in variant or "accept" in variant:
            return escape_html(variant["key"]["text"] if "key" in variant else variant["accept"][0])
        if "steps" in variant:
            return " → ".join(self.letters[step["id"]][0] for step in variant["steps"])
        if "items" in variant:
            return ", ".join(letter for _, letter, _ in self._items)
        right_options = sorted(self.letters[o["id"]] for o in variant["options"] if o["right"])
        return ", ".join(
            html if self.question["kind"] == "true-false" else n for n, html in right_options
        )

    def render_marking(self, label: str, note: str) -> str:
        """The answer, how its marks are shared, and why it is right."""
        variant, rule = self.variant, _PARTIAL_CREDIT_RULES.get(self.question["kind"], "")
        if (key := variant.get("key")) and key["tolerance"]:
            low, high = (show(key["value"] + s * key["tolerance"], 12).text for s in (-1, 1))
            rule = f"Accept {low} to {high}."
        if others := variant.get("accept", [])[1:]:
            rule = f"Also accept: {'; '.join(others)}."
        options = sorted((self.letters[o["id"]], o["why"]) for o in variant.get("options", ()))
        mistakes = [*variant.get("mistakes", ()), *variant.get("refuse", ())]
        reasons = [
            *(f"<b>{letter}</b><div>{why}</div>" for (letter, _), why in options if why),
            *(f"<b>{n}</b><div><i>{html}</i> — {why}</div>" for html, n, why in self._items),
            *(f"<b>✗</b><div><b>{escape_html(w['text'])}</b>: {w['why']}</div>" for w in mistakes),
        ]
        instruction = f'<span class="ml-instruction">{escape_html(rule)}</span>'
        head = f'<p><b class="ml-key">{self.format_answer()}</b> {instruction}</p>'
        return _render_section(
            label, note, head + variant["solution"] + _render_rows(reasons), "ml-marking"
        )


def _get_letter(index: int) -> str:
    return ascii_uppercase[index % 26] * (1 + index // 26)


def _render_rows(rows: list[str]) -> str:
    return f'<div class="ml-rows">{"".join(f"<div>{row}</div>" for row in rows)}</div>'


def _render_section(label: str, note: str, body: str, kind: str) -> str:
    margin = f"<div><b>{label}</b><small>{note}</small></div>"
    return f'<section class="ml-printed {kind}">{margin}<div>{body}</div></section>'
