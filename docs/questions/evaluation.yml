# Half-worked examples

- id: finish-scaling-a-new-house
  section: two-phases
  inline: true
  vary:
    mean: integers(1200, 1800, step=100)
    std: choice([200, 400, 500])
    size: integers(800, 2400, step=100)
    w: integers(40, 120, step=20)
    b: integers(300, 450, step=50)
  let:
    z: mlcalc.z_score(size, mean, std)
  require: 0 < z | abs <= 2
  prompt: |
    The training sizes had a mean of {{ mean }} and a standard deviation of {{ std }}. From a
    standardised size $z$, the model predicts a price of ${{ w }}z + {{ b }}$. A new house has size
    {{ size }}. The first step is done for you: subtract the training mean.

    $${{ size }} - {{ mean }} = {{ size - mean }}$$

    Finish it: what price does the model predict?
  key: w * z + b
  mistakes:
    - {value: w * (size - mean) + b, why: Divide by the training deviation before you use the model.}
    - {value: z, why: That is the standardised size. Now put it into the model.}
    - {value: w * z, why: You left out the bias.}
  solution: |
    Divide by the training deviation: $z = {{ size - mean }} / {{ std }} = {{ z }}$.

    The price is ${{ w }} \times {{ z }} + {{ b }} = {{ w * z + b }}$.

- id: finish-counting-updates
  section: batches
  inline: true
  vary:
    n: integers(210, 990, step=10)
    size: choice([20, 40, 50, 80])
    epochs: integers(3, 12)
  let:
    plan: mlcalc.batches(n, size, epochs)
  require: n % size > 0
  prompt: |
    You train on {{ n }} rows for {{ epochs }} epochs, with a batch size of {{ size }}. The first
    step is done for you.

    {{ working(plan.working()[:1]) }}

    Finish it: how many iterations are there in the whole run?
  key: plan.iterations
  mistakes:
    - {value: (plan.per_epoch - 1) * epochs, why: You rounded down. The rows left over make one more batch.}
    - {value: plan.per_epoch, why: That is one epoch. Multiply by the number of epochs.}
    - {value: n / size * epochs, why: Round up before you multiply. A small last batch still gives a whole update.}

- id: finish-leave-one-out
  section: cross-validation
  inline: true
  vary:
    y: integers(1, 15, n=3, distinct=true) | sort
  let:
    x: given([1, 2, 4])
    each: mlcalc.cross_validate(mlcalc.fit_line, x, y, mlcalc.leave_one_out(3))
    last: mlcalc.fit_line(x[:2], y[:2])
  require: each.validation[2] | round in [9, 36]
  prompt: |
    You test a straight line by leave-one-out. The inputs are {{ x }}, and the targets are {{ y }}.
    Two rounds are done for you. Leaving out the first point gives a squared error of
    {{ each.validation[0] }}, and leaving out the second gives {{ each.validation[1] }}.

    Finish it: do the last round. What is the mean of the three squared errors?
  key: each.mean
  digits: 2
  mistakes:
    - {value: 'each.validation[2]', why: That is the last round alone. Now take the mean of all three.}
    - {value: each.validation.sum(), why: That is the sum. Divide it by the number of rounds.}
    - {value: '(each.validation[:2].sum() + each.validation[2] ** 0.5) / 3', why: Square the last miss too.}
  solution: |
    The line through the first two points has $w = {{ last.slope }}$. For the last point it predicts
    {{ last.predict(x[2]) }}, but the target is {{ y[2] }}. The squared error is {{ each.validation[2] }}.

    {{ working(each) }}

