"""The real `ndt serve` as a process on loopback, and small clients for it. Nothing here imports Django."""

import hashlib
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from tests import migrated

PATIENCE = 120
"""Seconds after which something has hung. No test measures time."""


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def _database_for(folder, beside):
    """When the suite runs on PostgreSQL, so do its servers: each folder has a database."""
    import psycopg

    name = f"test_{hashlib.sha256(bytes(folder)).hexdigest()[:16]}"
    with psycopg.connect(beside, autocommit=True) as connection, suppress(psycopg.errors.DuplicateDatabase):
        connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(beside)._replace(path=f"/{name}").geturl()


class Server:
    tls = None

    def __init__(self, folder, *flags, env=None, command=(sys.executable, "-m", "ndt_server"), first_start=False):
        """Unless it is to be a true `first_start`, a server with no data folder is given a migrated database."""
        self._first_start, self._beside = first_start, None
        self.folder, self.flags, self.command, self.port = folder, flags, command, 0
        self.data_dir, self._log = folder / "data", folder / "output.txt"
        ours = ("NDT_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        # Tests are many people at one address.
        self.env = {**inherited, "PYTHONUNBUFFERED": "1", "NDT_RATE_SCALE": "1000", "NDT_BACKUPS": "0", **(env or {})}
        if (suites := os.environ.get("DATABASE_URL")) and "DATABASE_URL" not in self.env:
            self.env["DATABASE_URL"], self._beside = _database_for(folder, beside=suites), suites
        self._owner = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def records(self):
        """What it has logged since it last started."""
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{") and line.endswith("}")]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.port}/graphql"

    def start(self):
        """Started again, it has the same port and data."""
        if not self._first_start and not self.data_dir.exists():
            if self._beside:
                migrated.remake_on_postgresql(self.env["DATABASE_URL"], self._beside)
            elif not self.env.get("DATABASE_URL"):
                migrated.put_sqlite_in(self.data_dir)
        arguments = ["serve", f"--port={self.port}", f"--data-dir={self.data_dir}", *self.flags]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments], cwd=self.folder, env=self.env, stdout=log, stderr=subprocess.STDOUT
            )

        def listening():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)

        try:
            self.port = int(until(listening, "the server to start")[1])
            httpx.get(f"{self.url.rstrip('/')}/healthz", timeout=PATIENCE, trust_env=False).raise_for_status()
        except BaseException:
            self.stop(kill=True)
            raise
        return self

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(PATIENCE)

    def ndt(self, *arguments, answer=""):
        """Run another `ndt` command on this server's data."""
        command = [*self.command, *arguments, f"--data-dir={self.data_dir}"]
        return subprocess.run(
            command, cwd=self.folder, env=self.env, input=answer, capture_output=True, text=True, timeout=PATIENCE
        )

    def python(self, code):
        """Run that code with Django set up on this server's data, and return what it prints."""
        env = {**self.env, "NDT_DATA_DIR": str(self.data_dir), "DJANGO_SETTINGS_MODULE": "ndt_server.settings"}
        command = [sys.executable, "-c", f"import django; django.setup(); {code}"]
        return subprocess.check_output(command, env=env, text=True, timeout=PATIENCE)

    @property
    def owner(self):
        if self._owner is None:
            self._owner = Client(self)
            self._owner.move("redeemLink", secret=secret_in(self.output))
        return self._owner

    def campaign(self, ruleset="TOURISTS"):
        """A new campaign whose GM is the owner: its id, and its invite code."""
        made = self.owner.move(
            "createCampaign", "campaign { id inviteCode }", name="Test", ruleset=ruleset, displayName="Gail"
        )
        return made["campaign"]["id"], made["campaign"]["inviteCode"]

    def guest(self, invite_code, name="Ann"):
        client = Client(self)
        joined = client.move("joinCampaign", "campaign { seat { id } }", inviteCode=invite_code, displayName=name)
        client.seat_id = joined["campaign"]["seat"]["id"]
        return client


def secret_in(output):
    return re.search(r"#/link/(\S+)", output)[1]


def mutation(name, selection=""):
    input_type = f"{name[0].upper()}{name[1:]}Input!"
    payload = f"{{ errors {{ code message }} {selection} }}"
    return f"mutation($input: {input_type}) {{ payload: {name}(input: $input) {payload} }}"


class Client:
    """Keeps cookies and sends the CSRF token, as the web app does."""

    def __init__(self, server, token=None):
        self.server = server
        self.bearer = {"Authorization": f"Bearer {token}"} if token else {}
        self.http = httpx.Client(
            base_url=server.url, headers=self.bearer, timeout=PATIENCE, trust_env=False, verify=server.tls or False
        )

    def post(self, query, variables=None, headers=None):
        if headers is None:
            headers = {"X-CSRFToken": self.http.cookies.get("csrftoken", "")}
        return self.http.post("/graphql", json={"query": query, "variables": variables}, headers=headers)

    def query(self, query, **variables):
        answer = self.post(query, variables).json()
        assert "errors" not in answer, answer
        return answer["data"]

    def move(self, name, selection="", /, **given):
        payload = self.query(mutation(name, selection), input=given)["payload"]
        assert payload["errors"] == [], payload["errors"]
        return payload

    def token(self, campaign_id, access="PLAY"):
        """The secret of a new token for this client's seat."""
        return self.move("createApiToken", "secret", campaignId=campaign_id, name="Test", access=access)["secret"]

    @contextmanager
    def socket(self, origin=..., payload=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        with connect(
            self.server.socket_url,
            subprotocols=["graphql-transport-ws"],
            origin=self.server.url if origin is ... else origin,
            additional_headers={"Cookie": cookies} if cookies else {},
            open_timeout=PATIENCE,
            proxy=None,
            ssl=self.server.tls,
        ) as connection:
            yield Socket(connection, payload or self.bearer)


class Socket:
    """Speaks graphql-transport-ws."""

    def __init__(self, connection, payload):
        self.connection, self._ids, self._unread = connection, count(1), []
        connection.send(json.dumps({"type": "connection_init", "payload": payload or {}}))
        assert json.loads(connection.recv(PATIENCE))["type"] == "connection_ack"

    def subscribe(self, query, **variables):
        operation = str(next(self._ids))
        message = {"id": operation, "type": "subscribe", "payload": {"query": query, "variables": variables}}
        self.connection.send(json.dumps(message))
        return operation

    def message(self, operation):
        while not (found := [message for message in self._unread if message.get("id") == operation]):
            self._unread.append(json.loads(self.connection.recv(PATIENCE)))
        self._unread.remove(found[0])
        return found[0]

    def next(self, operation):
        """The value of the operation's one field in its next result."""
        message = self.message(operation)
        assert message["type"] == "next", message
        assert not message["payload"].get("errors"), message
        return next(iter(message["payload"]["data"].values()))

    def error_code(self, operation):
        """The code that the operation's next message fails with."""
        message = self.message(operation)
        errors = message["payload"] if message["type"] == "error" else message["payload"]["errors"]
        return errors[0]["extensions"]["code"]
