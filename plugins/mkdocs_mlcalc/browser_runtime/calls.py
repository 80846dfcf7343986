"""Entry point of the Pyodide worker."""

import json
from pkgutil import resolve_name


def call_target(target: str, arguments: str) -> str:
    """Call `target`, such as "module:function", with the JSON-encoded `arguments`."""
    return json.dumps(resolve_name(target)(*json.loads(arguments)), allow_nan=False)