- id: finish-the-ridge-slope
  section: overfitting
  inline: true
  vary:
    y: integers(2, 20, n=3, distinct=true) | sort
    penalty: choice([2, 3, 6, 8])
  let:
    x: given([1, 2, 3])
    shrunk: mlcalc.ridge(x, y, penalty)
    plain: mlcalc.fit_line(x, y)
  require: (y | sum) % 3 == 0
  prompt: |
    You fit a ridge line with $\lambda = {{ penalty }}$. The inputs are {{ x }}, and the targets are
    {{ y }}. The table is done for you.

    {{ table(shrunk.deviations()) }}

    Finish it: what is the slope $w$?
  key: shrunk.slope
  digits: 2
  mistakes:
    - {value: plain.slope, why: That is the slope with no penalty. Add $\lambda$ to the sum of the squares.}
    - {value: plain.slope + penalty / 2, why: You added $\lambda$ on top of the fraction. It goes underneath.}
    - {value: plain.slope * 2 / penalty, why: You divided by $\lambda$ alone. Add it to the sum of the squares.}
  solution: '{{ working(shrunk.working()[1:2]) }}'

- id: finish-r-squared
  section: regression-metrics
  inline: true
  vary:
    y: integers(4, 16, n=4, distinct=true)
    e: integers(-3, 3, n=4)
  let:
    r: mlcalc.regression_metrics(y, [y[0] + e[0], y[1] + e[1], y[2] + e[2], y[3] + e[3]])
    share: r.squared_sum / r.baseline.squared_sum
  require: (y | sum) % 4 == 0 and r.r2 > 0.1
  prompt: |
    The table of a model's errors is done for you.

    {{ table(r) }}

    Finish it: find the mean target and the squared distances from it. What is $R^2$?
  key: r.r2
  digits: 2
  mistakes:
    - {value: share, why: That is the share of the error that is left. Subtract it from 1.}
    - {value: 1 - share / r.n, why: You compared a mean with a sum. Use the two sums of squares.}
    - {value: 1 - r.absolute_sum / r.baseline.squared_sum, why: 'Use the squared errors, not the absolute ones.'}
  solution: '{{ working(r.working()[2:]) }}'

- id: finish-the-f1-score
  section: confusion-matrix
  inline: true
  vary:
    tp: integers(10, 60, step=5)
    wrong: sample([5, 10, 15, 20, 30, 40], 2)
    tn: integers(70, 150, step=10)
  let:
    c: mlcalc.confusion(tp=tp, fp=wrong[0], fn=wrong[1], tn=tn)
  require: (c.precision - c.recall) | abs > 0.25
  prompt: |
    A model has TP {{ c.tp }}, FP {{ c.fp }}, FN {{ c.fn }} and TN {{ c.tn }}. For its precision,
    the division is set out for you: ${{ c.tp }} / ({{ c.tp }} + {{ c.fp }})$.

    Finish it: find the precision and the recall. What is the F1 score?
  key: c.f1
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: (c.precision + c.recall) / 2, why: That is the ordinary mean. F1 is the harmonic mean.}
    - {value: c.f1 / 2, why: You left out the factor of 2 on top.}
    - {value: c.recall, why: That is the recall. Now join it with the precision.}
  solution: '{{ working(c, "precision", "recall", "f1") }}'

- id: finish-the-auc
  section: confusion-matrix
  inline: true
  vary:
    drawn: integers(1, 9, n=6, distinct=true)
  let:
    scores: mlcalc.arrays.as_vector(drawn, "scores") / 10
    sweep: mlcalc.threshold_sweep([1, 1, 1, 0, 0, 0], scores)
    wins: (scores[:3].reshape(3, 1) > scores[3:]).sum(axis=1)
  require: 0.5 < sweep.auc < 0.99 and wins[0] > 0
  prompt: |
    Three spam emails have the scores {{ scores[:3] }}. Three good emails have the scores
    {{ scores[3:] }}. The first spam email is done for you: it scores higher than {{ wins[0] }} of
    the good ones.

    Finish it: count for the other two, and divide by the number of pairs. What is the AUC?
  key: sweep.auc
  digits: 2
  mistakes:
    - {value: 1 - sweep.auc, why: 'Count the pairs in which the spam scores higher, not lower.'}
    - {value: wins.sum() / 6, why: 'Divide by the number of pairs, not by the number of emails.'}
    - {value: 'wins[1:].sum() / 9', why: Add the count for the first spam email too.}
  solution: >-
    The counts are {{ wins }}. Each spam email pairs with each good one, which makes
    {{ wins.size ** 2 }} pairs. The AUC is ${{ wins.sum() }} / {{ wins.size ** 2 }} = {{ sweep.auc | digits(2) }}$.

