"""Rewrite KaTeX's dialect of TeX for MathJax 3, which Anki and Moodle use."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from mkdocs_mlcalc.export import katex_commands
from mkdocs_mlcalc.model.diagnostics import UsageError

_TOKEN = re.compile(
    r"\\verb\*?([^a-zA-Z*]).*?\1|\\(?:begin|end) *\{[\w*]+\}(?:(?<=\*\}) *\[[lcr]\])?"
    r"|\\[a-zA-Z]+\s*|\\.|%[^\n]*|---?|``|''|.",
    re.S,
)
_DEFINITION = re.compile(r"\\(?:[gex]?def|let|(?:re)?newcommand|providecommand)\s*\{?\\([a-zA-Z]+)")
_TEXT_COMMANDS = {
    **{name: name for name in ("text", "textbf", "textit", "textrm", "textsf", "texttt")},
    **dict.fromkeys(("textnormal", "textup", "textmd", "hbox", "clap"), "text"),
    "emph": "textit",
}
_FONT_SWITCHES = {name: f"text{name}" for name in ("bf", "it", "rm", "sf", "tt")}
_LIGATURES = {"--": "–", "---": "—", "``": "“", "''": "”", "~": " "}
# Inside \text, MathJax reads these differently with and without its textmacros extension.
_TEXT_AS_MATH = {character: f"\\{character}" for character in "%$&#_{}"} | {
    "\\": r"\backslash ",
    "^": r"\hat{\ }",
    "~": r"{\sim}",
}
_SPACES = re.compile(r"[,:;!>]|q?quad|(neg)?(thin|med|thick|en)space|enskip|mathstrut")
_SIZES = re.compile(r"tiny|(script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge")

type _Piece = tuple[str, str]  # a text command and its text, or "" and math-mode TeX


@lru_cache(maxsize=4096)
def convert_to_mathjax(tex: str) -> str:
    """`tex` is valid for KaTeX. Raises UsageError for a command that has no equivalent."""
    return _Converter(tex).convert_math()


class _Converter:
    def __init__(self, tex: str) -> None:
        self._tex, self._defined_names = tex, set(_DEFINITION.findall(tex))
        self._tokens = deque(m[0] for m in _TOKEN.finditer(tex) if m[0][0] != "%")

    def convert_math(self, terminator: str = "") -> str:
        parts = []
        while self._tokens and (token := self._tokens.popleft()) != terminator:
            name = _get_command_name(token)
            if token == "{":
                parts.append(f"{{{self.convert_math('}')}}}")
            elif name in self._defined_names:
                parts.append(token)
            elif name in _TEXT_COMMANDS:
                parts.append(_join_pieces(list(self._read_argument(_TEXT_COMMANDS[name]))))
            elif match := re.match(r"(begin|end) *\{(.*)\}", name):
                parts.append(_convert_environment(token, match[1], match[2]))
            elif re.fullmatch(katex_commands.UNSUPPORTED_COMMANDS, name):
                raise self._create_error(name)
            else:
                parts.append(katex_commands.MATH_REPLACEMENTS.get(name, token))
        return "".join(parts)

    def _read_argument(self, command: str) -> Iterator[_Piece]:
        if self._tokens:
            yield from self._convert_text_token(self._tokens.popleft(), command)

    def _convert_text_token(self, token: str, command: str) -> Iterator[_Piece]:
        name = _get_command_name(token)
        if token == "{":
            while self._tokens and (inner := self._tokens.popleft()) != "}":
                if font := _FONT_SWITCHES.get(_get_command_name(inner)):
                    command = font
                else:
                    yield from self._convert_text_token(inner, command)
        elif token in ("$", r"\("):
            yield "", "{" + self.convert_math("$" if token == "$" else r"\)") + "}"
        elif not token.startswith("\\"):
            yield command, token if command == "texttt" else _LIGATURES.get(token, token)
        elif name in ("", "space", "nobreakspace"):
            yield command, " "
        elif name in _TEXT_COMMANDS:
            yield from self._read_argument(command if name == "text" else _TEXT_COMMANDS[name])
        elif name in katex_commands.TEXT_ACCENTS:
            letter = "".join(text for _, text in self._read_argument(command))
            yield command, unicodedata.normalize("NFC", letter + katex_commands.TEXT_ACCENTS[name])
        elif name in katex_commands.TEXT_CHARACTERS or name in _TEXT_AS_MATH:
            character = katex_commands.TEXT_CHARACTERS.get(name, name)
            is_escaped = character in _TEXT_AS_MATH and name != "\\"
            yield ("", _TEXT_AS_MATH[character]) if is_escaped else (command, character.strip("\\"))
        elif (
            _SPACES.fullmatch(name)
            or name in (*self._defined_names, "TeX", "LaTeX")
            or _SIZES.fullmatch(name)
        ):
            yield "", katex_commands.MATH_REPLACEMENTS.get(name, f"\\{name} ")
        elif name in ("textcolor", "underline", "phantom", "hphantom", "vphantom", "smash"):
            colour = self._read_group() if name == "textcolor" else ""
            yield "", f"\\{name}{colour}{{{_join_pieces(list(self._read_argument(command)))}}}"
        elif name in ("color", "hspace"):
            yield "", f"\\{name}{self._read_group()}"
        else:
            raise self._create_error(name, r" inside \text")

    def _read_group(self) -> str:
        self._tokens.popleft()
        return f"{{{self.convert_math('}')}}}"

    def _create_error(self, name: str, context: str = "") -> UsageError:
        return UsageError(
            f"MathJax, which Anki and Moodle use, has no \\{name}{context}. "
            f"Write `{self._tex.strip()[:60]}` without it."
        )


def _get_command_name(token: str) -> str:
    return token[1:].strip() if token.startswith("\\") else ""


def _convert_environment(token: str, keyword: str, name: str) -> str:
    if name.endswith("matrix*"):  # without its column alignment
        return f"\\{keyword}{{{name[:-1]}}}"
    return katex_commands.ENVIRONMENTS.get(name, (token, token))[keyword == "end"]


def _join_pieces(pieces: list[_Piece]) -> str:
    parts = []
    for command, group in groupby(pieces, lambda piece: piece[0]):
        text = "".join(text for _, text in group)
        parts.append(f"\\{command}{{{text}}}" if command else text)
    # As one group, in case it is a subscript or an argument.
    return parts[0] if len(parts) == 1 and pieces[0][0] else f"{{{''.join(parts)}}}"
