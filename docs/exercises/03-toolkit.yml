standardise-columns:
  title: Standardise every column
  prompt: |
    `X` has one row for each example and one column for each feature. From each column, subtract
    that column's mean. Then divide by that column's standard deviation, as NumPy's `std` gives it.

    Return the new array. Use broadcasting: you need no loop.
  starter: |
    import numpy as np

    def standardise(X):
        # One mean for each column.
        means = ...
        return ...
  solution: |
    import numpy as np

    def standardise(X):
        means = X.mean(axis=0)
        stds = X.std(axis=0)
        return (X - means) / stds
  call: standardise(X)
  expected: mlcalc.standardise(X).values
  checks:
    - about: A square table
      inputs: |
        X = np.array([[1., 40.],
                      [3., 10.]])
    - about: More rows than columns
      inputs: |
        X = np.array([[150., 50.],
                      [160., 65.],
                      [185., 80.]])
      advice: There should be one mean for each column. Print the shape of your means.
    - about: Whole numbers, some of them negative
      inputs: |
        X = np.array([[-4, 1, 7],
                      [0, 2, 7],
                      [9, 2, 1],
                      [3, 8, 2]])
  generate: |
    shape = rng.integers(3, 7), rng.integers(2, 5)
    X = rng.normal(20, 30, shape).round(1)
  mistakes:
    - right: X.mean(axis=0)
      wrong: X.mean()
      why: You took one mean of the whole table. Each column needs its own, so give `mean` an axis.
    - right: X.std(axis=0)
      wrong: X.std()
      why: You took one standard deviation of the whole table. Give `std` an axis too.
    - right: "axis=0)\n    stds = X.std(axis=0"
      wrong: "axis=1)\n    stds = X.std(axis=1"
      why: '`axis=1` gives one value for each row. To go down each column, use `axis=0`.'
    - right: (X - means) / stds
      wrong: X - means / stds
      why: Python divides before it subtracts. Put brackets round the subtraction.
    - right: X.std(
      wrong: X.var(
      why: You divided by the variance. Divide by its square root, the standard deviation.
  hints:
    - '`X.mean(axis=0)` goes down the rows, and gives one mean for each column.'
    - '`X - means` subtracts that row of means from every row of `X`. Division works the same way.'

probability-by-counting:
  title: A probability by counting
  prompt: |
    Each position in the arrays `a` and `b` is one outcome, and all the outcomes are equally likely.
    `a` is `True` at the outcomes of event $A$, and `b` is `True` at those of event $B$.

    Return $P(A \cup B)$: the probability of $A$ or $B$, or both.
  starter: |
    import numpy as np

    def p_either(a, b):
        # a.sum() counts the Trues in a.
        count = ...
        return ...
  solution: |
    import numpy as np

    def p_either(a, b):
        count = (a | b).sum()
        return count / len(a)
  call: p_either(a, b)
  checks:
    - about: One die shows its lowest face or its highest
      inputs: |
        die = np.arange(1, 7)
        a = die == 1
        b = die == 6
    - about: Two events that share outcomes
      inputs: |
        die = np.arange(1, 7)
        a = die % 2 == 0
        b = die > 3
      advice: An outcome that is in both events must be counted only once.
    - about: One event lies inside the other
      inputs: |
        card = np.arange(1, 11)
        a = card < 3
        b = card < 8
      advice: Divide by the number of outcomes that the arrays really hold.
  generate: |
    a, b = rng.random((2, rng.integers(2, 13))) < rng.uniform(0.2, 0.7)
  mistakes:
    - right: (a | b).sum()
      wrong: a.sum() + b.sum()
      why: You counted the shared outcomes twice. Adding works only for mutually exclusive events.
    - right: a | b
      wrong: a & b
      why: That is $P(A \cap B)$, the probability of *both*. For "or", use `|`.
    - right: a | b
      wrong: a ^ b
      why: You left out the shared outcomes. Here, "or" includes "both".
    - right: (a | b).sum()
      wrong: a.sum() + b.sum() - a.sum() * b.mean()
      why: You took $P(A)\,P(B)$ for the overlap. That holds only for independent events, so count it.
    - right: a | b
      wrong: a or b
      why: Python's `or` takes single values. To combine arrays position by position, use `|`.
    - right: count / len(a)
      wrong: count
      why: That is the number of outcomes in the event. Divide it by the number of all outcomes.
  hints:
    - '`a | b` is `True` at each outcome that is in $A$, in $B$, or in both.'
    - Count those outcomes with `.sum()`. Then divide by the number of all outcomes, `len(a)`.
