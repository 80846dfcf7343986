soft-margin-cost:
  title: Write the soft-margin cost
  prompt: >-
    Return the cost $J$ of the weights `w` and the bias `b`. `X` has a row for each example, and `y`
    holds labels of $-1$ and $+1$.
  starter: |
    import numpy as np

    def svm_cost(X, y, w, b, C):
        z = X @ w + b
        losses = ...
        return ...
  solution: |
    import numpy as np

    def svm_cost(X, y, w, b, C):
        z = X @ w + b
        losses = np.maximum(0, 1 - y * z)
        return w @ w / 2 + C * losses.sum()
  call: svm_cost(X, y, w, b, C)
  expected: mlcalc.svm_line(X, y, weights=w, bias=b, C=C).cost
  checks:
    - about: Both examples are safe
      inputs: |
        X = np.array([[1, 1], [5, 5]])
        y = np.array([-1, 1])
        w, b, C = np.array([0.5, 0.5]), -3, 1
      advice: A safe example has a loss of zero, so only the weights cost anything.
    - about: One example is on the wrong side
      inputs: |
        X = np.array([[2, 2], [4, 4], [3, 2]])
        y = np.array([-1, 1, 1])
        w, b, C = np.array([0.5, 0.5]), -3, 10
      advice: Multiply the sum of the losses by `C`.
    - about: Negative examples inside the margin
      inputs: |
        X = np.array([[1, 0, 2], [0, 1, 1], [2, 1, 0]])
        y = np.array([-1, -1, 1])
        w, b, C = np.array([1, -2, -0.5]), 0.25, 0.1
      advice: Multiply each score by its label first.
  generate: |
    X = rng.uniform(-4, 4, (rng.integers(2, 7), rng.integers(1, 4))).round(1)
    y = rng.permutation([-1, 1, *rng.choice([-1, 1], len(X) - 2)])
    w = rng.uniform(-2, 2, X.shape[1]).round(2)
    b, C = round(rng.uniform(-2, 2), 1), float(rng.choice([0.1, 0.5, 2, 10]))
  mistakes:
    - right: np.maximum(0, 1 - y * z)
      wrong: 1 - y * z
      why: Safe examples are getting a negative loss. A loss stops at zero.
    - right: 1 - y * z
      wrong: 1 - z
      why: The labels are missing. A negative example should have a negative score.
    - right: losses.sum()
      wrong: losses.mean()
      why: This cost uses the sum of the losses, not their mean.
    - right: w @ w / 2
      wrong: w @ w
      why: The squared norm must be halved.
    - right: w @ w / 2 + C * losses.sum()
      wrong: C * w @ w / 2 + losses.sum()
      why: '`C` multiplies the losses, not the penalty on the weights.'
  hints:
    - '`np.maximum(0, values)` replaces each negative value by zero. `np.max` does something else.'
    - '`w @ w` is the sum of the squared weights.'
