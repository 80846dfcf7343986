"""Convert arguments to plain numbers without losing their meaning.

| Module | Keeps the meaning of |
|---|---|
| `quantities` | the units of related arguments, and the unit of a result |
| `pandas_objects` | an index, an ordered category and a Series of counts |
| `cells` | a masked entry, and an integer that a float would round |

`mlcalc.arrays` then validates the numbers. It computes in float64, so no integer overflows, and it
rejects any unit that the calling function has not converted.
"""
