cost:
  title: Write the cost
  prompt: |
    The arrays `x` and `y` hold the examples. A line has slope `w` and bias `b`. Return its cost
    $J$, which is half the mean of the squared errors.
  starter: |
    import numpy as np

    def cost(x, y, w, b):
        errors = ...
        return ...
  solution: |
    import numpy as np

    def cost(x, y, w, b):
        errors = w * x + b - y
        return (errors**2).mean() / 2
  call: cost(x, y, w, b)
  expected: mlcalc.cost(w * x + b - y)
  checks:
    - about: The two houses, and a line that is too low
      inputs: |
        x, y = houses.data.x, houses.data.y
        w, b = guess.w[0], guess.b
    - about: Errors on both sides of the line
      inputs: |
        x = np.array([1., 2., 4.])
        y = np.array([5., 2., 9.])
        w, b = 2, 0.5
      advice: Divide by the number of examples that `x` really holds.
    - about: A perfect fit costs nothing
      inputs: |
        x, y = houses.data.x, houses.data.y
        w, b = houses.w[0], houses.b
  generate: |
    x, y = rng.uniform(-9, 9, (2, rng.integers(1, 7))).round(1)
    w, b = rng.uniform(-4, 4, 2).round(1).tolist()
  mistakes:
    - right: .mean() / 2
      wrong: .mean()
      why: That is the mean squared error. The cost is half of it.
    - right: .mean()
      wrong: .sum()
      why: You added the squares, but did not divide by the number of examples.
    - right: (errors**2).mean()
      wrong: errors.mean()**2
      why: You squared after taking the mean, so errors on opposite sides cancel. Square each one first.
    - right: (errors**2)
      wrong: errors
      why: You did not square the errors, so those on opposite sides of the line cancel.
    - right: w * x + b
      wrong: w * x
      why: Your predictions leave out the bias `b`.
    - right: .mean() / 2
      wrong: .sum() / 2 * len(x)
      why: '`/ 2 * n` divides by 2 and then multiplies by `n`. Write `/ (2 * n)`.'
  hints:
    - The predictions are `w * x + b`. An error is a prediction minus its target.
    - '`errors**2` squares every error, and `.mean()` takes the mean of an array.'

gradient:
  title: Write the gradient
  prompt: |
    Return the two slopes of the cost $J$: `dw` along the weight, and `db` along the bias. They are
    what one step of gradient descent needs.
  starter: |
    import numpy as np

    def gradient(x, y, w, b):
        errors = ...
        dw = ...
        db = ...
        return dw, db
  solution: |
    import numpy as np

    def gradient(x, y, w, b):
        errors = w * x + b - y
        dw = (errors * x).mean()
        db = errors.mean()
        return dw, db
  call: gradient(x, y, w, b)
  expected: np.hstack(mlcalc.gradient(x[:, None], w * x + b - y)).tolist()
  checks:
    - about: The first step for the two houses
      inputs: |
        x, y = houses.data.x, houses.data.y
        w, b = 0, 0
    - about: A line that is too high
      inputs: |
        x = np.array([-1., 2., 5.])
        y = np.array([0., 3., 4.])
        w, b = 2, 3
      advice: Work out the errors from `w` and `b`, and take means over all the examples.
    - about: At the bottom of the bowl, the ground is flat
      inputs: |
        x, y = houses.data.x, houses.data.y
        w, b = houses.w[0], houses.b
  generate: |
    x, y = rng.uniform(-9, 9, (2, rng.integers(1, 7))).round(1)
    w, b = rng.uniform(-4, 4, 2).round(1).tolist()
  mistakes:
    - right: w * x + b - y
      wrong: y - (w * x + b)
      why: Both signs are wrong, so descent would climb. An error is the prediction minus the target.
    - right: (errors * x).mean()
      wrong: errors.mean()
      why: For `dw`, multiply each error by its own `x` before you take the mean.
    - right: (errors * x).mean()
      wrong: errors.mean() * x.mean()
      why: You multiplied two means. Multiply each error by its own `x` first, and then take the mean.
    - right: ".mean()\n    db = errors.mean()"
      wrong: ".sum()\n    db = errors.sum()"
      why: You added over the examples, but did not divide by their number.
    - right: return dw, db
      wrong: return 2 * dw, 2 * db
      why: Your slopes are twice too large. The half in the cost cancels the 2 from the square.
    - right: return dw, db
      wrong: return dw / 2, db / 2
      why: The half belongs to the cost only. In the gradient, it has cancelled the 2 from the square.
    - right: return dw, db
      wrong: return db, dw
      why: The two slopes are swapped. Return `dw` first.
  hints:
    - Start from the errors, `w * x + b - y`.
    - '`db` is the mean error. `dw` is the mean of each error times its `x`.'