# Learning, then predicting

- id: scaler-fitted-on-new-rows
  section: two-phases
  prompt: This code runs with no error, but its predictions for the new rows are poor. Which line is wrong?
  lines:
    - code: scaler = StandardScaler()
      why: This only makes an empty scaler. It has not seen any data yet.
    - code: Z = scaler.fit_transform(X_train)
      why: The scaler should learn its means and deviations from the training rows.
    - code: model.fit(Z, y_train)
      why: The model should learn from the scaled training rows.
    - code: N = scaler.fit_transform(X_new)
      faulty: true
      why: This replaces the training statistics with those of the new rows. Use `transform`.
    - code: guesses = model.predict(N)
      why: The model does need scaled inputs. The fault is in how they were scaled.

- id: learning-or-predicting
  section: two-phases
  marks: 2
  prompt: A bank builds a model that scores loan requests. In which phase does each job happen?
  groups: [Learning, Predicting, Both]
  items:
    - {text: Find the mean of each feature, group: Learning, why: The means come from the training rows and are then saved.}
    - {text: Change the weights, group: Learning, why: The weights stay fixed once the model is in use.}
    - {text: Scale the inputs, group: Both, why: Old and new inputs must be prepared in the same way.}
    - {text: Answer a new customer, group: Predicting, why: Here there is an input but no target yet.}

# Batches, iterations and epochs

- id: updates-in-a-run
  section: batches
  marks: 2
  vary:
    n: integers(300, 2000, step=100)
    size: choice([32, 64, 128])
    epochs: integers(5, 30, step=5)
  let:
    plan: mlcalc.batches(n, size, epochs)
  require: n % size > 0
  prompt: >-
    A model trains on {{ n }} rows for {{ epochs }} epochs, with a batch size of {{ size }}. The
    smaller last batch is used too. How many times are the weights updated?
  key: plan.iterations
  mistakes:
    - {value: (plan.per_epoch - 1) * epochs, why: You rounded down. The last batch gives an update too.}
    - {value: plan.per_epoch, why: That is the count for one epoch.}
    - {value: n * epochs, why: 'There is one update for each batch, not for each row.'}
    - {value: epochs, why: 'Each row is seen once an epoch, but the weights change after every batch.'}

- id: halve-the-batch
  section: batches
  prompt: You halve the batch size, and keep the same number of epochs. What changes?
  options:
    - text: There are about twice as many updates.
      right: true
      why: The same rows now make about twice as many batches, and each batch gives an update.
    - text: There are about half as many updates.
      why: Smaller batches mean more batches, and each batch gives an update.
    - text: Each row is seen about twice as often.
      why: Each row is seen once in every epoch, whatever the batch size.
    - text: Each update follows the slope more exactly.
      why: Fewer rows give a rougher idea of the slope, so the updates are noisier.

- id: parameter-or-hyperparameter
  section: batches
  marks: 2
  prompt: You fit a polynomial by mini-batch descent. Which kind of value is each of these?
  groups: [Parameter, Hyperparameter]
  items:
    - {text: The weight of $x^2$, group: Parameter, why: Descent changes it at every update.}
    - {text: The bias $b$, group: Parameter, why: It is learned together with the weights.}
    - {text: The degree, group: Hyperparameter, why: It decides which weights exist before training starts.}
    - {text: The batch size, group: Hyperparameter, why: You fix it before the first update.}
    - {text: The number of epochs, group: Hyperparameter, why: It says how long to train. No gradient changes it.}

# Training, validation and test data

