"""Detect each draw from a random number generator that has no seed.

Unseeded generators are replaced by ones that report their draws, so a draw inside scikit-learn,
pandas or SciPy is seen too. The hooks cannot be removed, so they are installed only in a worker.
"""

import functools
import pickle
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, Protocol

import numpy as np

from mkdocs_mlcalc.cache.call_monitor import CallMonitor
from mkdocs_mlcalc.checks.random_callers import find_numpy_caller, find_stdlib_caller

_DRAW_METHODS = ("random", "getrandbits")  # every other method of `random.Random` calls one
_NUMPY_CONSTRUCTORS = (
    "RandomState", "SeedSequence", "MT19937", "PCG64", "PCG64DXSM", "Philox", "SFC64",
)  # fmt: skip
_GLOBAL_GENERATOR: Any = getattr(random.seed, "__self__")  # noqa: B009


class DrawListener(Protocol):
    def is_listening(self) -> bool: ...

    def report_draw(self, caller: FrameType, hint: str) -> None: ...


_listeners: list[DrawListener | None] = [None]  # the last is active; None while suspended


def install_draw_hooks(listener: DrawListener) -> None:
    _listeners.append(listener)
    _hook_stdlib()
    _hook_numpy()


@contextmanager
def suspend_draw_hooks() -> Iterator[None]:
    """Draws inside are not reported, and a seed that is set inside does not count afterwards."""
    bit_generator = np.random.get_bit_generator()
    is_unseeded = "random" in vars(_GLOBAL_GENERATOR)
    _listeners.append(None)
    try:
        yield
    finally:
        _listeners.pop()
        if np.random.get_bit_generator() is not bit_generator:
            np.random.set_bit_generator(bit_generator)
        _watch_stdlib_generator(_GLOBAL_GENERATOR, is_unseeded)


def inspect_constructor(function: object, first_argument: object) -> bool:
    """For a call in the course's code. Returns whether it creates one of NumPy's generators."""
    name = getattr(function, "__name__", None)
    if not isinstance(function, type) or name not in _NUMPY_CONSTRUCTORS:
        return False
    has_seed = first_argument is not None and first_argument is not sys.monitoring.MISSING
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__") == CallMonitor.__module__:
        frame = frame.f_back
    # The code may go on to call the generator's `seed` method.
    if not has_seed and "seed" not in frame.f_code.co_names and (listener := _get_listener()):
        listener.report_draw(frame, f"Pass one, as in {name}(0)")
    return True


def _get_listener() -> DrawListener | None:
    listener = _listeners[-1]
    return listener if listener and listener.is_listening() else None


class _DrawLock:
    """NumPy holds a bit generator's `lock` while it draws, and also while it copies the state."""

    def __init__(self, bit_generator: Any) -> None:
        self._bit_generator, self._lock = bit_generator, threading.RLock()
        self._pending: list[tuple[DrawListener, FrameType, bytes] | None] = []

    def __enter__(self) -> None:
        self._lock.acquire()
        listener = _get_listener()
        caller = listener and find_numpy_caller(sys._getframe(1))
        self._pending.append(
            (listener, caller, self._dump_state()) if listener and caller else None
        )

    def __exit__(self, *_: object) -> None:
        try:
            if (pending := self._pending.pop()) and pending[2] != self._dump_state():
                pending[0].report_draw(pending[1], self._bit_generator.HINT)
        finally:
            self._lock.release()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._bit_generator,)

    def _dump_state(self) -> bytes:
        return pickle.dumps(self._bit_generator.state)


# NumPy identifies a state by the name of its class, so these keep the names of their bases.
class MT19937(np.random.MT19937):
    HINT = "Pass random_state=0, or use np.random.default_rng(0)"
    lock: Any = functools.cached_property(_DrawLock)


class PCG64(np.random.PCG64):
    HINT = "Pass one, as in np.random.default_rng(0)"
    lock: Any = functools.cached_property(_DrawLock)


def _hook_numpy() -> None:
    set_seed, set_state, create_rng = np.random.seed, np.random.set_state, np.random.default_rng

    @functools.wraps(set_seed)
    def seed_global(seed: Any = None) -> None:
        np.random.set_bit_generator(MT19937() if seed is None else np.random.MT19937())
        if seed is not None:
            set_seed(seed)

    @functools.wraps(set_state)
    def restore_global(state: Any) -> None:
        with suspend_draw_hooks():
            set_state(state)

    @functools.wraps(create_rng)
    def create_default_rng(seed: Any = None) -> np.random.Generator:
        return create_rng(PCG64() if seed is None else seed)

    vars(np.random).update(
        seed=seed_global, set_state=restore_global, default_rng=create_default_rng
    )
    seed_global()


def _hook_stdlib() -> None:
    set_seed, set_state = random.Random.seed, random.Random.setstate

    @functools.wraps(set_seed)
    def seed_generator(self: random.Random, a: Any = None, version: int = 2) -> None:
        set_seed(self, a, version)
        _watch_stdlib_generator(self, a is None)

    @functools.wraps(set_state)
    def restore_generator(self: random.Random, state: Any) -> None:
        set_state(self, state)
        _watch_stdlib_generator(self, False)  # a copy of a generator is made in this way

    def seed_system_generator(self: random.Random, *_: object) -> None:
        _watch_stdlib_generator(self, True)

    def create_module_function(name: str) -> Callable[..., Any]:
        return lambda *args: getattr(_GLOBAL_GENERATOR, name)(*args)

    for kind, name, method in (
        (random.Random, "seed", seed_generator),
        (random.Random, "setstate", restore_generator),
        (random.SystemRandom, "seed", seed_system_generator),
    ):
        setattr(kind, name, method)
    # The module's functions are methods that were bound before these hooks.
    vars(random).update({name: create_module_function(name) for name in _DRAW_METHODS})
    vars(random).update(seed=_GLOBAL_GENERATOR.seed)
    random.seed()


def _watch_stdlib_generator(generator: random.Random, is_unseeded: bool) -> None:
    def draw_numbers(name: str, *args: object) -> object:
        if (listener := _get_listener()) and (caller := find_stdlib_caller(sys._getframe(1))):
            listener.report_draw(caller, "Call random.seed(0) first, or use random.Random(0)")
        return getattr(type(generator), name)(generator, *args)

    for name in _DRAW_METHODS:
        vars(generator).pop(name, None)
        if is_unseeded:
            vars(generator)[name] = functools.partial(draw_numbers, name)
