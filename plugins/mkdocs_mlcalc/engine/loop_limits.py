"""Bound the iterations of a page's loops."""

from collections.abc import Iterable

from jinja2 import nodes
from jinja2.utils import Namespace

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.diagnostics import PageError

MAX_ITERATIONS = 10_000  # of one loop
MAX_PAGE_ITERATIONS = 100_000  # of all the loops of a page


def is_page_limit_exceeded(context: RenderContext) -> bool:
    return context.counters["iterations"] > MAX_PAGE_ITERATIONS


def count_iterations(
    context: RenderContext, loop: nodes.Node, names: Iterable[str], iteration_count: int
) -> None:
    """Record one run of `loop`, whose iterable uses `names`.

    A nested loop that is certain to exceed the limit is rejected before its body has run.
    """
    if iteration_count > MAX_ITERATIONS:
        raise PageError(f"A loop can run at most {MAX_ITERATIONS:,} times. Loop over fewer values.")
    run_counts: dict[int, int] = context.get_or_create("loop run counts", dict)
    run_count = run_counts.get(id(loop), 1) if _is_loop_invariant(context, names) else 1
    total_count = run_count * iteration_count
    context.counters["iterations"] += (
        total_count if total_count > MAX_PAGE_ITERATIONS else iteration_count
    )
    if is_page_limit_exceeded(context):
        raise PageError(f"A page's loops can run at most {MAX_PAGE_ITERATIONS:,} times in all.")
    assert isinstance(loop, nodes.For)
    inner_loops = [child for child in loop.body if isinstance(child, nodes.For)]
    if inner_loops and not loop.test and not loop.find((nodes.Break, nodes.Continue)):  # type: ignore[arg-type]
        run_counts |= dict.fromkeys(map(id, inner_loops), total_count)


def _is_loop_invariant(context: RenderContext, names: Iterable[str]) -> bool:
    scope = context.scope
    return all(
        (variable := scope.lookup(name))
        and (variable.is_global or name not in scope.locals)
        and not isinstance(variable.value, Namespace)
        for name in names
    )
