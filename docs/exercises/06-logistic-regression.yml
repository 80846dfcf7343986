cross-entropy:
  title: Write the cross-entropy
  prompt: |
    `y` holds labels, each 0 or 1. `p` holds the model's probability of class 1 for each example.
    Return the cost: the mean of the losses. Use the natural logarithm, `np.log`.
  starter: |
    import numpy as np

    def cross_entropy(y, p):
        losses = ...
        return ...
  solution: |
    import numpy as np

    def cross_entropy(y, p):
        # The true class's probability.
        truth = np.where(y == 1, p, 1 - p)
        losses = -np.log(truth)
        return losses.mean()
  call: cross_entropy(y, p)
  expected: mlcalc.cross_entropy(y, p).cost
  checks:
    - about: One example of class 1
      inputs: |
        y = np.array([1])
        p = np.array([0.9])
    - about: One example of class 0
      inputs: |
        y = np.array([0])
        p = np.array([0.9])
      advice: The probability of class 0 is `1 - p`.
    - about: Both classes, with one confident mistake
      inputs: |
        y = np.array([1, 0, 0, 1])
        p = np.array([0.8, 0.3, 0.99, 0.6])
  generate: |
    y = rng.integers(0, 2, rng.integers(1, 8))
    p = rng.uniform(0.01, 0.99, len(y)).round(2)
  mistakes:
    - right: -np.log
      wrong: np.log
      why: The logarithm of a probability is negative. Put a minus sign in front, to make it a loss.
    - right: np.log(
      wrong: np.log10(
      why: You used the logarithm to base ten. Use the natural logarithm, `np.log`.
    - right: np.log(
      wrong: np.log2(
      why: You used the logarithm to base 2. Use the natural logarithm, `np.log`.
    - right: -np.log(truth)
      wrong: -y * np.log(p)
      why: Examples of class 0 cost nothing in your code. Their loss is $-\ln(1 - p)$.
    - right: -np.log(truth)
      wrong: -y * np.log(p) + (1 - y) * np.log(1 - p)
      why: Your minus sign reaches only the first term. Put brackets round both terms.
    - right: p, 1 - p
      wrong: 1 - p, p
      why: The classes are swapped. `p` is the probability of class 1.
    - right: .mean()
      wrong: .sum()
      why: You added the losses. Take their mean, so that more data does not mean more cost.
  hints:
    - The loss is $-\ln p$ where the label is 1, and $-\ln(1 - p)$ where it is 0.
    - '`np.where(y == 1, p, 1 - p)` picks the probability that the true class was given.'

safe-softmax:
  title: A softmax that cannot overflow
  prompt: |
    Turn the array of scores `z` into probabilities with softmax.

    Be careful: for a large score, $e^z$ is too big for the computer to hold. Your function must
    still work.
  starter: |
    import numpy as np

    def softmax(z):
        powers = ...
        return ...
  solution: |
    import numpy as np

    def softmax(z):
        powers = np.exp(z - z.max())
        return powers / powers.sum()
  call: softmax(z)
  expected: np.array(list(mlcalc.softmax(z)))
  checks:
    - about: Small scores
      inputs: z = np.array([2., 1., -1.])
    - about: Very large scores
      inputs: z = np.array([1000., 1001., 998.])
      advice: Make the scores smaller before you use `np.exp`.
    - about: Very negative scores
      inputs: z = np.array([-1000., -1002.])
      advice: Every power has become 0. Shift the scores so that the largest is 0.
    - about: Scores that are far apart
      inputs: z = np.array([-2000., 0., 2000.])
      advice: After the shift, no score should be above 0.
  generate: |
    z = rng.normal(rng.choice([-900, 0, 0, 900]), 3, rng.integers(2, 7)).round(1)
  mistakes:
    - right: z - z.max()
      wrong: z
      why: The formula is right, but `np.exp` overflows on large scores. Subtract the largest score first.
    - right: z.max()
      wrong: z.min()
      why: That shift still leaves large scores, which overflow. Subtract the *largest* score.
    - right: np.exp(z - z.max())
      wrong: z
      why: You divided the scores by their sum. Raise $e$ to each score first, so that none is negative.
    - right: z - z.max()
      wrong: z / z.max()
      why: Dividing the scores changes the probabilities. Subtracting the same number from each does not.
    - right: powers / powers.sum()
      wrong: powers
      why: Probabilities must add up to 1. Divide the powers by their sum.
  hints:
    - Raise $e$ to each score with `np.exp`. Then divide by the sum of the results.
    - Subtracting the same number from every score changes no probability. Which number is safest?
    - Subtract `z.max()`. Then the largest power is $e^0 = 1$.
