"""A recursive-descent parser from the tokens of one side of a statement to its expression."""

import re
from dataclasses import replace
from typing import cast

from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.literals import CURRENCY_SIGNS, read_number
from mkdocs_mlcalc.checks.tex.nodes import Call, Node, Operation, Symbol, UnreadableError
from mkdocs_mlcalc.checks.tex.tokens import RELATIONS, Token, Tokens, format_tokens, strip_spaces

_END = Token("unknown", "the end")
_CLOSING = {"(": ")", "[": "]", "{": "}", "⌈": "⌉", "⌊": "⌋", "|": "|", "‖": "‖"}
_BRACKET_FUNCTIONS = {"⌈": "ceil", "⌊": "floor", "|": "abs", "‖": "norm"}
_CONDITION_WORD = re.compile(r"\s*(?:if|for|when)\b\s*")


def parse_expression(tokens: Tokens) -> Node:
    """Raises `UnreadableError` unless all of `tokens` are one expression."""
    parser = _Parser(tokens)
    expression = parser.parse_sum()
    parser.expect_end()
    return expression


class _Parser:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.index = tokens, 0
        self.open_brackets: list[str] = []

    def peek(self, offset: int = 0) -> Token:
        if not offset and self.index < len(self.tokens) and self.tokens[self.index].kind != "space":
            return self.tokens[self.index]  # the usual case, and the parser's hottest line
        visible = strip_spaces(self.tokens[self.index : self.index + 12])
        return visible[offset] if offset < len(visible) else _END

    def advance(self) -> Token:
        token = self.peek()
        if token is not _END:
            self.index = self.tokens.index(token, self.index) + 1
        return token

    def accept(self, *operators: str) -> str:
        return self.advance().text if self.peek().is_operator(*operators) else ""

    def accept_scripts(self) -> tuple[Tokens, ...]:
        return self.advance().parts if self.peek().kind == "scripts" else ((), ())

    def expect_end(self) -> None:
        if self.peek() is not _END:
            raise _create_token_error(self.peek())

    def parse_list(self) -> tuple[Node, ...]:
        items = [self.parse_sum()]
        while self.accept(","):
            items.append(self.parse_sum())
        return tuple(items)

    def parse_sum(self) -> Node:
        left = self.parse_product()
        while operator := self.accept("+", "-", "±", "∪", "∩"):
            left = Operation(cast("nodes.Operator", operator), left, self.parse_product())
        return left

    def parse_product(self, sum_index: Tokens | None = None) -> Node:
        """As the body of a sum over `sum_index`, it ends before another sum over that index."""
        left = self.parse_signed()
        while self.peek().is_operator("×", "·", "*", "/"):
            next_index = self.peek(2).parts[0][:1] if self.peek(2).kind == "scripts" else ()
            if self.peek(1).is_operator("∑", "∏") and next_index == sum_index:
                break
            operator = self.advance().text
            right = self.parse_signed(is_divisor=operator == "/")
            left = Operation(cast("nodes.Operator", operator.replace("*", "×")), left, right)
        return left

    def parse_signed(self, *, is_divisor: bool = False) -> Node:
        if sign := self.accept("+", "-"):
            operand = self.parse_signed(is_divisor=is_divisor)
            return nodes.Negation(operand) if sign == "-" else operand
        left = self.parse_factor()
        while self.is_at_factor():
            if is_divisor:
                raise UnreadableError("an implicit product after / may or may not be the divisor")
            left = self.parse_implicit_product(left)
        return left

    def parse_implicit_product(self, left: Node) -> Node:
        token = self.peek()
        if token.kind == "number":
            raise UnreadableError(f"no operator precedes {token.text}")
        parts = [format_tokens(part) for part in token.parts]
        is_digit_fraction = token.kind == "fraction" and all(map(str.isdigit, parts))
        if isinstance(left, nodes.Number) and is_digit_fraction:
            raise UnreadableError("a number before a fraction may be a mixed number or a product")
        return Operation("", left, self.parse_factor())

    def is_at_factor(self) -> bool:
        token = self.peek()
        if token.kind != "operator":
            return token.kind not in ("unknown", "scripts")
        if token.text in ("|", "‖"):
            return self.open_brackets[-1:] != [token.text]
        return token.text in (*_CLOSING, "∑", "∏", "∇", "…")

    def parse_factor(self) -> Node:
        node = self.parse_atom()
        if self.peek().kind == "scripts":
            subscript, superscript = self.advance().parts
            if subscript and isinstance(node, Call) and node.function == "norm":
                node = replace(node, subscript=parse_expression(subscript))
            elif subscript:
                raise UnreadableError("only a symbol can have a subscript")
            node = _apply_power(node, superscript)
        if self.accept("!"):
            node = Call("factorial", (node,))
        has_symbols = any(isinstance(child, Symbol) for child in nodes.walk_nodes(node))
        if self.peek().kind == "text" and not has_symbols:
            return nodes.Quantity(node, self.parse_unit())
        return node

    def parse_unit(self) -> str:
        unit = self.advance().text.strip() + format_tokens(
            (self.advance(),) if self.peek().kind == "scripts" else ()
        )
        if self.peek().is_operator("/") and self.peek(1).kind == "text":
            return unit + self.advance().text + self.parse_unit()
        return unit

    def parse_atom(self) -> Node:
        if self.peek().kind == "number" or self.peek().is_operator(*CURRENCY_SIGNS):
            self.index = self.tokens.index(self.peek(), self.index)
            number, token_count = read_number(self.tokens[self.index :])
            self.index += token_count
            return number
        token = self.advance()
        match token.kind, token.text:
            case ("letter" | "text" | "accent", _):
                return self.parse_symbol(token)
            case ("function", _):
                return self.parse_call(token.text)
            case ("fraction", _):
                return _parse_fraction(*map(strip_spaces, token.parts))
            case ("root", _):
                radicand, degree = parse_expression(token.parts[0]), _parse_script(token.parts[1])
                return Call("root" if degree else "sqrt", (radicand,), degree)
            case ("operator", "…"):
                return nodes.Dots()
            case ("operator", "∇"):
                return self.parse_gradient()
            case ("operator", "∑" | "∏"):
                return self.parse_reduction(token.text)
            case ("operator", opening) if opening in _CLOSING:
                return self.parse_brackets(opening)
        raise _create_token_error(token)

    def parse_symbol(self, token: Token) -> Node:
        if token.kind == "accent":
            base = parse_expression(token.parts[0])
            if not isinstance(base, Symbol) or base.accent:
                raise UnreadableError("only a symbol can have an accent")
            symbol = replace(base, accent=token.text)
        else:
            symbol = Symbol(token.text.strip(), token.font)
        subscript, superscript = map(strip_spaces, self.accept_scripts())
        symbol = replace(symbol, subscript=_parse_script(subscript) or symbol.subscript)
        while superscript and superscript[0].is_operator("'", "*", "⋆"):
            symbol = replace(symbol, mark=symbol.mark + superscript[0].text)
            superscript = superscript[1:]
        if re.fullmatch(r"\([^()]+\)|\[[^][]+\]", format_tokens(superscript)):
            symbol, superscript = replace(symbol, superscript=_parse_script(superscript[1:-1])), ()
        # A space before the parenthesis marks a product.
        if not superscript and self.tokens[self.index :][:1] == (self.peek(),) and self.accept("("):
            return nodes.Application(symbol, self.parse_enclosed("("))
        return _apply_power(symbol, superscript)

    def parse_call(self, name: str) -> Node:
        subscript, superscript = self.accept_scripts()
        if superscript and not format_tokens(superscript).isdigit():
            raise UnreadableError(f"the superscript of {name} may be an inverse or a power")
        if self.peek().is_operator("(", "[", "{"):
            arguments = self.parse_enclosed(self.advance().text)
        else:
            argument = self.parse_signed() if self.peek().is_operator("-") else self.parse_factor()
            while self.is_at_factor() and self.peek().kind != "function":
                if self.tokens[self.index].kind == "space" or self.peek().kind == "operator":
                    raise UnreadableError(f"the argument of {name} needs parentheses")
                argument = self.parse_implicit_product(argument)
            arguments = (argument,)
        return _apply_power(Call(name, arguments, _parse_script(subscript)), superscript)

    def parse_enclosed(self, opening: str) -> tuple[Node, ...]:
        self.open_brackets.append(opening)
        items = self.parse_list()
        if not self.accept(_CLOSING[self.open_brackets.pop()]):
            raise _create_token_error(self.peek())
        return items

    def parse_brackets(self, opening: str) -> Node:
        if self.peek().kind == "table" and opening == "{":
            return _parse_cases(self.advance())
        if self.peek().kind in ("table", "binomial") and opening in "([":
            token = self.advance()
            if not self.accept(_CLOSING[opening]):
                raise _create_token_error(self.peek())
            if token.kind == "binomial":
                return Call("binomial", tuple(map(parse_expression, token.parts)))
            rows = (tuple(map(parse_expression, row.parts)) for row in token.parts[0])
            return nodes.Matrix(tuple(nodes.Vector(row) for row in rows))
        items = self.parse_enclosed(opening)
        node = items[0] if len(items) == 1 else nodes.Vector(items, opening + _CLOSING[opening])
        return Call(_BRACKET_FUNCTIONS[opening], (node,)) if opening in _BRACKET_FUNCTIONS else node

    def parse_gradient(self) -> Node:
        variable, function = _parse_script(self.accept_scripts()[0]), self.parse_factor()
        if variable is None and isinstance(function, nodes.Application):
            variable = function.arguments[0] if len(function.arguments) == 1 else None
        if isinstance(variable, Symbol):
            return nodes.Derivative(function, variable)
        if variable is None and isinstance(function, Symbol):
            return replace(function, name=f"∇{function.name}")
        raise UnreadableError("∇ needs one variable, as its subscript")

    def parse_reduction(self, operator: str) -> Node:
        lower, upper = map(strip_spaces, self.accept_scripts())
        start = domain = None
        for position, token in enumerate(lower):
            if token.text.strip() in ("=", "∈", "in"):
                bound, lower = parse_expression(lower[position + 1 :]), lower[:position]
                start, domain = (bound, None) if token.text == "=" else (None, bound)
                break
        index = parse_expression(lower) if lower else None
        if not isinstance(index, Symbol | None):
            raise UnreadableError(f"the index of {operator} is not a symbol")
        body, stop = self.parse_product(lower[:1]), _parse_script(upper)
        return nodes.Reduction("∑" if operator == "∑" else "∏", body, index, start, stop, domain)


