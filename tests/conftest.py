import os

# Builds fork their workers, and an OpenMP thread pool started by an earlier test would deadlock them.
os.environ["OMP_NUM_THREADS"] = "1"

import pytest
from filelock import FileLock
from hypothesis import settings

from browser_helpers import PHONE, collect_browser_errors, serve_directory
from courses import REPOSITORY, Site, TinyCourse, build_site
from mkdocs_mlcalc.chromium import QUIET_FLAGS, find_chromium

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LAST_CHAPTER"] = "99"  # the tests cover the chapters that are held back too


@pytest.fixture
def course(tmp_path):
    return TinyCourse(tmp_path / "course")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real course, built once and shared by all xdist workers."""
    shared = tmp_path_factory.getbasetemp()
    directory = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "real-site"
    with FileLock(directory.with_suffix(".lock")):
        if not (directory / "index.html").exists():
            errors = build_site(REPOSITORY, directory)
            assert not errors, "\n".join(errors)
    return Site(directory)


@pytest.fixture(scope="session")
def site_url(site):
    with serve_directory(site.directory) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=90_000)  # as for actions: Python can start slowly on a busy machine

    path = find_chromium()
    assert path, "The browser tests need Chromium. Run scripts/chromium.py, or set CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)


@pytest.fixture
def open_page(browser):
    """Opens a URL, on a phone by default. Any browser error fails the test at teardown."""
    contexts = []

    def open_url(url, device=PHONE, **options):
        context = browser.new_context(**device, **options)
        context.set_default_timeout(90_000)
        context.browser_errors = collect_browser_errors(context)
        contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_url
    browser_errors = [line for context in contexts for line in context.browser_errors]
    for context in contexts:
        context.close()
    assert not browser_errors
