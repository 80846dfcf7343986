# Half-worked examples

- id: svm-finish-the-distance
  section: margin
  inline: true
  vary:
    w: choice([[3, 4], [4, -3], [-3, 4], [6, 8], [8, -6]])
    b: integers(-12, -2)
    x: integers(1, 6, n=2)
  let:
    z: mlcalc.linear_kernel(w, x) + b
    length: mlcalc.norm(w)
  prompt: |
    A boundary has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $b = {{ b }}$. The score of the point
    $({{ x[0] }}, {{ x[1] }})$ is done for you.

    $$\begin{aligned} z &= {{ w[0] }} \times {{ x[0] }} + {{ w[1] }} \times {{ x[1] }} + {{ b }} \\ &= {{ z }} \end{aligned}$$

    Finish it: how far is the point from the boundary?
  key: mlcalc.distance_to_boundary(w, b, x)
  digits: 1
  mistakes:
    - {value: z | abs, why: That is the size of the score. Divide it by the norm.}
    - {value: (z | abs) / length ** 2, why: You divided by the squared norm. Take its square root first.}
  solution: >-
    The norm is $\sqrt{ {{ w[0] }}^2 + {{ w[1] }}^2 } = {{ length }}$, so the distance is
    ${{ z | abs }} / {{ length }} = {{ mlcalc.distance_to_boundary(w, b, x) }}$.

- id: svm-finish-the-street
  section: support-vectors
  inline: true
  vary:
    low: integers(1, 5, n=2)
    step: choice([[1, 1], [2, 2], [1, 2], [2, 1], [1, 3], [3, 1], [2, 4]])
  let:
    high: '[low[0] + step[0], low[1] + step[1]]'
    line: mlcalc.two_point_svm(low, high)
    dot: mlcalc.linear_kernel(line.w, high)
  prompt: |
    A hard margin has just two support vectors. The negative one is $({{ low[0] }}, {{ low[1] }})$ and the
    positive one is $({{ high[0] }}, {{ high[1] }})$. The weights are done for you.

    {{ working(line.working()[:2]) }}

    Finish it: what is the bias $b$?
  key: line.b
  digits: 1
  mistakes:
    - {value: -dot, why: That gives the positive example a score of 0. It belongs on the edge where the score is 1.}
    - {value: -1 - dot, why: That gives the positive example a score of $-1$. That edge belongs to the negative one.}
  solution: The positive example must score 1, so $b = 1 - {{ dot }} = {{ line.b }}$.

- id: svm-finish-the-hinge
  section: hinge-loss
  inline: true
  vary:
    z: '[decimals(0.1, 0.9), decimals(0.2, 1.9), decimals(-2.9, -1.1)]'
  let:
    y: '[1, -1, -1]'
    losses: mlcalc.hinge_loss(y, z)
  prompt: |
    Three examples have these labels and scores.

    {{ table({"$y$": y, "$z$": z}) }}

    The first has $yz = {{ z[0] }}$, so its hinge loss is $1 - {{ z[0] }} = {{ losses[0] }}$.

    Finish it: what is the sum of all three losses?
  key: losses.sum()
  digits: 1
  mistakes:
    - {value: 'losses.sum() + 1 + z[2]', why: 'The third example is safe. Its loss is zero, never negative.'}
    - {value: 'mlcalc.hinge_loss(1, z).sum()', why: Multiply each score by its label before you subtract it from 1.}
  solution: >-
    The second has $yz = {{ -z[1] }}$ and loses {{ losses[1] }}. The third has $yz = {{ -z[2] }}$ and loses
    nothing. The sum is {{ losses.sum() }}.

- id: svm-finish-the-cost
  section: choosing-c
  inline: true
  vary:
    w: integers(1, 3, n=2)
    b: integers(-6, -2)
    X: integers(0, 3, n=[3, 2])
    C: choice([0.1, 0.5, 5, 10])
  let:
    line: mlcalc.svm_line(X, [-1, 1, 1], weights=w, bias=b, C=C)
    total: line.losses.sum()
  require: (line.losses > 0).sum() == 2 and total < 7
  prompt: |
    A soft margin has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $C = {{ C }}$. Its examples have hinge
    losses of {{ line.losses }}. The first step is done for you.

    {{ working(line.working()[:1]) }}

    Finish it: what is the cost $J$?
  key: line.cost
  digits: 1
  mistakes:
    - {value: line.regularization_term + total, why: The losses must be multiplied by $C$.}
    - {value: C * line.regularization_term + total, why: '$C$ multiplies the losses, not the weights.'}
  solution: The losses add up to {{ total }}, so $J = {{ line.regularization_term }} + {{ C }} \times {{ total }} = {{ line.cost }}$.

