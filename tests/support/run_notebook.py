"""Run a notebook where mlcalc cannot be imported, and print each code cell's output as JSON."""

import ast
import contextlib
import io
import json
import re
import sys
import warnings
from pathlib import Path

import numpy as np

for name in ("mlcalc", "mkdocs_mlcalc", "figures", "imblearn", "pint"):
    sys.modules[name] = None
sys.addaudithook(
    lambda event, _: (
        event == "socket.connect" and sys.exit("The notebook opened a network connection.")
    )
)
warnings.simplefilter("always", UserWarning)
warnings.showwarning = lambda message, category, *_: print(f"{category.__name__}: {message}")

namespace, outputs = {"__name__": "__main__", "display": lambda value: print(repr(value))}, []
for cell in json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["cells"]:
    if cell["cell_type"] != "code":
        continue
    source = "".join(cell["source"])
    tree = ast.parse(re.sub(r"(?m)^%matplotlib inline$", "pass", source))
    last_expression = (
        tree.body.pop().value
        if isinstance(tree.body[-1], ast.Expr) and not source.endswith(";")
        else ast.parse("None").body[0].value
    )
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compile(tree, "cell", "exec"), namespace)
        value = eval(compile(ast.Expression(last_expression), "cell", "eval"), namespace)
        items = np.ravel(value) if isinstance(value, list | np.ndarray) else [value]
        if value is not None and not any("matplotlib" in str(type(item)) for item in items):
            print(repr(value.item() if isinstance(value, np.generic) else value))
    if not source.startswith(("# From the lesson", "# @title")):
        outputs.append(output.getvalue().rstrip())
print(json.dumps(outputs))
