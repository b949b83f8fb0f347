import pytest

from tests.live import Server
from tests.phones import browsers
from tests.phones.phone import Phone


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session", params=["webkit", "firefox"])
def driver(request):
    with getattr(browsers, request.param)() as driver:
        yield driver


@pytest.fixture
def phone(driver, request):
    """A fault on its page fails the test. Its last page is kept as HTML, since a screenshot can hang WebKitGTK."""
    phone = Phone(driver)
    yield phone
    (results := request.config.rootpath / "test-results").mkdir(exist_ok=True)
    (results / f"{request.node.name}.html").write_text(driver.page_source, encoding="utf-8")
    faults = phone.faults
    driver.delete_all_cookies()
    assert faults == []
