# Half-worked examples

- id: finish-the-score
  section: variance-along
  inline: true
  vary:
    mean: integers(8, 14, n=2)
    step: integers(-6, 6, n=2, distinct=true)
    direction: choice([[3, 4], [4, 3], [4, -3], [-3, 4]])
  let:
    x: '[mean[0] + step[0], mean[1] + step[1]]'
    line: mlcalc.variance_along([x, [mean[0] - step[0], mean[1] - step[1]]], direction)
    u: line.direction
  require: 0 not in step
  prompt: |
    The mean marks of a class are $({{ mean[0] }}, {{ mean[1] }})$, and one student has
    $({{ x[0] }}, {{ x[1] }})$. The first mark is centred for you:
    $\tilde x_1 = {{ x[0] }} - {{ mean[0] }} = {{ step[0] }}$.

    Finish it: what is the student's score along $\mathbf{u} = ({{ u[0] }}, {{ u[1] }})$?
  key: line.scores[0]
  digits: 1
  mistakes:
    - {value: u.dot(x), why: 'You used the raw marks. Centre both, and then take the dot product.'}
    - {value: "u[0] * step[0] + u[1] * x[1]", why: The second mark must be centred too.}
    - {value: "u[::-1].dot(step)", why: You swapped the weights. The first weight goes with the first mark.}
  solution: |
    The second centred mark is ${{ x[1] }} - {{ mean[1] }} = {{ step[1] }}$.

    $$ z = {{ u[0] }} \times {{ step[0] }} + {{ u[1] }} \times {{ step[1] }} = {{ line.scores[0] }} $$

- id: finish-the-covariance
  section: covariance
  inline: true
  vary: {X: "integers(1, 9, n=[4, 2])"}
  let: {data: "mlcalc.covariance(X)"}
  require: (data.X.sum(0) % 4 == 0).all()
  prompt: |
    Four points have been centred for you.

    {{ table(data, columns=["point", "first", "second"]) }}

    Finish it: what is the covariance $s_{12}$? Divide by $n$.
  key: data.matrix[0, 1]
  digits: 2
  mistakes:
    - {value: "4 * data.matrix[0, 1]", why: That is the sum of the products. Take their mean.}
    - {value: "data.matrix[0, 1] * 4 / 3", why: You divided by $n - 1$. This course divides by $n$.}
    - {value: ((data.centred.prod(1) ** 2) ** 0.5).mean(), why: Keep the signs. A negative product lowers the covariance.}
  solution: |
    {{ table(data, columns=["point", "first", "second", "product"]) }}

    So $s_{12} = {{ 4 * data.matrix[0, 1] }} / {{ X | length }} = {{ data.matrix[0, 1] }}$.

- id: finish-the-eigenvalue
  section: eigenvectors
  inline: true
  vary: {m: "integers(14, 30)", sides: "choice([[3, 4], [4, 3], [6, 8], [8, 6], [5, 12], [12, 5]])"}
  let:
    found: mlcalc.eigen_2x2([[m + sides[0], sides[1]], [sides[1], m - sides[0]]])
    S: found.matrix
  prompt: |
    Two features have $s_{11} = {{ S[0, 0] }}$, $s_{22} = {{ S[1, 1] }}$ and $s_{12} = {{ S[0, 1] }}$.
    The first step is done for you.

    {{ working(found.value_working()[:1]) }}

    Finish it: what is the larger eigenvalue, $\lambda_1$?
  key: found.values[0]
  mistakes:
    - {value: "found.values[1]", why: That is the smaller one. Add $q$ to $\bar s$.}
    - {value: m + found.eigenvalue_radius ** 2, why: You left out the square root in $q$.}
    - {value: "S[0, 0]", why: That is the variance of the first feature. A tilted line has more.}
  solution: '{{ working(found.value_working()[1:]) }}'