- id: lucky-or-leaning
  section: splits
  marks: 2
  prompt: Each test score below is misleading. What is the cause?
  groups: [Sampling variance, Selection bias]
  items:
    - {text: The score changes a lot with each new shuffle., group: Sampling variance, why: Only chance differs between the runs.}
    - {text: A few very hard rows fell into a small test set by chance., group: Sampling variance, why: Another shuffle would put them elsewhere.}
    - {text: A model for all farmers has data only from farmers with smartphones., group: Selection bias, why: No shuffle can add the farmers who are missing.}
    - {text: A model for day and night has only photos taken by day., group: Selection bias, why: Every split of these photos leans the same way.}

- id: best-of-many-on-the-test
  section: splits
  prompt: >-
    A student trains many models, scores each on the test set, and reports the best of those
    scores. What is wrong with the report?
  options:
    - text: It is probably too good, as the winner was partly lucky.
      right: true
      why: The test rows were used to choose, so they have become validation data.
    - text: It is probably too poor, as the test rows are new to the model.
      why: Real inputs will be new too. The trouble is that picking the best score also picks good luck.
    - text: Nothing, as no model was trained on the test rows.
      why: The weights never saw those rows, but the choice of model did.
    - text: It should give the training score of the winner instead.
      why: A training score is even kinder, because a model can memorise its training rows.

- id: how-to-split-it
  section: splits
  marks: 2
  prompt: Match each data set with the way to split it.
  pairs:
    - {text: 'Daily rice prices, to forecast next month', match: test on the latest rows, why: In real use the model knows only the past.}
    - {text: Many voice clips from each speaker, match: keep each person in one set, why: Otherwise the model can score well by knowing the voice.}
    - {text: Patients with one row each and a very rare illness, match: give each set the same mix of classes, why: A plain shuffle may leave no ill patient in the test set.}
  spare: [test on the easiest rows]

# Cross-validation

- id: rows-in-each-round
  section: cross-validation
  marks: 2
  vary:
    n: integers(200, 1000, step=100)
    test: choice([0.1, 0.2, 0.3])
    k: choice([4, 5, 10])
  let:
    rest: mlcalc.split_rows(n, test=test).training | length
    folds: mlcalc.k_fold(rest, k)
  require: rest % k == 0
  prompt: >-
    You have {{ n }} rows, and lock away {{ test | percent }} as a test set. You cross-validate on
    the rest with $k = {{ k }}$. How many rows does the model of each round learn from?
  key: folds.training(0) | length
  mistakes:
    - {value: 'folds.sizes[0]', why: That is the fold that is kept back. The model learns from the others.}
    - {value: rest, why: One fold is kept back in each round.}
    - {value: n - n / k, why: Take out the test rows before you cut the folds.}
  solution: >-
    Without the test set there are {{ rest }} rows. Each fold has
    ${{ rest }} / {{ k }} = {{ folds.sizes[0] }}$ of them. So each model learns from
    ${{ rest }} - {{ folds.sizes[0] }} = {{ folds.training(0) | length }}$ rows.

- id: models-in-a-search
  section: cross-validation
  marks: 2
  vary:
    settings: integers(3, 12)
    k: choice([3, 5, 10])
  prompt: >-
    You try {{ settings }} degrees of polynomial. You cross-validate each with $k = {{ k }}$, and
    then refit the best one. How many models do you train in all?
  key: settings * k + 1
  mistakes:
    - {value: settings * k, why: The refit is one more model.}
    - {value: settings + 1, why: Each degree needs a new model in every round.}
    - {value: settings * (k - 1) + 1, why: 'Each model learns from $k - 1$ folds, but there are $k$ rounds.'}
  solution: >-
    Each degree needs a model for each fold, and the refit adds one:
    ${{ settings }} \times {{ k }} + 1 = {{ settings * k + 1 }}$.

- id: tuning-in-order
  section: cross-validation
  marks: 2
  prompt: Put the steps of a fair experiment in order.
  order:
    - Lock away the test rows.
    - Cross-validate every setting.
    - Pick the lowest mean validation error.
    - Refit on all the non-test rows.
    - Score the model on the test rows.
  solution: The test rows leave first and return last, so that they play no part in any choice.

