# Half-worked examples

- id: finish-the-probability
  section: sigmoid
  inline: true
  vary:
    w: choice([0.5, 1.5, 2])
    b: integers(-8, -2)
    x: integers(2, 7)
  let:
    model: mlcalc.logistic_model([1, 9], [0, 1], weights=[w], bias=b)
    z: model.decision_function(x)
  require: 0 < z | abs <= 3
  prompt: |
    A model has $w = {{ w }}$ and $b = {{ b }}$. A student studied for {{ x }} hours. The score is done for you.

    {{ working(model.working(x)[:1]) }}

    Finish it: what is the probability $p$ of a pass?
  key: model.probability(x)
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: mlcalc.sigmoid(-z), why: 'You used $e^z$. The sigmoid has $e^{-z}$, so change the sign of the score.'}
    - {value: mlcalc.odds(model.probability(x)), why: 'Those are the odds, $e^z$. The probability is $1 / (1 + e^{-z})$.'}
  solution: '{{ working(model.working(x)[1:]) }}'

- id: finish-the-boundary
  section: decision-boundary
  inline: true
  vary:
    w: '[integers(2, 6), choice([2, 4, 5])]'
    b: integers(-24, -10)
    x: integers(2, 3)
  let:
    edge: mlcalc.decision_boundary(w, b)
    height: edge.slope * x + edge.intercept
  require: height > 0
  prompt: |
    A model has weights of {{ w }}, a bias of {{ b }} and the usual threshold. The first step is done for you.

    {{ working(edge.working()[:1]) }}

    Finish it: at $x_1 = {{ x }}$, which $x_2$ is on the boundary?
  key: height
  mistakes:
    - {value: -height, why: A term changes its sign when it moves to the other side.}
    - {value: 'height * w[1]', why: Divide by the weight of $x_2$.}
    - {value: edge.intercept, why: That is the answer for $x_1 = 0$.}
  solution: |
    {{ working(edge.working()[1:]) }}

    At $x_1 = {{ x }}$, this gives $x_2 = {{ height }}$.

- id: finish-the-cross-entropy
  section: cross-entropy
  inline: true
  vary:
    p: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 2)
  let:
    r: mlcalc.cross_entropy([1, 0], p)
    first: r.losses[0] | round(3)
  prompt: >-
    Two examples have the labels {{ r.y }}. A model gives them probabilities of {{ p }} for class 1. The first
    loss is done for you: to three places, it is {{ first }}. Finish it: what is the cost $J$, the mean of the
    two losses?
  key: r.cost
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: 'mlcalc.cross_entropy([1, 1], p).cost', why: 'The second label is 0, so its loss is $-\ln(1 - p)$.'}
    - {value: r.losses.sum(), why: That is the sum. Divide it by the number of examples.}
    - {value: 'r.losses[1]', why: That is the second loss. Now take the mean of both.}

- id: finish-the-logistic-update
  section: cross-entropy
  inline: true
  vary:
    x: integers(1, 8, n=2, distinct=true) | sort
    rate: choice([0.2, 0.4, 2])
  let:
    run: mlcalc.logistic_descent(x, [0, 1], rate=rate, steps=1)
    old: run.after(0)
  prompt: |
    The inputs are {{ x }}, and the labels are {{ run.data.y }}. Descent starts at $w = 0$ and $b = 0$, with $\eta = {{ rate }}$. The errors are done for you.

    {{ working(run.working(1)[:1]) }}

    Finish the update: what is the new $w$?
  key: run.ws[1]
  mistakes:
    - {value: '-run.ws[1]', why: 'The slope is negative, so subtracting it raises the weight.'}
    - {value: 'run.data.n * run.ws[1]', why: You added the products. Take their mean.}
    - {value: 'old.dw[0]', why: That is the slope. Multiply it by the rate and subtract it from $w$.}
  solution: |
    {{ working(run.working(1)[1:2]) }}

    So $w \leftarrow 0 - {{ rate }} \times {{ old.dw[0] }} = {{ run.ws[1] }}$.

- id: finish-the-softmax
  section: multiclass
  inline: true
  vary:
    z: integers(-1, 3, n=3, distinct=true)
  let:
    r: mlcalc.softmax(z)
    raised: '[r.exponentials[0] | round(3), r.exponentials[1] | round(3)]'
  require: r[2] > 0.05 and z | sum > 0
  prompt: >-
    Three classes have the scores {{ z }}. Raising $e$ to the first two is done for you: to three places, it
    gives {{ raised }}. Finish it: what probability does softmax give the **third** class?
  key: r[2]
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: 'z[2] / (z | sum)', why: Raise $e$ to each score before you divide.}
    - {value: 'r.exponentials[2] / r.exponentials[:2].sum()', why: The total must include the third class too.}
    - {value: 'mlcalc.sigmoid(z[2])', why: That is the sigmoid of one score. Softmax uses all of them.}

