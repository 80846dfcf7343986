# Formulas, terms, notation, facts and constants. Put TeX in single quotes.

notation:
  n:
    meaning: the number of examples

formulas:
  mse:
    name: Mean squared error
    tex: '\text{MSE} = \frac{1}{n} \sum_{i=1}^{n} \left(\hat y^{(i)} - y^{(i)}\right)^2'
    symbols:
      n:
      '\hat y^{(i)}': the prediction for example $i$
      'y^{(i)}': its target
    function: mlcalc.regression_metrics
    let:
      guess: mlcalc.line([1, 2], [300, 500], slope=180, bias=100)
    example: Errors of {{ guess.errors }} give an MSE of {{ (guess.errors ** 2).mean() }}.

terms:
  epoch:
    name: epoch
    definition: One pass of training through all the examples.

facts: {}

constants:
  iqr-multiplier:
    value: 1.5
    meaning: How many interquartile ranges a fence stands from its quartile.