def _create_token_error(token: Token) -> UnreadableError:
    if token is _END:
        return UnreadableError("it is incomplete")
    return UnreadableError(f'"{format_tokens((token,))}" is not supported in this position')


def _parse_script(tokens: Tokens) -> Node | None:
    visible = strip_spaces(tokens)
    if not visible:
        return None
    if len(visible) == 1 and visible[0].kind in ("function", "operator"):  # x_{\min}, n_+
        return Symbol(visible[0].text)
    if len(visible) == 2 and [token.kind for token in visible] == ["letter", "number"]:  # w_{k1}
        return Operation("", parse_expression(visible[:1]), parse_expression(visible[1:]))
    parser = _Parser(tokens)
    items = parser.parse_list()
    parser.expect_end()
    return items[0] if len(items) == 1 else nodes.Vector(items, "")


def _apply_power(base: Node, exponent: Tokens) -> Node:
    if not exponent:
        return base
    if format_tokens(exponent) in ("⊤", "T") and not isinstance(base, nodes.Number):
        return Call("transpose", (base,))
    if format_tokens(exponent) == "∘":
        return nodes.Quantity(base, "°")
    return Operation("^", base, parse_expression(exponent))


def _parse_fraction(top: Tokens, bottom: Tokens) -> Node:
    is_differential = top[1:] and bottom[1:] and top[0].text == bottom[0].text in ("∂", "d")
    if is_differential and top[1].kind not in ("scripts", "operator"):
        variable = parse_expression(bottom[1:])
        if isinstance(variable, Symbol):
            return nodes.Derivative(parse_expression(top[1:]), variable)
    return Operation("/", parse_expression(top), parse_expression(bottom))


