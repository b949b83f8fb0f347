"""Browser tests against the real server. They run in a process of their own: `pytest tests/e2e`."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import chromium
from tests.e2e.audit import Audit
from tests.e2e.people import PATIENCE_MS, Person, Table
from tests.e2e.server import Server

expect.set_options(timeout=PATIENCE_MS)


def pytest_addoption(parser):
    parser.addoption("--axe", action="store_true", help="have axe scan each new screen that any test meets")


@pytest.fixture(scope="session")
def audit(request):
    audit = Audit()
    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("--axe"):
            audit.watch(patch)
        yield audit


@pytest.fixture(scope="session")
def browser():
    with chromium.launched() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests, and open to anyone who would create a campaign. A test may restart it."""
    server = Server(tmp_path_factory.mktemp("server")).start()
    try:
        owner = Person(browser, server, "Owner")
        owner.mutate("redeemLink", secret=server.owner_link.rpartition("/")[2])
        owner.mutate("setServerPolicy", anyoneMayCreate=True)
        server.owner_cookies = owner.context.cookies()
        owner.context.close()
        yield server
    finally:
        server.stop()


@pytest.fixture
def empty_server(browser, tmp_path):
    """A server of this test's own, with no owner yet."""
    server = Server(tmp_path).start()
    yield server
    server.stop()


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    """Runs a test at both sizes."""
    return request.param


@pytest.fixture
def person(browser, audit, request):
    """Makes a stranger with a browser. A fault on any of their pages fails the test."""
    people = audit.people = []
    violations = audit.found = []
    failures_before = request.session.testsfailed

    def arrive(name, screen="laptop", theme="light", server=None, secure=False):
        people.append(Person(browser, server or request.getfixturevalue("server"), name, screen, theme, secure))
        return people[-1]

    yield arrive
    for each in people:
        if request.session.testsfailed > failures_before and not each.page.is_closed():
            each.screenshot(re.sub(r"\W+", "-", f"failed-{request.node.name}-{each.name}")[:150])
        each.context.close()
    assert not [f"{each.name}: {fault}" for each in people for fault in each.faults]
    assert not violations, "\n".join(violations)


@pytest.fixture
def new_table(person):
    """Seats a GM and players through the API. Their pages are blank until `open()`."""

    def seat(ruleset, players=("Ada", "Bo"), screen="laptop", theme="light", name="The Long Way Round"):
        gm = person("Gwen", screen, theme)
        code = gm.take_seat("createCampaign", name=name, ruleset=ruleset, displayName=gm.name)["inviteCode"]
        table = Table(gm, [person(player, screen, theme) for player in players], code)
        for player in table.players:
            player.take_seat("joinCampaign", inviteCode=code, displayName=player.name)
        return table

    return seat