- id: finish-the-eigenvector
  section: eigenvectors
  inline: true
  vary: {low: "integers(1, 9)", way: "choice([[2, 1], [3, 1], [3, 2], [4, 1], [4, 3]])"}
  let:
    found: mlcalc.eigen_2x2([[low + way[0] ** 2, way[0] * way[1]], [way[0] * way[1], low + way[1] ** 2]])
    S: found.matrix
    v: found.unscaled
  prompt: |
    Two features have $s_{11} = {{ S[0, 0] }}$, $s_{22} = {{ S[1, 1] }}$ and $s_{12} = {{ S[0, 1] }}$,
    so $\lambda_1 = {{ found.values[0] }}$. The first step is done for you.

    {{ working(found.vector_working()[:1]) }}

    Finish it: in PC1, what is the weight of the first feature? Give it as a positive number.
  key: found.vectors[0, 0]
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: "v[0] / v.sum()", why: 'You divided by the sum. The length is the root of the sum of the squares.'}
    - {value: "found.vectors[0, 1]", why: That is the weight of the second feature.}
    - {value: "v[0]", why: A component has length 1. Divide by the length.}
  solution: '{{ working(found.vector_working()[1:3]) }}'

- id: finish-the-share
  section: explained-variance
  inline: true
  vary: {drawn: "integers(1, 30, n=4, distinct=true)"}
  let: {found: "mlcalc.explained_variance(drawn)"}
  prompt: |
    The eigenvalues of a covariance matrix are {{ found.variances }}. The first step is done for you.

    {{ working(found.working(2)[:1]) }}

    Finish it: what share of the variance do the first two components explain?
  key: found.get_cumulative_ratio(2)
  percent: true
  digits: 1
  mistakes:
    - {value: "found.explained_variance_ratio[1]", why: That is PC2 alone. Add PC1.}
    - {value: "found.explained_variance_ratio[0]", why: That is PC1 alone. Add PC2.}
    - {value: 1 - found.get_cumulative_ratio(2), why: That is the share that is lost.}
  solution: '{{ working(found.working(2)[1:]) }}'

- id: finish-the-rebuild
  section: reconstruction
  inline: true
  vary: {mean: "integers(9, 14, n=2, distinct=true)", z: "choice([-9, -7, -6, -4, -3, 2, 3, 4, 6, 7])"}
  let:
    u: given([0.8, 0.6])
    first: mean[0] + z * u[0]
  prompt: |
    In another class the mean marks are $({{ mean[0] }}, {{ mean[1] }})$, and PC1 is
    $({{ u[0] }}, {{ u[1] }})$. A student's score is {{ z }}. The first mark is rebuilt for you.

    $$ \hat x_1 = {{ mean[0] }} + {{ z }} \times {{ u[0] }} = {{ first }} $$

    Finish it: what is $\hat x_2$?
  key: mean[1] + z * u[1]
  digits: 1
  mistakes:
    - {value: "z * u[1]", why: That is the centred value. Add the mean back.}
    - {value: "mean[1] + z * u[0]", why: The second mark uses the second weight.}
    - {value: "mean[1] - z * u[1]", why: 'Add the score times the weight, and keep the sign of the score.'}
  solution: '$\hat x_2 = {{ mean[1] }} + {{ z }} \times {{ u[1] }} = {{ mean[1] + z * u[1] }}$.'

# The quiz

- id: which-job-is-pca
  section: pca-intro
  prompt: Which of these jobs suits PCA?
  options:
    - text: Sum up forty related survey answers in three numbers.
      right: true
      why: Related columns repeat each other, so a few mixes of them can keep most of the variance.
    - text: Split the people in a survey into three similar groups.
      why: That groups the rows, which is clustering. PCA sums up the columns.
    - text: Predict each person's income from their survey answers.
      why: That needs a target, so it is regression. PCA uses no target.
    - text: Find the three survey questions that are worth asking.
      why: PCA does not pick columns. Every component needs all the answers.

- id: make-a-unit-vector
  section: variance-along
  vary: {v: "integers(1, 9, n=2, distinct=true)"}
  let: {u: "mlcalc.variance_along([[0, 0], v], v).direction", square: "v[0] ** 2 + v[1] ** 2"}
  prompt: A line points along $({{ v[0] }}, {{ v[1] }})$. What is the first entry of the unit vector that points the same way?
  key: u[0]
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: "v[0] / (v | sum)", why: You divided by the sum of the entries. Divide by the length.}
    - {value: "v[0] / square", why: You divided by the squared length. Take its square root first.}
  solution: The length is $\sqrt{ {{ square }} }$, so the entry is ${{ v[0] }} / \sqrt{ {{ square }} } = {{ u[0] | digits(2) }}$.

