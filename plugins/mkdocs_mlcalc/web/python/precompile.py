"""Compile a zip of modules to bytecode. Runs in Pyodide, so the bytecode matches its version."""

import marshal
from collections.abc import Callable
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompile(
    source: str, target: str, include: Callable[[str], bool] = bool, optimize: int = 0
) -> None:
    """Write `target` uncompressed, since gzip compresses a whole archive better than each file."""
    with ZipFile(source) as modules, ZipFile(target, "w") as compiled:
        for name in filter(include, sorted(modules.namelist())):
            content = modules.read(name)
            if name.endswith(".py"):
                with suppress(SyntaxError):  # one broken module must not stop the others
                    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                    name, content = name + "c", UNCHECKED_HEADER + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), content)
