"""`make bench`. Writes build/bench.json, and flags each metric that exceeds its target.

Pass part names to measure only those, as in `python tests/bench/run.py peers functions`.
"""

import json
import sys
from importlib import import_module
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
PARTS = ("peers", "real_course", "python_runtime", "widget_speed", "audit_speed", "functions")
TARGETS = {
    "cold": 0.5,
    "edit": 0.5,
    "weight": 0.5,
    "scale": 10,
    "scale_megabytes": 1000,
    "python_bytes": 0.75,
    "python_start": 0.5,
    "serve_words_seconds": 1,
    "serve_value_seconds": 1,
    "largest_paint_seconds": 2.5,
    "layout_shift": 0,
    "prepared_ms": 16,
    "typed_ms": 100,
    "python_requests": 0,
    "audit_time": 2,
    "audit_memory": 2,
}


def run_benchmarks(*parts):
    sys.path.insert(0, str(REPOSITORY / "tests/support"))
    file = REPOSITORY / "build/bench.json"
    file.parent.mkdir(exist_ok=True)
    headlines, details = {}, {}
    for part in parts or PARTS:
        print(f"Measuring {part}", flush=True)
        metrics, details[part] = import_module(part).measure()
        headlines |= {key: float(f"{value:.3g}") for key, value in metrics.items()}
        file.write_text(json.dumps(headlines | {"details": details}, indent=1))
    for key, value in headlines.items():
        print(f"{key:22}{value:8g}  target {TARGETS[key]:g}{'  MISSED' * (value > TARGETS[key])}")


if __name__ == "__main__":
    run_benchmarks(*sys.argv[1:])