- id: fold-called-test
  section: cross-validation
  prompt: >-
    You choose a degree by its mean error over the folds that were kept back. That same mean is a
    fair final score, because no model was checked on its own training rows.
  holds: false
  solution: >-
    Those folds chose the degree, so they are validation data, and the winning mean tends to be too
    kind. A fair final score needs rows that played no part in the choice.

# Underfitting and overfitting

- id: read-the-two-errors
  section: overfitting
  vary:
    noise: integers(4, 12)
    case: choice(["under", "over", "well"])
    extra: integers(20, 40)
    gap: integers(1, 2)
  let:
    training: '{"under": noise + extra, "over": gap, "well": noise - gap}[case]'
    validation: '{"under": noise + extra + gap, "over": noise + extra, "well": noise + 1}[case]'
  prompt: >-
    Because of noise, no model can expect an MSE under {{ noise }} on new data. Yours has a training
    MSE of {{ training }} and a validation MSE of {{ validation }}. What is your verdict?
  options:
    - text: It underfits.
      right: case == "under"
      why: A model underfits when even its training error is far above the noise.
    - text: It overfits.
      right: case == "over"
      why: A model overfits when its training error is low and its validation error is far higher.
    - text: It fits well.
      right: case == "well"
      why: A model fits well when both of its errors are near the noise.

- id: cures-for-a-wide-gap
  section: overfitting
  kind: multiple
  marks: 2
  prompt: A model's training error is tiny, and its validation error is large. Which changes are likely to help?
  options:
    - {text: Collect more training rows., right: true, why: Noise is harder to memorise in many rows.}
    - {text: Make the penalty stronger., right: true, why: Smaller weights give a calmer model.}
    - {text: Remove the weakest features., right: true, why: The model then has fewer ways to fit noise.}
    - {text: Raise the degree of the model., why: A more flexible model fits the noise even more closely.}
    - {text: Train for many more epochs., why: Longer training lowers the error that is already tiny.}

- id: curves-have-met
  section: overfitting
  prompt: On a learning curve, the training and validation errors have met, and both are far too high. What should you try?
  options:
    - text: Use a more flexible model.
      right: true
      why: The model cannot follow even its training rows. That is high bias.
    - text: Collect many more rows.
      why: More rows close a gap between the curves, and there is no gap left.
    - text: Use a stronger penalty.
      why: A penalty makes the model stiffer, and it is already too stiff.
    - text: Stop the training earlier.
      why: Early stopping cures overfitting. Here it would leave the errors higher still.

- id: penalty-for-a-slope
  section: overfitting
  marks: 2
  vary:
    squares: integers(10, 40, step=10)
    slope: integers(4, 12)
    penalty: integers(5, 30, step=5)
  let:
    products: slope * squares
  prompt: >-
    For one feature, $\sum (x - \bar x)(y - \bar y) = {{ products }}$ and
    $\sum (x - \bar x)^2 = {{ squares }}$. You use this chapter's ridge cost, with
    $\lambda = {{ penalty }}$. By how much is the ridge slope smaller than the least-squares slope?
  key: slope - products / (squares + penalty)
  digits: 2
  mistakes:
    - {value: products / (squares + penalty), why: That is the ridge slope. Subtract it from the plain slope.}
    - {value: penalty / squares, why: '$\lambda$ is added to the bottom of the fraction, not taken from its top.'}
    - {value: slope, why: That is the plain slope. Subtract the ridge slope from it.}
  solution: |
    The plain slope is ${{ products }} / {{ squares }} = {{ slope }}$.

    The ridge slope is ${{ products }} / ({{ squares }} + {{ penalty }}) = {{ (products / (squares + penalty)) | digits(2) }}$.

    The penalty takes off {{ (slope - products / (squares + penalty)) | digits(2) }}.