# The quiz

- id: logistic-kind-of-job
  section: classification
  marks: 2
  prompt: Which kind of job is each?
  groups: [Binary, Multiclass, Regression]
  items:
    - {text: 'Is this payment a fraud?', group: Binary, why: There are exactly two answers.}
    - {text: 'Which digit is in this picture?', group: Multiclass, why: 'The digits are names of classes, not amounts.'}
    - {text: 'How much rain will fall tomorrow?', group: Regression, why: The answer is an amount.}
    - {text: 'Will it rain tomorrow?', group: Binary, why: 'The answer is yes or no, even if the model gives a probability first.'}
    - {text: 'Is this message in Khmer, Thai or Lao?', group: Multiclass, why: It is one class out of three.}

- id: logistic-count-above
  section: classification
  vary:
    p: sample([0.1, 0.2, 0.3, 0.4, 0.55, 0.6, 0.7, 0.8, 0.9], 6)
    t: choice(p)
  let:
    counts: mlcalc.threshold_sweep([0, 1, 0, 1, 0, 1], p).at(t)
    flagged: counts.tp + counts.fp
  prompt: >-
    A filter gives six emails these probabilities of spam: {{ p }}. The threshold is {{ t }}. By the rule of
    this course, how many go to the spam folder?
  key: flagged
  mistakes:
    - {value: flagged + 1, why: A probability exactly on the threshold is not positive.}
    - {value: p | length - flagged, why: Those are the emails that stay in the inbox.}
  solution: 'Only a probability above the threshold counts: {{ p | select("gt", t) | list }}.'

- id: logistic-raise-threshold
  section: classification
  prompt: You raise the threshold of a trained spam filter. What can happen?
  options:
    - text: Fewer emails are called spam.
      right: true
      why: The probabilities stay the same, but fewer of them are above the threshold.
    - text: More emails are called spam.
      why: A higher threshold is harder to pass.
    - text: Each email's probability falls.
      why: The model gives the probability before the threshold is used.
    - text: The weights become smaller.
      why: Only training changes the weights.

- id: logistic-far-examples
  section: why-not-a-line
  prompt: >-
    A least-squares line is fitted to labels of 0 and 1. You add passes far out on the passing side, and the
    cut-off moves towards them. Why?
  options:
    - text: Outputs far above 1 count as large errors.
      right: true
      why: Squared error punishes the line for being too right, so the line flattens.
    - text: The old line put them in the wrong class.
      why: It put them in the right class. Squared error looks at the output, not at the class.
    - text: The threshold rises when passes are added.
      why: You choose the threshold, and it has not changed. The line has.
    - text: The squared cost is no longer a convex bowl.
      why: For a straight line, the squared cost is convex on any data.

- id: logistic-name-misleads
  section: why-not-a-line
  prompt: Logistic regression is a good model for predicting an amount, such as the price of a house.
  holds: false
  solution: Despite its name it is a classifier. Its targets are classes, and its output is a probability.

- id: logistic-order-of-prediction
  section: sigmoid
  marks: 2
  prompt: Put the stages of one prediction in order.
  order:
    - Multiply each feature by its weight.
    - Add the products and the bias.
    - Put the result through the sigmoid.
    - Compare the result with the threshold.
  solution: The features give a score, the score gives a probability, and the probability gives a class.

- id: logistic-one-probability
  section: sigmoid
  marks: 2
  vary:
    w: choice([0.2, 0.4, 0.5, 0.8])
    b: integers(-4, -1)
    x: integers(2, 9)
  let:
    model: mlcalc.logistic_model([1, 9], [0, 1], weights=[w], bias=b)
    z: model.decision_function(x)
  require: 0.3 < z | abs <= 3
  prompt: A logistic model has $w = {{ w }}$ and $b = {{ b }}$. What is the probability of class 1 at $x = {{ x }}$?
  key: model.probability(x)
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: z, why: That is the score. Put it through the sigmoid.}
    - {value: mlcalc.sigmoid(-z), why: 'That is the probability of class 0. Check the sign in $e^{-z}$.'}
    - {value: mlcalc.sigmoid(z - b), why: You left out the bias.}
  solution: '{{ working(model, x) }}'