- id: svm-finish-the-polynomial
  section: kernels
  inline: true
  vary:
    u: integers(1, 3, n=2)
    v: integers(-2, 3, n=2)
  let:
    dot: mlcalc.linear_kernel(u, v)
  require: u[0] != v[0]
  prompt: |
    Two inputs are $({{ u[0] }}, {{ u[1] }})$ and $({{ v[0] }}, {{ v[1] }})$. Their dot product is done for you.

    $${{ u[0] }} \times {{ v[0] }} + {{ u[1] }} \times {{ v[1] }} = {{ dot }}$$

    Finish it: what is their polynomial kernel of degree 2?
  key: mlcalc.polynomial_kernel(u, v)
  mistakes:
    - {value: dot ** 2, why: Add 1 to the dot product before you square it.}
    - {value: dot ** 2 + 1, why: 'Add the 1 first, and square afterwards.'}
  solution: $({{ dot }} + 1)^2 = {{ mlcalc.polynomial_kernel(u, v) }}$.

- id: svm-finish-the-rbf
  section: rbf-kernel
  inline: true
  vary:
    u: integers(0, 4, n=2)
    v: integers(0, 4, n=2)
    gamma: choice([0.1, 0.2, 0.5])
  let:
    squared: (u[0] - v[0]) ** 2 + (u[1] - v[1]) ** 2
  require: 1 < squared and gamma * squared < 3
  prompt: |
    Two inputs are $({{ u[0] }}, {{ u[1] }})$ and $({{ v[0] }}, {{ v[1] }})$. Their squared distance is done for you.

    $$({{ u[0] }} - {{ v[0] }})^2 + ({{ u[1] }} - {{ v[1] }})^2 = {{ squared }}$$

    Finish it: what is their RBF kernel, with $\gamma = {{ gamma }}$?
  key: mlcalc.rbf_kernel(u, v, gamma)
  digits: 3
  mistakes:
    - {value: '1 / mlcalc.rbf_kernel(u, v, gamma)', why: The power is negative. This kernel is never above 1.}
    - {value: 'mlcalc.rbf_kernel(u, v, gamma / squared ** 0.5)', why: 'Use the squared distance, without taking its root.'}
  solution: $k = e^{-{{ gamma }} \times {{ squared }} } = {{ mlcalc.rbf_kernel(u, v, gamma) | digits(3) }}$.

# The quiz

- id: svm-why-wide
  section: svm-intro
  prompt: Two lines both classify every training example correctly. Why does an SVM prefer the one with the wider margin?
  options:
    - text: Noise in a new input is less likely to change its class.
      right: true
      why: An input that is like a training example must move further before it crosses the line.
    - text: It makes fewer mistakes on the examples that it was trained on.
      why: Neither line makes any training mistakes. The difference shows on new inputs.
    - text: It needs fewer of the features to work out each prediction.
      why: Both lines have one weight for each feature.
    - text: It is certain to give the right class to every new input.
      why: A wide margin helps, but a new input can still fall on the wrong side.

- id: svm-width
  section: margin
  marks: 2
  vary:
    w: decimals(-2, 2, n=2)
    b: integers(-5, -1)
  let:
    length: mlcalc.norm(w)
  require: w[0] != 0 and w[1] != 0 and length > 0.4
  prompt: >-
    An SVM has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $b = {{ b }}$. How wide is its whole margin, from
    one edge to the other?
  key: mlcalc.margin_width(w)
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: 1 / length, why: That is from the boundary to one edge. The whole margin is twice as wide.}
    - {value: 2 / length ** 2, why: The norm is the square root of the sum of squares.}
    - {value: 'mlcalc.margin_width([w[0], w[1], b])', why: The bias is no part of the norm.}
  solution: >-
    The norm is $\sqrt{ {{ w[0] }}^2 + {{ w[1] }}^2 } = {{ length | sig(6) }}$. The width is
    $2 / {{ length | sig(6) }} = {{ mlcalc.margin_width(w) | digits(2) }}$.

