"""Decide from the call stack whether a draw of random numbers can change what a page shows."""

from collections.abc import Callable, Iterator, Mapping
from types import FrameType
from typing import Any

from mkdocs_mlcalc.cache.libraries import is_course_code

_EXPRESSION_MODULE = "mkdocs_mlcalc.engine.evaluation"  # calls the functions of a Jinja expression
_WRAPPER_PACKAGE = "mkdocs_mlcalc.checks."
# seaborn draws only the jitter of points and the bootstrap of error bars.
_IGNORED_PACKAGES = ("seaborn", "importlib")
# scikit-learn draws a seed in these modules even if its solver does not use one. Each test gets
# the local variables of the function that draws.
_IS_SEED_UNUSED: dict[str, Callable[[Mapping[str, Any]], bool]] = {
    "sklearn.svm._base": lambda variables: (
        variables["self"].get_params().get("probability") is not True
        if "self" in variables
        else not variables.get("dual") and variables.get("penalty") == "l2"
    ),
    "sklearn.linear_model._coordinate_descent": lambda variables: not variables.get("random"),
    "sklearn.linear_model._stochastic_gradient": lambda variables: _is_sequential(
        variables.get("self", variables.get("est"))
    ),
    "sklearn.tree._classes": lambda variables: _has_one_candidate(variables.get("self")),
    "sklearn.ensemble._hist_gradient_boosting.gradient_boosting": lambda variables: (
        _is_exhaustive_boosting(variables.get("self"), variables.get("X"))
    ),
}
_EARLY_STOPPING_ROW_COUNT = 10_000  # above it, early_stopping="auto" holds out random rows


def _iterate_callers(frame: FrameType | None) -> Iterator[FrameType]:
    """From `frame` outwards, without the frames of the checks' own wrappers."""
    while frame:
        if not _get_module_name(frame).startswith(_WRAPPER_PACKAGE):
            yield frame
        frame = frame.f_back


def _get_module_name(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def find_numpy_caller(frame: FrameType) -> FrameType | None:
    """The course's frame that caused a draw in `frame`, directly or through libraries."""
    for caller in _iterate_callers(frame):
        module = _get_module_name(caller)
        if _is_course_frame(caller):
            return caller
        if module.startswith(("mkdocs_mlcalc", *_IGNORED_PACKAGES)):
            return None
        if module in _IS_SEED_UNUSED and _IS_SEED_UNUSED[module](caller.f_locals):
            return None
    return None


def find_stdlib_caller(frame: FrameType) -> FrameType | None:
    """Libraries use `random` for file names and retries, so only a direct call counts."""
    callers = _iterate_callers(frame)
    caller = next(
        (c for c in callers if not _get_module_name(c).startswith(("random", "jinja2"))), None
    )
    return caller if caller and _is_course_frame(caller) else None


def _is_course_frame(frame: FrameType) -> bool:
    return is_course_code(frame.f_code.co_filename) or _get_module_name(frame) == _EXPRESSION_MODULE


def _is_sequential(estimator: Any) -> bool:
    return not getattr(estimator, "shuffle", True) and not getattr(
        estimator, "early_stopping", False
    )


def _is_exhaustive_boosting(estimator: Any, X: Any) -> bool:
    if estimator is None or X is None:
        return False
    is_small = len(X) <= _EARLY_STOPPING_ROW_COUNT
    return is_small and estimator.early_stopping is not True and estimator.max_features == 1


def _has_one_candidate(tree: Any) -> bool:
    """A tree shuffles its features to break ties, which cannot matter if it has only one."""
    return getattr(tree, "splitter", "") == "best" and getattr(tree, "n_features_in_", 0) == 1
