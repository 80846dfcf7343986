"""Build one course with this plugin and with its peers, and compare times and page weights."""

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

import psutil
import workload
from bench_helpers import BIN_DIRECTORY, ENVIRONMENT, WORK_DIRECTORY, launch_chromium
from uv import find_uv_bin

from browser_helpers import serve_directory
from courses import REPOSITORY

PAGE_COUNT, RUN_COUNT = 10, 3
SCIENCE_PACKAGES = ["numpy", "pandas", "matplotlib"]
MATERIAL_PACKAGES = ["mkdocs<2", "mkdocs-material"]
MKDOCS_COMMAND = ("mkdocs", "build", "--quiet")


@dataclass(frozen=True)
class Contender:
    name: str
    builder: type
    command: tuple[str, ...]
    packages: tuple[str, ...] = ()  # empty for this plugin, which uses the current environment
    site: str = "site"
    page: str = "page1/"

    def get_bin_directory(self):
        return (
            WORK_DIRECTORY / "environments" / self.name / "bin" if self.packages else BIN_DIRECTORY
        )

    def install_packages(self):
        if self.packages and not (self.get_bin_directory() / self.command[0]).exists():
            uv, directory = find_uv_bin(), self.get_bin_directory().parent
            pins = WORK_DIRECTORY / "pins.txt"
            subprocess.run(
                [uv, "venv", "-q", "--clear", "--python", sys.executable, directory], check=True
            )
            options = ["-q", "--compile-bytecode", "-p", directory, "-c", pins]
            subprocess.run([uv, "pip", "install", *options, *self.packages], check=True)

    def create_course(self, page_count=PAGE_COUNT):
        root = WORK_DIRECTORY / "courses" / f"{self.name}-{page_count}"
        shutil.rmtree(root, ignore_errors=True)
        return self.builder(root, page_count)

    def time_build(self, course, *, cold):
        """Return the build's seconds, and the peak total memory of its processes."""
        for output_directory in (".cache", "_build", "site") if cold else ():
            shutil.rmtree(course.root / output_directory, ignore_errors=True)
        path = {"PATH": f"{self.get_bin_directory()}{os.pathsep}{os.environ['PATH']}"}
        samples_memory = len(course.names) > PAGE_COUNT  # sampling would slow a short build
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            self.command, cwd=course.root, env=ENVIRONMENT | path, stdout=subprocess.DEVNULL
        )
        while samples_memory and process.poll() is None:
            peak = max(peak, _measure_memory(process))
            time.sleep(0.2)
        assert process.wait() == 0, f"{self.name} failed to build"
        return time.perf_counter() - start, peak

    def time_edit(self, course, word):
        source = course.get_source_path("page1")
        source.write_text(course.render_page(1).replace(workload.MARKER, word), encoding="utf-8")
        seconds, _ = self.time_build(course, cold=False)
        output_path = course.root / self.site / self.page
        html = (output_path / "index.html" if output_path.is_dir() else output_path).read_text(
            encoding="utf-8"
        )
        assert word in html, f"{self.name} did not show the edit"
        return seconds


OURS = Contender("ours", workload.Ours, MKDOCS_COMMAND)
CONTENDERS = [
    OURS,
    Contender("markdown-exec", workload.MarkdownExec, MKDOCS_COMMAND, ("markdown-exec", *MATERIAL_PACKAGES, *SCIENCE_PACKAGES)),
    Contender("jupyter-book", workload.JupyterBook, ("jupyter-book", "build", "-q", "."),
            ("jupyter-book<2", *SCIENCE_PACKAGES), "_build/html", "page1.html"),
    Contender("floor", workload.StaticBaseline, MKDOCS_COMMAND, tuple(MATERIAL_PACKAGES)),
]  # fmt: skip


def _measure_memory(process):
    try:
        return sum(p.memory_info().rss for p in (process, *process.children(recursive=True)))
    except psutil.Error:
        return 0


def _install_peers():
    """Install the peers, with shared libraries pinned to this project's versions."""
    WORK_DIRECTORY.mkdir(parents=True, exist_ok=True)
    pins = (REPOSITORY / "constraints.txt").read_text().splitlines()
    shared = [
        pin
        for pin in pins
        if pin.partition("==")[0] in (*SCIENCE_PACKAGES, "mkdocs", "mkdocs-material")
    ]
    (WORK_DIRECTORY / "pins.txt").write_text("\n".join(shared))
    for contender in CONTENDERS:
        contender.install_packages()
    if not (WORK_DIRECTORY / "node_modules/mathjax").exists():
        options = ["--silent", "--ignore-scripts", "--prefix", WORK_DIRECTORY]
        subprocess.run(["npm", "install", *options, "mathjax@3"], check=True)


def measure_first_view_bytes(browser, site, page):
    """Return the gzipped size of each file that `page` loads with an empty HTTP cache."""
    if not (site / "mathjax").exists():
        (site / "mathjax").symlink_to(WORK_DIRECTORY / "node_modules/mathjax/es5")
    responses = []
    with serve_directory(site) as site_url, browser.new_context() as context:
        context.route(lambda url: not url.startswith(site_url), lambda route: route.abort())
        context.on("response", lambda response: responses.append(response))
        browser_page = context.new_page()
        browser_page.goto(site_url + page)
        browser_page.wait_for_selector("mjx-container, .katex")
        browser_page.wait_for_load_state("networkidle")
        bodies = {r.url.removeprefix(site_url): r.body() for r in responses if r.ok}
    return {name: min(len(body), len(gzip.compress(body, 6))) for name, body in bodies.items()}


def measure():
    _install_peers()
    courses = {contender: contender.create_course() for contender in CONTENDERS}
    OURS.time_build(courses[OURS], cold=True)  # compiles our bytecode, as installing did the peers'
    times = {contender: {"cold": [], "edit": []} for contender in CONTENDERS}
    for run in range(RUN_COUNT):  # interleaved, so that background load affects all equally
        for contender, course in courses.items():
            times[contender]["cold"].append(contender.time_build(course, cold=True)[0])
            times[contender]["edit"].append(contender.time_edit(course, "draft" + "abcdefg"[run]))
            print(
                contender.name,
                {kind: round(durations[-1], 2) for kind, durations in times[contender].items()},
                flush=True,
            )
    results = {}
    for contender, course in courses.items():
        with launch_chromium() as browser:
            files = measure_first_view_bytes(browser, course.root / contender.site, contender.page)
        medians = {
            f"{kind}_seconds": statistics.median(durations)
            for kind, durations in times[contender].items()
        }
        results[contender.name] = medians | {"bytes": sum(files.values()), "files": files}
    large_seconds, large_memory = OURS.time_build(OURS.create_course(10 * PAGE_COUNT), cold=True)
    ours = results["ours"] | {"large_seconds": large_seconds}
    ratios = {
        "cold": ours["cold_seconds"] / results["markdown-exec"]["cold_seconds"],
        "edit": ours["edit_seconds"] / results["jupyter-book"]["edit_seconds"],
        "weight": ours["bytes"]
        / min(results[peer]["bytes"] for peer in ("markdown-exec", "jupyter-book")),
        "scale": large_seconds / ours["cold_seconds"],
        "scale_megabytes": large_memory / 1e6,
    }
    return ratios, results | {"ours": ours}
