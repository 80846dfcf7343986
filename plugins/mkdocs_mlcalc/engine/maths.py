"""Typeset TeX at build time, with KaTeX, so that a reader downloads no maths engine."""

import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

lazy import quickjs

from mkdocs_mlcalc.cache import disk_cache
from mkdocs_mlcalc.cache.disk_cache import DiskCache
from mkdocs_mlcalc.cache.fingerprints import compute_digest, hash_content
from mkdocs_mlcalc.checks.markdown_regions import (
    TEX_COMMENT_LINE,
    Region,
    mask_verbatim_text,
    split_regions,
)
from mkdocs_mlcalc.engine import arithmetic
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.mathml_text import convert_to_text
from mkdocs_mlcalc.engine.prose_values import find_fused_numbers
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import TOKEN_PATTERN, Fragment, Markup
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY
from mlcalc.display import FormattedNumber
from mlcalc.display.working import interpolate_tex
lazy from mkdocs_mlcalc.checks.tex.nodes import Statement
lazy from mkdocs_mlcalc.checks.tex.statements import read_statements

MAX_UNBROKEN_LENGTH = 20  # characters; such maths stays on one line, with the stop after it
_PUNCTUATION = tuple(".,;:?")
# A backslash inside a word may be part of a Windows path, so only common commands count there.
_STRAY_TEX = re.compile(
    r"(?<!\\)\\(?:[a-zA-Z]+\{|(?:alpha|beta|gamma|delta|eta|lambda|mu|pi|sigma|theta|sum|times|cdot"
    r"|approx|[lgn]eq|infty)(?![a-zA-Z]))|(?<![^\s($])\\[a-zA-Z]{2,}(?![\w\\])|\$\$"
)
_ESCAPED_DOLLAR = re.compile(r"\\\$")
_GREEK = {"eta": "η", "alpha": "α", "sigma": "σ", "mu": "μ", "lambda": "λ", "theta": "θ"}
_SIGNS = {"times": "×", "approx": "≈", "le": "≤", "ge": "≥", "cdot": "·", "%": "%", "$": "$"}
_TEX_REFERENCE = re.compile(r"\\(?:eq|auto|page|[cC])?ref\{|\\label\{")


@cache
def load_script(name: str) -> quickjs.Context:
    """A JavaScript context in which KaTeX and the bundled script `name` have run."""
    script = quickjs.Context() if name == "katex.js" else load_script("katex.js")
    script.eval((BUNDLE_DIRECTORY / name).read_text(encoding="utf-8"))
    return script


@cache
def get_katex_fingerprint() -> str:
    """Typeset maths depends only on KaTeX and the entry format, not on mlcalc."""
    return compute_digest(
        hash_content(BUNDLE_DIRECTORY / "katex.js"), hash_content(Path(disk_cache.__file__))
    )


def run_katex(tex: str, display: bool, output: str | None = None) -> str:
    html: str = load_script("katex.js").get("typeset")(tex, display, output)
    if not html.startswith("<"):
        cause = re.sub(r" at (position \d+|end of input):.*", "", html, flags=re.S)
        raise PageError(f"Bad TeX in `{tex.strip()[:60]}`: {cause}. Check its commands and braces.")
    return html


def _render_tex(
    context: RenderContext, tex: str, *, display: bool, output: str | None = None
) -> str:
    tex = TEX_COMMENT_LINE.sub("", tex)
    if re.search(r"(?<!\\)%", tex):
        raise PageError(r"Bad TeX: % hides the rest of its line. Write \% for a per cent sign.")
    with context.session.tracker.pause():
        maths_cache = DiskCache(context.course.cache_directory / "maths", get_katex_fingerprint())
        return maths_cache.get_or_compute(
            (f"{display} {output}", tex), "", partial(run_katex, tex, display, output)
        )


def read_tex(context: RenderContext, tex: str) -> list[Statement]:
    """The statements of maths that is not being typeset. MathML alone takes a third of the time."""
    return read_statements(_render_tex(context, tex, display=True, output="mathml"))


def typeset_tex(context: RenderContext, tex: str, *, display: bool) -> Markup:
    html = _render_tex(context, tex, display=display)
    is_in_bank = context.uri in context.course.banks
    text = _convert_to_typed_text(tex) if is_in_bank else convert_to_text(html)
    return context.emit(Fragment(html, text, deferred=True))


def convert_title_to_text(context: RenderContext, title: str) -> str:
    """A heading's Markdown as plain text, without its values."""
    parts = []
    for region in split_regions(re.sub(r"\{\{.*?\}\}", "", title)):
        text = re.sub(r"[*`$]", "", region.inner)
        if region.kind in ("maths", "display"):
            with suppress(PageError):  # it is reported when the heading is typeset
                text = convert_to_text(_render_tex(context, region.inner, display=False))
        parts.append(text)
    return "".join(parts)


