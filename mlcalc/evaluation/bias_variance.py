"""The bias-variance decomposition, measured on synthetic data with a known true function."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import (
    Array,
    Values,
    as_array,
    as_count,
    as_non_negative,
    freeze_array,
    require_same_length,
)
from mlcalc.conversion.quantities import attach_result_units, convert_parameter, get_quantity_unit
from mlcalc.evaluation.cross_validation import Fit
from mlcalc.evaluation.shuffling import MAX_ROWS
from mlcalc.seeds import create_rng
from mlcalc.training_data import examples

MAX_RUNS = 10_000


@dataclass(frozen=True, eq=False)
class Sample:
    """Synthetic data: each `y` is `truth` plus Gaussian noise with standard deviation `noise`."""

    x: Array
    truth: Array
    y: Array
    noise: float

    @property
    def n(self) -> int:
        """The number of examples."""
        return len(self.x)

    def again(self, runs: int, seed: int = 0) -> Array:
        """Resample the noise `runs` times, and return a row of targets for each run."""
        shape = as_count(runs, "runs", 1, MAX_RUNS), self.n
        return freeze_array(self.truth + create_rng(seed).normal(0, self.noise, shape))


def noisy_wave(n: int, *, noise: float = 3, seed: int = 0) -> Sample:
    """Generate `n` evenly spaced points on one sine period, from x = 0 to 10, with noise.

    >>> noisy_wave(5, noise=0).y.round(9).tolist()
    [20.0, 30.0, 20.0, 10.0, 20.0]
    """
    noise = as_non_negative(noise, "noise")
    x = np.linspace(0, 10, as_count(n, "n", 2, MAX_ROWS))
    truth = 20 + 10 * np.sin(2 * np.pi * x / 10)
    y = truth + create_rng(seed).normal(0, noise, len(x))
    return Sample(freeze_array(x), freeze_array(truth), freeze_array(y), noise)


@dataclass(frozen=True, eq=False)
class BiasVariance:
    """The predictions at the same inputs of many models, each trained on its own sample."""

    truth: Array
    predictions: Array  # a row for each model
    noise_variance: float

    @property
    def mean_prediction(self) -> Array:
        """The mean of the models' predictions at each input."""
        return self.predictions.mean(axis=0)

    @property
    def bias_squared(self) -> float:
        """The mean squared difference between the mean prediction and the truth."""
        return float(np.mean((self.mean_prediction - self.truth) ** 2))

    @property
    def variance(self) -> float:
        """The variance of the predictions across models, averaged over the inputs."""
        return float(self.predictions.var(axis=0).mean())

    @property
    def error(self) -> float:
        """The expected MSE on new targets: squared bias, plus variance, plus noise variance."""
        return self.bias_squared + self.variance + self.noise_variance


def bias_variance(
    fit: Fit, X: Values, truth: Values, samples: Values, *, noise: float, **settings: Any
) -> BiasVariance:
    """Decompose the error of `fit` into bias, variance and noise.

    Each row of `samples` is `truth` plus noise with standard deviation `noise`, and trains one
    model.

    >>> from mlcalc import fit_line
    >>> parts = bias_variance(fit_line, [0, 1], [5, 5], [[4, 4], [8, 8]], noise=2)
    >>> parts.bias_squared, parts.variance, parts.error
    (1.0, 4.0, 9.0)
    """
    data = examples(X, truth)
    targets = np.atleast_2d(as_array(convert_parameter(samples, data.y_unit, "samples"), "samples"))
    noise = as_non_negative(convert_parameter(noise, data.y_unit, "noise"), "noise")
    require_same_length(truth=data.y, each_sample=targets.T)
    predictions = np.array([fit(data.X, y, **settings).fitted for y in targets])
    return attach_result_units(
        BiasVariance(data.y, freeze_array(predictions), noise**2),
        get_quantity_unit(truth),
        truth=1, predictions=1, mean_prediction=1,
        noise_variance=2, bias_squared=2, variance=2, error=2,
    )  # fmt: skip
