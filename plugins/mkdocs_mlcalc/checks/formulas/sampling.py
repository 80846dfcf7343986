"""Draw seeded arguments for a function whose domain is unknown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

import numpy as np

from mkdocs_mlcalc.checks.formulas.variables import Variable

type Domain = Literal["real", "positive", "unit", "count", "binary", "sign", "distribution"]

MAX_DRAWS = 400
ALL_DOMAINS: tuple[Domain, ...] = ("real", "positive", "unit", "count", "binary", "sign")
# Two decimal places keep an error message readable.
_DRAW_FUNCTIONS: dict[Domain, Callable[[np.random.Generator, tuple[int, ...]], Any]] = {
    "real": lambda rng, shape: np.round(rng.uniform(-3, 3, shape), 2),
    "positive": lambda rng, shape: np.round(rng.uniform(0.1, 5, shape), 2),
    "unit": lambda rng, shape: np.round(rng.uniform(0.05, 0.95, shape), 2),
    "count": lambda rng, shape: rng.integers(1, 10, shape),
    "binary": lambda rng, shape: rng.integers(0, 2, shape),
    "sign": lambda rng, shape: rng.choice((-1, 1), shape),
    "distribution": lambda rng, shape: rng.dirichlet(np.ones(shape[-1]), shape[:-1]),
}


def draw_inputs(
    variables: Sequence[Variable], domains: Mapping[str, Sequence[Domain]]
) -> Iterator[tuple[dict[str, Any], int]]:
    """Values by name, and the length of the vectors. The caller discards what is invalid.

    Every other draw takes all values from one domain, which a function of many counts needs.
    """
    rng = np.random.default_rng(0)
    for attempt in range(MAX_DRAWS):
        length, inputs = int(rng.integers(3, 7)), {}
        shared_domain = ALL_DOMAINS[attempt // 2 % 4]
        for variable in variables:
            # A matrix of small integers is often singular.
            options = domains.get(variable.name, ALL_DOMAINS[: 3 if variable.rank > 1 else None])
            is_shared = attempt % 2 == 0 and shared_domain in options
            domain = shared_domain if is_shared else options[int(rng.integers(len(options)))]
            value = _DRAW_FUNCTIONS[domain](rng, (variable.length or length,) * variable.rank)
            inputs[variable.name] = value.astype(float) if variable.rank else value.item()
        yield inputs, length
