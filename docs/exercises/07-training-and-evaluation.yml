k-fold-rows:
  title: The rows of one fold
  prompt: |
    There are `n` rows, numbered from 0. Cut them, in order, into `k` folds. If they do not divide
    equally, the first folds each get one more row.

    Return the row numbers for round `i`, also counted from 0: first the training rows, in order,
    and then the validation rows.
  starter: |
    import numpy as np

    def fold_rows(n, k, i):
        rows = np.arange(n)
        validation = ...
        training = ...
        return training, validation
  solution: |
    import numpy as np

    def fold_rows(n, k, i):
        rows = np.arange(n)
        folds = np.array_split(rows, k)
        validation = folds[i]
        training = np.delete(rows, validation)
        return training, validation
  call: fold_rows(n, k, i)
  expected: (mlcalc.k_fold(n, k).training(i), mlcalc.k_fold(n, k).held_out[i])
  checks:
    - about: The first of three equal folds
      inputs: n, k, i = 6, 3, 0
    - about: A fold in the middle
      inputs: n, k, i = 8, 4, 2
      advice: The training rows come from both sides of the validation fold.
    - about: Rows that do not divide equally
      inputs: n, k, i = 11, 3, 1
      advice: Every row must be in a fold, and the first folds take the spare rows.
    - about: Leave one out
      inputs: n, k, i = 4, 4, 3
  generate: |
    n = int(rng.integers(4, 24))
    k = int(rng.integers(2, min(n, 7) + 1))
    i = int(rng.integers(k))
  mistakes:
    - right: np.delete(rows, validation)
      wrong: rows
      why: Your training rows include the validation rows. The model would be tested on rows it has seen.
    - right: np.delete(rows, validation)
      wrong: np.delete(rows, i)
      why: You removed only row `i` from the training rows. Remove every row of fold `i`.
    - right: folds[i]
      wrong: folds[i - 1]
      why: You are one fold too early. Rounds are counted from 0 here.
    - right: folds[i]
      wrong: rows[i * (n // k):(i + 1) * (n // k)]
      why: With folds of `n // k` rows, the spare rows are never validated. Give them to the first folds.
    - right: np.array_split
      wrong: np.split
      why: '`np.split` needs equal parts. `np.array_split` also handles the spare rows.'
    - right: return training, validation
      wrong: return validation, training
      why: The two parts are swapped. Return the training rows first.
  hints:
    - '`np.array_split(rows, k)` gives a list of the folds.'
    - '`np.delete(rows, validation)` gives the rows that are left.'

f1-score:
  title: Write the F1 score
  prompt: |
    The arrays `actual` and `predicted` hold labels: 1 for positive, and 0 for negative. Return the
    F1 score. There is always at least one real positive. If the model finds none of them, its
    score is 0.
  starter: |
    import numpy as np

    def f1(actual, predicted):
        real = actual == 1
        said = predicted == 1
        tp = (real & said).sum()
        fp = ...
        fn = ...
        return ...
  solution: |
    import numpy as np

    def f1(actual, predicted):
        real = actual == 1
        said = predicted == 1
        tp = (real & said).sum()
        fp = (~real & said).sum()
        fn = (real & ~said).sum()
        return 2 * tp / (2 * tp + fp + fn)
  call: f1(actual, predicted)
  expected: mlcalc.confusion_from_labels(actual, predicted).f1
  checks:
    - about: A model that misses many positives
      inputs: |
        actual = np.array(
          [1, 1, 1, 1, 1, 0, 0, 0, 0, 0])
        predicted = np.array(
          [1, 1, 0, 0, 0, 1, 0, 0, 0, 0])
    - about: A model that always says yes
      inputs: |
        actual = np.array([1, 0, 0, 0])
        predicted = np.array([1, 1, 1, 1])
    - about: A model that always says no
      inputs: |
        actual = np.array([1, 0, 0, 0])
        predicted = np.array([0, 0, 0, 0])
      advice: Precision is undefined here. Work F1 out straight from the counts.
  generate: |
    actual, predicted = rng.integers(0, 2, (2, rng.integers(4, 13)))
    actual[rng.integers(len(actual))] = 1
  mistakes:
    - right: 2 * tp / (2 * tp + fp + fn)
      wrong: (real == said).mean()
      why: That is the accuracy. F1 gives no credit for true negatives.
    - right: 2 * tp / (2 * tp + fp + fn)
      wrong: tp / (tp + fp)
      why: That is the precision. F1 also counts the positives that were missed.
    - right: 2 * tp / (2 * tp + fp + fn)
      wrong: tp / (tp + fn)
      why: That is the recall. F1 also counts the false alarms.
    - right: 2 * tp / (2 * tp + fp + fn)
      wrong: (tp / (tp + fp) + tp / (tp + fn)) / 2
      why: That is the ordinary mean of precision and recall. F1 is their harmonic mean.
    - right: return 2 * tp
      wrong: return tp
      why: Your score is half of F1. The top of the fraction needs its 2.
    - right: return 2 * tp / (2 * tp + fp + fn)
      wrong: "p, r = tp / (tp + fp), tp / (tp + fn)\n    return 2 * p * r / (p + r)"
      why: Nearly! With no true positives, you divide 0 by 0. Treat that case apart, or work from the counts.
  hints:
    - '`~` means "not". A false positive is `~real & said`.'
    - From the counts, F1 is $\frac{2\,TP}{2\,TP + FP + FN}$.
