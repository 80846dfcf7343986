"""The ways in which a formula fails to be verified."""


class NotEvaluableError(Exception):
    """The formula cannot be evaluated as written. The message gives the reason."""


class ResultShapeError(NotEvaluableError):
    """The function does not return as many results as the formula was assumed to have."""


class InconclusiveError(Exception):
    """No input refutes the formula, but the inputs do not cover it."""


class DisagreementError(Exception):
    """Two sides of the formula differ. `row` is the index of the row of the second."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message)
        self.row = row


class UndefinedValueError(Exception):
    """The inputs are outside the formula's domain."""
