"""Practice data as files of the site.

Typeset maths is repetitive, so compression makes a template about thirty times smaller on any
host and on a phone that saves the course. The suffix is not `.gz`, which some hosts decompress.
"""

import json
import zlib

from mkdocs_mlcalc.model.paths import PRACTICE_PATH


def get_practice_path(name: str) -> str:
    return f"{PRACTICE_PATH}/{name}.jsonz"


def pack_practice_file(name: str, data: object) -> dict[str, bytes]:
    """The file's content, by its path in the site."""
    return {get_practice_path(name): compress_json(data)}


def compress_json(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return zlib.compress(text.encode())