- id: svm-double-everything
  section: margin
  prompt: You double the weights and the bias of a linear SVM. What happens?
  options:
    - text: The boundary stays, and the margin is half as wide.
      right: true
      why: A score of zero is still zero, but the score now reaches 1 in half the distance.
    - text: The boundary stays, and the margin is twice as wide.
      why: The width is 2 divided by the norm, so a larger norm makes it smaller.
    - text: The boundary moves, and the margin keeps its width.
      why: Twice zero is zero, so the same points are on the boundary.
    - text: The boundary stays, and the margin keeps its width.
      why: The edges are where the score is $-1$ and $+1$, and those places move.

- id: svm-which-side
  section: margin
  vary:
    w: '[integers(1, 3), integers(-3, -1)]'
    b: decimals(-2.5, 2.5)
    x: integers(1, 4, n=2)
  let:
    z: mlcalc.linear_kernel(w, x) + b
  require: 0.1 < z | abs < 2.5 and ((z | abs) - 1) | abs > 0.05
  prompt: >-
    An SVM has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $b = {{ b }}$. Where is the input
    $({{ x[0] }}, {{ x[1] }})$?
  options:
    - text: On the positive side, outside the margin
      right: z > 1
      why: This place has scores above 1. The input scores {{ z }}.
    - text: On the positive side, inside the margin
      right: 0 < z < 1
      why: This place has scores from 0 to 1. The input scores {{ z }}.
    - text: On the negative side, inside the margin
      right: -1 < z < 0
      why: This place has scores from $-1$ to 0. The input scores {{ z }}.
    - text: On the negative side, outside the margin
      right: z < -1
      why: This place has scores below $-1$. The input scores {{ z }}.

- id: svm-one-feature-weight
  section: support-vectors
  marks: 2
  vary:
    last: integers(3, 9)
    gap: choice([1, 4, 5, 8, 10])
  let:
    negatives: '[last - 2, last]'
    positives: '[last + gap, last + gap + 3]'
    line: mlcalc.two_point_svm([last], [last + gap])
  prompt: >-
    There is one feature. The negative examples are at {{ negatives }}, and the positive ones are at
    {{ positives }}. What is the weight $w$ of the hard-margin SVM?
  key: line.w[0]
  digits: 2
  mistakes:
    - {value: 1 / gap, why: 'The score rises by 2 across the margin, from $-1$ to $+1$.'}
    - {value: gap, why: That is the width of the margin. The weight is 2 divided by it.}
  solution: >-
    The support vectors are the closest pair, {{ line.data.x }}. The score rises by 2 between them, so
    $w = 2 / {{ gap }} = {{ line.w[0] }}$.

- id: svm-remove-a-safe-example
  section: support-vectors
  prompt: >-
    You remove a training example that lies far outside the margin, on the correct side, and train again with
    the same settings. The boundary moves a little.
  holds: false
  solution: It is not a support vector, so it does not push on the margin. The boundary stays exactly where it was.

- id: svm-hard-margin-fails
  section: support-vectors
  prompt: Two examples have the same features and opposite labels. What does this mean for a hard margin?
  options:
    - text: No weights can obey its rule.
      right: true
      why: The two get the same score, which cannot be both at least 1 and at most $-1$.
    - text: Its boundary passes through both.
      why: Then both would have $yz = 0$, and a hard margin needs $yz \ge 1$.
    - text: It ignores the two of them.
      why: A hard margin must obey every example. Only a soft margin can give way.
    - text: It needs an RBF kernel to part them.
      why: Equal inputs get equal scores, with any kernel.

