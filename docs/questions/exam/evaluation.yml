- id: exam-updates-after-a-split
  section: batches
  marks: 2
  vary:
    n: integers(1000, 5000, step=500)
    test: choice([0.1, 0.2, 0.3])
    size: choice([32, 64, 128])
    epochs: integers(4, 12)
  let:
    plan: mlcalc.batches(mlcalc.split_rows(n, test=test).training | length, size, epochs)
  require: plan.n % size > 0
  prompt: >-
    A data set has {{ n }} rows, of which {{ test | percent }} are kept back for testing. A model
    trains on the rest for {{ epochs }} epochs, in batches of {{ size }}. A smaller last batch still
    counts. How many iterations does training take?
  key: plan.iterations
  mistakes:
    - {value: 'mlcalc.batches(n, size, epochs).iterations', why: The test rows take no part in training.}
    - {value: (plan.per_epoch - 1) * epochs, why: You rounded down. The rows left over make one more batch.}
    - {value: plan.per_epoch, why: That is one epoch. Multiply by the number of epochs.}
  solution: |
    There are {{ plan.n }} training rows.

    {{ working(plan) }}

- id: exam-job-of-each-set
  section: splits
  marks: 2
  prompt: Which rows should be used for each job?
  groups: [Training, Validation, Test]
  items:
    - {text: Find the median that fills the gaps in a column., group: Training, why: 'The median is learned from data, just as a weight is.'}
    - {text: Work out the gradient for an update., group: Training, why: Only training rows may set the parameters.}
    - {text: Decide at which epoch to stop., group: Validation, why: 'This is a choice, and it needs rows that the model did not learn from.'}
    - {text: Choose the threshold of a classifier., group: Validation, why: The threshold is a hyperparameter.}
    - {text: Give the score for the final report., group: Test, why: Only these rows played no part in any choice.}

- id: exam-cross-validate-the-mean
  section: cross-validation
  marks: 3
  vary:
    y: integers(2, 14, n=4, distinct=true)
  let:
    first: (y[0] + y[1]) / 2
    second: (y[2] + y[3]) / 2
    one: mlcalc.regression_metrics(y[:2], [second, second])
    two: mlcalc.regression_metrics(y[2:], [first, first])
    mean: (one.mse + two.mse) / 2
  require: (y[0] + y[1]) % 2 == 0 and (y[2] + y[3]) % 2 == 0 and first != second
  prompt: >-
    A baseline model always predicts the mean of its training targets. You cross-validate it with
    two folds. The first fold has the targets {{ y[:2] }}, and the second has {{ y[2:] }}. What is
    the mean validation MSE?
  key: mean
  digits: 1
  mistakes:
    - {value: (one.baseline.mse + two.baseline.mse) / 2, why: That is the training error. Each fold must be predicted by the mean of the other fold.}
    - {value: 'mlcalc.regression_metrics(y, y).baseline.mse', why: You used the mean of all the targets. A model must not learn from the fold that checks it.}
    - {value: 2 * mean, why: 'Take the mean within each fold, and then the mean of the two folds.'}
  solution: |
    Keep back the first fold. The model predicts {{ second }}, so the errors are {{ one.errors }},
    and the MSE is {{ one.mse }}.

    Keep back the second fold. The model predicts {{ first }}, so the errors are {{ two.errors }},
    and the MSE is {{ two.mse }}.

    The mean is $({{ one.mse }} + {{ two.mse }}) / 2 = {{ mean }}$.

- id: exam-ridge-from-points
  section: overfitting
  marks: 3
  vary:
    x: choice([[1, 3, 5], [2, 4, 6], [1, 2, 6], [0, 3, 6]])
    y: integers(2, 20, n=3, distinct=true) | sort
    penalty: choice([2, 4, 6, 12])
  let:
    shrunk: mlcalc.ridge(x, y, penalty)
    products: shrunk.deviations().get_field("product").footer
    squares: shrunk.deviations().get_field("square").footer
  require: (y | sum) % 3 == 0
  prompt: |
    The inputs are {{ x }}, and the targets are {{ y }}. Find the slope $w$ of the line that makes
    this ridge cost smallest, with $\lambda = {{ penalty }}$. Do not scale the inputs.

    {{ formula("ridge-cost") }}
  key: shrunk.slope
  digits: 2
  mistakes:
    - {value: products / squares, why: That is the slope with no penalty.}
    - {value: (products + penalty) / squares, why: '$\lambda$ is added to the sum of the squares, under the line.'}
    - {value: products / (squares + 3 * penalty), why: 'Both parts of the cost are divided by $2n$, so add $\lambda$ itself, not $n\lambda$.'}
  solution: |
    {{ table(shrunk.deviations()) }}

    {{ working(shrunk.working()[:2]) }}