- id: logistic-mirror
  section: sigmoid
  vary:
    z: decimals(0.3, 3)
  let:
    p: mlcalc.sigmoid(z) | round(2)
  prompt: To two places, $\sigma({{ z }})$ is {{ p }}. With no calculator, what is the sigmoid of {{ -z }}?
  key: mlcalc.sigmoid(-z)
  digits: 2
  mistakes:
    - {value: -p, why: A sigmoid is never negative.}
    - {value: p, why: A negative score gives a probability below one half.}
  solution: 'The halves mirror each other, so it is $1 - {{ p }} = {{ 1 - p }}$.'

- id: logistic-score-from-probability
  section: sigmoid
  marks: 2
  vary:
    p: decimals(0.1, 0.95, digits=2)
  require: (p - 0.5) | abs > 0.1
  prompt: A logistic model gives $p = {{ p }}$. What was the score $z$?
  key: mlcalc.log_odds(p)
  digits: 2
  tolerance: 0.02
  mistakes:
    - {value: mlcalc.odds(p), why: Those are the odds. The score is their natural logarithm.}
    - {value: '-mlcalc.log_loss(1, p)', why: 'That is $\ln p$. Find the odds, $p / (1 - p)$, first.'}
    - {value: 'mlcalc.log_odds(p) / mlcalc.log_loss(1, 0.1)', why: 'You used base ten. Use the `ln` key.'}
  solution: >-
    The odds are ${{ p }} / {{ 1 - p }} = {{ mlcalc.odds(p) | digits(3) }}$. The score is their natural
    logarithm, {{ mlcalc.log_odds(p) | digits(2) }}.

- id: logistic-weight-meaning
  section: sigmoid
  prompt: A feature has the weight $w$. The feature grows by one unit, and the other features stay the same. What always happens?
  options:
    - text: The odds are multiplied by $e^w$.
      right: true
      why: The score grows by $w$, and the odds are $e^z$.
    - text: The probability grows by $w$.
      why: It is the score that grows by $w$. The change in probability depends on where you are on the curve.
    - text: The probability is multiplied by $e^w$.
      why: That could take it above 1. The factor belongs to the odds.
    - text: The log-odds are multiplied by $w$.
      why: The log-odds are the score, so $w$ is added to them.

- id: logistic-cut-off
  section: decision-boundary
  vary:
    w: choice([0.2, 0.4, 0.5, 2, 4])
    b: integers(-12, -2)
  let:
    edge: mlcalc.decision_boundary([w], b)
  prompt: >-
    A logistic model has $w = {{ w }}$ and $b = {{ b }}$, and the threshold is one half. At which $x$ does its
    answer change?
  key: edge.cut_off
  mistakes:
    - {value: -edge.cut_off, why: The bias changes its sign when it moves to the other side.}
    - {value: (0.5 - b) / w, why: 'The probability is one half there, but the score is 0.'}
    - {value: -b * w, why: Divide by the weight. You multiplied.}
  solution: '{{ working(edge) }}'

- id: logistic-which-side
  section: decision-boundary
  kind: multiple
  marks: 2
  vary:
    w: integers(2, 4, n=2, distinct=true)
    b: integers(1, 6)
    points: integers(0, 6, n=[4, 2])
  let:
    model: mlcalc.logistic_model([[0, 0], [6, 6]], [0, 1], weights=[w[0], -w[1]], bias=-b)
    z: model.decision_function(points)
    answers: model.predict(points)
  require: z | unique | list | length == points | length
  prompt: >-
    The score is $z = {{ w[0] }}x_1 - {{ w[1] }}x_2 - {{ b }}$, and the threshold is one half. Which points
    $(x_1, x_2)$ get class 1?
  options:
    - text: $({{ points[0][0] }}, {{ points[0][1] }})$
      right: answers[0] == 1
      why: Its score is {{ z[0] }}. Class 1 needs a score above 0.
    - text: $({{ points[1][0] }}, {{ points[1][1] }})$
      right: answers[1] == 1
      why: Its score is {{ z[1] }}. Class 1 needs a score above 0.
    - text: $({{ points[2][0] }}, {{ points[2][1] }})$
      right: answers[2] == 1
      why: Its score is {{ z[2] }}. Class 1 needs a score above 0.
    - text: $({{ points[3][0] }}, {{ points[3][1] }})$
      right: answers[3] == 1
      why: Its score is {{ z[3] }}. Class 1 needs a score above 0.

