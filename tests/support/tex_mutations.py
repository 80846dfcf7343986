"""Single slips in a formula's TeX, made on its text so that they do not depend on the reader."""

import re

_TOKEN = re.compile(
    r"\{\{.*?\}\}|\\(?:begin|end|text)\{[^{}]*\}|\\\\(?:\[\w+\])?"
    r"|\\(?:mathbf|boldsymbol)\{[^{}]*\}|\\[a-zA-Z]+|\\.|\d+|.",
    re.S,
)
_OPERAND = re.compile(
    r"[a-zA-Z]|\\text\{\w+\}|\\(?:mathbf|boldsymbol)\{.*\}"
    r"|\\(?:alpha|gamma|delta|eta|lambda|mu|sigma|varepsilon|Omega)"
)
_OPERATORS = {
    "+": r"\times", "-": r"\times", r"\times": "+", r"\cdot": "+", r"\sum": r"\prod",
    r"\max": r"\min", r"\ln": r"\exp", r"\cup": r"\cap", r"\cap": r"\cup", r"\sqrt": "",
    r"\tanh": r"\sinh", "<": ">", ">": "<", r"\ge": r"\le",
}  # fmt: skip
_RELATIONS = ("=", "<", r"\approx", r"\leftarrow")


def list_mutants(tex):
    """The mutants of each kind: sign, operator, operand, factor and power."""
    tokens = _TOKEN.findall(tex)
    mutants = {kind: [] for kind in ("sign", "operator", "operand", "factor", "power")}
    positions = list(_iterate_positions_outside_scripts(tokens))
    operands = sorted({tokens[i] for i in positions if _OPERAND.fullmatch(tokens[i])})
    for index in positions:
        token, following = tokens[index], "".join(tokens[index + 1 :]).lstrip()
        is_power = tokens[index - 1] == "^"
        replacements = []
        if token in ("+", "-"):
            replacements.append(("sign", "-" if token == "+" else "+"))
        is_unary = re.search(r"(?:^|[={]|\\\\|cases\})\s*$", "".join(tokens[:index]))
        if token in (r"\frac", r"\tfrac"):
            mutants["operator"].append(_invert_fraction(tokens, index))
        if token in _OPERATORS and not (token == "-" and is_unary):
            replacements.append(("operator", _OPERATORS[token]))
        if token in _RELATIONS and not following.startswith(("{}", "-", "0")):
            replacements += [("sign", f"{token} -"), ("factor", rf"{token} 2 \times")]
        if token.isdigit():  # a larger digit would be refused as a typed number
            replacements.append(("power" if is_power else "factor", "2" if token == "1" else "1"))
        if token in operands:
            replacements += [("operand", other) for other in operands if other != token]
        if (token in operands or token == ")") and not is_power and following[:1] not in "^_('":
            replacements.append(("power", f"{token}^2"))
        for kind, text in replacements:
            text = f"{{{text}}}" if is_power else f" {text} "
            mutants[kind].append("".join([*tokens[:index], text, *tokens[index + 1 :]]))
    return mutants


def _iterate_positions_outside_scripts(tokens):
    """Subscripts and the (i) of an example name things; they are not operands."""
    index = 0
    while index < len(tokens):
        if tokens[index] == "_" or tokens[index : index + 3] == ["^", "{", "("]:
            index = _skip_group(tokens, index + 1)
        else:
            yield index
            index += 1


def _invert_fraction(tokens, index):
    middle = _skip_group(tokens, index + 1)
    end = _skip_group(tokens, middle)
    parts = tokens[: index + 1], tokens[middle:end], tokens[index + 1 : middle], tokens[end:]
    return "".join(token for part in parts for token in part)


def _skip_group(tokens, index):
    """The index after the token, or the group in braces, that starts at `index`."""
    depth = 0
    while depth := depth + (tokens[index] == "{") - (tokens[index] == "}"):
        index += 1
    return index + 1
