"""Compare `mlcalc audit` with the same steps written directly in pandas.

Each run is a fresh process, imports included; the better of two counts.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CSV_FORMATS = {
    "commas": (",", ".", ""),
    "semicolons, decimal commas": (";", ",", ""),
    "unique ids, and ? among long decimals": (",", ".", "dirty"),
}
DIRTY_COLUMNS = ("x3", "x4", "x5")
CLI_SCRIPT = "from mkdocs_mlcalc.cli import main; main()"


def write_table(path, row_count, separator, decimal_mark, dirty):
    """Write ten float, five integer and five text columns, with every defect that is audited."""
    import numpy as np
    import pandas as pd

    rng, row_count = np.random.default_rng(0), int(row_count)
    columns = {f"x{j}": rng.normal(100 * j, 10 + j, row_count).round(2) for j in range(10)}
    columns |= {f"n{j}": rng.integers(0, 10 ** (j + 1), row_count) for j in range(5)}
    for j, category_count in enumerate((3, 10, 100, 1_000, 100_000)):
        categories = np.array(
            ["None", "?", *(f"kind {k}" for k in range(category_count))], dtype=object
        )
        columns[f"t{j}"] = rng.choice(categories, row_count)
    frame = pd.DataFrame(columns)
    for name in ("x0", "x1", "x2", "t0"):
        frame.loc[rng.random(row_count) < 0.05, name] = None
    frame.loc[rng.random(row_count) < 0.01, "n1"] = -999
    if dirty:
        frame["t3"] = [f"id{i}" for i in range(row_count)]
        for name in DIRTY_COLUMNS:
            frame[name] = pd.Series(rng.normal(size=row_count), dtype=object)
            frame.loc[rng.random(row_count) < 0.02, name] = "?"
    frame = pd.concat([frame.iloc[: row_count - row_count // 100], frame.iloc[: row_count // 100]])
    frame.to_csv(path, sep=separator, decimal=decimal_mark, index=False)


def audit_with_pandas(path, separator, decimal_mark, dirty):
    import pandas as pd

    frame = pd.read_csv(
        path, sep=separator, decimal=decimal_mark, keep_default_na=False, na_values=[""]
    )
    report = {"rows": len(frame), "duplicates": int(frame.duplicated().sum())}
    report["missing"] = frame.isna().sum().to_dict()
    for name in DIRTY_COLUMNS if dirty else ():
        report[name] = int((frame[name] == "?").sum())
        frame[name] = pd.to_numeric(frame[name], errors="coerce")
    numbers, text = frame.select_dtypes("number"), frame.select_dtypes("str")
    q1, q3 = numbers.quantile([0.25, 0.75]).to_numpy()
    others = [
        (numbers == -999).sum(),
        text.isin(["?", "n/a"]).sum(),
        ((numbers < q1 - 1.5 * (q3 - q1)) | (numbers > q3 + 1.5 * (q3 - q1))).sum(),
        numbers.agg(["min", "max", "mean", "std"]),
        [text[name].value_counts().head(1) for name in text],
        numbers.corr(),
    ]
    print(json.dumps(report | {"others": str(others)}))


def profile_process(*arguments):
    """Return the CPU seconds, the peak megabytes and the audit's counts."""
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE)
    report = json.load(process.stdout)
    _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    answers = [report[key] for key in ("rows", "duplicates", "missing")]
    return usage.ru_utime + usage.ru_stime, megabytes, answers


def measure(row_count="1000000"):
    results = {}
    for format_name, format_options in CSV_FORMATS.items():
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, "table.csv")
            # In a subprocess, because a child's peak memory starts from its parent's.
            subprocess.run(
                [sys.executable, __file__, "write", path, row_count, *format_options], check=True
            )
            print(f"{format_name}: {int(row_count):,} rows, {path.stat().st_size / 1e6:.0f} MB")
            commands = (
                ["-c", CLI_SCRIPT, "audit", path, "--json"],
                [__file__, "pandas", path, *format_options],
            )
            rounds = [[profile_process(*command) for command in commands] for _ in range(2)]
        ours, baseline = (min(runs, key=lambda run: run[0]) for runs in zip(*rounds, strict=True))
        if ours[2] != baseline[2]:
            sys.exit(f"{format_name}: the audit counted {ours[2]}; pandas counted {baseline[2]}.")
        results[format_name] = {
            "audit_time": ours[0] / baseline[0],
            "audit_memory": ours[1] / baseline[1],
        }
    worst = {key: max(result[key] for result in results.values()) for key in results["commas"]}
    return worst, results


if __name__ == "__main__":
    {"write": write_table, "pandas": audit_with_pandas}[sys.argv[1]](*sys.argv[2:])
