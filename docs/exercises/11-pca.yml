pca-rebuild:
  title: Write PCA
  prompt: >-
    `X` has a row for each example. Find its first `k` principal components, and return `X` as it is
    rebuilt from them. `np.linalg.eigh(S)` gives the eigenvalues from the **smallest** to the
    largest, and a matrix with an eigenvector in each **column**.
  starter: |
    import numpy as np

    def rebuilt(X, k):
        mean = X.mean(axis=0)
        centred = X - mean
        # Put the covariances here.
        S = np.eye(X.shape[1])
        values, vectors = np.linalg.eigh(S)
        # Keep k, project, and rebuild.
        return centred
  solution: |
    import numpy as np

    def rebuilt(X, k):
        mean = X.mean(axis=0)
        centred = X - mean
        S = centred.T @ centred / len(X)
        values, vectors = np.linalg.eigh(S)
        U = vectors.T[::-1][:k]
        Z = centred @ U.T
        return mean + Z @ U
  call: rebuilt(X, k)
  expected: mlcalc.pca(X).reconstruct(k).rebuilt
  checks:
    - about: The five students, from one score
      inputs: |
        X = np.array(marks, dtype=float)
        k = 1
    - about: Points on a line that misses the origin
      inputs: |
        X = np.array([[0., 9.], [1., 7.], [4., 1.]])
        k = 1
      advice: These should come back exactly. Subtract the mean first, and add it again at the end.
    - about: Two of three components
      inputs: |
        X = np.array([[1., 0., 2.], [2., 1., 0.], [9., 8., 1.], [0., 9., 9.], [2., 7., 4.]])
        k = 2
      advice: Do not assume that there are two features, or that `k` is 1.
    - about: A constant column
      inputs: |
        X = np.array([[1., 5., 2.], [3., 5., 1.], [8., 5., 6.], [4., 5., 7.]])
        k = 1
      advice: Centre the columns, but do not divide by their standard deviations.
  generate: |
    features = int(rng.integers(2, 5))
    X = rng.uniform(-9, 20, (features + rng.integers(2, 5), features)).round(1)
    k = int(rng.integers(1, features + 1))
  mistakes:
    - right: vectors.T[::-1][:k]
      wrong: vectors.T[:k]
      why: You kept the components with the smallest variance. `eigh` puts the largest last.
    - right: vectors.T[::-1][:k]
      wrong: vectors[::-1][:k]
      why: You took rows of `vectors`. The eigenvectors are its columns.
    - right: mean + Z @ U
      wrong: Z @ U
      why: Those are the centred points. Add the mean back.
    - right: centred.T @ centred
      wrong: X.T @ X
      why: The covariances must come from the centred values.
    - right: Z = centred @ U.T
      wrong: Z = X @ U.T
      why: You projected the raw rows. Project the centred ones.
  hints:
    - '`centred.T @ centred` holds the sum of products for every pair of columns. Divide it by `len(X)`.'
    - '`vectors.T[::-1]` has an eigenvector in each row, with the largest eigenvalue first. Call its first `k` rows `U`.'
    - 'The scores are `centred @ U.T`. Multiply them by `U` to go back.'
