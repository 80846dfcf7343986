- id: exam-logistic-line-fails
  section: why-not-a-line
  prompt: What does the sigmoid give logistic regression that a least-squares line lacks?
  options:
    - text: Outputs that stay between 0 and 1
      right: true
      why: So they can be read as probabilities. A sloping line leaves that range at both ends.
    - text: A boundary that can bend round a class
      why: The probability follows a curve, but the boundary is still straight.
    - text: A closed form for the best weights
      why: It is the line that has a closed form.
    - text: A threshold that training chooses
      why: You choose the threshold, for either model.

- id: exam-logistic-probability
  section: sigmoid
  marks: 3
  vary:
    w: '[decimals(0.3, 0.9), -choice([0.2, 0.4, 0.5])]'
    b: choice([-2, -1, 1])
    x: integers(2, 7, n=2, distinct=true)
  let:
    model: mlcalc.logistic_model([[0, 0], [8, 8]], [0, 1], weights=w, bias=b)
    z: model.decision_function(x)
    p: model.probability(x)
  require: 0.3 < z | abs < 3
  prompt: >-
    A logistic model gives the probability that a loan is repaid. It has $w_1 = {{ w[0] }}$, $w_2 = {{ w[1] }}$
    and $b = {{ b }}$. A borrower has $x_1 = {{ x[0] }}$ and $x_2 = {{ x[1] }}$. What is the probability that this
    loan is **not** repaid?
  key: 1 - p
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: p, why: That is the probability that it is repaid. Subtract it from 1.}
    - {value: mlcalc.sigmoid(b - z), why: You left out the bias.}
    - {value: z, why: That is the score. Put it through the sigmoid.}
  solution: |
    {{ working(model, x) }}

    The other class gets the rest: $1 - p = {{ (1 - p) | digits(3) }}$.

- id: exam-logistic-strict-cut-off
  section: decision-boundary
  marks: 2
  vary:
    w: choice([0.5, 0.8, 1.5, 2])
    b: integers(-9, -3)
    t: choice([0.2, 0.75, 0.8, 0.9])
  let:
    edge: mlcalc.decision_boundary([w], b, t)
  prompt: >-
    A logistic model has $w = {{ w }}$ and $b = {{ b }}$. The threshold is {{ t }}. At which $x$ is the decision
    boundary?
  key: edge.cut_off
  digits: 2
  tolerance: 0.02
  mistakes:
    - {value: 'mlcalc.decision_boundary([w], b).cut_off', why: That is the boundary for a threshold of one half.}
    - {value: (t - b) / w, why: 'Set the score equal to the log-odds of the threshold, not to the threshold.'}
    - {value: (mlcalc.odds(t) - b) / w, why: You used the odds. Take their natural logarithm.}
  solution: '{{ working(edge) }}'

- id: exam-logistic-cost
  section: cross-entropy
  marks: 3
  vary:
    y: choice([[1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 1, 1]])
    p: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 3)
  let:
    r: mlcalc.cross_entropy(y, p)
  prompt: |
    In this table, $p$ is a model's probability of class 1. Find the mean cross-entropy, with natural logarithms.

    {{ table({"Label $y$": y, "$p$": p}) }}
  key: r.cost
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: 'mlcalc.log_loss(1, p).mean()', why: 'Where the label is 0, the loss is $-\ln(1 - p)$.'}
    - {value: r.losses.sum(), why: That is the sum. Divide it by the number of examples.}
    - {value: 'r.cost / mlcalc.log_loss(1, 0.1)', why: 'You used base ten. Use the `ln` key.'}

- id: exam-logistic-update
  section: cross-entropy
  marks: 4
  vary:
    x: integers(1, 5, n=2, distinct=true) | sort
    b: integers(-3, -1)
    rate: choice([0.5, 0.8])
  let:
    run: mlcalc.logistic_descent(x, [0, 1], rate=rate, steps=1, start=[0.5, b])
    old: run.after(0)
    w: old.w[0]
    step: rate * old.dw[0]
  require: step | abs > 0.08
  prompt: >-
    A logistic model has $w = {{ w }}$ and $b = {{ b }}$. The inputs are {{ x }}, and the labels are
    {{ run.data.y }}. Make one update of gradient descent on the mean cross-entropy, with $\eta = {{ rate }}$.
    What is the new $w$?
  key: run.ws[1]
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: w + step, why: 'You moved uphill. The error is $p - y$, and the step is subtracted.'}
    - {value: w - run.data.n * step, why: You added the products but did not take their mean.}
    - {value: 'w - rate * old.linear_part.dw[0]', why: You used the scores as predictions. Put them through the sigmoid.}
    - {value: w - rate * old.db, why: You used the slope for the bias. Multiply each error by its $x$.}
  solution: |
    The scores are {{ old.scores }}. Put each through the sigmoid.

    {{ working(run.working(1)[:2]) }}

    So $w \leftarrow {{ w }} - {{ rate }} \times {{ old.dw[0] }} = {{ run.ws[1] | digits(2) }}$.

- id: exam-logistic-softmax
  section: multiclass
  marks: 2
  vary:
    z: sample([-1, -0.5, 0, 0.5, 1, 1.5, 2, 2.5], 4)
  let:
    r: mlcalc.softmax(z)
  require: z | sum > 0
  prompt: A softmax model gives four classes the scores {{ z }}. What is the probability of the class that it predicts?
  key: r | max
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: (z | max) / (z | sum), why: Raise $e$ to each score before you divide.}
    - {value: mlcalc.sigmoid(z | max), why: That is the sigmoid of the top score. Softmax uses all the scores.}
  solution: |
    {{ working(r.working()[:2]) }}

    The top score wins, with ${{ r.exponentials.max() | sig(6) }} \div {{ r.total | sig(6) }} = {{ r | max | digits(3) }}$.

- id: exam-logistic-two-ways
  section: multiclass
  marks: 2
  prompt: Which way of handling many classes does each statement describe?
  groups: [One-vs-rest, Softmax, Both]
  items:
    - {text: Its outputs always add up to 1., group: Softmax, why: Each is divided by the same total.}
    - {text: It trains its classifiers separately., group: One-vs-rest, why: Each answers its own yes-or-no question.}
    - {text: Each class has its own weights and bias., group: Both, why: Both work out a linear score for each class.}
    - {text: Two classes can both get a probability near 1., group: One-vs-rest, why: Nothing makes its classifiers agree.}

- id: exam-logistic-sign-flips
  section: logistic-limits
  prompt: >-
    In a logistic model of heart disease, the feature "waist size" has a positive weight. You add the feature
    "hip size", and the weight of waist size turns negative. What is the best explanation?
  options:
    - text: The two features are strongly correlated.
      right: true
      why: Each weight now describes its feature with the other held still, which is a different question.
    - text: A larger waist goes with less risk after all.
      why: The first model shows that, taken alone, a larger waist goes with more risk.
    - text: Descent has stopped in a false minimum.
      why: The cross-entropy of logistic regression is convex.
    - text: The threshold of the model is set too high.
      why: The threshold plays no part in training.
