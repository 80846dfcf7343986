"""Python code as highlighted HTML, in the classes that Material styles."""

lazy from pygments import highlight
lazy from pygments.formatters.html import HtmlFormatter
lazy from pygments.lexers.python import PythonLexer

from mkdocs_mlcalc.model.fragments import RESERVED_CHARACTERS


def highlight_module(code: str) -> str:
    """With an anchor on each line."""
    return highlight(code, PythonLexer(), HtmlFormatter(linespans="line"))


def highlight_code(code: str) -> str:
    """Each line records its indentation, so that a wrapped line hangs further in than its start."""
    code = RESERVED_CHARACTERS.sub("\ufffd", code).strip("\n")
    html_lines = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).split("\n")
    body = ""
    for line, html in zip(code.split("\n"), html_lines, strict=False):
        indent = len(line) - len(line.lstrip(" "))
        style = f' style="--indent:{indent}"' if indent else ""
        body += f'<span class="ml-line"{style}>{html}\n</span>'
    return f'<div class="highlight"><pre><code>{body}</code></pre></div>'