def _parse_cases(table: Token) -> nodes.Cases:
    values: list[Node] = []
    conditions: list[nodes.Comparison] = []
    for row in table.parts[0]:
        if len(row.parts) != 2 or len(values) > len(conditions):
            raise UnreadableError('each case needs a value and a condition, with "otherwise" last')
        value, condition = map(strip_spaces, row.parts)
        values.append(parse_expression(value[:-1] if value and value[-1].text == "," else value))
        if format_tokens(condition).rstrip(".,") not in ("otherwise", "else"):
            conditions.append(_parse_condition(condition))
    return nodes.Cases(tuple(values), tuple(conditions))


def _parse_condition(tokens: Tokens) -> nodes.Comparison:
    if tokens and (word := _CONDITION_WORD.match(tokens[0].text)):
        name = tokens[0].text[word.end() :]  # adjacent texts are one token
        tokens = (*[Token("text", name)] * bool(name), *tokens[1:])
    parser = _Parser(tokens)
    operands, relations = [parser.parse_sum()], []
    while relation := parser.accept(*RELATIONS):
        relations.append(cast("nodes.Relation", relation))
        operands.append(parser.parse_sum())
    parser.accept(",")
    parser.expect_end()
    if not relations:
        raise UnreadableError("the condition of a case has no relation")
    return nodes.Comparison(tuple(operands), tuple(relations))
