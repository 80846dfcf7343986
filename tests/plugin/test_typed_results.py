"""Results typed into plots, comments and references, and random numbers that have no seed.

One course holds every case, as a page. A refused page has one error, on the line marked `HERE`.
"""

from textwrap import dedent

import pytest

from courses import TinyCourse
from mkdocs_mlcalc.checks.typed_references import find_typed_references
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.label_records import TypedReferenceRecord

TYPED_LABEL, STALE, UNSEEDED = "is a typed number in a plot", "but the code gives", "with no seed"
FIGURE = '{{ figure("fitted_line", mlcalc.fit_line([1, 2], [3, 5]), alt="A line.") }}\n'
WEIGHTS = "import numpy as np\nw = np.array([52, 61, 70, 90])\n"  # the mean is 68.25
PYPLOT = f"{WEIGHTS}import matplotlib.pyplot as plt\nplt.plot(w)\n"
ROWS = "X, y = [[0, 1], [1, 0], [2, 2], [3, 1]], [0, 0, 1, 1]\n"
PLOTS = """\
import numpy as np
from mkdocs_mlcalc.plotting import label, panel

def typed_title():
    return panel(title="Accuracy 91.5%")

def typed_legend(slope):
    axes = panel()
    axes.plot([0, 340], label=f"slope {slope}, bias 340")
    axes.legend()
    return axes

def typed_variable():
    best = 0.875
    label(axes := panel(), f"best {best:.2f}", (0, 0))
    return axes

def computed(values, title=""):
    threshold, k = 0.5, 3
    axes = panel("Size (1000 sq ft)", "Class 7", title=title or f"mean {np.mean(values):.1f}")
    axes.axhline(threshold, color="0.5", label=f"threshold {threshold}")
    axes.plot(np.sort(values)[:3], label="lowest 3, with a 95% interval")
    label(axes, str(np.min(values) / 2), (0, 0))
    axes.legend()
    return axes

def noise():
    (axes := panel()).plot(np.random.default_rng().normal(size=k_values()))
    return axes

def k_values():
    return 4
"""
MACROS = """\
import random

def define_env(env):
    @env.macro
    def roll(seed=None):
        return random.Random(seed).randint(1, 6)

    @env.macro
    def fit_prices():
        from sklearn.linear_model import LinearRegression
        return LinearRegression().fit([[1], [2]], [3, 5])
"""


def format_block(code, options='alt="A line."'):
    return f"```python run {options}\n{code}\n```\n\n"


