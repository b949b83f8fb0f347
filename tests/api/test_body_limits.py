"""A long body is refused from its headers, or as soon as it passes its route's limit. Requests go through ASGI."""

import asyncio
import errno
import json
import re
import tempfile
from functools import cache
from itertools import repeat

import pytest
from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.asgi import get_asgi_application

from games.api.transport.bodies import checking_bodies
from games.core.images import MEGABYTE
from tests.harness.pictures import picture_file

pytestmark = pytest.mark.django_db(transaction=True)

UPLOADS = {
    "/pictures/": "PICTURE_TOO_HEAVY",
    "/pictures/uvtt": "MAP_FILE_TOO_HEAVY",
    "/files/characters/": "CHARACTER_FILE_TOO_HEAVY",
    "/files/characters/preview": "CHARACTER_FILE_TOO_HEAVY",
    "/files/campaign/import": "FILE_TOO_HEAVY",
    "/files/deck/import": "FILE_TOO_HEAVY",
    "/admin/import/": "FILE_TOO_HEAVY",
    "/admin/games/map/add/": "FILE_TOO_HEAVY",
}


@cache
def application():
    return checking_bodies(get_asgi_application())


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def post(path, sitter=None, length=None, chunks=(), content_type="multipart/form-data; boundary=b"):
    """The answer's status and code, and how many bytes of the body were read."""
    headers = {"host": "testserver", "content-type": content_type}
    headers |= {"content-length": str(length)} if length else {"transfer-encoding": "chunked"}
    if sitter:
        session = f"{settings.SESSION_COOKIE_NAME}={sitter.person.session.session_key}"
        headers |= {"cookie": f"{session}; {settings.CSRF_COOKIE_NAME}={'a' * 32}", "x-csrftoken": "a" * 32}
    scope = {
        "type": "http",
        "method": "POST",
        "path": path,
        "query_string": f"campaignId={sitter.table.id}".encode() if sitter else b"campaignId=a",
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    chunks, read, sent = iter(chunks), [], []

    async def receive():
        if read and not read[-1]:
            await asyncio.Future()
        read.append(len(chunk := next(chunks, b"")))
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    async def send(message):
        sent.append(message)

    async_to_sync(application())(scope, receive, send)
    (start,) = (message for message in sent if message["type"] == "http.response.start")
    body = b"".join(message.get("body", b"") for message in sent).decode()
    code = re.search(r'"code": "(\w+)"|\(([A-Z_]+)\)</p>', body)
    return start["status"], code[code.lastindex] if code else json.loads(body)["errors"], sum(read)


def endless():
    return repeat(bytes(MEGABYTE), 200)


def test_each_upload_asks_who_is_sending_and_how_much_before_it_reads(table):
    for path, too_heavy in UPLOADS.items():
        assert post(path, length=20 * MEGABYTE, chunks=endless()) == (401, "NOT_SIGNED_IN", 0), path
        assert post(path, table.gm, 3000 * MEGABYTE, endless()) == (413, too_heavy, 0), path
    for path, code in (("/files/campaign/import", "MAY_NOT_CREATE"), ("/files/deck/import", "GM_ONLY")):
        assert post(path, table.ann, 20 * MEGABYTE, endless()) == (403, code, 0)
    assert post("/admin/import/", table.ann, 20 * MEGABYTE, endless()) == (403, "GM_ONLY", 0)


def test_no_other_route_takes_a_long_body():
    for path in ("/", "/graphql", "/healthz", "/admin/login/", "/files/story.md"):
        assert post(path, length=60 * MEGABYTE, chunks=endless()) == (413, "REQUEST_TOO_LARGE", 0), path
    assert post("/files/nothing", length=60 * MEGABYTE, chunks=endless()) == (404, "NO_SUCH_FILE", 0)


def test_a_body_that_does_not_state_its_length_is_stopped_just_past_the_limit(table):
    assert post("/graphql", chunks=endless()) == (413, "REQUEST_TOO_LARGE", 2 * MEGABYTE)
    assert post("/files/campaign/import", chunks=endless()) == (401, "NOT_SIGNED_IN", 2 * MEGABYTE)
    assert post("/pictures/", table.gm, chunks=endless()) == (413, "PICTURE_TOO_HEAVY", 51 * MEGABYTE)


def test_a_long_upload_that_is_allowed_arrives_whole(table):
    picture = picture_file() + bytes(3 * MEGABYTE)
    form = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n' + picture + b"\r\n--b--\r\n"
    assert post("/pictures/", table.gm, len(form), [form]) == (200, [], len(form))
    assert post("/pictures/", table.gm, chunks=[picture], content_type="image/png") == (200, [], len(picture))


def test_a_body_that_does_not_fit_on_the_disk_is_refused_with_a_code(table, monkeypatch):
    def full(self):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", full)
    assert post("/pictures/", table.gm, 20 * MEGABYTE, endless())[:2] == (507, "DISK_FULL")
