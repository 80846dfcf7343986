iqr-rule:
  title: The IQR rule
  prompt: |
    Return the outliers among `values`, in the order in which they come. The fences stand `k` times
    the IQR outside the quartiles. A value exactly on a fence is not an outlier.

    Find the quartiles as you do by hand: they are the medians of the two halves. The code already
    cuts the halves for you.
  starter: |
    import numpy as np

    def outliers(values, k):
        ordered = np.sort(values)
        half = len(values) // 2
        lower = ordered[:half]
        upper = ordered[-half:]
        return ...
  solution: |
    import numpy as np

    def outliers(values, k):
        ordered = np.sort(values)
        half = len(values) // 2
        q1 = np.median(ordered[:half])
        q3 = np.median(ordered[-half:])
        reach = k * (q3 - q1)
        low = values < q1 - reach
        high = values > q3 + reach
        return values[low | high]
  call: outliers(values, k)
  expected: mlcalc.iqr_outliers(values, multiplier=k).outliers
  checks:
    - about: One very large value
      inputs: |
        values = np.array(lesson_values)
        k = 1.5
    - about: An outlier at each end
      inputs: |
        values = np.array(
          [90, 21, 24, -40, 25, 22, 28, 27, 23])
        k = 1.5
      advice: Here a value lies beyond each fence. The answer lists them in their original order.
    - about: Values exactly on the fences
      inputs: |
        values = np.array(
          [4, 10, 10, 12, 12, 14, 14, 20])
        k = 1.5
    - about: Another multiplier
      inputs: |
        values = np.array(
          [1, 2, 3, 4, 5, 6, 7, 17])
        k = 3
      advice: Here `k` is larger, so both fences stand further out.
  generate: |
    # Heavy tails put values near both fences, on either side of them.
    spread = rng.standard_t(2, rng.integers(6, 14)) * rng.integers(3, 15)
    values = (spread + rng.integers(-40, 120)).astype(int)
    k = float(rng.choice([0.5, 1, 1.5, 2, 3]))
  mistakes:
    - right: low | high
      wrong: high
      why: You look only above the upper fence. A value can also be too small.
    - right: low | high
      wrong: low & high
      why: No value is below one fence *and* above the other. Join the two tests with `|`, for "or".
    - right: values[low | high]
      wrong: values[~(low | high)]
      why: You returned the values inside the fences. Return those outside.
    - right: values[low | high]
      wrong: low | high
      why: That is the mask. Use it to pick the values, as in `values[mask]`.
    - right: k * (q3 - q1)
      wrong: q3 - q1
      why: You left out the multiplier `k`.
    - right: k * (q3 - q1)
      wrong: 1.5 * (q3 - q1)
      why: Your multiplier is a fixed number. Use `k`.
    - right: q1 - reach
      wrong: q1 - k * q1
      why: Your lower fence stands `k` times $Q_1$ below $Q_1$. It should stand `k` times the IQR below.
    - right: values[low | high]
      wrong: np.sort(values[low | high])
      why: These are the outliers, but sorted. Pick them from `values`, to keep their order.
    - right: "< q1 - reach\n    high = values >"
      wrong: "<= q1 - reach\n    high = values >="
      why: A value exactly on a fence is not an outlier. Use `<` and `>`.
    - right: "np.median(ordered[:half])\n    q3 = np.median(ordered[-half:])"
      wrong: "np.percentile(values, 25)\n    q3 = np.percentile(values, 75)"
      why: NumPy's `percentile` finds quartiles in another way. Here, take the medians of the halves.
  hints:
    - '`np.median(lower)` is $Q_1$, and `np.median(upper)` is $Q_3$.'
    - The lower fence is `q1 - k * iqr`. The upper fence is `q3 + k * iqr`.
    - 'Make a mask with `(values < low) | (values > high)`. The brackets are needed.'

min-max:
  title: Scale new rows
  prompt: |
    Fit min-max scaling on the rows of `train`, and return the rows of `new`, scaled. Each column
    is a feature, with its own smallest and largest value.
  starter: |
    import numpy as np

    def scale(train, new):
        low = ...
        high = ...
        return ...
  solution: |
    import numpy as np

    def scale(train, new):
        low = train.min(axis=0)
        high = train.max(axis=0)
        return (new - low) / (high - low)
  call: scale(train, new)
  expected: mlcalc.min_max(train).transform(new)
  checks:
    - about: New rows inside the training range
      inputs: |
        train = np.array([[20., 300.],
                          [60., 100.],
                          [30., 900.]])
        new = np.array([[30., 500.],
                        [50., 300.]])
    - about: New rows outside the training range
      inputs: |
        train = np.array([[10., -1.],
                          [20., 3.]])
        new = np.array([[25., 0.],
                        [8., 1.],
                        [15., 5.]])
      advice: A new value may land below 0 or above 1. That is correct.
  generate: |
    columns = rng.integers(2, 4)
    train = rng.uniform(-20, 60, (rng.integers(3, 7), columns)).round(1)
    new = rng.uniform(-40, 80, (rng.integers(1, 4), columns)).round(1)
  mistakes:
    - right: "train.min(axis=0)\n    high = train"
      wrong: "new.min(axis=0)\n    high = new"
      why: You fitted the scaler on the new rows. The model knows only the training scale, so use `train`.
    - right: low = train
      wrong: "train = np.vstack([train, new])\n    low = train"
      why: You fitted on the training rows and the new rows together. That is leakage. Use only `train`.
    - right: "min(axis=0)\n    high = train.max(axis=0)"
      wrong: "min()\n    high = train.max()"
      why: You used one range for the whole table. Each column needs its own, so add `axis=0`.
    - right: (high - low)
      wrong: high
      why: Divide by the range, which is the largest value minus the smallest.
    - right: (new - low) / (high - low)
      wrong: np.clip((new - low) / (high - low), 0, 1)
      why: Do not cut the result off at 0 and 1. That would hide how unusual a new value is.
    - right: (new - low)
      wrong: (train - low)
      why: You scaled the training rows. Fit on `train`, but return `new`.
  hints:
    - '`train.min(axis=0)` gives the smallest value of each column.'
    - Subtract the smallest training value from `new`. Then divide by the training range.
