- id: exam-share-from-four-points
  section: eigenvectors
  marks: 4
  vary: {a: "integers(1, 6, n=2)", b: "integers(-4, 4, n=2)", mean: "integers(7, 12, n=2)"}
  let:
    X: '[[mean[0] - a[0], mean[1] - a[1]], [mean[0] + b[0], mean[1] + b[1]], [mean[0] + a[0], mean[1] + a[1]], [mean[0] - b[0], mean[1] - b[1]]]'
    found: mlcalc.pca(X)
    S: found.data.matrix
  require: S[0, 1] > 1 and S[0, 0] != S[1, 1] and 0.7 < found.explained_variance_ratio[0] < 0.96
  prompt: |
    {{ table({"Point": ["A", "B", "C", "D"], "$x_1$": found.data.X[:, 0], "$x_2$": found.data.X[:, 1]}) }}

    Find the covariance matrix of these points, and its eigenvalues. Do not standardise. What share of
    the variance does the first principal component explain?
  key: found.explained_variance_ratio[0]
  percent: true
  digits: 0
  tolerance: 1
  mistakes:
    - {value: S.diagonal().max() / found.total, why: That is the share of the wider feature. Use the larger eigenvalue.}
    - {value: "found.explained_variance_ratio[1]", why: That is the share of the second component.}
  solution: |
    The means are {{ found.mean }}.

    {{ table(found.data) }}

    {{ working(found.data.working() + mlcalc.eigen_2x2(S).value_working() + found.working(1)) }}

- id: exam-error-of-one-point
  section: reconstruction
  marks: 3
  vary: {mean: "integers(8, 15, n=2)", step: "integers(-7, 7, n=2, distinct=true)", way: "choice([[3, 4], [4, 3], [4, -3]])"}
  let:
    x: '[mean[0] + step[0], mean[1] + step[1]]'
    copy: mlcalc.pca([[mean[0] - way[0], mean[1] - way[1]], [mean[0] + way[0], mean[1] + way[1]]]).reconstruct(1, x)
    u: copy.components[0]
    z: copy.scores[0, 0]
  require: 0 not in step and z | abs > 2 and copy.error > 1.5
  prompt: >-
    PCA found the mean $({{ mean[0] }}, {{ mean[1] }})$ and the first component
    $({{ u[0] }}, {{ u[1] }})$. Reduce the point $({{ x[0] }}, {{ x[1] }})$ to one score, and rebuild
    it. What is the squared distance from the point to its rebuilt copy?
  key: copy.error
  digits: 2
  mistakes:
    - {value: copy.error ** 0.5, why: That is the distance. The question asks for its square.}
    - {value: z ** 2, why: That is the part that the component keeps.}
    - {value: copy.error + z ** 2, why: 'That is the squared distance to the mean, not to the rebuilt point.'}
  solution: |
    The centred point is $({{ step[0] }}, {{ step[1] }})$. Its dot product with the component is
    $z = {{ z }}$.

    {{ working(copy) }}

- id: exam-missing-eigenvalue
  section: explained-variance
  marks: 2
  vary: {variances: "integers(10, 20, n=3)", second: "integers(6, 9)", third: "integers(1, 5)"}
  let:
    total: variances | sum
    found: mlcalc.explained_variance([total - second - third, second, third])
  require: found.variances[0] > variances | max
  prompt: >-
    Three features have variances of {{ variances }}. The two smallest eigenvalues of their covariance
    matrix are {{ [second, third] }}. What share of the variance does the first principal component
    explain?
  key: found.explained_variance_ratio[0]
  percent: true
  digits: 1
  mistakes:
    - {value: (variances | max) / total, why: That is the share of the widest feature. PC1 mixes the features.}
    - {value: "1 - found.explained_variance_ratio[0]", why: That is the share of the other two components.}
  solution: |
    The eigenvalues add up to the total variance, so
    $\lambda_1 = {{ total }} - {{ second }} - {{ third }} = {{ found.variances[0] }}$.

    {{ working(found.working(1)[1:]) }}

- id: exam-worse-after-pca
  section: pca-limits
  prompt: >-
    A classifier does well on all the features. After PCA that keeps nearly all of the variance, it is
    no better than guessing. What can explain this?
  options:
    - text: The classes differ along a direction of small variance.
      right: true
      why: PCA does not see the labels, so it can drop the one direction that separates them.
    - text: Some of the components came out with the opposite sign.
      why: The classifier would simply learn weights of the opposite sign.
    - text: The scores on the components are strongly correlated.
      why: Scores on different components are uncorrelated.
    - text: The covariances were divided by one less than the count.
      why: That changes neither the components nor the scores.

- id: exam-shift-before-pca
  section: pca-scaling
  prompt: Adding the same number to every value of one feature can change the share of the variance that PC1 explains.
  holds: false
  solution: Centring removes the added number, so the covariance matrix is the same. Multiplying a feature is what changes it.