- id: svm-sort-by-loss
  section: hinge-loss
  marks: 2
  vary:
    far: decimals(1.2, 3, n=3, distinct=true)
    near: decimals(0.1, 0.9, n=2, distinct=true)
  prompt: Each item is a training example. Does it have a hinge loss?
  groups: [No loss, Some loss]
  items:
    - {text: '$y = +1$, $z = {{ far[0] }}$', group: No loss, why: It is beyond its own edge.}
    - {text: '$y = -1$, $z = {{ -far[1] }}$', group: No loss, why: 'Two negatives make $yz = {{ far[1] }}$, which is above 1.'}
    - {text: '$y = -1$, $z = {{ far[2] }}$', group: Some loss, why: 'It is outside the margin, but on the wrong side.'}
    - {text: '$y = +1$, $z = {{ near[0] }}$', group: Some loss, why: 'Its class is right, but it is inside the margin.'}
    - {text: '$y = -1$, $z = {{ -near[1] }}$', group: Some loss, why: 'Here $yz = {{ near[1] }}$, which falls short of 1.'}

- id: svm-hinge-of-one
  section: hinge-loss
  marks: 2
  vary:
    w: '[integers(1, 3), integers(-2, -1)]'
    b: decimals(-1.5, 1.5)
    x: integers(1, 4, n=2)
  let:
    z: mlcalc.linear_kernel(w, x) + b
  require: -0.85 < z < 3
  prompt: >-
    An SVM has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $b = {{ b }}$. What is the hinge loss of the
    example $({{ x[0] }}, {{ x[1] }})$, whose label is $-1$?
  key: mlcalc.hinge_loss(-1, z)
  digits: 1
  mistakes:
    - {value: 'mlcalc.hinge_loss(1, z)', why: That is the loss for a label of $+1$.}
    - {value: 'mlcalc.hinge_loss(-1, z - b)', why: You left the bias out of the score.}
  solution: >-
    The score is {{ z }}, so $yz = {{ -z }}$. The loss is $1 - {{ -z }} = {{ mlcalc.hinge_loss(-1, z) }}$.

- id: svm-who-supports
  section: hinge-loss
  kind: multiple
  marks: 2
  prompt: A soft-margin SVM has been trained. Which of these training examples must be support vectors?
  options:
    - text: One inside the margin, with its class predicted correctly
      right: true
      why: It has a loss, so it pushes on the margin.
    - text: One far over on the wrong side of the boundary
      right: true
      why: Every example with a loss is a support vector, however far away it is.
    - text: One far beyond its own edge, on the correct side
      why: It is on the flat part of the hinge, so it has no effect.
    - text: The one that is nearest to the mean of its own class
      why: The middle of a class plays no special part. That example is often safe.

- id: svm-hinge-code
  section: hinge-loss
  prompt: >-
    `labels` holds 0 and 1. This code should add up the hinge losses, but the total is large even when every
    example is safe. Which line is wrong?
  lines:
    - code: y = labels.astype(float)
      faulty: true
      why: The labels must become $-1$ and $+1$, as in `2 * labels - 1`. A label of 0 always loses 1.
    - code: z = X @ w + b
      why: This is the score. An SVM needs no sigmoid.
    - code: losses = np.maximum(0, 1 - y * z)
      why: This is the hinge loss of each example.
    - code: total = losses.sum()
      why: The total is the sum of the losses.

- id: svm-cost-from-losses
  section: choosing-c
  marks: 2
  vary:
    w: integers(1, 4, n=2)
    signed: '[decimals(1.2, 3), decimals(0.1, 0.9), decimals(-1.5, -0.1)]'
    C: choice([2, 5, 10])
  let:
    penalty: mlcalc.norm(w) ** 2 / 2
    losses: mlcalc.hinge_loss(1, signed)
    total: losses.sum()
  prompt: >-
    An SVM has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$ and $C = {{ C }}$. For its three examples, $yz$ is
    {{ signed }}. Find $J = \tfrac12 \lVert \mathbf{w} \rVert^2 + C \sum \text{loss}$, with the hinge loss.
  key: penalty + C * total
  digits: 1
  mistakes:
    - {value: 2 * penalty + C * total, why: Halve the sum of the squared weights.}
    - {value: 'penalty + C * (total + 1 - signed[0])', why: 'The first example is safe. Its loss is zero, never negative.'}
    - {value: 'penalty + C * losses[2]', why: 'The second example is inside the margin, so it has a loss too.'}
  solution: >-
    The losses are {{ losses }}. Half the squared norm is {{ penalty }}. So
    $J = {{ penalty }} + {{ C }} \times {{ total }} = {{ penalty + C * total }}$.