- id: add-bias-and-variance
  section: overfitting
  marks: 2
  vary:
    truth: integers(20, 40, step=5)
    bias: choice([-5, -4, -3, 3, 4, 5])
    variance: integers(2, 12)
    noise: integers(1, 6)
  prompt: >-
    At one input, the true value is {{ truth }}. Models trained on different samples predict
    {{ truth + bias }} on average, with a variance of {{ variance }}. The noise has a variance of
    {{ noise }}. What is the expected MSE at this input?
  key: bias ** 2 + variance + noise
  mistakes:
    - {value: bias | abs + variance + noise, why: The bias must be squared.}
    - {value: bias ** 2 + variance, why: New targets are noisy too. Add the noise.}
    - {value: bias ** 2 + variance ** 2 + noise, why: Square only the bias. A variance is already a square.}
  solution: >-
    The bias is ${{ truth + bias }} - {{ truth }} = {{ bias }}$. Square it, and add the other parts:
    ${{ bias ** 2 }} + {{ variance }} + {{ noise }} = {{ bias ** 2 + variance + noise }}$.

- id: name-early-stopping
  section: overfitting
  prompt: >-
    You check the validation error after every epoch, and keep the weights from its lowest point.
    This cure is called ___.
  accept: [early stopping, stopping early, early stop]
  mistakes:
    - {value: cross-validation, why: That trains several models on different folds. Here there is one run.}
    - {value: ridge regression, why: That adds a penalty to the cost. Here the cost is unchanged.}
  solution: Early stopping ends the run before the model has had time to learn the noise.

# Scoring a regression

- id: mse-of-four-deliveries
  section: regression-metrics
  marks: 2
  vary:
    y: integers(10, 40, n=4, distinct=true)
    e: integers(-5, 5, n=4, distinct=true)
  let:
    r: mlcalc.regression_metrics(y, [y[0] + e[0], y[1] + e[1], y[2] + e[2], y[3] + e[3]])
  prompt: |
    A model predicts how many minutes a delivery takes. What is its MSE on these deliveries?

    {{ table({"Real": r.actual, "Predicted": r.predicted}) }}
  key: r.mse
  digits: 2
  mistakes:
    - {value: r.mae, why: That is the MAE. The MSE squares each error.}
    - {value: r.mse / 2, why: That is the training cost $J$. The MSE has no half.}
    - {value: r.squared_sum, why: That is the sum of the squares. Divide it by $n$.}
    - {value: r.rmse, why: That is the RMSE. The MSE has no square root.}
  solution: |
    The errors are {{ r.errors }}. Their squares add up to {{ r.squared_sum }}.

    {{ working(r.working()[:1]) }}

- id: mae-of-five-days
  section: regression-metrics
  marks: 2
  vary:
    y: integers(24, 36, n=5)
    e: integers(-4, 4, n=5)
  let:
    r: mlcalc.regression_metrics(y, [y[0] + e[0], y[1] + e[1], y[2] + e[2], y[3] + e[3], y[4] + e[4]])
  require: e | min < 0 < e | max
  prompt: |
    A model forecasts each day's highest temperature. What is its MAE on these days?

    {{ table({"Real": r.actual, "Forecast": r.predicted}) }}
  key: r.mae
  digits: 1
  mistakes:
    - {value: r.errors.mean() | abs, why: 'Drop each sign before you add, or the misses cancel.'}
    - {value: r.mse, why: That is the MSE. The MAE does not square the errors.}
    - {value: r.absolute_sum, why: That is the sum. Divide it by $n$.}
  solution: |
    The errors are {{ r.errors }}. Without their signs, they add up to {{ r.absolute_sum }}.

    {{ working(r.working()[1:2]) }}

