- id: exam-svm-street-and-score
  section: support-vectors
  marks: 3
  vary:
    low: integers(0, 4, n=2)
    step: choice([[2, 2], [1, 2], [2, 1], [1, 3], [3, 1], [4, 2], [2, -1]])
    x: integers(0, 7, n=2)
  let:
    high: '[low[0] + step[0], low[1] + step[1]]'
    line: mlcalc.two_point_svm(low, high)
    z: mlcalc.linear_kernel(line.w, x) + line.b
  require: ((z | abs) - 1) | abs > 0.05
  prompt: >-
    A linear hard-margin SVM has exactly two support vectors: $({{ low[0] }}, {{ low[1] }})$ with label $-1$,
    and $({{ high[0] }}, {{ high[1] }})$ with label $+1$. Find its weights and bias. What score does it give
    the input $({{ x[0] }}, {{ x[1] }})$?
  key: z
  digits: 1
  mistakes:
    - {value: z - line.b, why: You left out the bias.}
    - {value: -z, why: The weights point from the negative example to the positive one.}
    - {value: z / 2, why: 'The support vectors must score $-1$ and $+1$, so the score rises by 2 between them.'}
  solution: |
    {{ working(line) }}

    The score is ${{ line.w[0] }} \times {{ x[0] }} + {{ line.w[1] }} \times {{ x[1] }} + {{ line.b }} = {{ z }}$.

- id: exam-svm-whole-cost
  section: choosing-c
  marks: 3
  vary:
    w: choice([[1, 0.5], [0.5, 1], [1, -0.5], [1.5, -1], [-0.5, 1]])
    b: integers(-3, -1)
    X: integers(0, 4, n=[4, 2])
    C: choice([2, 4, 10])
  let:
    line: mlcalc.svm_line(X, [-1, -1, 1, 1], weights=w, bias=b, C=C)
    signed: line.y * line.scores
    total: line.losses.sum()
  require: (signed > 1).any() and (signed < 0).sum() == 1 and (signed == 0.5).any() and line.scores | unique | list | length == 4
  prompt: |
    A linear SVM has $\mathbf{w} = ({{ w[0] }}, {{ w[1] }})$, $b = {{ b }}$ and $C = {{ C }}$. Find its cost
    $J = \tfrac12 \lVert \mathbf{w} \rVert^2 + C \sum \text{loss}$ on these examples, with the hinge loss.

    {{ table(line, columns=["x1", "x2", "y"]) }}
  key: line.cost
  digits: 3
  tolerance: 0.005
  mistakes:
    - {value: 'line.regularization_term + C * line.losses[signed < 0].sum()', why: 'An example inside the margin has a loss, even if its class is right.'}
    - {value: line.regularization_term + C * (1 - signed).sum(), why: 'A safe example has a loss of zero, never a negative one.'}
    - {value: line.cost + line.regularization_term, why: Halve the squared norm.}
    - {value: line.regularization_term + total, why: Multiply the losses by $C$.}
  solution: |
    {{ table(line, columns=["y", "score", "signed", "loss"]) }}

    {{ working(line) }}

- id: exam-svm-rbf-score
  section: rbf-kernel
  marks: 3
  vary:
    X: integers(0, 3, n=[2, 2])
    x: integers(0, 3, n=2)
    gamma: choice([0.2, 0.25, 0.5])
    C: choice([0.5, 0.8])
  let:
    machine: mlcalc.fit_svm(X, [-1, 1], C=C, kernel="rbf", gamma=gamma)
    squared: ((machine.data.X - x) ** 2).sum(axis=1)
    k: mlcalc.rbf_kernel(X, x, gamma)
    z: machine.decision_function(x)
  require: squared.min() > 0 and squared.max() < 10 and z | abs > 0.1
  prompt: >-
    An SVM uses the kernel $e^{-\gamma \lVert \mathbf{u} - \mathbf{v} \rVert^2}$ with $\gamma = {{ gamma }}$, and
    has $b = {{ machine.b | round(6) }}$. Its support vectors are $({{ X[0][0] }}, {{ X[0][1] }})$ with label $-1$, and
    $({{ X[1][0] }}, {{ X[1][1] }})$ with label $+1$. Both have $\alpha = {{ machine.alphas[0] }}$. What is the
    score of the input $({{ x[0] }}, {{ x[1] }})$?
  key: z
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: (k * machine.alphas).sum(), why: The negative support vector votes with a minus sign.}
    - {value: (k * machine.y).sum(), why: Multiply each vote by $\alpha$.}
  solution: |
    The squared distances are {{ squared }}, so the kernels are {{ k }}.

    {{ working(machine, x) }}

- id: exam-svm-underfits
  section: rbf-kernel
  prompt: >-
    An RBF SVM on scaled features does equally badly on its training data and its validation data. Its
    boundary is almost straight. Which change is most likely to help?
  options:
    - text: Raise $\gamma$, and raise $C$.
      right: true
      why: It underfits. A shorter reach and dearer losses both let the boundary bend more.
    - text: Lower $\gamma$, and lower $C$.
      why: Both changes make the model simpler, and it is already too simple.
    - text: Keep $\gamma$, and lower $C$.
      why: Cheaper losses let it ignore even more of the training data.
    - text: Use a linear kernel instead.
      why: The boundary is already nearly straight, and that is the trouble.

- id: exam-svm-against-logistic
  section: hinge-loss
  prompt: >-
    You add one correctly labelled example, far on its own side of the boundary, and train again. Why does a
    linear SVM stay exactly the same, while logistic regression changes slightly?
  options:
    - text: The hinge loss is zero there, and the log loss is not.
      right: true
      why: An example on the flat part of the hinge adds nothing to the cost or to its slope.
    - text: An SVM finds the outliers and drops them before training.
      why: It drops nothing. A far example on the wrong side would move its boundary.
    - text: An SVM uses only the mean of each of the two classes.
      why: It uses the support vectors. Besides, a new example would move a mean.
    - text: The hinge loss is negative there, and the log loss is not.
      why: The hinge loss never goes below zero.