- id: svm-lower-c
  section: choosing-c
  kind: multiple
  marks: 2
  prompt: You make $C$ much smaller, and train a linear SVM again. What should you expect?
  options:
    - text: The margin gets wider.
      right: true
      why: Losses are cheaper, so the cost cares more about small weights.
    - text: More examples become support vectors.
      right: true
      why: A wider margin holds more examples.
    - text: The norm of the weights grows.
      why: A wider margin means a smaller norm.
    - text: The sum of the hinge losses falls.
      why: Losses are now cheap, so training accepts more of them.

- id: svm-c-like-lambda
  section: choosing-c
  prompt: Raising $C$ in an SVM strengthens the regularisation, as raising $\lambda$ does in ridge regression.
  holds: false
  solution: $C$ multiplies the losses, and $\lambda$ multiplies the penalty. So a larger $C$ means weaker regularisation.

- id: svm-what-the-trick-saves
  section: kernels
  prompt: What does the kernel trick save you from doing?
  options:
    - text: Working out the new features of each example
      right: true
      why: The kernel gives their dot product straight from the old features.
    - text: Comparing the training examples with each other
      why: Training still needs the kernel of pairs of examples. That is why it is slow on large data.
    - text: Keeping any training examples after training
      why: Each prediction needs the kernel of the input with every support vector.
    - text: Choosing hyperparameters on validation data
      why: You still choose $C$, and most kernels add a setting of their own.

- id: svm-feature-for-a-ring
  section: kernels
  prompt: >-
    One class fills a small disc round the origin. The other forms a ring round that disc. Which extra
    feature lets a linear SVM part them?
  options:
    - text: $x_1^2 + x_2^2$
      right: true
      why: It is the squared distance from the origin, which is small in the disc and large on the ring.
    - text: $x_1 + x_2$
      why: A linear SVM can already add its features. The boundary would still be straight.
    - text: $x_1 \times x_2$
      why: This is zero at the origin, and also where the ring crosses an axis.
    - text: $x_1^2 - x_2^2$
      why: This is zero at the origin, and also where the ring crosses a diagonal.

- id: svm-votes
  section: kernels
  marks: 2
  vary:
    alphas: '[choice([0.5, 1, 1.5]), choice([0.5, 1, 2])]'
    k: decimals(0.1, 0.9, n=3)
    b: decimals(-0.5, 0.5)
  let:
    a: '[alphas[0], alphas[1], alphas | sum]'
    pulls: '[a[0], a[1], -a[2]]'
    z: mlcalc.linear_kernel(pulls, k) + b
  prompt: |
    A kernel SVM has $b = {{ b }}$ and three support vectors. The last column is the kernel of each with a
    new input. What is that input's score?

    {{ table({"$y$": [1, 1, -1], "$\alpha$": a, "$k$": k}) }}
  key: z
  digits: 2
  mistakes:
    - {value: z - b, why: Add the bias to the votes.}
    - {value: 'mlcalc.linear_kernel(a, k) + b', why: The negative support vector votes with a minus sign.}
  solution: >-
    Each vote is $\alpha y k$. They are {{ [pulls[0] * k[0], pulls[1] * k[1], pulls[2] * k[2]] }}. With the
    bias, they add up to {{ z }}.

- id: svm-rbf-value
  section: rbf-kernel
  marks: 2
  vary:
    u: integers(-2, 3, n=2)
    v: integers(-2, 3, n=2)
    gamma: choice([0.05, 0.1, 0.25])
  let:
    squared: (u[0] - v[0]) ** 2 + (u[1] - v[1]) ** 2
  require: 1 < squared and gamma * squared < 3
  prompt: >-
    Find $k = e^{-\gamma \lVert \mathbf{u} - \mathbf{v} \rVert^2}$ for $\mathbf{u} = ({{ u[0] }}, {{ u[1] }})$ and
    $\mathbf{v} = ({{ v[0] }}, {{ v[1] }})$, with $\gamma = {{ gamma }}$.
  key: mlcalc.rbf_kernel(u, v, gamma)
  digits: 3
  mistakes:
    - {value: 'mlcalc.rbf_kernel(u, v, gamma / squared ** 0.5)', why: You used the distance. The formula needs its square.}
    - {value: '1 / mlcalc.rbf_kernel(u, v, gamma)', why: You lost the minus sign in the power.}
  solution: >-
    The squared distance is ${{ u[0] - v[0] }}^2 + {{ u[1] - v[1] }}^2 = {{ squared }}$. So
    $k = e^{ {{ -gamma * squared }} } = {{ mlcalc.rbf_kernel(u, v, gamma) | digits(3) }}$.

