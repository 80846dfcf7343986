"""Neural networks."""

from mlcalc.networks.activations import Activation, activation
from mlcalc.networks.backpropagation import backward_pass, forward_pass
from mlcalc.networks.datasets import two_class_pattern
from mlcalc.networks.early_stopping import EarlyStopping, stop_with_patience
from mlcalc.networks.gradient_check import (
    FiniteDifference,
    GradientCheck,
    check_gradient,
    compute_finite_difference,
)
from mlcalc.networks.network import Network, network, random_network
from mlcalc.networks.one_pass import OnePass, one_pass
from mlcalc.networks.parameter_count import ParameterCount, count_parameters
from mlcalc.networks.training import NetworkModel, NetworkRun, train_network

__all__ = [
    "Activation",
    "EarlyStopping",
    "FiniteDifference",
    "GradientCheck",
    "Network",
    "NetworkModel",
    "NetworkRun",
    "OnePass",
    "ParameterCount",
    "activation",
    "backward_pass",
    "check_gradient",
    "compute_finite_difference",
    "count_parameters",
    "forward_pass",
    "network",
    "one_pass",
    "random_network",
    "stop_with_patience",
    "train_network",
    "two_class_pattern",
]  # fmt: skip