- id: negative-r-squared
  section: regression-metrics
  prompt: A model has a negative $R^2$ on the test rows. What does that tell you?
  options:
    - text: Predicting their mean target would do better.
      right: true
      why: The model's squared error is larger than the baseline's.
    - text: The target falls as the main feature rises.
      why: That gives a negative slope or correlation. A falling line can have an $R^2$ near 1.
    - text: Most predictions are lower than their targets.
      why: The errors are squared, so $R^2$ cannot tell too low from too high.
    - text: There is a bug, as a square cannot be negative.
      why: In spite of its name, $R^2$ is 1 minus a ratio, and that ratio can pass 1.

- id: same-mae-different-mse
  section: regression-metrics
  prompt: >-
    Two models have the same MAE on the same rows. Model A misses every row by the same amount.
    Model B is exact on all rows but one. Which has the higher MSE?
  options:
    - text: Model B, as squaring makes its one miss count more.
      right: true
      why: All of its error is in one big miss, and the square of a sum is more than the sum of the squares.
    - text: Model A, as it is wrong on many more of the rows.
      why: Its misses are small, so their squares add up to less than the square of one big miss.
    - text: Neither, as the same MAE always gives the same MSE.
      why: The MAE depends only on the total miss. The MSE also depends on how it is shared out.

# Scoring a classifier

- id: name-the-outcome
  section: confusion-matrix
  marks: 2
  prompt: A bank's model looks for fraud, so fraud is the positive class. Name each outcome.
  pairs:
    - {text: It blocks an honest payment., match: false positive, why: 'It said "positive" and was wrong.'}
    - {text: It lets a fraud through., match: false negative, why: 'It said "negative" and was wrong.'}
    - {text: It blocks a fraud., match: true positive, why: 'It said "positive" and was right.'}
    - {text: It lets an honest payment through., match: true negative, why: 'It said "negative" and was right.'}

- id: precision-from-a-table
  section: confusion-matrix
  marks: 2
  vary:
    counts: integers(10, 90, n=4, step=5, distinct=true)
  let:
    c: mlcalc.confusion(tp=counts[0], fp=counts[1], fn=counts[2], tn=counts[3])
  require: c.accuracy > 0.6
  prompt: |
    A camera looks for ripe mangoes, so ripe is positive. What is its precision?

    {{ table({"": ["Actual ripe", "Actual unripe"], "Predicted ripe": [c.tp, c.fp], "Predicted unripe": [c.fn, c.tn]}) }}
  key: c.precision
  digits: 2
  mistakes:
    - {value: c.recall, why: That is the recall. Divide by all the mangoes that were predicted ripe.}
    - {value: c.accuracy, why: That is the accuracy. Precision ignores the mangoes predicted unripe.}
    - {value: c.tp / c.n, why: 'Divide by the predicted positives, not by all the mangoes.'}
  solution: |
    The column "Predicted ripe" holds TP {{ c.tp }} and FP {{ c.fp }}.

    {{ working(c, "precision") }}

- id: recall-from-a-story
  section: confusion-matrix
  marks: 2
  vary:
    tp: integers(12, 48, step=4)
    wrong: integers(4, 36, n=2, step=4, distinct=true)
    n: integers(200, 500, step=100)
  let:
    c: mlcalc.confusion(tp=tp, fp=wrong[0], fn=wrong[1], tn=n - tp - wrong | sum)
  prompt: >-
    A clinic tests {{ n }} people for dengue. The test flags {{ c.tp + c.fp }} of them, but
    {{ c.fp }} of those are healthy. Another {{ c.fn }} people have dengue and are not flagged. What
    is the test's recall?
  key: c.recall
  digits: 2
  mistakes:
    - {value: c.precision, why: That is the precision. Divide by all the people who really have dengue.}
    - {value: (c.tp + c.fp) / (c.tp + c.fp + c.fn), why: Not every flag is a true positive. Take out the healthy people first.}
    - {value: 1 - c.recall, why: That is the share that the test misses.}
  solution: |
    TP is ${{ c.tp + c.fp }} - {{ c.fp }} = {{ c.tp }}$, and FN is {{ c.fn }}.

    {{ working(c, "recall") }}

