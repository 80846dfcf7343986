"""One course, written in the format of each builder that the benchmark compares.

A page has 8 plots, 4 tables of 8 rows, 30 computed numbers, 15 formulas and 1,500 words. Every
builder draws the same data with the same matplotlib calls.
"""

import random
import runpy
from pathlib import Path

from courses import TinyCourse

PLOT_COUNT, TABLE_COUNT, FORMULA_COUNT, WORD_COUNT = 8, 4, 15, 1500
MARKER = "firstdraft"  # the word that an edit replaces
SENTENCE = """a model fits its line to the examples so that each error shrinks while we watch how
well it predicts new rows which training never saw and then tune every weight again"""
VOCABULARY = SENTENCE.split()
TEX = [
    r"J(w) = \frac{1}{n} \sum_{i=1}^{n} (\hat{y}_i - y_i)^2",
    r"\mathbf{w} \leftarrow \mathbf{w} - \eta \nabla J(\mathbf{w})",
    r"p = \frac{1}{1 + e^{-z}}",
    r"P(H \mid E) = \frac{P(E \mid H) P(H)}{P(E)}",
    r"\begin{aligned} z &= w x + b \\ p &= \sigma(z) \end{aligned}",
]
PLOTTING_CODE = """\
import numpy as np


def draw(axes, x, y, title, kind):
    along = np.linspace(0, 10, 100)
    if kind == "scatter":
        axes.scatter(x, y)
        axes.plot(along, np.polyval(np.polyfit(x, y, 1), along))
    elif kind == "curves":
        for rate in (0.1, 0.3, 0.9):
            axes.plot(along, y.mean() * np.exp(-rate * along), label=str(rate))
        axes.legend()
    elif kind == "histogram":
        axes.hist(y, bins=12)
    else:
        u, v = np.meshgrid(along[::3], along[::3])
        axes.contour(u, v, (u - x.mean()) ** 2 + 2 * (v - 5) ** 2, levels=8)
    axes.set(xlabel="x", ylabel="y", title=title)
    return axes
"""
PLOT_KINDS = ["scatter", "curves", "histogram", "contours"]
SAMPLING_CODE = """
def sample(page, k):
    random = np.random.default_rng([page, k])
    x = random.uniform(0, 10, 60)
    return x, 1 + 2 * x + random.normal(0, 2, 60)
"""
OUR_PLOT = """
from matplotlib.figure import Figure


def plot(model, title, kind):
    return draw(Figure(figsize=(6, 4)).subplots(), model.data.x, model.data.y, title, kind)
"""
PEER_CODE = f"""\
import io
import matplotlib.pyplot as plt
import pandas as pd
{PLOTTING_CODE}{SAMPLING_CODE}
plt.rcParams["svg.fonttype"] = "none"

def slope(page, k):
    return f"{{np.polyfit(*sample(page, k), 1)[0]:.3f}}"

def rows(page, k):
    x, y = sample(page, k)
    fit = np.polyval(np.polyfit(x, y, 1), x)
    return pd.DataFrame({{"x": x, "y": y, "fit": fit, "error": fit - y}}).head(8).round(2)

def plot(page, k):
    return draw(plt.subplots(figsize=(6, 4))[1], *sample(page, k), f"Plot {{page}}.{{k}}", {PLOT_KINDS}[k % 4]).figure

def svg(page, k):
    file, figure = io.StringIO(), plot(page, k)
    figure.savefig(file, format="svg", bbox_inches="tight")
    plt.close(figure)
    return "<svg" + file.getvalue().partition("<svg")[2]
"""
PEER_SETTINGS = """\
site_name: Peer
theme: {name: material}
markdown_extensions: [pymdownx.superfences, {pymdownx.arithmatex: {generic: true}}]
extra_javascript: [mathjax/tex-mml-chtml.js]
"""


def write_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def render_fence(info, code):
    return f"```{info}\n{code}\n```"


