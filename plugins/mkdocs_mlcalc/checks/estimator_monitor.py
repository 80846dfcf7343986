"""Apply the range check to the scikit-learn calls of a course's modules and Jinja expressions.

Blocks are rewritten to do that. Other code is not, so each method is seen as it starts and returns.
"""

import inspect
import sys
from types import CodeType, FrameType

from mkdocs_mlcalc.checks.estimators import CHECKED_METHODS, inspect_call, is_estimator

_TOOL_ID = 3  # not one of those that Python assigns, nor that of CallMonitor
_pending_calls: dict[CodeType, str] = {}  # the name of the method that is about to start
_running_calls: dict[FrameType, tuple[object, str, object]] = {}  # estimator, method name, X
_EVENTS = sys.monitoring.events


def watch_estimator_call(function: object, first_argument: object) -> bool:
    """For a call in the course's code. Returns whether it is of an estimator's checked method."""
    name, code = getattr(function, "__name__", ""), getattr(function, "__code__", None)
    if not isinstance(name, str) or name not in CHECKED_METHODS or code is None:
        return False
    is_block_wrapper = code.co_name == "call_checked"  # which checks the call itself
    if is_block_wrapper or not is_estimator(getattr(function, "__self__", first_argument)):
        return False
    if sys.monitoring.get_tool(_TOOL_ID) is None:
        sys.monitoring.use_tool_id(_TOOL_ID, "mlcalc estimators")
        sys.monitoring.register_callback(_TOOL_ID, _EVENTS.PY_START, _on_start)
        sys.monitoring.register_callback(_TOOL_ID, _EVENTS.PY_RETURN, _on_return)
    sys.monitoring.set_local_events(_TOOL_ID, code, _EVENTS.PY_START | _EVENTS.PY_RETURN)
    _pending_calls[code] = name
    return True


def _on_start(code: CodeType, _: int) -> None:
    if (name := _pending_calls.pop(code, None)) is None:
        return  # a call inside a library, such as a pipeline's
    arguments = inspect.getargvalues(frame := sys._getframe(1))
    values = arguments.locals
    positional = [
        *(values[key] for key in arguments.args),
        *values.get(arguments.varargs or "", ()),
    ]
    keywords = values.get(arguments.keywords or "", {})
    X = positional[1] if positional[1:] else keywords.get("X")
    _running_calls[frame] = positional[0], name, X


def _on_return(_: CodeType, __: int, result: object) -> None:
    if call := _running_calls.pop(sys._getframe(1), None):
        inspect_call(*call, result)
