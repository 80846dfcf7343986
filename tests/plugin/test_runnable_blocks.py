import re

import pytest

from code_helpers import load_resource, parse_code_configs
from courses import TWO_HOUSES, TinyCourse
from mkdocs_mlcalc.browser_runtime.run_code import run_code


def format_blocks(*codes):
    return "".join(f"```python run\n{code}\n```\n\n" for code in codes)


PANDAS_CODE = "import numpy as np\nimport pandas as pd\nt = pd.DataFrame({'a': [3]})\nn = len(t)"
# Each entry: the page, and the output of its last block in a browser (None if it has no buttons).
PAGES = {
    "standalone": (format_blocks("import math\nmath.sqrt(9)"), "3.0"),
    "mlcalc": (format_blocks("mlcalc.sigmoid(0)"), "0.5"),
    "set": (TWO_HOUSES + "{% set x = model.data.x %}\n" + format_blocks("print(x * 2)"), "[2. 4.]"),
    "set-mutated": ("{% set a = [1] %}\n" + format_blocks("a.append(2)", "a.append(3)\na"), "[1, 2, 3]"),
    "function": (format_blocks("k = 3", "def f(v):\n    return k * v", "f(2)"), "6"),
    "updated": (format_blocks("k = 3", "k += 1", "k += 1\nk"), "5"),
    "view": (format_blocks("import numpy as np\na = np.zeros(2)", "b = a[:1]", "b[0] = 7", "print(a)"), "[7. 0.]"),
    "seed": (format_blocks("import random\nrandom.seed(1)", "a = random.random()", "random.randint(0, 999)"), "867"),
    "print-options": (format_blocks("import numpy as np\nnp.set_printoptions(2)", "print(np.ones(1) / 3)"), "[0.33]"),
    "import-beside-pandas": (format_blocks(PANDAS_CODE, "print(np.ones(1))"), "[1.]"),
    "name-reassigned": (format_blocks(PANDAS_CODE, "n = 4\nn"), "4"),
    "pandas": (format_blocks(PANDAS_CODE), None),
    "table-from-pandas": (format_blocks(PANDAS_CODE, "len(t)"), None),
    "number-from-pandas": (format_blocks("n = 1", PANDAS_CODE, "m = n", "m"), "1"),
    "large-array-from-pandas": (format_blocks(PANDAS_CODE + "\na = np.ones(9999)", "a[0] = 2", "a.sum()"), "10000.0"),
    "function-from-pandas": (format_blocks(PANDAS_CODE + "\ndef f(): return n", "f()"), None),
    "data-file": (format_blocks("len(open('example-homes.csv').read()) > 0"), "True"),
    "data-file-of-earlier-block": (format_blocks("import numpy as np\na = np.loadtxt('sub/' + 'x.txt')", "a.sum()"), "7.0"),
    "file-outside-data": (format_blocks("len(open('../index.md').read()) > 0"), None),
    "units": (format_blocks("print(mlcalc.quantity('3 m').magnitude)"), None),
    "quantity-from-set": ('{% set q = quantity("3 m") %}\n' + format_blocks("q.magnitude"), None),
    "unrepeatable": (format_blocks("import uuid\nuuid.uuid4()"), None),
    "word-size": (format_blocks("import numpy as np\nprint(np.arange(2).dtype)"), "int64"),
    "threads": (format_blocks("import threading"), None),
    "shadowed-new-builtin": (format_blocks("frozendict = dict\nfrozendict(a=3)"), "{'a': 3}"),
    "eager-beside-lazy-import": (format_blocks("lazy import json", "import math\nmath.isqrt(9)"), "3"),
}  # fmt: skip
# The build has Python 3.15 and the browser 3.14. The last block of each page prints "3".
PYTHON_315_PAGES = {
    "lazy-import": format_blocks("lazy import math\nmath.isqrt(9)"),
    "lazy-from-import": format_blocks("lazy from math import isqrt\nisqrt(9)"),
    "unpacking-in-comprehension": format_blocks("len([*row for row in ([1], [2, 3])])"),
    "new-builtin": format_blocks("frozendict(a=3)['a']"),
    "new-method": format_blocks("len(bytearray(b'abc').take_bytes())"),
    "new-module": format_blocks("import math.integer\nmath.integer.isqrt(9)"),
    "new-module-attribute": format_blocks("import math\nint(math.fmax(2, 3))"),
    "new-imported-name": format_blocks("from math import fmax\nint(fmax(2, 3))"),
    "new-attribute-of-earlier-import": format_blocks("import math", "int(math.fmax(2, 3))"),
    "new-builtin-in-earlier-block": format_blocks("sizes = frozendict(a=3)", "sizes['a']"),
    "new-builtin-in-earlier-function": format_blocks(
        "def f():\n    return frozendict(a=3)", "f()['a']"
    ),
}


