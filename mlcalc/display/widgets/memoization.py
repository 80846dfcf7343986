"""Cache the computations that a widget's states share."""

import pickle
from collections.abc import Callable
from functools import wraps

MAX_CACHE_ENTRIES = 64


def remembered[**Arguments, Result](
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """Memoize `function`, like `functools.lru_cache`, but allow arrays as arguments."""
    cache: dict[bytes, Result] = {}

    @wraps(function)
    def call_cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        key = pickle.dumps((args, kwargs))
        if key not in cache:
            if len(cache) == MAX_CACHE_ENTRIES:
                del cache[next(iter(cache))]
            cache[key] = function(*args, **kwargs)
        return cache[key]

    return call_cached
