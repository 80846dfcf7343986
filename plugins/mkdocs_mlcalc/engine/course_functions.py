"""Find and call the functions of figures/, and cache what they return."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
lazy import random

lazy import numpy as np

from mkdocs_mlcalc.cache.disk_cache import CacheKey
from mkdocs_mlcalc.cache.fingerprints import compute_digest, index_functions
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.errors import describe_error, locate_in_course_modules
from mkdocs_mlcalc.model.diagnostics import PageError


def get_function_index(context: RenderContext, directory: Path) -> Mapping[str, list[Path]]:
    context.add_dependency(directory, "definitions")
    return context.session.load_once(("functions", directory), lambda: index_functions(directory))


def select_only_path(name: str, paths: list[Path]) -> Path:
    if len(paths) > 1:
        raise PageError(f'"{name}" is in both {paths[0].name} and {paths[1].name}. Rename one.')
    return paths[0]


def get_module_name(context: RenderContext, path: Path) -> str:
    return ".".join(path.relative_to(context.course.root).with_suffix("").parts)


def call_course_function(
    context: RenderContext, path: Path, name: str, /, *args: object, **kwargs: object
) -> object:
    """An error says at which line of the course's modules it arose."""
    try:
        return getattr(import_module(get_module_name(context, path)), name)(*args, **kwargs)
    except (Exception, SystemExit) as error:
        origin = locate_in_course_modules(error, context.course.root)
        where = f" at {origin}" if origin else ""
        raise PageError(f'"{name}" fails{where}. {describe_error(error)}') from None


def get_or_compute[T](
    context: RenderContext, key: CacheKey, compute: Callable[[], T], version: str = ""
) -> T:
    """Cache a part of a page. A cache hit skips `compute`, so it must leave nothing behind."""
    session = context.session

    def compute_in_isolation() -> T:
        random_state = _get_random_state()
        with session.course_modules.import_afresh():
            value = compute()
        if _get_random_state() != random_state:
            session.tracker.exclude_nested_results("the global random number generator")
        return value

    version = compute_digest(version, *context.executed_code)
    return session.tracker.get_or_compute(context.course.cache, key, version, compute_in_isolation)


def _get_random_state() -> tuple[object, ...]:
    _, keys, *rest = np.random.get_state()
    return random.getstate(), np.asarray(keys).tobytes(), *rest
