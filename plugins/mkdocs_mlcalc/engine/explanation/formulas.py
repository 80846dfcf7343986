"""What mlcalc's results and functions are called in a sentence, and the arithmetic behind them.

A formula here is only displayed, and only if it reproduces the value that mlcalc returned. A member
without an entry is labelled by its docstring.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mkdocs_mlcalc.engine.explanation.terms import (
    Term,
    apply_operator,
    compute_mean,
    list_elements,
    sum_elements,
)
from mlcalc.display.unit_labels import format_unit_label


class Rule(NamedTuple):
    label: str  # "{0}" is the first argument, and "(s)" marks a plural that depends on the value
    formula: Callable[..., Term] | None = None  # takes the result's members, then the arguments
    item_label: str = ""
    item_formula: Callable[[Any, int], Term] | None = None
    parameters: tuple[str, ...] = ()  # which a label from a docstring may quote


_sqrt, _exp, _ln, _ceil = (partial(apply_operator, name) for name in ("sqrt", "exp", "ln", "ceil"))


def _read_input(features: Any, values: Term | None, by_name: dict[str, Term]) -> Term:
    """A new input in the units of training, as a vector with an element for each feature."""
    named_values = {name: term.value for name, term in by_name.items()}
    rows, is_single_row = features.read(values and values.value, **named_values)
    unit = format_unit_label(features.common_unit)
    label = ("the input" if rows.size == 1 else "the inputs") + f", in {unit}" * bool(unit)
    return Term(rows[0] if is_single_row else rows.T, label)


def _derive_score(model: Any, values: Term | None = None, /, **by_name: Term) -> Term:
    return sum_elements(model.w * _read_input(model.data.features.value, values, by_name)) + model.b


def _derive_probability(model: Any, values: Term | None = None, /, **by_name: Term) -> Term:
    score = _derive_score(model, values, **by_name)
    return _derive_sigmoid(Term(score.value, "the score z", derive=lambda: score))


def _derive_fitted(model: Any) -> Term:
    columns = [Term(column, "the input") for column in model.data.X.value.T]
    products = [weight * x for weight, x in zip(list_elements(model.w), columns, strict=True)]
    return sum(products[1:], products[0]) + model.b


def _derive_sigmoid(z: Term) -> Term:
    return 1 / (1 + _exp(-z))


def _derive_scaled(scaler: Any, values: Term | None = None, /, **by_name: Term) -> Term:
    return ((_read_input(scaler.features.value, values, by_name) - scaler.offset) / scaler.scale)[0]


def _derive_median(values: Term) -> Term:
    ordered = np.sort(values.value)
    return compute_mean(Term(ordered[(len(ordered) - 1) // 2 :][:2], "the two middle values"))


def _derive_slope(model: Any) -> Term:
    dx, dy = (
        Term(values - values.mean(), f"each {name} minus the mean {name}")
        for name, values in (("input", model.data.x.value), ("target", model.data.y.value))
    )
    products = sum_elements(dx * dy, "(x − mean x) × (y − mean y)", max_count=3)
    return products / sum_elements(dx**2, "(x − mean x)²", max_count=3)


def _derive_bias(model: Any) -> Term:
    x, y = model.data.x, model.data.y
    mean_x = Term(x.value.mean(), "the mean input", derive=lambda: compute_mean(x))
    mean_y = Term(y.value.mean(), "the mean target", derive=lambda: compute_mean(y))
    return mean_y - replace(model.w[0], derive=lambda: None) * mean_x


def _derive_cost(errors: Term) -> Term:
    count = Term(len(errors.value), "the number of examples")
    return sum_elements(errors**2, "the squared errors") / (2 * count)


def _derive_update(column: int, run: Any, update_count: int) -> Term:
    path, previous = run.path.value, range(update_count)[-1]  # the start has no update
    before = Term(path.points[previous, column], "its value before this update")
    return before - run.rate * Term(path.gradients[previous, column], "the slope of the cost there")


def _get_only_column(scaler: Any) -> Term:
    (column,) = scaler.features.X.value.T
    return Term(column, "the training values")


def _derive_std(values: Term, mean: Term) -> Term:
    return _sqrt(compute_mean((values - mean) ** 2, "the squared distances from the mean"))


def _derive_event_probability(event: Any) -> Term:
    space = event.space.value
    if len(set(space.probabilities)) == 1:
        count = Term(len(space.outcomes), "all the outcomes, which are equally likely")
        return Term(len(event.value), "the outcomes in the event") / count
    pairs = zip(space.outcomes, space.probabilities, strict=True)
    probabilities = [p for outcome, p in pairs if outcome in event.value]
    return sum_elements(Term(probabilities, "the probabilities of its outcomes"))


def _derive_log_loss(y: Term, p: Term) -> Term:
    return -_ln(p if y.value else 1 - p)


def _compute_dot_product(u: Term, v: Term) -> Term:
    return u * v if np.ndim(u.value) == 0 else sum_elements(u * v, "the products")


_COSTS = Rule("the cost after each update", item_label="the cost after {index} update(s)")
_IQR = Rule("the interquartile range", lambda m: m.q3 - m.q1)
_SCORE = Rule("the model's score for {0}", _derive_score)
_BEST_BIAS = Rule("the bias of the best-fitting line", _derive_bias)

# By the name of a class and its member or, for any of mlcalc's classes, by the member alone.
MEMBER_RULES: dict[str, Rule] = {
    "w": Rule("the model's weight(s)", item_label="weight {number} of the model"),
    "b": Rule("the model's bias"),
    "slope": Rule("the line's slope"),
    "bias": Rule("the model's bias"),
    "x": Rule("the input(s)"),
    "Examples.x": Rule("the input(s)", item_label="the input of example {number}"),
    "LinearModel.weights": Rule("the weight(s)", item_label="the weight of feature {number}"),
    "Standardised.mean": Rule("the training mean", lambda m: compute_mean(_get_only_column(m))),
    "Standardised.std": Rule(
        "the training standard deviation", lambda m: _derive_std(_get_only_column(m), m.mean)
    ),
    "ZCheck.mean": Rule("the mean", lambda m: compute_mean(m.values)),
    "ZCheck.std": Rule("the standard deviation", lambda m: _derive_std(m.values, m.mean)),
    "SmotePoint.start": Rule("the starting point"),
    "SmotePoint.neighbour": Rule("the neighbour"),
    "SmotePoint.share": Rule("the share of the way to the neighbour"),
    "SmotePoint.point": Rule(
        "the synthetic point", lambda m: m.start + m.share * (m.neighbour - m.start)
    ),
    "SeedingProbabilities.squares": Rule("the squared distance(s) to the nearest centre"),
    "SeedingProbabilities.total": Rule(
        "the sum of the squared distances", lambda m: sum_elements(m.squares)
    ),
    "SeedingProbabilities.chances": Rule(
        "the chances of being the next centre",
        lambda m: m.squares / m.total,
        "the chance that point {number} is the next centre",
    ),
    "Projection.variance": Rule(
        "the variance along the line", lambda m: compute_mean(m.scores**2, "the squared scores")
    ),
    "Covariance.total": Rule(
        "the total variance",
        lambda m: sum_elements(Term(m.matrix.value.diagonal(), "the variance of each feature")),
    ),
    "LogisticModel.cost": Rule("the model's cost", lambda m: compute_mean(m.cross_entropy.losses)),
    "Descent.costs": _COSTS._replace(
        item_formula=lambda m, k: _derive_cost(Term(m.value.after(k).errors, "the errors"))
    ),
    "X": Rule("the inputs"),
    "y": Rule("the target(s)", item_label="the target of example {number}"),
    "values": Rule("the value(s)"),
    "mean": Rule("the mean"),
    "median": Rule("the median"),
    "std": Rule("the standard deviation"),
    "min": Rule("the smallest value"),
    "max": Rule("the largest value"),
    "q1": Rule("the first quartile"),
    "q3": Rule("the third quartile"),
    "rate": Rule("the learning rate"),
    "History.costs": _COSTS,
    "LinearHistory.ws": Rule(
        "the weight after each update",
        item_label="the weight after {index} update(s)",
        item_formula=partial(_derive_update, 0),
    ),
    "LinearHistory.bs": Rule(
        "the bias after each update",
        item_label="the bias after {index} update(s)",
        item_formula=partial(_derive_update, -1),
    ),
    "regularization_strength": Rule("the strength λ of the penalty"),
    "C": Rule("C, the price of a margin violation"),
    "centres": Rule("the centres of the clusters"),
    "variances": Rule(
        "the variance along each component", item_label="the variance along component {number}"
    ),
    "lower_fence": Rule("the lower fence"),
    "upper_fence": Rule("the upper fence"),
    "LinearModel.predict": Rule("the model's prediction for {0}", _derive_score),
    "LinearModel.fitted": Rule(
        "the prediction(s)", _derive_fitted, "the prediction for example {number}"
    ),
    "LinearModel.errors": Rule(
        "the error(s)",
        lambda m: m.fitted - m.data.y,
        "the error of example {number}",
    ),
    "LinearModel.cost": Rule(
        "the cost: half the mean squared error", lambda m: _derive_cost(m.errors)
    ),
    "LinearModel.db": Rule(
        "the slope of the cost for the bias", lambda m: compute_mean(m.errors, "the errors")
    ),
    "LinearModel.dw": Rule(
        "the slope(s) of the cost for the weight(s)",
        lambda m: compute_mean(m.errors * m.data.x, "each error times its input"),
        "the slope of the cost for weight {number}",
    ),
    "RidgeFit.w": Rule("the weight(s) of the ridge model"),
    "RidgeFit.b": Rule("the bias of the ridge model", _derive_bias),
    "RidgeFit.bias": Rule("the bias of the ridge model", _derive_bias),
    "RidgeFit.slope": Rule("the slope of the ridge line"),
    "BestFit.slope": Rule("the slope of the best-fitting line", _derive_slope),
    "BestFit.b": _BEST_BIAS,
    "BestFit.bias": _BEST_BIAS,
    "BestFit.w": Rule("the weight(s) of the best-fitting model", _derive_slope),
    "PolynomialModel.predict": Rule("the polynomial's prediction for {0}"),
    "LogisticModel.decision_function": _SCORE,
    "LinearSvm.decision_function": _SCORE,
    "LogisticModel.probability": Rule("the probability of class 1 for {0}", _derive_probability),
    "LogisticModel.scores": Rule("the score(s)", _derive_fitted, "the score of example {number}"),
    "LogisticModel.fitted": Rule(
        "the probabilities of class 1",
        lambda m: _derive_sigmoid(m.scores),
        "the probability of class 1 for example {number}",
    ),
    "LogisticModel.odds_ratios": Rule(
        "the odds ratio(s)", lambda m: _exp(m.w), "the odds ratio of feature {number}"
    ),
    "Boundary.level": Rule("the score on the boundary"),
    "Boundary.cut_off": Rule(
        "the input at which the predicted class changes", lambda m: (m.level - m.b) / m.w[0]
    ),
    "Boundary.slope": Rule("the slope of the boundary", lambda m: -m.w[0] / m.w[1]),
    "Boundary.intercept": Rule("the boundary's intercept", lambda m: (m.level - m.b) / m.w[1]),
    "CrossEntropy.p": Rule("the predicted probabilities of class 1"),
    "CrossEntropy.losses": Rule("the losses", item_label="the loss of example {number}"),
    "CrossEntropy.cost": Rule("the mean loss", lambda m: compute_mean(m.losses)),
    "Confusion.tp": Rule("the number of true positives"),
    "Confusion.fp": Rule("the number of false positives"),
    "Confusion.fn": Rule("the number of false negatives"),
    "Confusion.tn": Rule("the number of true negatives"),
    "Confusion.n": Rule("the number of examples", lambda m: m.tp + m.fp + m.fn + m.tn),
    "Confusion.accuracy": Rule(
        "the accuracy: right answers out of all examples", lambda m: (m.tp + m.tn) / m.n
    ),
    "Confusion.precision": Rule(
        "the precision: true positives out of predicted positives", lambda m: m.tp / (m.tp + m.fp)
    ),
    "Confusion.recall": Rule(
        "the recall: true positives out of real positives", lambda m: m.tp / (m.tp + m.fn)
    ),
    "Confusion.f1": Rule("the F1 score", lambda m: 2 * m.tp / (2 * m.tp + m.fp + m.fn)),
    "Confusion.false_positive_rate": Rule(
        "the false positive rate", lambda m: m.fp / (m.fp + m.tn)
    ),
    "RegressionMetrics.errors": Rule("the error(s)"),
    "RegressionMetrics.predicted": Rule("the prediction(s)"),
    "RegressionMetrics.mse": Rule(
        "the mean squared error", lambda m: compute_mean(m.errors**2, "the squared errors")
    ),
    "RegressionMetrics.rmse": Rule("the root mean squared error", lambda m: _sqrt(m.mse)),
    "RegressionMetrics.mae": Rule(
        "the mean absolute error", lambda m: compute_mean(abs(m.errors), "the absolute errors")
    ),
    "RegressionMetrics.r2": Rule(
        "R², the share of the variation that the model explains",
        lambda m: (
            1 - m.squared_sum / replace(m.baseline.squared_sum, label="that sum for a flat mean")
        ),
    ),
    "CrossValidation.training": Rule("the training error of each fold"),
    "CrossValidation.validation": Rule(
        "the validation error of each fold", item_label="the validation error of fold {number}"
    ),
    "CrossValidation.mean": Rule("the mean validation error", lambda m: compute_mean(m.validation)),
    "ErrorCurve.training": Rule("the training errors"),
    "ErrorCurve.validation": Rule("the validation errors"),
    "Batches.size": Rule("the batch size"),
    "Batches.epochs": Rule("the number of epochs"),
    "Batches.per_epoch": Rule(
        "the number of iterations in an epoch", lambda m: _ceil(m.n / m.size)
    ),
    "Batches.iterations": Rule("the number of iterations", lambda m: m.per_epoch * m.epochs),
    "Batches.last_size": Rule(
        "the size of an epoch's last batch", lambda m: m.n - (m.per_epoch - 1) * m.size
    ),
    "Spread.mean": Rule("the mean", lambda m: compute_mean(m.values)),
    "Spread.median": Rule("the median", lambda m: _derive_median(m.values)),
    "Spread.deviations": Rule("each value minus the mean", lambda m: m.values - m.mean),
    "Spread.divisor": Rule("the divisor: n, or n − 1 for a sample"),
    "Spread.sum_of_squares": Rule(
        "the sum of the squared distances from the mean", lambda m: sum_elements(m.deviations**2)
    ),
    "Spread.variance": Rule("the variance", lambda m: m.sum_of_squares / m.divisor),
    "Spread.std": Rule("the standard deviation", lambda m: _sqrt(m.variance)),
    "Standardised.offset": Rule("the training mean"),
    "Standardised.scale": Rule("the training standard deviation"),
    "MinMaxScaled.offset": Rule("the training minimum"),
    "MinMaxScaled.scale": Rule("the training range"),
    "Scaler.transform": Rule("the scaled value of {0}", _derive_scaled),
    "Scaler.values": Rule(
        "the scaled values",
        lambda m: (_get_only_column(m) - m.offset[0]) / m.scale[0],
    ),
    "Quartiles.iqr": _IQR,
    "IqrCheck.iqr": _IQR,
    "IqrCheck.multiplier": Rule("the fence's multiplier"),
    "IqrCheck.lower_fence": Rule("the lower fence", lambda m: m.q1 - m.multiplier * m.iqr),
    "IqrCheck.upper_fence": Rule("the upper fence", lambda m: m.q3 + m.multiplier * m.iqr),
    "Correlation.sum_of_products": Rule("the sum of the products of the deviations"),
    "Correlation.sums_of_squares": Rule("each column's sum of squared deviations"),
    "Correlation.r": Rule(
        "Pearson's correlation coefficient",
        lambda m: m.sum_of_products / _sqrt(m.sums_of_squares[0] * m.sums_of_squares[1]),
    ),
    "CorrelationMatrix.between": Rule("the correlation between {0} and {1}"),
    "ClassBalance.counts": Rule("the number of examples in the class"),
    "ClassBalance.baseline": Rule(
        "the accuracy of always predicting the commonest class", lambda m: m.counts[0] / m.total
    ),
    "ClassBalance.rarest_share": Rule(
        "the share of the rarest class", lambda m: m.counts[-1] / m.total
    ),
    "Imputed.fill": Rule("the value that fills each gap"),
    "Event.probability": Rule("the probability of the event", _derive_event_probability),
    "DotProduct.a": Rule("the first vector"),
    "DotProduct.b": Rule("the second vector"),
    "DotProduct.value": Rule("the dot product", lambda m: sum_elements(m.a * m.b)),
    "Clusters.inertia": Rule(
        "the inertia: the sum of the squared distances to the centres",
        lambda m: sum_elements(m.squares),
    ),
    "KMeans.inertia": Rule("the final inertia", lambda m: sum_elements(m.final.squares)),
    "Silhouette.mean": Rule("the mean silhouette", lambda m: compute_mean(m.scores)),
    "ExplainedVariance.total": Rule("the total variance", lambda m: sum_elements(m.variances)),
    "ExplainedVariance.explained_variance_ratio": Rule(
        "each component's share of the variance",
        lambda m: m.variances / m.total,
        "the share of the variance along component {number}",
    ),
    "ExplainedVariance.get_cumulative_ratio": Rule(
        "the share of the variance in the first {0} components",
        lambda m, k: sum_elements(Term(m.variances.value[: k.value], "their variances")) / m.total,
    ),
    "ExplainedVariance.count_components": Rule(
        "the fewest components that keep a share {0} of the variance"
    ),
    "LinearSvm.norm": Rule("the length of the weights", lambda m: _sqrt(sum_elements(m.w**2))),
    "LinearSvm.width": Rule("the width of the margin", lambda m: 2 / m.norm),
    "LinearSvm.regularization_term": Rule(
        "half the squared length of the weights", lambda m: sum_elements(m.w**2) / 2
    ),
    "LinearSvm.cost": Rule(
        "the soft-margin cost", lambda m: m.regularization_term + m.C * sum_elements(m.losses)
    ),
    "OnePass.a": Rule("the hidden activations", item_label="the output of hidden unit {number}"),
    "OnePass.z": Rule("the output unit's score", lambda m: sum_elements(m.v * m.a) + m.c),
    "OnePass.p": Rule("the network's probability of class 1", lambda m: _derive_sigmoid(m.z)),
    "OnePass.loss": Rule("the network's loss", lambda m: _derive_log_loss(m.y, m.p)),
    "OnePass.x": Rule("the example's input(s)", item_label="input {number} of the example"),
    "OnePass.b": Rule("the hidden biases"),
    "Layer.W": Rule("the layer's weights"),
    "Layer.b": Rule("the layer's biases"),
    "Silhouette.b": Rule("each point's mean distance to the nearest other cluster"),
}

FUNCTION_RULES: dict[str, Rule] = {
    "sigmoid": Rule("the sigmoid of {0}", _derive_sigmoid),
    "odds": Rule("the odds of a probability of {0}", lambda p: p / (1 - p)),
    "log_odds": Rule("the log-odds of a probability of {0}", lambda p: _ln(p / (1 - p))),
    "log_loss": Rule("the log loss of a probability of {1} for the label {0}", _derive_log_loss),
    "z_score": Rule("the z-score of {0}", lambda x, mean, std: (x - mean) / std),
    "hinge_loss": Rule("the hinge loss", lambda y, z: apply_operator("max", 0, 1 - y * z)),
    "norm": Rule("the length of the vector", lambda vector: _sqrt(sum_elements(vector**2))),
    "margin_width": Rule(
        "the width of the margin", lambda weights: 2 / _sqrt(sum_elements(weights**2))
    ),
    "distance_to_boundary": Rule(
        "the distance from the point to the boundary",
        lambda weights, bias, point: (
            abs(sum_elements(weights * point) + bias) / _sqrt(sum_elements(weights**2))
        ),
    ),
    "linear_kernel": Rule("the dot product", _compute_dot_product),
    "polynomial_kernel": Rule(
        "the polynomial kernel of the two inputs",
        lambda u, v, degree=2: (_compute_dot_product(u, v) + 1) ** degree,
    ),
    "rbf_kernel": Rule(
        "the RBF kernel of the two inputs",
        lambda u, v, gamma=Term(1): _exp(  # noqa: B008 (it is immutable)
            -gamma * ((u - v) ** 2 if np.ndim(u.value) == 0 else sum_elements((u - v) ** 2))
        ),
    ),
    "softmax": Rule(
        "the softmax probabilities",
        lambda scores, classes=None: (
            _exp(scores) / sum_elements(_exp(scores), "e to the power of each score")
        ),
        "the softmax probability of score {number}",
    ),
}

# For a filter, a method or a NumPy function, by its name. "{0}" is the label of its operand.
STATISTIC_RULES: dict[str, Rule] = {
    "length": Rule("the number of items in {0}"),
    "sum": Rule("the sum of {0}", sum_elements),
    "mean": Rule("the mean of {0}", compute_mean),
    "median": Rule("the median of {0}"),
    "std": Rule("the standard deviation of {0}"),
    "var": Rule("the variance of {0}"),
    "min": Rule("the smallest value in {0}", lambda x: apply_operator("min", *list_elements(x))),
    "max": Rule("the largest value in {0}", lambda x: apply_operator("max", *list_elements(x))),
    "argmin": Rule("the index of the smallest value in {0}"),
    "argmax": Rule("the index of the largest value in {0}"),
    "sqrt": Rule("the square root of {0}", _sqrt),
    "exp": Rule("e to the power of {0}", _exp),
    "log": Rule("the natural logarithm of {0}", _ln),
}
STATISTIC_RULES["count"] = STATISTIC_RULES["length"]