- id: variance-of-four-scores
  section: variance-along
  marks: 2
  vary: {a: "integers(1, 6, n=2, distinct=true)", b: "integers(-4, 4, n=2, distinct=true)"}
  let:
    line: mlcalc.variance_along([a, b, [-a[0], -a[1]], [-b[0], -b[1]]], [3, 4])
    u: line.direction
  require: a != b and b[0] * b[1] < 0
  prompt: |
    These points are already centred.

    {{ table(line, columns=["point", "centred 1", "centred 2"]) }}

    What is their variance along $\mathbf{u} = ({{ u[0] }}, {{ u[1] }})$? Divide by $n$.
  key: line.variance
  digits: 2
  mistakes:
    - {value: 4 * line.variance, why: That is the sum of the squared scores. Take their mean.}
    - {value: line.variance ** 0.5, why: That is the standard deviation. Do not take the root.}
    - {value: line.data.total, why: That is the total variance. Project the points first.}
  solution: |
    {{ table(line) }}

    {{ working(line) }}

- id: what-the-line-loses
  section: variance-along
  vary: {variances: "integers(10, 40, n=2, distinct=true)", extra: "integers(2, 8)"}
  let: {kept: (variances | max) + extra, total: variances | sum}
  prompt: >-
    Two features have variances of {{ variances }}. The scores along a line through the mean have a
    variance of {{ kept }}. What is the mean squared distance from the points to that line?
  key: total - kept
  mistakes:
    - {value: total, why: That is the mean squared distance to the mean. Take away what the line keeps.}
    - {value: extra, why: 'Subtract from the total of both variances, not from one of them.'}
  solution: Kept and lost add up to the total, so the line loses ${{ total }} - {{ kept }} = {{ total - kept }}$.

- id: widest-is-closest
  section: variance-along
  prompt: Of all the lines through the mean, the one whose scores have the largest variance also has the smallest mean squared distance to the points.
  holds: true
  solution: By Pythagoras, the variance kept and the squared distance lost add up to a fixed total. When one is largest, the other is smallest.

- id: covariance-of-three-rows
  section: covariance
  marks: 2
  vary: {x: "integers(1, 12, n=3, distinct=true)", y: "integers(1, 12, n=3, distinct=true)"}
  let: {data: "mlcalc.covariance([[x[0], y[0]], [x[1], y[1]], [x[2], y[2]]])"}
  require: (x | sum) % 3 == 0 and (y | sum) % 3 == 0
  prompt: In three rows, $x_1$ is {{ x }}, and $x_2$ is {{ y }}. What is their covariance? Divide by $n$.
  key: data.matrix[0, 1]
  digits: 2
  mistakes:
    - {value: data.X.prod(1).mean(), why: You multiplied the raw values. Subtract the means first.}
    - {value: "3 * data.matrix[0, 1]", why: That is the sum of the products. Divide it by $n$.}
    - {value: "1.5 * data.matrix[0, 1]", why: 'You divided by $n - 1$, and the question asks for $n$.'}
  solution: |
    The means are {{ data.mean }}.

    {{ table(data, columns=["point", "first", "second", "product"]) }}

    So $s_{12} = {{ 3 * data.matrix[0, 1] }} / {{ x | length }} = {{ data.matrix[0, 1] | digits(2) }}$.

