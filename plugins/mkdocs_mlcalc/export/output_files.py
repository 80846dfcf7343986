"""Write the files of an export atomically, without replacing anyone else's."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex

from mkdocs_mlcalc.export.signature import has_valid_signature, sign_content
from mkdocs_mlcalc.model.diagnostics import UsageError


def write_output_files(files: Mapping[Path, bytes], export_name: str, *, force: bool) -> None:
    """No file is replaced until all have been checked, and written under temporary names."""
    for path, content in files.items():
        with _report_os_error(path):
            _validate_target(path, content, export_name, force=force)
    with ExitStack() as cleanup:
        temporary_paths = {}
        for path, content in files.items():
            with _report_os_error(path):
                target = path.resolve()  # a symbolic link stays a link
                target.parent.mkdir(parents=True, exist_ok=True)
                temporary = temporary_paths[path] = target.with_name(f".mlcalc-{token_hex(8)}.tmp")
                with temporary.open("xb") as file:
                    cleanup.callback(temporary.unlink, missing_ok=True)
                    if target.exists():
                        shutil.copymode(target, temporary)
                    file.write(sign_content(content, path.suffix, export_name))
                    file.flush()
                    os.fsync(file.fileno())
        for path, temporary in temporary_paths.items():
            with _report_os_error(path):
                temporary.replace(path.resolve())


def _validate_target(path: Path, content: bytes, export_name: str, *, force: bool) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise UsageError(f"Cannot write {path}: it is not a regular file. Choose another --out.")
    if force or (existing := path.read_bytes()) == content:
        return
    if not has_valid_signature(existing, export_name):
        raise UsageError(
            f"{path} exists, and `mlcalc export {export_name}` did not write it or it was edited "
            "since. Nothing was written. Choose another --out, or pass --force to replace it."
        )


@contextmanager
def _report_os_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
