- id: second-logistic-one-more-hour
  section: sigmoid
  marks: 3
  vary:
    p: choice([0.2, 0.25, 0.4, 0.6, 0.75])
    w: decimals(0.3, 0.9)
    more: integers(2, 3)
  let:
    model: mlcalc.logistic_model([0, 3], [0, 1], weights=[w], bias=mlcalc.log_odds(p))
    new: model.probability(more)
  prompt: >-
    In a logistic model, hours of study have the weight {{ w }}. A student's probability of passing is {{ p }}.
    What would it be with {{ more }} more hours, if nothing else changed?
  key: new
  digits: 3
  tolerance: 0.003
  mistakes:
    - {value: p + w * more, why: 'The weight adds to the score, not to the probability.'}
    - {value: mlcalc.odds(new), why: Those are the new odds. Turn them back into a probability.}
    - {value: model.probability(1), why: That is the effect of just one more hour.}
    - {value: mlcalc.sigmoid(p + w * more), why: 'The old score is the log-odds of $p$, not $p$ itself.'}
  solution: >-
    The old score is the log-odds, $\ln({{ p }} / {{ 1 - p }}) = {{ model.b | digits(3) }}$. The extra hours add
    {{ w * more }}, which makes {{ model.decision_function(more) | digits(3) }}. The sigmoid of that is {{ new | digits(3) }}.

- id: second-logistic-cost-of-model
  section: cross-entropy
  marks: 4
  vary:
    x: integers(1, 6, n=2, distinct=true) | sort
    w: choice([0.5, 1, 1.5])
    b: integers(-5, -1)
  let:
    model: mlcalc.logistic_model(x, [0, 1], weights=[w], bias=b)
  require: (model.scores | abs).max() <= 3
  prompt: >-
    A logistic model has $w = {{ w }}$ and $b = {{ b }}$. Two examples have the inputs {{ x }} and the labels
    {{ model.data.y }}. Find the mean cross-entropy, with natural logarithms.
  key: model.cost
  digits: 2
  tolerance: 0.01
  mistakes:
    - {value: 'mlcalc.log_loss(1, model.fitted).mean()', why: 'The first label is 0, so its loss is $-\ln(1 - p)$.'}
    - {value: model.cross_entropy.losses.sum(), why: That is the sum. Divide it by the number of examples.}
    - {value: 'model.cost / mlcalc.log_loss(1, 0.1)', why: 'You used base ten. Use the `ln` key.'}
  solution: |
    The scores are {{ model.scores }}, so the probabilities are {{ model.fitted }}.

    {{ working(model) }}

- id: second-logistic-unknown-class
  section: multiclass
  prompt: A softmax model knows only apples, pears and plums. You show it a banana. What does it give?
  options:
    - text: Three probabilities that add up to 1
      right: true
      why: Softmax always shares everything among the known classes. It may even be very sure.
    - text: Three probabilities that are all near 0
      why: They are divided by their total, so they cannot all be small.
    - text: Three probabilities that must be equal
      why: They are equal only if the scores are, and nothing makes that so.
    - text: A new class for the unknown fruit
      why: The classes are fixed when the model is trained.

- id: second-logistic-separable
  section: logistic-limits
  kind: multiple
  marks: 2
  prompt: >-
    A logistic model with no penalty has every training example on its correct side, with a threshold of one
    half. You double all its weights and its bias. What happens?
  options:
    - text: The boundary stays where it is.
      right: true
      why: A score of 0 is still 0 when it is doubled.
    - text: The training cross-entropy falls.
      right: true
      why: Every probability moves closer to its label.
    - text: Every probability is doubled.
      why: The scores double. A probability below one half gets smaller.
    - text: More new examples get the right class.
      why: No score changes its sign, so no answer changes.