@pytest.fixture(scope="module")
def blocks_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("blocks") / "course")
    course.write("docs/data/sub/x.txt", "3 4")
    for name, (page, _) in PAGES.items():
        course.write(f"docs/{name}.md", page.encode())
    for name, page in PYTHON_315_PAGES.items():
        course.write(f"docs/{name}.md", page.encode())
    course.write(
        "docs/independent.md", format_blocks("a = 1\nprint(a)", "b = 2\nprint(b)", "print(a)")
    )
    course.write("docs/varies.md", "```python run varies\nimport time\ntime.time()\n```")
    return course.build()


def read_last_block(site, page):
    return site.read_html(page).split('<div class="ml-run">')[-1]


@pytest.mark.parametrize("name", PAGES)
def test_a_block_gets_buttons_only_if_a_browser_can_reproduce_its_output(blocks_site, name):
    configs = parse_code_configs(read_last_block(blocks_site, name))
    reports = [
        run_code(config["code"], [load_resource(blocks_site, step) for step in config["earlier"]])
        for config in configs
    ]
    expected_output = PAGES[name][1]
    assert reports == (
        [] if expected_output is None else [{"output": expected_output, "error": None}]
    )


@pytest.mark.parametrize("name", [*PAGES, *PYTHON_315_PAGES])
def test_a_block_runs_in_the_page_or_names_its_alternative(blocks_site, name):
    block = read_last_block(blocks_site, name)
    notebook_paths = re.findall(r'href="\.\./([^"]+)" download', block)
    assert len(parse_code_configs(block)) + len(notebook_paths) + ("cannot run" in block) == 1
    assert all((blocks_site.directory / path).is_file() for path in notebook_paths)
    assert "Open in Colab" not in block


def test_a_page_that_sends_a_data_file_is_cached_until_the_file_changes(course):
    course.write("docs/data/x.txt", "3")
    course.build(format_blocks("int(open('x.txt').read())"))
    cache_files = {path: path.stat().st_mtime_ns for path in course.root.glob(".cache/mlcalc/*/*")}
    assert cache_files
    course.build()
    assert cache_files == {path: path.stat().st_mtime_ns for path in cache_files}
    course.write("docs/data/x.txt", "4")
    site = course.build()
    (config,) = parse_code_configs(site.read_html())
    steps = [load_resource(site, step) for step in config["earlier"]]
    assert run_code(config["code"], steps)["output"] == "4"


@pytest.mark.parametrize(
    ("code", "expected_hint"),
    [
        ("x ^ 2", "not a power"),
        ("3 * x^2 + 1", "not a power"),
        ("(x / 2) ^ x", "not a power"),
        ("10 ^ x", "not a power"),
        ("x ^= 3", "not a power"),
        ("x[x > 1 & x < 5]", "Put brackets"),
        ("x[(x > 1) | x < 0]", "Put brackets"),
        ("x / 2 > 0.5 & x", "Put brackets"),
        ("def f(v): print(v)\nf(1) + 1", "does not return"),
        ("(x > 1) ^ (x > 2), x ^ 1", None),
        ("x[(x > 1) & (x < 5)], x & 1 == 0, 0 < (5 & 4) < 9", None),
        ("def f(v): print(v)\nf(1)", None),
    ],
)
def test_a_common_slip_is_explained_with_its_line(code, expected_hint):
    hints = run_code(f"import numpy as np\nx = np.arange(4)\n{code}", []).get("hints", [])
    assert len(hints) == bool(expected_hint)
    assert all(hint.startswith("Line 3: ") and expected_hint in hint for hint in hints)


