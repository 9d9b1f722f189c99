import pytest

from tests.support.browser import chromium, new_page
from tests.support.servers import GOLDFISH, running


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with running([*GOLDFISH, "serve"], tmp_path_factory.mktemp("course")) as server:
        yield server


@pytest.fixture
def page(browser):
    """Whatever the test does, the page must log no error and ask nothing of another machine."""
    page = new_page(browser)
    yield page
    problems = list(page.problems)
    page.goto("about:blank")
    page.context.close()
    assert problems == []
