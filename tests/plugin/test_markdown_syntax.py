"""Common Markdown is rendered as its author meant, or rejected with a hint."""

import json
import re

import markdown
import pytest

from courses import TinyCourse, extract_text
from mkdocs_mlcalc.engine.mathml_text import convert_to_text
from mkdocs_mlcalc.engine.maths import run_katex
from mkdocs_mlcalc.engine.prose_extraction import extract_prose
from mkdocs_mlcalc.hosts.markdown_defaults import find_missing_extensions
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.source import PageSource

PAGE_HEADER = "# Title\n{% set rate = given(3) %}{% set TP = given(8) %}\n\n"
EXPECTED_HTML = {
    "Kinds:\n- a\n- b": "<p>Kinds:</p><ul><li>a</li><li>b</li></ul>",
    "Steps:\n1) a\n2) b": "<p>Steps:</p><ol><li>a</li><li>b</li></ol>",
    "It was in\n1999. Then": "<p>It was in1999. Then</p>",
    "See step\n4. Then": "<p>See step4. Then</p>",
    "- a\n  - b\n    - c\n- d": "<li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li>",
    "- a\n    - b\n- d": "<li>a<ul><li>b</li></ul></li><li>d</li>",
    "1. a\n   - b\n2. c": "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>",
    "1. a\n\n   text\n2. b": "<li><p>a</p><p>text</p></li><li><p>b</p></li></ol>",
    "1. a\n\n   ```\n   - x\n   ```\n\n2. b": "- x</code></pre></div></li><li><p>b</p></li></ol>",
    "1. a\n- b": "<ol><li>a</li></ol><ul><li>b</li></ul>",
    "1. a\n\ntext\n\n2. b": '<ol start="2">',
    "> Kinds:\n> - a\n>   - b": "<p>Kinds:</p><ul><li>a<ul><li>b</li></ul></li></ul></blockquote>",
    "!!! note\n    Kinds:\n    - a\n      - b": "<li>a<ul><li>b</li></ul></li></ul></div>",
    "Code:\n\n    key:\n    - a\n      - b": "key:- a  - b",
    "Text\n| a |\n|---|\n| b |": "<p>Text</p><table>",
    "a*b*c, x**2 + y**2, w* and b*": "<p>a*b*c, x**2 + y**2, w* and b*</p>",
    "(a)*(b)*c and *d*": "(a)*(b)*c and <em>d</em>",
    "**a*b*c** ***d***": "<strong>a*b*c</strong> <",
    "**M**ean *k*th Re**LU**": "<strong>M</strong>ean <em>k</em>th Re<strong>LU</strong>",
    "**a *b* c** (*d*)": "<strong>a <em>b</em> c</strong> (<em>d</em>)",
    "<unk>, <end-of-text>, List<int>": "&lt;unk&gt;, &lt;end-of-text&gt;, List&lt;int&gt;",
    "<think>a</think> <your name>": "&lt;think&gt;a&lt;/think&gt; &lt;your name&gt;",
    "a<sub>b</sub><br><https://a.org>": 'a<sub>b</sub><br><a href="https://a.org">',
    'a <svg><g><path d="M"/></g></svg>': '<svg><g><path d="M"/></g></svg>',
    ":smile: :material-check: a:b:c": '😄 <span class="twemoji"><svg',
    "~~a~~ ==b== x^2+y^2 ~c~": "<del>a</del> <mark>b</mark> x^2+y^2 ~c~",
}
EXPECTED_TEXT = {
    "environment": ("\\begin{align}\na &= b \\\\\nc &= d\n\\end{align}", r"\begin{align} a"),
    "brackets": ("It is\n\\[ m = a \\]. And \\[x^2\\], \\[sic\\].", "m = a . And x^2, [sic]."),
    "maths-fence": ("```math\nm = \\frac{a}{b}\n```", r"m = \frac{a}{b}"),
    "backticks": ("So $`a_i`$ is", "So a_i is"),
    "spaces": ("Take $ y_i = w x_i $, $ x $ or $a + b $.", "Take y_i = w x_i , x or a + b ."),
    "currency": ("In $ or $, ${{ rate }} + $ {{ rate }}.", "In $ or $, $3 + $ 3."),
    "quotation": ("> $$\n> J = a\n> > b\n> $$\n\n> Or $a +\n> b$.", "J = a > b Or a + b."),
    "tex-comment": ("$$\n% the 35 rows\nm = a\n$$", "Title m = a"),
    "dollars-in-code": ("<code>$A/$B</code>\n\n    echo $A/$B \\$", r"$A/$B echo $A/$B \$"),
    "maths-in-list": ("- a\n\n    so $x$\n\n  - b\n\n      and $y$", "a so x b and y"),
    "sentence-tokens": ("<s> I am </s>", "<s> I am </s>"),
    "product": ("{{ rate }}*{{ TP }}*{{ rate }} inputs", "3*8*3 inputs"),
    "comment": ("a {#- hidden -#} , b", "a, b"),
    "heading-id": ('## Hello { id="hello-x" }\n\n{{ ref("hello-x") }}', "Hello Hello"),
    "unspaced-maths": (r"${{rate}}x, {{rate*2}}x, a\cdot{{rate}}$", r"{3}x, {6}x, a\cdot{3}"),
    "unspaced-code": ('`{{rate}}` `f"{{rate}}"`', '3 f"{{rate}}"'),
    "doubled-tex": (r"$\frac{{FN}}{{FN + TN}} {{x}^{2}}$", r"\frac{{FN}}{{FN + TN}} {{x}^{2}}"),
    "run-after-title": ('```python title="Sum" run\nx = 4 + 5\n\nprint(x)\n```', "print(x) 9"),
    "run-python3": ("```python3 run\nprint(4 + 5)\n```", ") 9"),
    "run-in-braces": ("```{.python run}\nprint(4 + 5)\n```", ") 9"),
    "loop-in-table": (
        "| a |\n|---|\n{%- for x in given([3, 4]) %}\n| {{ x }} |\n{%- endfor %}\n\nEnd",
        "a 3 4 End",
    ),
}
EXPECTED_ELEMENTS = {
    "abbreviation": ("The MSE.\n\n*[MSE]: Mean squared error", '<abbr title="Mean squared error">'),
    "tabs": ('=== "A"\n\n    So $a$.\n\n=== "B"\n\n    Text.', "tabbed-alternate"),
    "tasks": ("- [x] Read\n- [ ] Do", 'type="checkbox"'),
    "footnote": ("A.[^a]\n\n[^a]: Text.", 'class="footnote-ref"'),
    "annotation": ("```python\na  # (3)!\n```\n\n1. A.\n2. B.\n3. C.", "</div>\n<ol>"),
    "emphasis-in-heading": ("## *k*-means", "<em>k</em>-means"),
}
SYNTAX_ERRORS = {
    "A.[^3]": "has no text",
    "A.[^a]\n\n[^a]: B.\nHERE[^a]: C.": "defined twice",
    "A.[^1]\n\nHERE[^1]: 93.5% of rows.": '"93.5%" is a typed number',
    "A.^[An inline note.]": "inline footnote",
    "See @fig-fit.": "ref(",
    r"See \@ref(tab:cost).": "ref(",
    "See {numref}`fit`.": "ref(",
    "See [@smith].": "cite(",
    "::: {.callout-note}\nText.\n:::": "!!! note",
    "> [!NOTE]\n> Text.": "!!! note",
    "```mermaid\ngraph LR\n```": "figures/diagrams",
    '```python exec="on"\nx\n```': "write python run",
    "```{python}\nx\n```": "write python run",
    "```python rnu\nx\n```": "Write python run",
    "```python\nx": "no matching fence",
    "```python\nHEREx  # (1)!\n```": "numbered list",
    "{% set m = f() %}It is { m.slope }.": "brace is missing",
    "{% set m = f() %}It is { m.slope }}.": "brace is missing",
    "{% set m = f() %}It is $w = {m.slope}$.": "brace is missing",
    'It is { term("epoch") }.': "brace is missing",
    "It is slope }}.": "brace is missing",
    "{ set a = b %}": "closes no tag",
    "A {# note": "never closed",
    "## Title{#id}": "after a space",
    "So x_{i} is": "outside any maths",
    "| a | b |\n|---|---|\nHERE| c | P(y|x) |": "more cells",
    "| a | b |\nHERE|---|\n| c | d |": "row of dashes",
    "It starts with <s> here.": "backticks",
}
VALID_TEXTS = [
    "| a | b |\n|---|---|\n| $P(y|x)$ | `a|b` \\| c |",
    "| a |{% for x in y %} b |{% endfor %}\n|---|---|---|",
    "{% set x = y %}The sets {x}, {a, b} and {x | x > 0}.",
    '![A](a.png){ width="50%" } and {"a": {"b": 1}}',
    "Write to a@fig-tree.org, or use `@fig-a`, `[^a]` and `<b>`.",
    "{% raw %}{% if a %} {# b #} { f('c') }{% endraw %}",
    '{% include "notes.md" %} A.[^a]',
    '```python title="a.py" hl_lines="1"\nx\n```\n\n``` { .yaml .copy }\nx\n```',
    "Code:\n\n    a[^b] }} <b>",
]
BUILD_ERRORS = {
    "misspelt-in-maths": ("$y = {{rtae}}x$", '"rtae" is undefined'),
    "minus-in-maths": ("$y = {{-rate}}x$", "drops the sign"),
    "minus-in-prose": ("It is {{-rate}}.", "drops the sign"),
    "ambiguous-argument": (r"$\frac{{TP}}{{FN + TN}}$", "could be TeX or a value"),
    "annotation-in-run": ("```python run\nx = 1  # (1)!\n```\n\n1. A.", "annotation"),
    "latex-reference": (r"See \ref{fit}.", "ref("),
    "bare-command": (r"The gradient \nabla is", "outside any maths"),
    "footnote-in-caption": (
        '{{ table({"a": [rate]}, caption="A[^n]") }}\n\n[^n]: B.',
        "This footnote",
    ),
    "in-caption": ('{{ claim(rate > 0, "see @fig-fit") }}', "ref("),
}