@pytest.mark.parametrize("name", PYTHON_315_PAGES)
def test_a_block_that_requires_python_315_shows_its_output_without_buttons(blocks_site, name):
    block = read_last_block(blocks_site, name)
    assert '<ml-scroll class="ml-output"><pre>3</pre>' in block
    assert parse_code_configs(block) == []


@pytest.mark.parametrize("category", ["DeprecationWarning", "FutureWarning"])
def test_a_deprecation_warning_fails_the_build_at_its_line(course, category):
    code = f"import warnings\nwarnings.warn('Use g.', {category})\nprint('after')"
    (error,) = course.collect_errors(
        "# Lesson\n\nFirst line,\nsecond line.\n\n" + format_blocks(code)
    )
    assert error.startswith("docs/lesson.md:8: ")
    assert f"{category}: Use g." in error


def test_a_deprecated_library_call_fails_the_build_at_the_calling_line(course):
    (error,) = course.collect_errors(format_blocks("import re\nre.split(',', 'a,b', 1)"))
    assert error.startswith("docs/lesson.md:3: ")
    assert "DeprecationWarning: 'maxsplit'" in error


def test_a_user_warning_is_shown_in_the_output(course):
    site = course.build(
        format_blocks("import warnings\nwarnings.warn('Few rows.')\nprint('after')")
    )
    assert "UserWarning: Few rows.\nafter</pre>" in site.read_html()


def test_the_setup_steps_are_only_the_blocks_that_a_block_depends_on(blocks_site):
    assert [
        step["code"]
        for step in parse_code_configs(blocks_site.read_html("independent"))[-1]["earlier"]
    ] == ["a = 1\nprint(a)\n"]


def test_a_block_marked_varies_gets_buttons_despite_nondeterministic_output(blocks_site):
    assert len(parse_code_configs(blocks_site.read_html("varies"))) == 1


def test_a_traceback_has_only_the_readers_lines():
    code = "print('before')\ndef f():\n    return mlcalc.odds(1)\nf()"
    report = run_code(code, [{"values": {}, "code": "print('hidden')\n\n\n"}])
    assert report["output"] == "before"
    assert report["error"]["line"] == 3
    assert report["error"]["text"].startswith(
        "Line 4\n  f()\nLine 3, in f\n  return mlcalc.odds(1)\n"
    )
    assert "infinite odds" in report["error"]["text"]


@pytest.mark.parametrize(
    ("code", "expected_message", "expected_line"),
    [
        ("a = 1\nb = = 2", "SyntaxError", 2),
        ("if True:\nprint(1)", "IndentationError", 2),
        ("a = 1\nreturn a", "SyntaxError", 2),
        ("while True:\n    try: print('x')\n    except Exception: pass", "printed over 20,000", 2),
        ("input()", "input() does not work here", 1),
        ("import nothing_of_the_kind", "Only NumPy", 1),
        ("raise SystemExit", "SystemExit", 1),
        ("def f(): f()\nf()", "RecursionError", 1),
        ("raise ValueError('x' * 10**6)", "ValueError", 1),
        pytest.param("#" * 20_001, "over 20,000 characters long", None, id="long"),
    ],
)
def test_each_error_has_a_line_and_a_message_of_bounded_length(
    code, expected_message, expected_line
):
    report = run_code(code, [])
    assert expected_message in report["error"]["text"]
    assert report["error"]["line"] == expected_line
    assert len(report["error"]["text"]) < 1_200
    assert len(report["output"]) <= 20_000


def test_runs_share_no_variables_or_print_options():
    run_code("import numpy as np\nnp.set_printoptions(1)\nprevious = 1", [])
    report = run_code("import numpy as np\nprint(np.ones(1) / 8)\nprevious", [])
    assert report["output"] == "[0.125]"
    assert "NameError" in report["error"]["text"]