- id: sign-of-a-covariance
  section: covariance
  marks: 2
  prompt: What covariance would you expect for each pair?
  groups: [Positive, Near zero, Negative]
  items:
    - {text: A child's age and height, group: Positive, why: Older children are usually taller.}
    - {text: A used motorbike's age and price, group: Negative, why: The price falls as the age rises.}
    - {text: The numbers on two fair dice, group: Near zero, why: One die says nothing about the other.}
    - {text: A varying feature and itself, group: Positive, why: 'That is its variance, a mean of squares.'}
    - {text: Distance driven and fuel left in the tank, group: Negative, why: One falls as the other rises.}

- id: size-of-the-covariance-matrix
  section: covariance
  vary: {rows: "integers(200, 900, step=50)", columns: "integers(3, 12)"}
  prompt: A table has {{ rows }} examples and {{ columns }} features. How many entries does its covariance matrix have?
  key: columns ** 2
  mistakes:
    - {value: rows * columns, why: That is the size of the table. The matrix compares features with features.}
    - {value: rows ** 2, why: 'The matrix has a row and a column for each feature, not for each example.'}
    - {value: columns, why: That counts only the variances on the diagonal.}
  solution: It has a row and a column for each feature, so ${{ columns }} \times {{ columns }} = {{ columns ** 2 }}$ entries.

- id: variance-from-the-matrix
  section: covariance
  marks: 2
  vary: {s: "integers(10, 30, n=2, distinct=true)", both: "choice([-9, -7, -5, -4, 3, 5, 6, 8])"}
  let:
    u: given([0.6, 0.8])
    terms: '[s[0] * u[0] ** 2, 2 * both * u[0] * u[1], s[1] * u[1] ** 2]'
  prompt: >-
    Two features have $s_{11} = {{ s[0] }}$, $s_{22} = {{ s[1] }}$ and $s_{12} = {{ both }}$. What is the
    variance along $\mathbf{u} = ({{ u[0] }}, {{ u[1] }})$?
  key: terms | sum
  digits: 2
  mistakes:
    - {value: "terms[0] + terms[2]", why: You left out the term with the covariance.}
    - {value: "(terms | sum) - terms[1] / 2", why: 'The covariance counts twice: $2 s_{12} u_1 u_2$.'}
  solution: The terms $s_{11} u_1^2$, $2 s_{12} u_1 u_2$ and $s_{22} u_2^2$ are {{ terms }}. They add up to {{ terms | sum }}.

- id: which-is-an-eigenvector
  section: eigenvectors
  marks: 2
  vary: {low: "integers(1, 6)", way: "choice([[2, 1], [3, 1], [3, 2], [1, 2], [1, 3], [2, 3]])"}
  let:
    S: mlcalc.eigen_2x2([[low + way[0] ** 2, way[0] * way[1]], [way[0] * way[1], low + way[1] ** 2]]).matrix
    swapped: S.dot(way[::-1])
    mirrored: S.dot([way[0], -way[1]])
  prompt: |
    Which vector is an eigenvector of this matrix?

    $$ S = \begin{pmatrix} {{ S[0, 0] }} & {{ S[0, 1] }} \\ {{ S[1, 0] }} & {{ S[1, 1] }} \end{pmatrix} $$
  options:
    - text: $({{ way[0] }}, {{ way[1] }})$
      right: true
      why: $S$ sends it to $({{ S.dot(way)[0] }}, {{ S.dot(way)[1] }})$, which is {{ S.dot(way)[0] / way[0] }} times the vector.
    - text: $({{ way[1] }}, {{ way[0] }})$
      why: $S$ sends it to $({{ swapped[0] }}, {{ swapped[1] }})$, which points another way.
    - text: $({{ way[0] }}, {{ -way[1] }})$
      why: $S$ sends it to $({{ mirrored[0] }}, {{ mirrored[1] }})$, which points another way.
    - text: $(1, 0)$
      why: $S$ sends it to $({{ S[0, 0] }}, {{ S[1, 0] }})$, which points another way.

- id: smaller-eigenvalue
  section: eigenvectors
  marks: 2
  vary: {m: "integers(11, 25)", sides: "choice([[3, -4], [-4, 3], [-6, 8], [8, -6], [-3, -4]])"}
  let:
    found: mlcalc.eigen_2x2([[m + sides[0], sides[1]], [sides[1], m - sides[0]]])
    S: found.matrix
  prompt: Two features have variances of {{ S.diagonal() }}, and a covariance of {{ S[0, 1] }}. What is the variance along PC2?
  key: found.values[1]
  mistakes:
    - {value: "found.values[0]", why: That is the variance along PC1. PC2 has the smaller eigenvalue.}
    - {value: S.diagonal().min(), why: That would be right only with a covariance of 0.}
  solution: '{{ working(found.value_working()) }}'

- id: opposite-signs-in-two-programs
  section: eigenvectors
  let: {u: "given([0.6, -0.8])"}
  prompt: >-
    One program gives PC1 as $({{ u[0] }}, {{ u[1] }})$. On the same data, another gives
    $({{ -u[0] }}, {{ -u[1] }})$. What has happened?
  options:
    - text: Both are right, and describe one line.
      right: true
      why: The scores change sign, but the variance and the rebuilt points are the same.
    - text: One of them has given PC2 by mistake.
      why: PC2 is at right angles to PC1. These two point in opposite directions.
    - text: One of them is stuck in a local minimum.
      why: PCA has no starting guess, and these two have the same variance.
    - text: One of them did not centre the data.
      why: That would usually turn the line. These two lie on the same line.

- id: true-of-components
  section: eigenvectors
  kind: multiple
  marks: 2
  prompt: Which statements about principal components are always true?
  options:
    - {text: They are at right angles to each other., right: true, why: Each is chosen at right angles to all the earlier ones.}
    - {text: Their scores on the training rows are uncorrelated., right: true, why: 'In the new axes, the cloud has no tilt.'}
    - {text: Their eigenvalues add up to the total variance., right: true, why: Turning the axes does not change the total.}
    - {text: The weights of each one add up to 1., why: It is the squares of the weights that add up to 1.}
    - {text: PC1 predicts the target best., why: PCA never sees the target.}

- id: name-the-eigenvalue
  section: eigenvectors
  prompt: The variance along a principal component is equal to that component's ___.
  accept: [eigenvalue, eigen value, lambda, λ]
  mistakes:
    - {value: eigenvector, why: 'The eigenvector is the direction. Which number goes with it?'}
  solution: In $S\mathbf{u} = \lambda\mathbf{u}$, the eigenvalue $\lambda$ is the variance of the scores along $\mathbf{u}$.

- id: components-for-a-share
  section: explained-variance
  marks: 2
  vary: {large: "integers(15, 60, n=2, distinct=true)", small: "integers(1, 14, n=4, distinct=true)", goal: "choice([0.8, 0.9, 0.95])"}
  let: {found: "mlcalc.explained_variance(large + small)", k: found.count_components(goal)}
  prompt: The eigenvalues are {{ found.variances }}. What is the smallest number of components that keeps at least {{ goal | percent }} of the variance?
  key: k
  mistakes:
    - {value: k - 1, why: That many fall short of the goal. You need one more.}
    - {value: k + 1, why: One fewer already reaches the goal.}
  solution: |
    Divide by the total, {{ found.total }}, and find the first row that reaches the goal.

    {{ table(found) }}
    It is row {{ k }}, so keep that many components.

- id: share-of-standardised-features
  section: explained-variance
  vary: {d: "integers(5, 12)", top: "decimals(2.1, 4.5)"}
  prompt: PCA is run on {{ d }} standardised features, and $\lambda_1 = {{ top }}$. What share of the variance does PC1 explain?
  key: top / d
  percent: true
  digits: 1
  mistakes:
    - {value: 1 / d, why: That is the share of one feature. PC1 holds more.}
    - {value: 1 - top / d, why: That is the share of all the other components.}
  solution: Each feature has a variance of 1, so the total is {{ d }}. The share is ${{ top }} / {{ d }}$, or {{ (top / d) | percent(1) }}.

- id: read-the-loadings
  section: explained-variance
  let: {weights: "given([0.5, 0.5, -0.5, -0.5])"}
  prompt: >-
    For marks in maths, physics, history and literature, a component has the weights {{ weights }}.
    Who gets a high score on it?
  options:
    - text: A student who is better at the sciences than the arts.
      right: true
      why: High science marks raise the score, and high arts marks lower it.
    - text: A student who is better at the arts than the sciences.
      why: The arts have negative weights, so that student's score is negative.
    - text: A student who is far above the mean in all four subjects.
      why: The positive and the negative terms would cancel.
    - text: A student who is exactly at the mean in all four subjects.
      why: Every centred mark is 0, so the score is 0.

- id: fewer-components-fewer-tests
  section: explained-variance
  prompt: A clinic reduces twenty blood tests to three principal components. For a new patient, it now needs to run only three of the tests.
  holds: false
  solution: Each score is a weighted sum of all twenty results. PCA shortens the description, and not the list of things to measure.

- id: error-from-eigenvalues
  section: reconstruction
  vary: {drawn: "integers(1, 40, n=5, distinct=true)", k: "integers(2, 3)"}
  let: {found: "mlcalc.explained_variance(drawn)"}
  prompt: >-
    The eigenvalues are {{ found.variances }}. The training rows are rebuilt from {{ k }} components.
    What is the mean squared distance from a row to its rebuilt copy?
  key: found.get_reconstruction_error(k)
  mistakes:
    - {value: found.total - found.get_reconstruction_error(k), why: That is the variance that is kept. The error is what was dropped.}
    - {value: "found.variances[k]", why: 'Add every dropped eigenvalue, not only the first.'}
  solution: The dropped eigenvalues are {{ found.variances[k:] }}. They add up to {{ found.get_reconstruction_error(k) }}.

- id: numbers-to-store
  section: reconstruction
  marks: 2
  vary: {n: "integers(200, 900, step=100)", d: "choice([50, 80, 100])", k: "integers(3, 9)"}
  prompt: >-
    You reduce {{ n }} pictures of {{ d }} pixels each to {{ k }} components. How many numbers must you
    store to rebuild them all? Count the scores, the components and the mean.
  key: n * k + k * d + d
  mistakes:
    - {value: n * k, why: The scores are of no use without the components and the mean.}
    - {value: n * k + k * d, why: You left out the mean picture.}
    - {value: n * k + k * d + 1, why: The mean has a value for every pixel.}
  solution: There are {{ n * k }} scores, {{ k * d }} weights and {{ d }} means, which makes {{ n * k + k * d + d }}.

- id: steps-of-pca
  section: reconstruction
  marks: 2
  prompt: Put the steps of PCA in order.
  order:
    - Subtract the mean of each column.
    - Work out the covariance matrix.
    - Find its eigenvalues and eigenvectors.
    - Keep the eigenvectors with the largest eigenvalues.
    - Project the centred rows on those that you kept.
  solution: The covariances need centred values, and the components come from the covariances. Only then can you choose some and project.

- id: rebuilt-around-zero
  section: reconstruction
  prompt: '`U` holds the first components, one in each row. The rebuilt points have the right shape, but lie in the wrong place. Which line is wrong?'
  lines:
    - {code: mean = X.mean(axis=0), why: 'This gives one mean for each column, as it should.'}
    - {code: centred = X - mean, why: The points must be centred before they are projected.}
    - {code: Z = centred @ U.T, why: This is the dot product of each row with each component.}
    - {code: rebuilt = Z @ U, faulty: true, why: This rebuilds the centred points. The mean must be added back.}

- id: suspiciously-good-pc1
  section: pca-scaling
  prompt: >-
    A table holds each person's age in years, height in metres and income in riel. Without scaling,
    PC1 explains almost all of the variance. What is the likeliest reason?
  options:
    - text: Income has by far the largest numbers.
      right: true
      why: Its variance swamps the others, so PC1 is nearly a copy of income. Standardise first.
    - text: The three features are strongly correlated.
      why: With such different scales, this would happen even with no correlation.
    - text: Age and height hold no useful information.
      why: Their variances are small only because of their units.
    - text: The table has too few rows for PCA.
      why: More rows would not change the scales.

- id: standardise-before-pca-or-not
  section: pca-scaling
  marks: 2
  prompt: Would you standardise these features before PCA?
  groups: [Standardise, Only centre]
  items:
    - {text: 'A house''s area, age and number of rooms', group: Standardise, why: 'The units differ, and area would take over.'}
    - {text: The brightness of each pixel in a scan, group: Only centre, why: 'The pixels share a scale, and nearly blank ones should count little.'}
    - {text: 'A patient''s pulse, mass and temperature', group: Standardise, why: Variances in different units cannot be compared.}
    - {text: 'Metres east and metres north, to find which way a village stretches', group: Only centre, why: Scaling would change the very shape that you want to find.}

- id: pca-trouble-and-cause
  section: pca-limits
  marks: 2
  prompt: Match each problem with the fact about PCA that causes it.
  pairs:
    - {text: A spiral is squashed on to itself., match: Components are straight., why: No straight line follows a curve.}
    - {text: One mistyped row turns PC1., match: Distances are squared., why: One far point can outweigh many near ones.}
    - {text: Two classes become mixed., match: The target is never used., why: The classes may differ along a direction of small variance.}
  spare: [The start is random.]

- id: pc1-is-the-regression-line
  section: pca-limits
  prompt: With two features, PC1 is always the same line as the least-squares line that predicts the second from the first.
  holds: false
  solution: Regression makes the upright errors small. PCA makes the distances at right angles to the line small. These usually give different lines.

- id: pca-fitted-twice
  section: pca-lab
  prompt: This model does well on the training rows and very badly on the test rows. Which line is wrong?
  lines:
    - {code: pca = PCA(k), why: This only chooses how many components to keep.}
    - {code: Z = pca.fit_transform(X_train), why: The components should be learned from the training rows.}
    - {code: 'model.fit(Z, y_train)', why: The model is rightly trained on the scores.}
    - {code: Z_test = pca.fit_transform(X_test), faulty: true, why: This learns new components. Use `transform` to keep those of the training rows.}
    - {code: 'model.score(Z_test, y_test)', why: 'This is a fair test, once the scores are right.'}
