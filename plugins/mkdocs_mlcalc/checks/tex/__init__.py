"""The reader of typeset maths, shared by the checks of arithmetic and of formulas.

The entry point is `statements.read_statements(html)`, and `nodes` defines what it returns. Its
input is KaTeX's output, whose MathML serializes the syntax tree that was typeset. Reading therefore
needs no second parse and no private part of KaTeX, and the cache of typeset maths covers it.
"""
