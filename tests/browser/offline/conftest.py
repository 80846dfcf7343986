import pytest

from offline_helpers import ReleaseServer, build_two_releases

# What a browser logs when the server is down, or no longer has a file of the previous release.
EXPECTED_ERRORS = ("Failed to load resource", "when fetching the script")


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    return build_two_releases(tmp_path_factory.mktemp("releases"))


@pytest.fixture
def server(releases):
    server = ReleaseServer(releases[0])
    yield server
    server.stop()


@pytest.fixture
def page(server, open_page):
    """The offline page of the first release, with an empty offline cache."""
    page = open_page(server.url + "offline/")
    yield page
    browser_errors = page.context.browser_errors
    browser_errors[:] = [
        line for line in browser_errors if not any(text in line for text in EXPECTED_ERRORS)
    ]
