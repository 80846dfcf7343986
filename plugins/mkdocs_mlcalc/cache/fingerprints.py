"""Hashes of the code that builds a course, and of each kind of dependency."""

import hashlib
import os
import re
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from mkdocs_mlcalc.model.dependencies import Dependency, DependencyKind
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY, PLUGIN_DIRECTORY, STAGING_PREFIX

_PUBLIC_FUNCTION = re.compile(rb"^def ([a-zA-Z]\w*)\(", re.M)
_BUILD_ARTIFACTS = ("__pycache__", ".cache", STAGING_PREFIX)


def compute_digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(8))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def get_mlcalc_directory() -> Path:
    spec = find_spec("mlcalc")
    assert spec and spec.origin
    return Path(spec.origin).parent


def list_code_files() -> list[Path]:
    """The code that every build runs."""
    paths = list(BUNDLE_DIRECTORY.glob("*.js*"))
    for package in (get_mlcalc_directory(), PLUGIN_DIRECTORY):
        for directory, subdirectories, names in os.walk(package):
            subdirectories[:] = set(subdirectories) - {"web", "bundle", "starter", "__pycache__"}
            paths += [Path(directory, name) for name in names if name.endswith(".py")]
    return sorted(paths)


def compute_code_fingerprint() -> str:
    """Changes with our own code, with Python, and with the version of any installed library."""
    libraries = {
        path.name for entry in sys.path if entry for path in Path(entry).glob("*.dist-info")
    }
    sources = (path.read_bytes() for path in list_code_files())
    return compute_digest(sys.version, *sorted(libraries), *sources)


def index_functions(directory: Path) -> dict[str, list[Path]]:
    """The public functions of the modules below `directory`, found without importing them."""
    paths_by_name: dict[str, list[Path]] = {}
    for path in sorted(directory.rglob("[!_]*.py")):
        for name in _PUBLIC_FUNCTION.findall(path.read_bytes()):
            paths_by_name.setdefault(name.decode(), []).append(path)
    return paths_by_name


def hash_content(path: Path) -> str:
    if not path.is_file():
        return _get_file_type(path)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _get_file_type(path: Path) -> str:
    return "directory" if path.is_dir() else "file" if path.exists() else "missing"


def _get_metadata(path: Path) -> str:
    if not path.is_file():
        return _get_file_type(path)
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _hash_listing(directory: Path) -> str:
    paths = (path for path in directory.iterdir() if not path.name.startswith(_BUILD_ARTIFACTS))
    return compute_digest(*sorted(path.name + "/" * path.is_dir() for path in paths))


def _hash_modules(directory: Path) -> str:
    paths = (*directory.glob("*.py"), *(path.parent for path in directory.glob("[!.]*/*.py")))
    return compute_digest(*sorted({path.name for path in paths}))


def _hash_definitions(directory: Path) -> str:
    entries = [
        (path.name, path) for path in directory.rglob("*") if path.suffix not in ("", ".pyc")
    ]
    entries += [(name, p) for name, paths in index_functions(directory).items() for p in paths]
    return compute_digest(*sorted(f"{name} {p.relative_to(directory)}" for name, p in entries))


PATH_FINGERPRINTS: dict[DependencyKind, Callable[[Path], str]] = {
    "content": hash_content,
    "output": hash_content,
    "file_type": _get_file_type,
    "metadata": _get_metadata,
    "listing": _hash_listing,
    "modules": _hash_modules,
    "definitions": _hash_definitions,
}


def compute_fingerprint(dependency: Dependency, root: Path) -> str:
    """Of a dependency on the file system."""
    try:
        return PATH_FINGERPRINTS[dependency.kind](root / dependency.name)
    except OSError, ValueError:
        return "unreadable"
