"""A server that can be stopped and redeployed, and helpers for testing the offline cache."""

import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from browser_helpers import BUILD_URL
from practice_helpers import create_practice_course

WIDGETS_PAGE = '# Widgets\n\n{{ widget("tally", start=[3, 5, 10]) }}\n'
LONG_PAGE = "# Far down\n\n" + "A paragraph.\n\n" * 90 + '{{ widget("tally", start=[4, 6]) }}\n'


def build_two_releases(root):
    """Build two sites. The second changes a sentence, a question's prompt and widget code."""
    course = create_practice_course(root / "course")

    gallery = Path(__file__).with_name("gallery_widgets.py")
    course.write("figures/widgets/gallery.py", gallery.read_bytes())
    course.write("docs/offline.md", "# Study offline\n\n{{ offline() }}\n")
    course.write("docs/widgets.md", WIDGETS_PAGE)
    course.write("docs/far.md", LONG_PAGE)
    course.write("docs/manual/notes.md", "# For authors")
    first = shutil.copytree(course.build().directory, root / "first")
    course.replace("docs/second.md", "The lesson goes on.", "The lesson is new.")
    course.replace("docs/questions/first.yml", "The cost grows at", "The cost climbs at")
    course.replace("figures/widgets/gallery.py", "They add up to", "Their sum is")
    return first, shutil.copytree(course.build().directory, root / "second")


class ReleaseServer:
    """Serves `sites`, a directory for each sub-path, with the cache headers of GitHub Pages."""

    def __init__(self, directory):
        self.sites = {"course": directory}
        self.overrides = {}  # maps a path in the site to the directory that serves it instead
        self.requested_paths = []
        self.port = 0
        self.http_server = None
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/course/"

    def start(self):
        server = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                name, _, site_path = urlsplit(path).path[1:].partition("/")
                server.requested_paths.append(site_path)
                self.directory = server.overrides.get(site_path, server.sites.get(name, "/nowhere"))
                return super().translate_path(f"/{site_path}")

            def do_GET(self):
                del self.headers["If-Modified-Since"]  # two releases may have the same mtime
                if not self.path.endswith("sitemap.xml"):
                    return super().do_GET()
                sitemap = Path(self.translate_path(self.path)).read_text()
                self.send_response(200)
                self.end_headers()
                return self.wfile.write(sitemap.replace(BUILD_URL, server.url).encode())

            def send_response(self, code, message=None):
                super().send_response(code, message)
                self.send_header("Cache-Control", "max-age=600" if code == 200 else "no-store")

            def log_message(self, *_):
                pass

        self.http_server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.http_server.handle_error = lambda *_: None  # a browser may close the connection
        self.port = self.http_server.server_port
        threading.Thread(target=self.http_server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self.http_server:
            self.http_server.shutdown()
            self.http_server.server_close()
        self.http_server = None

    def deploy(self, directory):
        self.sites["course"] = directory
        self.requested_paths.clear()


def go_offline(server, page):
    """Also clears the HTTP cache, so that only the offline cache can respond."""
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def locate_offline_panel(page):
    return page.locator("ml-offline")


def click_button(page, text):
    page.get_by_role("button", name=text, exact=True).click()


def save_course(page, *, python=False):
    """Download the offline cache. `page` must be on the offline page."""
    if python:
        locate_offline_panel(page).get_by_role("checkbox").check()
    click_button(page, "Save the course")
    expect(locate_offline_panel(page)).to_contain_text("The course is saved", timeout=90_000)


def locate_update_prompt(page):
    return page.get_by_role("complementary", name="Update")


def accept_update(page):
    with page.expect_event("load"):
        click_button(page, "Update now")


def reopen_page(page):
    """Simulate returning to the tab, which triggers an update check."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def get_release_id(page):
    return page.locator("meta[name=ml-release]").get_attribute("content")


def list_cached_urls(page):
    """Return the URLs in every offline cache of this origin."""
    return page.evaluate("""async () => {
        const names = (await caches.keys()).filter((name) => name.startsWith("mlcalc-offline"));
        const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
        return lists.flat().map(({ url }) => url);
    }""")


def count_service_workers(page):
    return page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)")


def wait_until(page, predicate, timeout=30):
    """Poll `predicate`, waiting up to `timeout` seconds in total between the calls."""
    for _ in range(timeout * 10):
        if predicate():
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"`{predicate.__name__}` did not return True within timeout={timeout} s.")
