"""A kernel support vector machine (SVM), whose score is a weighted sum over its support vectors."""

import operator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_positive, freeze_array, snap_to_zero
from mlcalc.display import Field, Prose, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import add_terms
from mlcalc.errors import InputError, require_known
from mlcalc.support_vectors.classifier import MarginClassifier, get_signed_labels, read_svm_examples
from mlcalc.support_vectors.kernels import Kernel, linear_kernel, polynomial_kernel, rbf_kernel
from mlcalc.support_vectors.linear import LinearSvm
from mlcalc.support_vectors.smo import solve_dual_and_bias
from mlcalc.training_data import Units

MAX_EXAMPLES = 2_000  # training stores the kernel matrix, which is 32 MB at this size


@dataclass(frozen=True, eq=False)
class Svm(MarginClassifier):
    """A trained SVM, with its kernel and its Lagrange multipliers `alphas`."""

    kernel: Kernel
    alphas: Array  # one for each training example, from 0 to C

    @property
    def support(self) -> Any:
        """The indices of the support vectors among the training examples."""
        return np.flatnonzero(self.alphas)

    @property
    def support_vectors(self) -> Array:
        """The training rows whose α is nonzero."""
        return np.asarray(self.data.X[self.support])

    @property
    def dual_coefficients(self) -> Array:
        """α times the label, for each support vector."""
        return np.asarray((self.alphas * self.y)[self.support])

    @property
    def line(self) -> LinearSvm:
        """The equivalent linear model, with weights and a margin. It needs the linear kernel."""
        if self.kernel is not linear_kernel:
            raise InputError(
                "`line` needs a linear kernel, because other kernels have no weights. Fit with "
                'kernel="linear".'
            )
        # The dual coefficients sum to 0, so any origin works. A near one avoids cancellation.
        rows = self.support_vectors - self.support_vectors[0]
        w = snap_to_zero(
            self.dual_coefficients @ rows, np.abs(self.dual_coefficients) @ np.abs(rows)
        )
        return LinearSvm(self.data, self.C, self.b, freeze_array(w))

    def score_rows(self, rows: Array) -> Array:
        """Return the kernel sum plus the bias for each of `rows`."""
        if self.kernel is linear_kernel:
            return self.line.score_rows(rows)
        chunks = np.array_split(rows, len(rows) // MAX_EXAMPLES + 1)
        sums = [
            self.kernel(chunk, self.support_vectors) @ self.dual_coefficients for chunk in chunks
        ]
        return np.concatenate(sums) + self.b

    def table(self) -> Table:
        """Tabulate each support vector with its label and its α."""
        inputs = zip(self.data.features.names, self.support_vectors.T, strict=True)
        return Table((
            *(Field(name, name, column) for name, column in inputs),
            Field("y", Prose("$y$"), self.y[self.support].astype(int)),
            Field("alpha", Prose(r"$\alpha$"), self.alphas[self.support]),
        ))  # fmt: skip

    def working(self, values: Values | None = None, /, **by_name: Values) -> list[Step]:
        """Return the worked score of one input."""
        rows = self.data.features.read_one(values, **by_name)[None]
        kernel_values = self.kernel(rows, self.support_vectors)[0]
        contributions = self.dual_coefficients * kernel_values
        products = [
            format_equation(r"? \times ? &= ?", *row, compute=operator.mul)
            for row in zip(self.dual_coefficients, kernel_values, contributions, strict=True)
        ]
        total, terms = format_sum([*contributions, self.b])
        total = total.replace(" + ", r" \\ &\quad + ")
        return [
            Step(
                r"For each support vector, multiply $\alpha y$ by the kernel.",
                align_rows(*products),
            ),
            Step(
                "Add the votes and the bias.",
                align_rows(
                    format_equation(
                        rf"z &= {total} \\ &= ?",
                        *terms,
                        self.score_rows(rows)[0],
                        compute=add_terms,
                    )
                ),
            ),
        ]


def fit_svm(
    X: Values,
    y: Values,
    *,
    C: float = 1,
    kernel: str = "linear",
    gamma: float = 1,
    degree: int = 2,
    positive: Any = None,
    x_unit: Units = None,
) -> Svm:
    """Fit a soft-margin SVM to at most 2,000 examples of two classes.

    `kernel` is "linear", "polynomial" (with `degree`) or "rbf" (with `gamma`). A large `C` gives
    the hard margin, if one exists.

    >>> machine = fit_svm([0, 1, 3, 5], [-1, -1, 1, 1])
    >>> machine.support.tolist(), machine.line.w.tolist(), machine.b
    ([1, 2], [1.0], -2.0)
    """
    kernels: dict[str, Kernel] = {
        "linear": linear_kernel,
        "polynomial": partial(polynomial_kernel, degree=degree),
        "rbf": partial(rbf_kernel, gamma=gamma),
    }
    require_known(kernel, kernels, "kernel")
    data, C = read_svm_examples(X, y, positive, x_unit), as_positive(C, "C")
    if data.n > MAX_EXAMPLES:
        raise InputError(
            f"`X` must have at most {MAX_EXAMPLES:,} examples, because fit_svm compares every "
            f"pair; got {data.n:,}. Use a sample, or scikit-learn."
        )
    # Shifting the origin to the first row avoids cancellation in the dot products.
    origin = data.X[0] if kernel == "linear" else np.zeros(data.d)
    rows = data.X - origin
    dual_coefficients, b = solve_dual_and_bias(
        kernels[kernel](rows, rows), get_signed_labels(data), C
    )
    b -= float(dual_coefficients @ rows @ origin)
    return Svm(data, C, b, kernels[kernel], freeze_array(np.abs(dual_coefficients)))
