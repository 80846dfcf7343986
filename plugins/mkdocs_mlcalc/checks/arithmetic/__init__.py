"""Recompute numeric equations and inequalities from their printed operands.

`chains.check_chains` judges what the reader in `checks.tex` returns. `prose` converts the
arithmetic of plain text to TeX, so that it has the same reader and the same rules.
"""