- id: svm-cure-overfitting
  section: rbf-kernel
  prompt: >-
    An RBF SVM is perfect on its training data and poor on validation data. Nearly every example is a
    support vector. What should you try first?
  options:
    - text: Make $\gamma$ smaller.
      right: true
      why: Each example reaches only itself. A wider kernel lets neighbours share their votes.
    - text: Make $\gamma$ larger.
      why: That shortens each example's reach, so the model memorises even more.
    - text: Make $C$ larger.
      why: That asks for an even closer fit to the training data, which is already perfect.
    - text: Train it for longer.
      why: Training has already found the lowest cost. The settings are the problem.

- id: svm-far-away
  section: rbf-kernel
  prompt: An input is very far from every support vector of an RBF SVM. What is its score close to?
  options:
    - text: The bias
      right: true
      why: Every kernel value is nearly zero, so every vote fades.
    - text: The nearest label
      why: Even the nearest support vector is too far away for its vote to count.
    - text: The sum of the $\alpha$ values
      why: Each $\alpha$ is multiplied by a kernel value that is nearly zero.
    - text: Plus or minus infinity
      why: A linear score grows with distance, but the RBF kernel shrinks with it.

- id: svm-salary-and-age
  section: svm-scaling
  prompt: >-
    An RBF SVM is trained on age in years and yearly salary in dollars, with no scaling. What will its
    boundary depend on?
  options:
    - text: Almost only on salary
      right: true
      why: Salaries differ by thousands and ages by tens, so salary fills the squared distance.
    - text: Almost only on age
      why: Small numbers give small differences, which the distance hardly notices.
    - text: On both equally, if $\gamma$ is tuned
      why: One $\gamma$ multiplies both differences, so it cannot change their balance.
    - text: On whichever predicts better
      why: The kernel measures distance without looking at the labels.

- id: svm-linear-needs-no-scaling
  section: svm-scaling
  prompt: Changing one feature from metres to millimetres can change the predictions of a linear SVM that is trained again.
  holds: true
  solution: >-
    In millimetres, that feature needs a far smaller weight for the same effect. The cost charges less for
    it, so a different line may now be cheapest.

- id: svm-steps-in-order
  section: svm-in-practice
  marks: 2
  prompt: Put the steps of building an RBF SVM in order.
  order:
    - Set the test rows aside.
    - Cross-validate the pipeline with each pair of $C$ and $\gamma$.
    - Pick the pair with the best mean score.
    - Train that pipeline on all the training rows.
    - Measure it on the test rows.
  solution: The test rows must have no part in scaling, training or choosing, so they leave first and return last.

- id: svm-match-the-symbols
  section: svm-in-practice
  marks: 2
  prompt: Match each symbol with what it describes.
  pairs:
    - {text: $C$, match: the price of a loss, why: It multiplies the sum of the hinge losses.}
    - {text: $\gamma$, match: how fast a vote fades with distance, why: It multiplies the squared distance in the RBF kernel.}
    - {text: $\alpha_i$, match: how hard one example pushes, why: It is zero unless the example is a support vector.}
    - {text: '$2 / \lVert \mathbf{w} \rVert$', match: the width of the margin, why: Each edge is half of this from the boundary.}
  spare: [the probability of the positive class]

- id: svm-name-the-search
  section: svm-in-practice
  prompt: Trying every combination of some listed values of $C$ and $\gamma$ is called a ___.
  accept: [grid search, gridsearch, GridSearchCV, grid]
  mistakes:
    - {value: cross-validation, why: Cross-validation scores just one combination.}
  solution: The combinations form a grid, with a row for each $C$ and a column for each $\gamma$, so it is a grid search.

- id: svm-score-is-no-probability
  section: svm-in-practice
  let: {z: given(0.8)}
  prompt: An SVM gives an input a score of {{ z }}. So the probability of the positive class is {{ z | percent }}.
  holds: false
  solution: A score is not a probability. This one says that the input is on the positive side, and inside the margin.
