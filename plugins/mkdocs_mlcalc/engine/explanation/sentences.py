"""The sentence that says what a value is."""

from contextlib import suppress

from mkdocs_mlcalc.engine.explanation.terms import UNKNOWN_LABEL, Term, is_scalar
from mlcalc.display import show

MAX_OPERAND_LABEL_LENGTH = 45  # characters; a longer label would make the sentence ambiguous
_OPERATION_TEMPLATES = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} multiplied by {}",
    "/": "{} divided by {}",
    "**": "{} to the power of {}",
    "neg": "{}, with the opposite sign",
    "sqrt": "the square root of {}",
    "abs": "{}, without its sign",
}


def describe_term(term: Term, *, is_plural: bool, has_equation: bool) -> str:
    subject, pronoun = ("These values are", "They are") if is_plural else ("This is", "It is")
    label = "" if term.label == UNKNOWN_LABEL else term.label
    is_name = not label or label.startswith("“")
    match term.origin:
        case "given":
            opening = subject if is_name or "“" in label else f"{subject} {label}. {pronoun}"
            return f"{opening} given as an input of the example, not computed."
        case "cited":
            return f"{subject} quoted from a source, not computed."
        case "code":
            return f"{subject} {label}, which the Python code on this page works out."
    operation = _describe_operation(term) if is_name else ""
    if is_name and has_equation:
        operation = operation or "the result of the arithmetic below"
    return (
        f"{subject} {': '.join(filter(None, (label, operation))) or 'computed by the code below'}."
    )


def _describe_operation(term: Term) -> str:
    """Such as "the cost multiplied by 2". Empty unless that is short and unambiguous."""
    with suppress(Exception):  # as for an equation, a formula may not fit its arguments
        operation = term if term.operator else term.derive()
        if operation and operation.transform:
            return _describe_operation(operation.operands[0])
        if operation and operation.operator in _OPERATION_TEMPLATES:
            labels = [_label_operand(operand) for operand in operation.operands]
            if all(labels) and len(set(labels)) == len(labels):
                return _OPERATION_TEMPLATES[operation.operator].format(*labels)
    return ""


def _label_operand(term: Term) -> str:
    label = term.label.partition(": ")[0]
    if term.operator or "," in label or len(label) > MAX_OPERAND_LABEL_LENGTH:
        return ""
    return label or (show(term.value).text if is_scalar(term.value) else "")
