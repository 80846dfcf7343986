"""The names of the rows in a worked example."""

from string import ascii_uppercase


def get_point_names(n: int) -> list[str]:
    """Return `n` names: letters for up to 26 points, and otherwise row numbers from 1.

    >>> get_point_names(3), get_point_names(30)[-1]
    (['A', 'B', 'C'], '30')
    """
    return list(ascii_uppercase[:n]) if n <= 26 else [str(row + 1) for row in range(n)]