def typeset_formula(context: RenderContext, tex: str, *, display: bool) -> Markup:
    """`tex` may contain the tokens of values."""
    parts = TOKEN_PATTERN.split(tex)
    fragments = [context.page.get_fragment(token) for token in parts[1::2]]
    if any(fragment.tex is None for fragment in fragments):
        raise PageError(
            "Only values can be used inside maths. Move this macro outside the dollars."
        )
    is_loose = r"\approx" in tex
    tex = interpolate_tex(
        parts[::2], [FormattedNumber(f.text, f.tex or "", exact=f.exact) for f in fragments]
    )
    token = typeset_tex(context, tex, display=display)
    typeset = context.page.get_fragment(token).html
    arithmetic.check_formula(context, tex, lambda _: read_statements(typeset), is_loose=is_loose)
    provenance = tuple(dict.fromkeys(p for fragment in fragments for p in fragment.provenance))
    maths = context.emit(
        Fragment(
            f"<ml-math>{token}</ml-math>",
            token,
            source_tex=tex,
            value_tokens="".join(parts[1::2]),
            provenance=provenance,
        )
    )
    if not display:
        return maths
    html = f'<ml-scroll class="ml-display">{maths}</ml-scroll>'
    return context.emit(Fragment(html, maths, block=True))


def typeset_markdown(context: RenderContext, text: TemplateText) -> Markup:
    """Maths becomes a token, and a token inside code becomes plain text."""
    parts: list[str] = []
    masked_text, start = mask_verbatim_text(text), 0
    regions, tex_by_offset = list(split_regions(masked_text)), dict[int, str]()
    for region in regions:
        # Short maths takes the punctuation after it out of the next region.
        start, end = max(start, region.start), region.end
        if region.kind in ("maths", "display"):
            with context.catch_errors_at(text.locate(region.start) or context.location):
                token, end = _typeset_region(context, text, region, tex_by_offset)
                parts.append(token)
        elif region.kind == "prose":
            _check_prose(context, text, masked_text, start, end)
            parts += _protect_dollars(context, text, masked_text, start, end)
        else:
            parts.append(context.page.to_plain_text(text[start:end]))
        start = end
    arithmetic.check_markdown(context, text, regions, tex_by_offset, partial(read_tex, context))
    return Markup("".join(parts))


def _typeset_region(
    context: RenderContext, text: TemplateText, region: Region, tex_by_offset: dict[int, str]
) -> tuple[str, int]:
    """The token of a region of maths, and the offset in `text` at which what it replaces ends."""
    token = typeset_formula(context, _extract_tex(text, region), display=region.kind == "display")
    source_tex = tex_by_offset[region.start] = context.page.get_fragment(token).source_tex or ""
    if region.kind == "display" or len(_convert_to_typed_text(source_tex)) > MAX_UNBROKEN_LENGTH:
        return token, region.end
    end = region.end + text.startswith(_PUNCTUATION, region.end)
    unbroken = token + text[region.end : end]
    return context.emit(Fragment(f'<span class="ml-unbroken">{unbroken}</span>', unbroken)), end


def _check_prose(
    context: RenderContext, text: TemplateText, masked_text: str, start: int, end: int
) -> None:
    for offset, message in find_fused_numbers(context.page, text[start:end]):
        context.report_error(message, text.locate(start + offset))
    if stray := _STRAY_TEX.search(masked_text, start, end):
        context.report_error(_describe_stray_tex(stray[0]), text.locate(stray.start()))


def _protect_dollars(
    context: RenderContext, text: str, masked_text: str, start: int, end: int
) -> list[str]:
    """The parts of `text[start:end]`, with a token for each escaped dollar sign."""
    dollar = context.get_or_create("$", lambda: context.emit(Fragment("$", "$")))
    parts = []
    for escape in _ESCAPED_DOLLAR.finditer(masked_text, start, end):
        parts += [text[start : escape.start()], dollar]
        start = escape.end()
    return [*parts, text[start:end]]


def _extract_tex(text: str, region: Region) -> str:
    """Without the markers of the quotation that the region is in, or its comment lines."""
    tex = text[region.inner_start : region.inner_start + len(region.inner)]
    line = text[text.rfind("\n", 0, region.start) + 1 : region.start]
    if text[region.inner_start - 1] == "\n":
        tex = f"\n{tex}"
    if depth := "".join(re.findall(r"^(?:[ \t>]|[-*+] |\d+\. )*", line)).count(">"):
        tex = re.sub(rf"\n(?:[ \t]*>){{1,{depth}}}", "\n", tex)
    return TEX_COMMENT_LINE.sub("", tex)


def _convert_to_typed_text(tex: str) -> str:
    """As a student would type it. Saved question ids depend on this text and on its length."""
    text = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", tex.replace("{,}", ","))
    text = re.sub(r"\\(?:begin|end)\{\w+\}", "", text)
    text = re.sub(r"\\([a-zA-Z]+|.)", lambda command: (_GREEK | _SIGNS).get(command[1], " "), text)
    return " ".join(re.sub(r"[{}&]", "", text).split())


def _describe_stray_tex(command: str) -> str:
    if _TEX_REFERENCE.match(command):
        return f'{command}...}} is LaTeX\'s cross-reference. Write {{{{ ref("id") }}}}.'
    return f"{command} is outside any maths. Enclose it in $...$, or in backticks to show it."