REFUSED_PAGES = {
    "block-title": (format_block(f'{PYPLOT}HEREplt.title("Mean weight 68.25")'), TYPED_LABEL),
    "block-annotation": (format_block(f'{PYPLOT}HEREplt.annotate("peak: 90", (3, 90))'), TYPED_LABEL),
    "block-format": (format_block(f'{PYPLOT}HEREplt.xlabel("%d rows, %.1f kg" % (len(w), 68.25))'), TYPED_LABEL),
    "block-number": (format_block(f"{PYPLOT}HEREplt.text(0, 60, 43.5)"), TYPED_LABEL),
    "block-concatenation": (format_block(f'{PYPLOT}HEREplt.title("Fit: " + "88%")'), TYPED_LABEL),
    "block-earlier": (format_block('HEREnote = "R² = 0.81"') + format_block(f"{PYPLOT}plt.suptitle(note)"), TYPED_LABEL),
    "plot-argument": ('HERE{{ figure("computed", [1, 5], title="Up 40%", alt="A.") }}', TYPED_LABEL),
    "print": (format_block('HEREprint("accuracy: 0.91")'), "is a typed number in `print`"),
    "comment": (format_block(f"{WEIGHTS}HEREprint(w.mean())  # 64.0"), f"{STALE} 68.25"),
    "comment-last": (format_block(f"{WEIGHTS}HEREw.mean()  # => about 50"), STALE),
    "comment-assignment": (format_block(f"{WEIGHTS}HEREm = w.max()  # 70\nprint(70)"), STALE),
    "comment-words": (format_block(f"{WEIGHTS}HEREprint(w.mean())  # the mean is 61.5 kg"), STALE),
    "comment-array": (format_block(f"{WEIGHTS}HEREprint(w)  # [52 61 70]"), STALE),
    "comment-shape": (format_block(f"{WEIGHTS}HEREv = w.reshape(2, 2)  # (4, 1)"), STALE),
    "comment-below": (format_block(f"{WEIGHTS}print(w.sum())\nHERE# Output:\n# 270"), STALE),
    "comment-boolean": (format_block(f"{WEIGHTS}HEREprint(w[0] > 60)  # True"), STALE),
    "comment-dict": (format_block("HEREprint(dict(a=2 + 2))  # {'a': 5}"), STALE),
    "comment-other-line": (format_block(f"{WEIGHTS}print(w.max())\nHEREprint(w.min())  # 90"), STALE),
    "numpy-global": (format_block(f"{WEIGHTS}HEREx = np.random.rand(3)\nnp.random.seed(0)"), UNSEEDED),
    "numpy-generator": (format_block(f"{WEIGHTS}HEREnp.random.default_rng().permutation(w)"), UNSEEDED),
    "numpy-legacy": (format_block(f"{WEIGHTS}HEREnp.random.RandomState().rand()"), UNSEEDED),
    "stdlib": (format_block("from random import shuffle\nHEREshuffle([1, 2, 3])"), UNSEEDED),
    "stdlib-other-seed": (format_block(f"{WEIGHTS}import random\nnp.random.seed(0)\nHERErandom.random()"), UNSEEDED),
    "pandas": (format_block("import pandas as pd\nHEREpd.Series([1, 2, 3]).sample(2)"), UNSEEDED),
    "sklearn": (format_block(f"{ROWS}from sklearn.model_selection import train_test_split\nHEREtrain_test_split(X)"), UNSEEDED),
    "sklearn-fit": (format_block(f"{ROWS}from sklearn.linear_model import SGDClassifier\nHERESGDClassifier().fit(X, y)"), UNSEEDED),
    "after-varies": (format_block(f"{WEIGHTS}rng = np.random.default_rng()", "varies") + format_block("HERErng.random()"), UNSEEDED),
    "macro": ("HERE{{ roll() }}", "(drawn at main.py:6)"),
    "filter": ("HERE{{ given([4, 5]) | random }}", UNSEEDED),
    "plot": ('HERE{{ figure("noise", alt="A.") }}', "(drawn at figures/plots/cases.py:28)"),
    "fitted-in-macro": ("HERE{{ fit_prices().predict([[1500]])[0] }}", "far outside"),
    "fitted-in-macro-block": (format_block("HEREfit_prices().predict([[1500]])"), "far outside"),
    "rounded-polynomial": (format_block(f"{WEIGHTS}c = np.polyfit([1, 2, 3, 5], w, 1).round(2)\nHEREnp.polyval(c, 1500)"), "far outside"),
    "reference": (f"---\nchapter: 1\n---\n# A\n\n{FIGURE}\nSo Figure 1.1 and\nHEREFigure 1.2 agree.", "There is no Figure 1.2."),
    "reference-caption": ('HERE{{ figure("computed", [1, 5], alt="As in Table 7.3.") }}', "There is no Table 7.3."),
    "reference-section": ("# A\n\nHERESee section 2.4.", "There is no section 2.4."),
}  # fmt: skip
HONEST_CODE = f"""\
{WEIGHTS}rate = 0.1  # 0.01
print(w.mean())  # 68.25
print(w.mean())  # about 70
print("mean", w.mean())  # prints mean 68.3
print(w[:3])  # 3 rows
print(w)  # [52 61 ...]
print(w.mean())  # the true mean is 75
print(w.std())  # 5 folds
print(w.std())  # 0.0 means no spread
print(list('ab'))  # ["a", "b"]
print(w.mean() / 100)  # 68%
print(w.sum() * 10)  # 2,730
v = w.reshape(2, 2)  # (2, 2)
scaled = w / w.max()  # [0, 1]
cut = len(w) - 1  # 75%
for value in w:
    print(value)  # 52, 61, 70, 90
print(v)
# [[52 61]
#  [70 90]]
# returns 0 for an empty list
w.size  # 4"""
SEEDED_CODE = f"""\
{WEIGHTS}{ROWS}import copy, random, tempfile
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeRegressor
for model in (SVC(), LinearSVC(), Lasso(), LogisticRegression()):
    model.fit(X, y)
DecisionTreeRegressor().fit(w[:, None], y)
tempfile.TemporaryFile().close()
np.random.set_state(np.random.get_state())
np.random.RandomState(seed=1).rand(), copy.deepcopy(random.Random(1)).random()
random.seed(1), np.random.seed(1)
assert np.random.rand() == np.random.RandomState(1).rand()
assert random.random() == random.Random(1).random()"""
ACCEPTED_PAGES = {
    "plots": '{{ figure("computed", [1, 5], alt="A.") }} {{ figure("computed", [1], title=given("Up 40%"), alt="A.") }}',
    "block-plot": format_block(f'{PYPLOT}plt.plot(np.convolve(w, np.ones(3)), label="window of 3")\nplt.legend()\nplt.title(f"mean {{w.mean()}}")'),
    "comments": format_block(HONEST_CODE),
    "seeded": format_block(SEEDED_CODE) + "{{ roll(3) }} {{ fit_prices().predict([[1.5]])[0] }}",
    "varies": format_block(f"{WEIGHTS}x = np.random.rand(3)", "varies") + format_block("x.shape") + "{{ x.mean() }}",
    "not-a-lesson": "---\nlesson: false\n---\nSee Figure 9.9.\n\n" + format_block(f"{WEIGHTS}np.random.rand()  # 7"),
    "references": "# A\n\nFigure 1.1, and later section 2.1 and Figure 2.1.\n\n**Table 1:** Mine.\n\nSee Table 1.",
    "held-back": f"---\nchapter: 2\n---\n# B\n\n## First\n\n{FIGURE}",
}  # fmt: skip
PLOT_ERRORS = {
    "typed_title": (5, "91.5%"),
    "typed_legend": (9, "340"),
    "typed_variable": (15, "0.88"),
}
BANK = """\
- id: dice
  section: dice
  let: {face: roll()}
  prompt: Double {{ face }}, as in section 8.8.
  key: 2 * face
  solution: It is {{ 2 * face }}.
"""


