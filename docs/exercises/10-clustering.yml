k-means-round:
  title: Write one round of k-means
  prompt: >-
    `X` has a row for each point, and `centres` has a row for each centre. Assign each point to its
    nearest centre, and return the new centres. A centre that wins no points stays where it is. Do
    not change the array `centres` itself.
  starter: |
    import numpy as np

    def one_round(X, centres):
        labels = np.zeros(len(X), dtype=int)
        for i, point in enumerate(X):
            labels[i] = 0  # the nearest centre?

        moved = centres.copy()
        # Move each centre that has points.
        return moved
  solution: |
    import numpy as np

    def one_round(X, centres):
        labels = np.zeros(len(X), dtype=int)
        for i, point in enumerate(X):
            squares = (centres - point) ** 2
            labels[i] = squares.sum(axis=1).argmin()

        moved = centres.copy()
        for c in np.unique(labels):
            moved[c] = X[labels == c].mean(axis=0)
        return moved
  call: one_round(X, centres)
  expected: mlcalc.assign_clusters(X, centres).updated().centres
  checks:
    - about: Two clear groups
      inputs: |
        X = np.array([[0., 1.], [2., 5.], [8., 9.], [10., 7.]])
        centres = np.array([[0., 0.], [9., 9.]])
    - about: A point on a slant from one centre
      inputs: |
        X = np.array([[0., 0.], [4., 5.], [-7., 1.]])
        centres = np.array([[3., 3.], [-5., 0.]])
      advice: Square each difference before you add. Adding plain differences measures another distance.
    - about: Three centres and three features
      inputs: |
        X = np.array([[1., 0., 2.], [2., 1., 0.], [9., 8., 1.], [0., 9., 9.], [2., 7., 8.]])
        centres = np.array([[0., 0., 0.], [7., 7., 0.], [0., 7., 7.]])
      advice: Do not assume that there are two centres, or two features.
    - about: A centre that wins no points
      inputs: |
        X = np.array([[1., 2.], [3., 6.]])
        centres = np.array([[0., 0.], [50., 50.]])
      advice: The mean of no points does not exist. Leave that centre as it is.
  generate: |
    features = rng.integers(1, 4)
    X = rng.uniform(-9, 9, (rng.integers(5, 10), features)).round(1)
    centres = rng.uniform(-9, 9, (rng.integers(2, 5), features)).round(4)
  mistakes:
    - right: .argmin()
      wrong: .argmax()
      why: Each point went to its furthest centre. Take the smallest squared distance.
    - right: .mean(axis=0)
      wrong: .mean()
      why: That mixes all the features into one number. Use `axis=0` for a mean of each column.
    - right: .mean(axis=0)
      wrong: .sum(axis=0)
      why: That is the total of the points. A centre is their mean.
    - right: X[labels == c].mean(axis=0)
      wrong: np.median(X[labels == c], axis=0)
      why: That is the median of the points. In k-means, a centre is their mean.
    - right: (centres - point) ** 2
      wrong: abs(centres - point)
      why: You added the sizes of the differences. k-means adds their squares.
  hints:
    - '`centres - point` has a row of differences for each centre. Square it, and add along `axis=1`.'
    - '`argmin()` gives the position of the smallest value.'
    - '`X[labels == c]` holds the points of cluster `c`, and `np.unique(labels)` lists the clusters that have any.'
