"""The exceptions that mlcalc raises. Each message states the cause and then the fix."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """An argument is invalid, or has no defined result."""


class UnitError(InputError):
    """A unit is missing, unknown or of the wrong dimension."""


class OutOfRangeError(InputError):
    """A model's input is far outside the range of its training data."""


def suggest_name(name: str, known: Iterable[str]) -> str:
    """Return a hint for an unknown `name`: the closest of `known`, or a list of them.

    >>> suggest_name("slop", ["slope", "bias"])
    'Did you mean "slope"?'
    """
    names = sorted(known)
    if matches := get_close_matches(name, names, n=1):
        return f'Did you mean "{matches[0]}"?'
    if not names:
        return "There are none yet."
    return f"Choose from: {', '.join(names[:12])}{', ...' if len(names) > 12 else '.'}"


def require_known(name: str, known: Collection[str], kind: str) -> None:
    """Raise InputError with a suggestion unless `name` is in `known`.

    `kind` is the noun that the message uses, such as "column".
    """
    if not isinstance(name, str) or name not in known:
        raise InputError(f'There is no {kind} "{name}". {suggest_name(str(name), known)}')