- id: exam-stronger-penalty
  section: overfitting
  kind: multiple
  marks: 2
  prompt: You make the penalty $\lambda$ of a ridge model much larger. Which of these should you expect to **rise**?
  options:
    - {text: The error on the training rows, right: true, why: The weights are pulled away from the best fit to those rows.}
    - {text: The bias of the model's predictions, right: true, why: A stiffer model is further from the truth on average.}
    - {text: The variance of the model's predictions, why: 'A stiffer model depends less on its sample, so its variance falls.'}
    - {text: The sum of the squared weights, why: 'This is what the penalty charges for, so it falls.'}
    - {text: The noise in the new targets, why: Noise belongs to the data. No setting of the model changes it.}

- id: exam-r-squared-of-a-line
  section: regression-metrics
  marks: 4
  vary:
    w: integers(2, 4)
    b: integers(3, 9)
    e: integers(-3, 3, n=4)
  let:
    x: given([1, 2, 3, 4])
    h: mlcalc.line(x, x, slope=w, bias=b).fitted
    r: mlcalc.regression_metrics(h - e, h)
    share: r.squared_sum / r.baseline.squared_sum
  require: r.actual.sum() % 4 == 0 and r.r2 > 0.2
  prompt: |
    A trained model is $h(x) = {{ w }}x + {{ b }}$. Work out its $R^2$ on these test rows.

    {{ table({"x": x, "y": r.actual}) }}
  key: r.r2
  digits: 2
  mistakes:
    - {value: share, why: That is the share of the baseline's error that is left. Subtract it from 1.}
    - {value: 1 - share / r.n, why: You compared a mean with a sum. Use the two sums of squares.}
    - {value: 'mlcalc.regression_metrics(h, r.actual).r2', why: 'The baseline uses the spread of the targets, not of the predictions.'}
  solution: |
    {{ table(r) }}

    {{ working(r.working()[2:]) }}

- id: exam-f1-from-scikit-learn
  section: confusion-matrix
  marks: 3
  vary:
    tp: integers(20, 70, step=5)
    wrong: integers(5, 45, n=2, step=5, distinct=true)
    tn: integers(100, 200, step=10)
  let:
    c: mlcalc.confusion(tp=tp, fp=wrong[0], fn=wrong[1], tn=tn)
  require: (c.precision - c.recall) | abs > 0.22
  prompt: |
    A model warns of floods. A flood is class 1, the positive class. Work out the F1 score.

    {{ table({"": ["Actual 0", "Actual 1"], "Predicted 0": [c.tn, c.fn], "Predicted 1": [c.fp, c.tp]}) }}
  key: c.f1
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: 'mlcalc.confusion(tp=tn, fp=c.fn, fn=c.fp, tn=tp).f1', why: 'You took the top left cell as TP. Here class 0 comes first, so it is TN.'}
    - {value: (c.precision + c.recall) / 2, why: That is the ordinary mean of precision and recall. F1 is their harmonic mean.}
    - {value: c.f1 / 2, why: You left out the factor of 2 on top.}
  solution: |
    The headings give TP {{ c.tp }}, FP {{ c.fp }} and FN {{ c.fn }}.

    {{ working(c, "precision", "recall", "f1") }}

- id: exam-precision-at-a-threshold
  section: confusion-matrix
  marks: 2
  vary:
    fraud: integers(35, 95, n=5, step=5, distinct=true)
    honest: integers(5, 80, n=5, step=5, distinct=true)
    threshold: choice([0.4, 0.5, 0.6])
  let:
    scores: mlcalc.arrays.as_vector(fraud + honest, "scores") / 100
    sweep: mlcalc.threshold_sweep([1] * 5 + [0] * 5, scores)
    c: sweep.at(threshold)
  require: threshold in scores and c.fp > 0 and c.tp > 1
  prompt: >-
    A model gives five frauds the scores {{ scores[:5] }}. It gives five honest payments the scores
    {{ scores[5:] }}. A payment is flagged as fraud if its score is above {{ threshold }}. What is
    the precision?
  key: c.precision
  digits: 2
  mistakes:
    - {value: c.recall, why: That is the recall. Divide by the number of payments that are flagged.}
    - {value: sweep.at(threshold - 0.01).precision, why: 'A score exactly on the threshold is not above it, so it is not flagged.'}
  solution: |
    The scores above the threshold give TP {{ c.tp }} and FP {{ c.fp }}.

    {{ working(c, "precision") }}

- id: exam-metric-for-cracks
  section: confusion-matrix
  prompt: >-
    A model looks for rare cracks in bridges. A missed crack may cost lives, and a false alarm costs
    one short visit. Which metric most needs to be high?
  options:
    - {text: Recall, right: true, why: It is the share of the real cracks that are found.}
    - {text: Precision, why: It counts false alarms and ignores the cracks that are missed.}
    - {text: Accuracy, why: 'Cracks are rare, so a model that finds none still has a high accuracy.'}
    - {text: False positive rate, why: It counts false alarms only. A high rate is never the aim.}
