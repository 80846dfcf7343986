"""Compare the browser's Python with Pyodide and NumPy as they are shipped.

`python_bytes` compares the gzipped downloads. `python_start` compares the time from starting a
worker to a widget's first response on a second visit, as the median of alternating runs.
"""

import gzip
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from bench_helpers import build_real_course
from playwright.sync_api import sync_playwright

from browser_helpers import serve_directory
from courses import REPOSITORY
from mkdocs_mlcalc.chromium import QUIET_FLAGS, find_chromium
from widget_helpers import find_widgets

RUN_COUNT = 5
RUNTIME_DIRECTORIES = {"ours": "assets/mlcalc/python", "shipped": "shipped"}
NODE_MODULES = REPOSITORY / "plugins/mkdocs_mlcalc/web/node_modules"
SHIPPED_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")  # fmt: skip
SHIPPED_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const course = fetch("../assets/mlcalc/python/course.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide({ packages: [new URL("WHEEL", import.meta.url).href] });
pyodide.unpackArchive(await course, "zip");
const answer = pyodide.runPython("from mkdocs_mlcalc.browser_runtime.calls import call_target; call_target");
onmessage = ({ data }) => postMessage({ kind: "result", json: answer(data.target, data.json) });
postMessage({ kind: "ready" });
"""
TIME_FIRST_RESPONSE = """([url, json]) => new Promise((resolve, reject) => {
  const [startTime, worker] = [performance.now(), new Worker(url, { type: "module" })];
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    if (data.kind === "ready") worker.postMessage({ target: "mkdocs_mlcalc.browser_runtime.widgets:respond_to_input", json });
    else if (data.kind === "result") resolve(performance.now() - startTime);
    else if (data.kind !== "progress") reject(data.cause);
  };
})"""


def copy_runtimes(site, directory):
    shutil.copytree(
        site.directory / RUNTIME_DIRECTORIES["ours"], directory / RUNTIME_DIRECTORIES["ours"]
    )
    (directory / "shipped").mkdir()
    wheel = next(NODE_MODULES.glob(".cache/mlcalc/numpy-*/*.whl"))
    for path in (wheel, *(NODE_MODULES / "pyodide" / name for name in SHIPPED_FILES)):
        shutil.copy(path, directory / "shipped")
    (directory / "shipped/worker.js").write_text(SHIPPED_WORKER.replace("WHEEL", wheel.name))
    (directory / "index.html").write_text("<title>Python</title>")


def measure_download_bytes(directory):
    """Excludes the course's own code, and the licence files, which are never fetched."""
    files = [p for p in directory.rglob("*.*") if p.suffix != ".txt" and p.name != "course.zip"]
    return sum(min(p.stat().st_size, len(gzip.compress(p.read_bytes()))) for p in files)


def measure_start_times(directory, call):
    workers = {
        runtime: f"{path}/{next((directory / path).glob('worker*')).name}"
        for runtime, path in RUNTIME_DIRECTORIES.items()
    }
    times = {runtime: [] for runtime in workers}
    with serve_directory(directory) as url, sync_playwright() as playwright:
        profile = playwright.chromium.launch_persistent_context(
            directory / "profile", executable_path=find_chromium(), args=QUIET_FLAGS
        )
        for _ in range(RUN_COUNT + 1):
            for runtime, worker in workers.items():
                with profile.new_page() as page:
                    page.goto(url)
                    times[runtime].append(page.evaluate(TIME_FIRST_RESPONSE, [worker, call]))
        profile.close()
    return {runtime: round(median(durations[1:])) for runtime, durations in times.items()}


def measure():
    _, site, _ = build_real_course()
    states_file = next(
        widget.states_file for widget in find_widgets(site) if not widget.states_file["complete"]
    )
    with tempfile.TemporaryDirectory() as name:
        copy_runtimes(site, directory := Path(name))
        sizes = {
            runtime: measure_download_bytes(directory / path)
            for runtime, path in RUNTIME_DIRECTORIES.items()
        }
        times = measure_start_times(
            directory, json.dumps([states_file["target"], states_file["data"], {}])
        )
    pairs = {"python_bytes": sizes, "python_start": times}
    ratios = {key: pair["ours"] / pair["shipped"] for key, pair in pairs.items()}
    return ratios, {"bytes": sizes, "start_ms": times}
