"""Time the real course's builds, live reloads, commands and page loads."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from statistics import median

from bench_helpers import (
    BIN_DIRECTORY,
    ENVIRONMENT,
    build_real_course,
    launch_chromium,
    time_command,
)

from browser_helpers import PHONE, serve_directory

# Lighthouse's slow phone: 150 ms a round trip, 1.6 Mbit/s, and a processor four times slower.
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}  # fmt: skip
CPU_SLOWDOWN = 4
READ_PAINT_METRICS = """() => {
  const readEntries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  return { seconds: readEntries("largest-contentful-paint").at(-1).startTime / 1000,
           shift: readEntries("layout-shift").reduce((sum, shift) => sum + shift.value, 0) };
}"""


def insert_word(path, word):
    """Insert `word` at the start of the first paragraph of `path`."""
    text = re.sub(r"\n\n(?=[A-Z])", f"\n\nEdit {word} ", path.read_text(encoding="utf-8"), count=1)
    path.write_text(text, encoding="utf-8")


def measure_first_visit(browser, url):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        cdp_session = context.new_cdp_session(page)
        cdp_session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        cdp_session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(url, wait_until="networkidle", timeout=120_000)
        return page.evaluate(READ_PAINT_METRICS)


def measure_paints(browser, site, chapters):
    with serve_directory(site.directory, compressed=True) as url:
        return {p.stem: measure_first_visit(browser, f"{url}chapters/{p.stem}/") for p in chapters}


@contextmanager
def serve_preview(root):
    with socket.socket() as probe_socket:
        probe_socket.bind(("127.0.0.1", 0))
        host, port = probe_socket.getsockname()
    command = [BIN_DIRECTORY / "mkdocs", "serve", "--quiet", "--dev-addr", f"{host}:{port}"]
    with subprocess.Popen(command, cwd=root, env=ENVIRONMENT) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection((host, port)):
                    break
                time.sleep(0.2)
            yield f"http://{host}:{port}/"
        finally:
            server.terminate()


def time_live_reload(tab, path, source_text, expected_text):
    tab.wait_for_timeout(1500)
    start = time.perf_counter()
    insert_word(path, source_text)
    contains_text = "text => document.querySelector('article')?.textContent.includes(text)"
    tab.wait_for_function(contains_text, arg=f"Edit {expected_text}", timeout=120_000)
    return round(time.perf_counter() - start, 2)


def measure_live_reloads(browser, root, chapters):
    """Time from saving a chapter to its display. Only a value edit re-evaluates the page."""
    results = {}
    with serve_preview(root) as url, browser.new_page() as tab:
        for path in chapters:
            tab.goto(f"{url}chapters/{path.stem}/")
            results[path.stem] = {
                "words": median(time_live_reload(tab, path, word, word) for word in "abc"),
                "value": median(
                    time_live_reload(tab, path, f"{{{{ given({n}) }}}}", n) for n in "789"
                ),
            }
    return results


def time_commands(root, chapter):
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], cwd=root, check=True)
    results = {"mkdocs build, nothing changed": time_command(root, "mkdocs", "build", "--quiet")}
    insert_word(chapter, "damson")
    results["mkdocs build, one edit"] = time_command(root, "mkdocs", "build", "--quiet")
    exports = [f"export {kind} --out build/{kind}" for kind in ("pdf", "exam", "moodle", "anki", "notebooks")]  # fmt: skip
    for line in ("new build/new", "check", "diff HEAD", "audit docs/data/credit.csv", *exports):
        results[f"mlcalc {line}"] = time_command(root, "mlcalc", *line.split())
    return results


def measure():
    root, site, cold_seconds = build_real_course()
    chapters = sorted(root.glob("docs/chapters/*.md"))
    with launch_chromium() as browser:
        paint_metrics = measure_paints(browser, site, chapters)
        reload_times = measure_live_reloads(browser, root, chapters)
    longest = max(chapters, key=lambda path: path.stat().st_size)
    headlines = {
        "serve_words_seconds": max(result["words"] for result in reload_times.values()),
        "serve_value_seconds": max(result["value"] for result in reload_times.values()),
        "largest_paint_seconds": max(result["seconds"] for result in paint_metrics.values()),
        "layout_shift": max(result["shift"] for result in paint_metrics.values()),
    }
    seconds = {"mkdocs build, cold": cold_seconds} | time_commands(root, longest)
    return headlines, {"paints": paint_metrics, "saved_edits": reload_times, "seconds": seconds}