- id: accuracy-of-saying-no
  section: confusion-matrix
  vary:
    n: choice([200, 400, 500, 1000])
    counts: integers(4, 24, n=3, step=4, distinct=true)
  let:
    model: mlcalc.confusion(tp=counts[0], fp=counts[1], fn=counts[2], tn=n - counts | sum)
    c: mlcalc.confusion(tp=0, fp=0, fn=model.tp + model.fn, tn=model.fp + model.tn)
  prompt: >-
    A model looks for faulty phones. It has TP {{ model.tp }}, FP {{ model.fp }}, FN {{ model.fn }} and
    TN {{ model.tn }}. A baseline calls every one of these phones "good". What is the **baseline's**
    accuracy?
  key: c.accuracy
  percent: true
  digits: 1
  mistakes:
    - {value: 1 - c.accuracy, why: That is the share that it gets wrong.}
    - {value: model.accuracy, why: That is the model's accuracy. The baseline flags nothing.}
    - {value: model.tn / n, why: 'The false positives are good phones too, so the baseline gets them right.'}
    - {value: (model.tn + model.fn) / n, why: 'The false negatives are faulty phones, so the baseline gets them wrong.'}
  solution: >-
    The model's own accuracy is {{ model.accuracy | percent(1) }}. The good phones are TN and FP:
    ${{ model.tn }} + {{ model.fp }} = {{ c.tn }}$. The baseline is right about all of them, so it scores
    ${{ c.tn }} / {{ n }} = {{ c.accuracy | percent(1) }}$. Yet it finds no fault at all.

- id: recall-at-a-threshold
  section: confusion-matrix
  marks: 2
  vary:
    tenths: integers(1, 9, n=7, distinct=true) | sort(reverse=true)
    spam: choice([[1, 1, 0, 1, 0, 1, 0], [1, 0, 1, 1, 1, 0, 0], [1, 1, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 1, 0]])
    row: integers(2, 5)
  let:
    scores: mlcalc.arrays.as_vector(tenths, "scores") / 10
    c: mlcalc.threshold_sweep(spam, scores).at(scores[row])
  require: spam[row] == 1
  prompt: |
    A filter flags an email if its score is above {{ scores[row] }}. Spam is class 1. What is the recall?

    {{ table({"Score": scores, "Class": spam}) }}
  key: c.recall
  digits: 2
  mistakes:
    - {value: (c.tp + 1) / (c.tp + c.fn), why: A score exactly on the threshold is not above it.}
    - {value: c.precision, why: That is the precision. Divide by all the real spam.}
  solution: |
    The filter flags {{ c.tp + c.fp }} emails, and not the one exactly on the threshold. That gives
    TP {{ c.tp }} and FN {{ c.fn }}.

    {{ working(c, "recall") }}

- id: raise-the-threshold
  section: confusion-matrix
  kind: multiple
  marks: 2
  prompt: You raise a classifier's threshold, and keep its scores. Which of these can **never** go up?
  options:
    - {text: The recall, right: true, why: 'TP can only fall, and the number of real positives is fixed.'}
    - {text: The false positives, right: true, why: A higher threshold only removes flags.}
    - {text: The precision, why: It goes up when the flags that are removed were false alarms.}
    - {text: The false negatives, why: Each real positive that loses its flag becomes one.}
    - {text: The accuracy, why: It goes up if more wrong flags than right ones are removed.}

- id: meaning-of-auc
  section: confusion-matrix
  vary:
    auc: decimals(0.7, 0.95, digits=2)
  prompt: A spam filter has an AUC of {{ auc }}. What happens {{ auc | percent }} of the time?
  options:
    - text: A random spam scores above a random good email.
      right: true
      why: The AUC measures how well the scores put the two classes in order.
    - text: A random email is put in its correct class.
      why: That is accuracy, which depends on one threshold. The AUC covers them all.
    - text: A random flagged email turns out to be real spam.
      why: That is precision, which depends on one threshold. The AUC covers them all.
    - text: A random spam email is caught by the filter.
      why: That is recall, which is the height of just one point on the ROC curve.