- id: logistic-boundary-moves
  section: decision-boundary
  marks: 2
  prompt: A model has two features, two positive weights and a threshold of one half. What does each change do to its boundary?
  groups: [It slides, It turns, It stays]
  items:
    - {text: Raise the bias., group: It slides, why: The weights alone set the direction.}
    - {text: Raise the threshold., group: It slides, why: Only the right side of the boundary's equation changes.}
    - {text: Double just one of the weights., group: It turns, why: The direction depends on the ratio of the weights.}
    - {text: Double both weights and the bias., group: It stays, why: 'A score of 0 is still 0. The model only becomes surer.'}

- id: logistic-needs-bias
  section: decision-boundary
  prompt: >-
    The score is just $\mathbf{w} \cdot \mathbf{x}$, with no bias and no constant feature. With a threshold of
    one half, the boundary must pass through the origin.
  holds: true
  solution: At the origin the score is 0, whatever the weights, and a score of 0 is on the boundary.

- id: logistic-loss-of-negative
  section: cross-entropy
  vary:
    p: decimals(0.05, 0.95, digits=2)
  let:
    loss: mlcalc.log_loss(0, p)
  require: (p - 0.5) | abs > 0.05
  prompt: >-
    A filter gives an email a probability of {{ p }} of being spam. The email is **not** spam. What is its
    cross-entropy loss, with the natural logarithm?
  key: loss
  digits: 3
  mistakes:
    - {value: 'mlcalc.log_loss(1, p)', why: 'The label is 0, so the true class was given $1 - p$.'}
    - {value: -loss, why: You left out the minus sign. A loss is never negative.}
    - {value: 'loss / mlcalc.log_loss(1, 0.1)', why: 'You used base ten. Use the `ln` key.'}
  solution: 'The true class was given $1 - p$, so the loss is $-\ln {{ 1 - p }} = {{ loss | digits(3) }}$.'

- id: logistic-rank-the-losses
  section: cross-entropy
  marks: 2
  prompt: Here $p$ is the probability of class 1. Order these predictions from the smallest loss to the largest.
  order:
    - $y = 0$ and $p = {{ given(0.1) }}$
    - $y = 1$ and $p = {{ given(0.7) }}$
    - $y = 0$ and $p = {{ given(0.6) }}$
    - $y = 1$ and $p = {{ given(0.2) }}$
  solution: >-
    The less that the true class gets, the larger the loss. In this order it gets
    {{ mlcalc.cross_entropy([0, 1, 0, 1], [0.1, 0.7, 0.6, 0.2]).true_class_probability }}.

- id: logistic-why-not-squares
  section: cross-entropy
  prompt: Why is squared error a poor loss for a model that ends in a sigmoid?
  options:
    - text: It has almost no slope when the model is sure and wrong.
      right: true
      why: The sigmoid is flat there, so descent hardly moves just where it has most to learn.
    - text: It grows without limit when the model is sure and wrong.
      why: That describes the cross-entropy. Here a squared error is never above 1.
    - text: It lets errors on the two classes cancel each other out.
      why: Squares are never negative, so they cannot cancel.
    - text: It cannot be worked out when the labels are only 0 and 1.
      why: It is easy to work out. The trouble is the shape of the cost.

- id: logistic-slope-from-table
  section: cross-entropy
  marks: 2
  vary:
    x: integers(1, 6, n=2, distinct=true) | sort
    p: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8], 2) | sort
  let:
    scores: mlcalc.fit_line(x, mlcalc.log_odds(p))
    model: mlcalc.logistic_model(x, [0, 1], weights=scores.w, bias=scores.b)
  require: model.dw[0] | abs > 0.01
  prompt: |
    A logistic model gives these probabilities. What is the slope $\frac{\partial J}{\partial w}$ of the mean cross-entropy?

    {{ table({"$x$": x, "$y$": [0, 1], "$p$": p}) }}
  key: model.dw[0]
  digits: 2
  mistakes:
    - {value: '-model.dw[0]', why: 'The error is $p - y$, not $y - p$.'}
    - {value: model.db, why: That is the slope for the bias. Multiply each error by its $x$.}
    - {value: 'model.data.n * model.dw[0]', why: That is the sum of the products. Take their mean.}
  solution: >-
    The errors $p - y$ are {{ model.errors | digits(1) }}. Times their inputs, they are
    {{ (model.errors * model.data.x) | digits(1) }}. The mean is {{ model.dw[0] | digits(2) }}.