@pytest.fixture(scope="module")
def course_with_cases(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("typed") / "course")
    course.write("figures/plots/cases.py", PLOTS)
    course.write("main.py", MACROS)
    course.replace("mkdocs.yml", "# last_chapter: 5", "last_chapter: 1")
    course.write("docs/questions/dice.yml", BANK)
    calls = (
        f'{{{{ figure("{name}", {"2, " * ("legend" in name)}alt="A.") }}}}' for name in PLOT_ERRORS
    )
    course.write("docs/index.md", "# Home\n\n## Dice {#dice}\n\n" + "\n".join(calls))
    for name, (page, _) in REFUSED_PAGES.items():
        course.write(f"docs/{name}.md", page.replace("HERE", "").encode())
    for name, page in ACCEPTED_PAGES.items():
        course.write(f"docs/accepted-{name}.md", page.encode())
    return course


@pytest.fixture(scope="module")
def errors(course_with_cases):
    return course_with_cases.collect_errors()


def select_errors(errors, file):
    return [error for error in errors if error.startswith(f"{file}:")]


@pytest.mark.parametrize("name", REFUSED_PAGES)
def test_a_page_is_refused_at_its_line(errors, name):
    page, expected_message = REFUSED_PAGES[name]
    (error,) = select_errors(errors, f"docs/{name}.md")
    assert error.startswith(f"docs/{name}.md:{page[: page.index('HERE')].count('\n') + 1}: ")
    assert expected_message in error


@pytest.mark.parametrize("name", ACCEPTED_PAGES)
def test_an_honest_page_is_accepted(errors, name):
    assert select_errors(errors, f"docs/accepted-{name}.md") == []


def test_a_plot_function_is_refused_at_the_line_of_its_string(errors):
    actual = [
        error.partition(" is a")[0] for error in select_errors(errors, "figures/plots/cases.py")
    ]
    assert actual == [
        f'figures/plots/cases.py:{line}: "{number}"' for line, number in PLOT_ERRORS.values()
    ]


def test_a_question_needs_a_seed(errors):
    (error,) = select_errors(errors, "docs/questions/dice.yml")
    assert error.startswith("docs/questions/dice.yml:3: ") and UNSEEDED in error


def test_a_rebuild_repeats_the_errors_and_checks_reworded_prose(course_with_cases, errors):
    course_with_cases.replace("docs/accepted-references.md", "Figure 2.1", "Figure 2.2")
    course_with_cases.replace("docs/questions/dice.yml", "roll()", "roll(1)")
    new_errors = course_with_cases.collect_errors()
    assert [error.partition(". Write")[0] for error in new_errors if error not in errors] == [
        "docs/accepted-references.md:3: There is no Figure 2.2",
        "docs/questions/dice.yml:4: There is no section 8.8",
    ]
    assert len(new_errors) == len(errors) + 1


def list_references(text):
    records = find_typed_references(dedent(text), SourceLocation("a.md"), ())
    return [record.label for record in records if isinstance(record, TypedReferenceRecord)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Figures 3.1 and 3.2 show prices in 2010.", ["Figure 3.1", "Figure 3.2"]),
        ("However, Fig. 3.1b differs (§ 3.4).", ["Figure 3.1", "section 3.4"]),
        ("Bishop (2006) agrees. See **Table 2**.", ["Table 2"]),
        ("Look at\nFigure 3.1. It shows book sales.", ["Figure 3.1"]),
        ("As Figure 3.1 in chapter 3 and Table 3.7 show", ["Figure 3.1", "Table 3.7"]),
    ],
)
def test_typed_references_are_found(text, expected):
    assert list_references(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "See Figure 1.4 and Table 1.2 of Bishop's book.",
        "It is proved in section 3.2 of *Deep Learning*.",
        "Hastie et al. give it in Table 3.3, and their Figure 3.7 shows it.",
        "It overfits (Bishop, section 1.1), as Murphy's Figure 7.2 shows.",
        "Tom Mitchell, *Machine Learning*, 1997, section 4.5",
        "Read ISLR section 6.2, or [section 1.4](https://example.org/guide).",
        "In the original paper, Table 2 has the scores.",
        "Read the table 3 times, and draw a figure 8. Type `Figure 9.9`.",
        "![A cat](cat.png)\n*Figure 1. A cat.*",
    ],
)
def test_other_works_and_captions_are_not_references(text):
    assert list_references(text) == []
