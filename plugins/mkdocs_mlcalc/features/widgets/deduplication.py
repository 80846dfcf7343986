"""Keep the prepared states small, by writing each part that they share only once."""

import json
from typing import Any

MIN_SHARED_LENGTH = 40  # characters


def dump_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


class SharedParts:
    """In the result of `deduplicate`, `{"$": k}` stands for `parts[k]`."""

    def __init__(self) -> None:
        self.parts: list[Any] = []
        self._indices: dict[str, int] = {}

    def deduplicate(self, value: Any) -> Any:
        if isinstance(value, dict):
            value = {key: self.deduplicate(item) for key, item in value.items()}
        elif isinstance(value, list):
            if value and not isinstance(value[0], int | float):
                value = [self.deduplicate(item) for item in value]
        elif not isinstance(value, str) or len(value) < MIN_SHARED_LENGTH:
            return value
        if len(text := repr(value)) < MIN_SHARED_LENGTH:
            return value
        if text not in self._indices:
            self._indices[text] = len(self.parts)
            self.parts.append(value)
        return {"$": self._indices[text]}