- id: logistic-faulty-error
  section: cross-entropy
  prompt: This update should train a logistic regression. Which line is wrong?
  lines:
    - code: z = X @ w + b
      why: This is the score of every example.
    - code: p = 1 / (1 + np.exp(-z))
      why: This is the sigmoid, with the right sign.
    - code: errors = z - y
      faulty: true
      why: The error is the probability minus the label, `p - y`. With `z`, this trains a linear regression.
    - code: w = w - rate * X.T @ errors / len(y)
      why: Each weight moves against the mean of error times input.
    - code: b = b - rate * errors.mean()
      why: The bias moves against the mean error.

- id: logistic-softmax-share
  section: multiclass
  marks: 2
  vary:
    z: integers(0, 4, n=3, distinct=true)
  let:
    r: mlcalc.softmax(z)
  require: r[0] > 0.05
  prompt: The scores for cat, dog and bird are {{ z }}. What probability does softmax give to cat?
  key: r[0]
  digits: 3
  tolerance: 0.002
  mistakes:
    - {value: 'z[0] / (z | sum)', why: You divided the scores themselves. Raise $e$ to each one first.}
    - {value: 'mlcalc.sigmoid(z[0])', why: That is the sigmoid of one score. Softmax uses all of them.}
    - {value: 'r.exponentials[0]', why: Divide that by the total for all three classes.}

- id: logistic-softmax-facts
  section: multiclass
  kind: multiple
  marks: 2
  prompt: Which statements are true?
  options:
    - text: Adding the same number to every score leaves softmax unchanged.
      right: true
      why: Only the differences between the scores matter.
    - text: The probabilities of one-vs-rest need not add up to 1.
      right: true
      why: Its classifiers are trained separately.
    - text: Doubling every score always leaves softmax unchanged.
      why: That doubles the differences too, so the top class gets more.
    - text: Softmax gives a negative score a probability of 0.
      why: Any power of $e$ is positive, so every class gets something.

- id: logistic-count-parameters
  section: multiclass
  vary:
    K: integers(3, 9)
    d: integers(4, 20)
  let:
    total: mlcalc.count_parameters([d, K]).total
  prompt: >-
    One-vs-rest is used for {{ K }} classes and {{ d }} features. How many parameters do its classifiers have
    in all?
  key: total
  mistakes:
    - {value: K * d, why: Each classifier has a bias too.}
    - {value: K * d + 1, why: The classifiers do not share a bias. Each has its own.}
    - {value: d + 1, why: That is one classifier. There is one for each class.}
  solution: 'Each class has a weight for each feature, and a bias: ${{ K }} \times ({{ d }} + 1) = {{ total }}$.'

- id: logistic-name-separable
  section: logistic-limits
  prompt: >-
    With no penalty, the weights keep growing for as long as you train, and every training example is on its
    correct side. The classes are linearly ___.
  accept: [separable, linearly separable, separated]
  solution: When a straight boundary separates the classes, larger weights always lower the cost. A penalty stops them.

- id: logistic-unit-changes-fit
  section: logistic-limits
  prompt: >-
    You change a feature from centimetres to metres, and fit scikit-learn's default `LogisticRegression` again.
    Its probabilities change a lot. Why?
  options:
    - text: The penalty resists the larger weight now needed.
      right: true
      why: Smaller values need a larger weight, and the default penalty punishes that. Standardise first.
    - text: The sigmoid only works on values between 0 and 1.
      why: The sigmoid takes any score. It is its output that lies between 0 and 1.
    - text: The new unit makes the cross-entropy non-convex.
      why: The cost is convex in any unit.
    - text: It is a bug, since scaling never affects this model.
      why: That is true only of the exact fit with no penalty. The default has one.

- id: logistic-cures
  section: logistic-limits
  marks: 2
  prompt: Match each problem with its cure.
  pairs:
    - {text: One class forms a ring round the other., match: Add squared features., why: The boundary can then bend in the original features.}
    - {text: The model is far too sure after a few examples., match: Make `C` smaller., why: 'A smaller `C` is a stronger penalty, which keeps the weights small.'}
    - {text: Two features measure almost the same thing and have odd weights., match: Drop a column., why: Correlated features make single weights misleading.}
    - {text: Several labels can be true of one photo., match: Use separate sigmoids., why: Softmax would make the labels compete.}
  spare: [Make `C` larger.]