class Builder:
    """Writes the course in one builder's syntax. Subclasses render each page element."""

    directory = "docs"

    def __init__(self, root, page_count):
        self.root, self.names = (
            root,
            ["index", *(f"page{page_index}" for page_index in range(1, page_count))],
        )
        self.write_config()
        for page_index, name in enumerate(self.names):
            write_file(self.get_source_path(name), self.render_page(page_index))

    def get_source_path(self, name):
        return self.root / self.directory / f"{name}.md"

    def render_page(self, page_index):
        rng, parts = random.Random(page_index), [self.render_header(page_index)]
        for k in range(FORMULA_COUNT):
            prose = rng.choices(VOCABULARY, k=WORD_COUNT // FORMULA_COUNT - 5)
            prose[1] = prose[1] if k else MARKER
            parts += [f"## Section {k // 3 + 1}"] * (k % 3 == 0)
            parts += [
                " ".join(prose).capitalize() + ".",
                self.render_sentence(page_index, 2 * k, 2 * k + 1),
            ]
            parts.append(
                f"$$\n{TEX[k % len(TEX)]} \\qquad k = {self.render_given(100 * page_index + k)}\n$$"
            )
            parts += [self.render_plot(page_index, k)] if k < PLOT_COUNT else []
            parts += [self.render_table(page_index, k)] if k >= FORMULA_COUNT - TABLE_COUNT else []
        return "\n\n".join(parts) + "\n"

    def render_sentence(self, page_index, first, second):
        return f"The slopes are {self.render_slope(page_index, first)} and then {self.render_slope(page_index, second)}."

    def render_given(self, number):
        return number

    def load_peer_functions(self):
        write_file(self.root / "work.py", PEER_CODE)
        return runpy.run_path(str(self.root / "work.py"))


class Ours(Builder):
    def write_config(self):
        TinyCourse(self.root)
        for name in ("formulas", "glossary"):
            self.get_source_path(name).unlink()
        write_file(self.root / "figures/plots/work.py", PLOTTING_CODE + OUR_PLOT)
        functions = self.load_peer_functions()
        (self.root / "work.py").unlink()
        for page_index in range(len(self.names)):
            samples = [functions["sample"](page_index, k) for k in range(2 * FORMULA_COUNT)]
            columns = {
                f"{a}{k}": v
                for k, pair in enumerate(samples)
                for a, v in zip("xy", pair, strict=True)
            }
            functions["pd"].DataFrame(columns).to_csv(
                self.root / f"docs/data/page{page_index}.csv", index=False
            )
            write_file(
                self.root / f"docs/data/page{page_index}.yml", "source: Generated\nlicence: CC0\n"
            )

    def render_header(self, page_index):
        return f'# Chapter {page_index}\n\n{{% set data = dataset("page{page_index}") %}}'

    def render_fit(self, k):
        return f"mlcalc.fit_line(data.x{k}, data.y{k})"

    def render_slope(self, page_index, k):
        return f"{{{{ {self.render_fit(k)}.slope | digits(3) }}}}"

    def render_given(self, number):
        return f"{{{{ given({number}) }}}}"

    def render_plot(self, page_index, k):
        return f'{{{{ figure("plot", {self.render_fit(k)}, "Plot {page_index}.{k}", "{PLOT_KINDS[k % 4]}", alt="A plot.") }}}}'

    def render_table(self, page_index, k):
        columns = f'["x{k}", "y{k}", "prediction", "error"]'
        return f"{{{{ table({self.render_fit(k)}, rows=8, columns={columns}, digits=2) }}}}"


class MarkdownExec(Builder):
    def write_config(self):
        write_file(self.root / "mkdocs.yml", PEER_SETTINGS + "plugins: [search, markdown-exec]\n")

    def render_block(self, page_index, code):
        return render_fence(f'python exec="1" html="1" session="page{page_index}"', code)

    def render_header(self, page_index):
        return f"# Chapter {page_index}\n\n{self.render_block(page_index, PEER_CODE)}"

    def render_slope(self, page_index, k):
        return f"{{slope({page_index}, {k})}}"

    def render_sentence(self, page_index, *ks):
        """Rendered as a block, because markdown-exec has no inline form."""
        return self.render_block(
            page_index, f'print(f"<p>{super().render_sentence(page_index, *ks)}</p>")'
        )

    def render_plot(self, page_index, k):
        return self.render_block(page_index, f"print(svg({page_index}, {k}))")

    def render_table(self, page_index, k):
        return self.render_block(page_index, f"print(rows({page_index}, {k}).to_html())")


class JupyterBook(Builder):
    directory = ""

    def write_config(self):
        settings = "execute: {execute_notebooks: cache, timeout: 300}\nonly_build_toc_files: true\n"
        mathjax = "sphinx: {config: {mathjax_path: '../mathjax/tex-mml-chtml.js'}}\n"
        write_file(self.root / "_config.yml", settings + mathjax)
        chapters = "".join(f"- file: {name}\n" for name in self.names[1:])
        write_file(self.root / "_toc.yml", f"format: jb-book\nroot: index\nchapters:\n{chapters}")

    def render_cell(self, code):
        return render_fence("{code-cell} ipython3", f":tags: [remove-input]\n{code}")

    def render_header(self, page_index):
        # Glue, because inline expressions would turn its cache off.
        glue = f"for k in range({2 * FORMULA_COUNT}):\n    glue(f's{page_index}_{{k}}', slope({page_index}, k), display=False)"
        code = f"%config InlineBackend.figure_formats = ['svg']\nfrom myst_nb import glue\n{PEER_CODE}\n{glue}"
        jupytext = "jupytext: {text_representation: {extension: .md, format_name: myst}}\n"
        kernel = "kernelspec: {name: python3, display_name: Python, language: python}\n"
        return f"---\n{jupytext}{kernel}---\n# Chapter {page_index}\n\n{self.render_cell(code)}"

    def render_slope(self, page_index, k):
        return f"{{glue:text}}`s{page_index}_{k}`"

    def render_plot(self, page_index, k):
        return self.render_cell(f"plot({page_index}, {k})\nplt.show()")

    def render_table(self, page_index, k):
        return self.render_cell(f"rows({page_index}, {k})")


class StaticBaseline(Builder):
    """Plain Material, with every result precomputed."""

    def write_config(self):
        write_file(self.root / "mkdocs.yml", PEER_SETTINGS)
        self.functions = self.load_peer_functions()

    def render_header(self, page_index):
        return f"# Chapter {page_index}"

    def render_slope(self, page_index, k):
        return self.functions["slope"](page_index, k)

    def render_plot(self, page_index, k):
        write_file(
            Path(self.root, f"docs/plots/{page_index}-{k}.svg"),
            self.functions["svg"](page_index, k),
        )
        return f"![A plot.](plots/{page_index}-{k}.svg)"

    def render_table(self, page_index, k):
        return self.functions["rows"](page_index, k).to_html()
