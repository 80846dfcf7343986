import pytest

from browser_helpers import serve_directory
from practice_helpers import create_practice_course


@pytest.fixture(scope="session")
def practice_site(tmp_path_factory):
    return create_practice_course(tmp_path_factory.mktemp("practice") / "course").build()


@pytest.fixture(scope="session")
def practice_url(practice_site):
    with serve_directory(practice_site.directory) as url:
        yield url