def collect_prose_errors(text):
    return extract_prose(PageSource(SourceLocation("page.md"), text, text), ()).diagnostics


@pytest.mark.parametrize("text", EXPECTED_HTML)
def test_the_default_extensions_give_the_expected_html(text):
    extensions = find_missing_extensions(())
    html = markdown.markdown(text, extensions=list(extensions), extension_configs=extensions)
    assert EXPECTED_HTML[text] in html.replace("\n", "")


def test_a_listed_extension_keeps_its_options():
    missing = find_missing_extensions(["pymdownx.tilde", "markdown.extensions.abbr"])
    assert "pymdownx.tabbed" in missing and not {"pymdownx.tilde", "abbr"} & set(missing)


@pytest.mark.parametrize("text", SYNTAX_ERRORS)
def test_a_syntax_error_has_its_line_and_hint(text):
    (error,) = collect_prose_errors(text.replace("HERE", ""))
    assert error.location.line == text.count("\n", 0, max(text.find("HERE"), 0)) + 1
    assert SYNTAX_ERRORS[text] in error.message


@pytest.mark.parametrize("text", VALID_TEXTS)
def test_valid_markdown_has_no_error(text):
    assert collect_prose_errors(text) == ()


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\hat y", "ŷ"),
        (r"\nabla_w \Sigma", "∇_w Σ"),
        ("R^2 = x_1", "R² = x₁"),
        (r"\frac{a+b}{2}", "(a + b)/2"),
        (r"\log p < 1{,}200", "log p < 1,200"),
    ],
)
def test_maths_is_converted_to_plain_text(tex, expected):
    assert convert_to_text(run_katex(tex, False)) == expected


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("syntax"))
    course.replace("mkdocs.yml", "    - content.code.annotate\n", "")
    for name, (text, _) in (EXPECTED_TEXT | EXPECTED_ELEMENTS).items():
        front_matter = "---\nchapter: 1\n---\n" * (name == "emphasis-in-heading")
        course.write(f"docs/{name}.md", f"{front_matter}{PAGE_HEADER}{text}\n".encode())
    course.write("docs/materials.md", "# Materials\n\n{{ materials() }}")
    return course.build("# Title\n\n## On $\\hat y$ and $\\eta$\n\n```python run\nprint(1)\n```\n")


