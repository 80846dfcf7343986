hidden-slopes:
  title: Write the backward pass
  prompt: >-
    The forward pass is written for you, for one example and one hidden layer of ReLU units. Return the
    slope of the log loss for each hidden weight, in an array with the same shape as `W`.
  starter: |
    import numpy as np

    def hidden_slopes(W, b, v, c, x, y):
        z = W @ x + b
        a = np.maximum(0, z)
        p = 1 / (1 + np.exp(-(v @ a + c)))
        delta = ...
        deltas = ...
        return ...
  solution: |
    import numpy as np

    def hidden_slopes(W, b, v, c, x, y):
        z = W @ x + b
        a = np.maximum(0, z)
        p = 1 / (1 + np.exp(-(v @ a + c)))
        delta = p - y
        deltas = delta * v * (z > 0)
        return np.outer(deltas, x)
  call: hidden_slopes(W, b, v, c, x, y)
  expected: mlcalc.one_pass(mlcalc.network((W, b), (v, c)), x, y).dW
  checks:
    - about: Both units are on
      inputs: |
        W = np.array([[1.0, 0.5], [-1, 2]])
        b, v = np.array([0.0, 1]), np.array([2.0, -1])
        c, x, y = 1.0, np.array([1.0, 3]), 1
    - about: One unit is off
      inputs: |
        W = np.array([[1.0, 1], [1, -2]])
        b, v = np.array([0.0, 0]), np.array([0.5, 3])
        c, x, y = -1.0, np.array([1.0, 2]), 0
      advice: A unit whose score is negative gets a delta of zero.
    - about: Three units, and one score is exactly zero
      inputs: |
        W = np.array([[1.0, 0], [1, 2], [0, -1]])
        b, v = np.zeros(3), np.array([1.0, 2, -3])
        c, x, y = 0.0, np.array([2.0, -1]), 1
      advice: Give a row for each unit. At its corner, we take ReLU's slope to be zero.
  generate: |
    units, features = rng.integers(1, 5, 2)
    W = rng.uniform(-1, 1, (units, features)).round(2)
    b, v = rng.uniform(-1, 1, (2, units)).round(2)
    b = (b + 0.0005).round(4)  # no score is then within rounding error of zero
    x = rng.uniform(-2, 2, features).round(1)
    c, y = round(rng.uniform(-1, 1), 1), int(rng.integers(2))
  mistakes:
    - right: p - y
      wrong: y - p
      why: Every sign is reversed. The delta is the probability minus the label.
    - right: delta * v * (z > 0)
      wrong: delta * v
      why: You left out ReLU's slope, so a unit that is off still gets blame.
    - right: (z > 0)
      wrong: a
      why: You multiplied by the activation. Multiply by its slope, which is 1 or 0.
    - right: np.outer(deltas, x)
      wrong: np.outer(x, deltas)
      why: The rows and columns are swapped. `W` has a row for each unit.
  hints:
    - The output's delta is one number. The hidden deltas are an array, with one for each unit.
    - '`z > 0` acts as 1 where a unit is on, and as 0 where it is off.'
    - '`np.outer(first, second)` multiplies every pair, and gives a row for each value of `first`.'
