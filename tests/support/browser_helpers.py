"""Serve a built site under a sub-path, and collect a browser's errors."""

import gzip
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from courses import REPOSITORY

AXE_SCRIPT = REPOSITORY / "plugins/mkdocs_mlcalc/web/node_modules/axe-core/axe.min.js"
BUILD_URL = "http://localhost:8000/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@contextmanager
def serve_directory(directory, *, compressed=False):
    """Yield the site's URL, which ends in /course/. With `compressed`, text is gzipped."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args):
            super().__init__(*args, directory=directory)

        def translate_path(self, path):
            is_in_site = path.startswith("/course/")
            return super().translate_path(
                path.removeprefix("/course") if is_in_site else "/outside"
            )

        def do_GET(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if self.path.endswith("/") else path
            if path.name == "sitemap.xml":  # instant navigation follows only the URLs in it
                self.send_body(path, path.read_text().replace(BUILD_URL, url).encode())
            elif compressed and path.suffix in (".html", ".css", ".js", ".json") and path.exists():
                self.send_body(
                    path, gzip.compress(path.read_bytes(), 6), ("Content-Encoding", "gzip")
                )
            else:
                super().do_GET()

        def send_body(self, path, body, *headers):
            self.send_response(200)
            for header in [("Content-Type", self.guess_type(path)), *headers]:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    url = f"http://127.0.0.1:{server.server_port}/course/"
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield url
    finally:
        server.shutdown()
        server.server_close()


def collect_browser_errors(context):
    """Return a live list of console errors and requests to other hosts. Tests may clear it."""
    browser_errors = []

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            browser_errors.append(f"request to {request.url}")

    context.on("request", on_request)
    context.on("weberror", lambda error: browser_errors.append(str(error.error)))
    context.on(
        "console",
        lambda message: (
            message.type == "error" and browser_errors.append(f"{message.text} {message.location}")
        ),
    )
    return browser_errors


def find_accessibility_violations(
    page, rules=("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa")
):
    """Run axe-core with `rules`, which are tags or rule ids. The default is WCAG 2.2 AA."""
    page.add_script_tag(path=AXE_SCRIPT)
    script = "runOnly => axe.run({runOnly, resultTypes: ['violations']}).then(r => r.violations)"
    violations = page.evaluate(script, list(rules))
    return [
        f"{violation['id']}: {node['html'][:200]}"
        for violation in violations
        for node in violation["nodes"]
    ]
