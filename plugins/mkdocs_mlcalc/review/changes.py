"""Compare two builds' listings. Lines play no part, so rewording and moving show nothing."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

type Entry = dict[str, Any]
type Listing = dict[str, list[Entry]]
type Pair = tuple[Entry | None, Entry | None]
type _Getter = Callable[[Entry], str]


@dataclass(frozen=True)
class Change:
    kind: str  # a key of the listing
    old: Entry | None
    new: Entry | None

    @property
    def entry(self) -> Entry:
        return self.new or self.old or {}


def _create_getter(*names: str) -> _Getter:
    """The first of these fields that an entry has a value for."""
    return lambda entry: next((str(entry[name]) for name in names if entry.get(name)), "")


_get_text = _create_getter("text")
# For each kind of entry: its name, and the value that is compared.
_COMPARISONS: dict[str, tuple[_Getter, _Getter]] = {
    "numbers": (_create_getter("expression"), _get_text),
    "blocks": (lambda _: "", lambda block: "" if block["varies"] else block["output"]),
    "claims": (lambda claim: claim["expression"].rpartition(",")[0], _get_text),
    "keys": (_create_getter("id"), _get_text),
    "figures": (_create_getter("id", "name"), _create_getter("digest")),
    "givens": (lambda _: "", _get_text),
    "opt_outs": (_create_getter("page"), lambda _: "lesson: false"),
    "mistakes": (_get_text, _get_text),
    "unread_statements": (_get_text, _get_text),
    "unchecked_formulas": (_get_text, _get_text),
}


def find_changes(old: Listing, new: Listing) -> list[Change]:
    """In the order of their pages and lines."""
    changes = []
    for kind, getters in _COMPARISONS.items():
        before, after = (
            [_summarize_entry(e, *getters) for e in _list_entries(side, kind)]
            for side in (old, new)
        )
        changes += [
            Change(kind, *pair)
            for pair in _pair_entries(before, after)
            if len({entry["shown"] if entry else "" for entry in pair}) > 1
        ]
    return sorted(changes, key=lambda change: (change.entry["page"], change.entry["line"]))


def _list_entries(listing: Listing, kind: str) -> list[Entry]:
    """The keys of a template's variants make one entry, or one edit would fill twenty rows."""
    if kind != "keys":
        return listing.get(kind, [])
    variants: dict[str, list[Entry]] = defaultdict(list)
    for key in listing.get(kind, ()):
        variants[key["id"]].append(key)
    texts = {id: [key["text"] for key in keys] for id, keys in variants.items()}
    return [keys[0] | {"text": repr(texts[id]), "keys": texts[id]} for id, keys in variants.items()]


def _summarize_entry(entry: Entry, get_name: _Getter, get_value: _Getter) -> Entry:
    # A figure's digest and a key mean nothing apart from their name; a number's text does.
    is_renamable = "kind" in entry or "code" in entry
    form = next((field for field in ("rows", "steps") if field in entry), "value")
    identity = (form, entry.get("question")) if is_renamable else get_name(entry)
    return entry | {"name": get_name(entry), "shown": get_value(entry), "identity": identity}


# Entries are paired by the first of these lists of fields in which they agree.
_PAIRING_FIELDS = (
    ("page", "name", "shown", "sentence"),
    ("page", "section", "name", "template"),
    ("page", "name", "shown"),
    ("page", "section", "name"),
    ("page", "name"),
    ("name", "shown"),
    ("page", "shown", "identity"),
    ("page", "section", "identity"),
)


def _pair_entries(old: list[Entry], new: list[Entry]) -> list[Pair]:
    pairs: list[Pair] = []
    for fields in _PAIRING_FIELDS:
        candidates: dict[object, deque[Entry]] = defaultdict(deque)
        for entry in old:
            candidates[tuple(map(entry.get, fields))].append(entry)
        unmatched = []
        for entry in new:
            matches = candidates[tuple(map(entry.get, fields))]
            # Without a sentence, only an equal value can show which entry is which.
            if matches and ("template" not in fields or "template" in entry):
                pairs.append((matches.popleft(), entry))
            else:
                unmatched.append(entry)
        old, new = [entry for remaining in candidates.values() for entry in remaining], unmatched
    return [*pairs, *((entry, None) for entry in old), *((None, entry) for entry in new)]