@pytest.mark.parametrize("name", EXPECTED_TEXT)
def test_the_page_has_the_expected_text(built_site, name):
    assert EXPECTED_TEXT[name][1] in built_site.read_text(name)


@pytest.mark.parametrize("name", ["environment", "maths-fence", "tex-comment"])
def test_display_maths_leaves_no_tex_in_the_text(built_site, name):
    html = re.sub(r"<ml-math>.*?</ml-math>", "MATHS", built_site.read_html(name), flags=re.S)
    assert extract_text(html).endswith("Title MATHS")


@pytest.mark.parametrize("name", EXPECTED_ELEMENTS)
def test_an_unlisted_extension_is_enabled(built_site, name):
    assert EXPECTED_ELEMENTS[name][1] in built_site.read_html(name)


def test_code_annotations_are_enabled(built_site):
    assert b"content.code.annotate" in built_site.read_files()["annotation/index.html"]


def test_maths_in_a_heading_is_text_in_the_contents_and_the_notebook(built_site):
    files = built_site.read_files()
    assert "On ŷ and η" in files["lesson/index.html"].decode().partition("<article")[0]
    (notebook,) = [content for path, content in files.items() if path.endswith("lesson.ipynb")]
    assert "On ŷ and η" in "".join(json.loads(notebook)["cells"][1]["source"])


@pytest.fixture(scope="module")
def build_errors(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("syntax-errors"))
    for name, (text, _) in BUILD_ERRORS.items():
        course.write(f"docs/{name}.md", f"{PAGE_HEADER}{text}\n".encode())
    return course.collect_errors()


@pytest.mark.parametrize("name", BUILD_ERRORS)
def test_a_build_error_has_its_line_and_hint(build_errors, name):
    (error,) = [error for error in build_errors if error.startswith(f"docs/{name}.md:")]
    assert error.startswith(f"docs/{name}.md:4: ") and BUILD_ERRORS[name][1] in error
