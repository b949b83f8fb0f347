import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from ndt_server.cli import main
from ndt_server.cli.addresses import checked_url
from ndt_server.cli.serve import server_config
from tests.live import PATIENCE, Client, Server
from tests.services import free_port


@pytest.mark.parametrize(
    ("given", "missing"),
    [({}, "DATABASE_URL and REDIS_URL"), ({"DATABASE_URL": "x"}, "REDIS_URL"), ({"REDIS_URL": "x"}, "DATABASE_URL")],
)
def test_several_workers_need_postgresql_and_redis(given, missing):
    result = CliRunner().invoke(main, ["serve", "--workers=2"], env={"DATABASE_URL": "", "REDIS_URL": "", **given})
    assert result.exit_code == 1
    assert f"Set {missing}, or" in result.output


@pytest.mark.parametrize("url", ["table.example", "https://[::1", "https://table.example:port"])
def test_a_public_url_that_is_no_address_is_refused(url):
    with pytest.raises(click.BadParameter, match="give a whole address"):
        checked_url(None, None, url)


@pytest.mark.never_on_postgresql
def test_a_sqlite_file_has_one_server_which_sigterm_ends_cleanly(tmp_path):
    with Server(tmp_path, "--no-owner-link", env={"DATABASE_URL": ""}) as server:
        assert "Another NDT is using" in server.ndt("serve", "--port=0").stderr
        by_hand = [sys.executable, "-m", "uvicorn", "ndt_server.asgi:application", "--port=0"]
        env = {**server.env, "NDT_DATA_DIR": str(server.data_dir)}
        assert (
            "Another NDT is using"
            in subprocess.run(by_hand, env=env, capture_output=True, text=True, timeout=PATIENCE).stderr
        )

        with Client(server).socket() as socket:
            server.stop()
            with pytest.raises(ConnectionClosed) as closed:
                socket.connection.recv(PATIENCE)
    assert (server.process.returncode, closed.value.rcvd.code) == (0, 1012)
    assert [(record["level"], record["message"]) for record in server.records] == [
        ("INFO", "Serving"),
        ("INFO", "Stopped"),
    ]
    assert "#/link/" not in server.output


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("DATABASE_URL", "mysql://ndt:hunter2@127.0.0.1/ndt", "DATABASE_URL must look like"),
        ("DATABASE_URL", "postgres://ndt:hunter2@127.0.0.1:{port}/ndt", "the database at DATABASE_URL"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{port}/0", "Cannot use the Redis at REDIS_URL"),
        ("NDT_STORAGE", "no.such.Storage", "Cannot use the storage for pictures"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(tmp_path, name, value, said):
    result = Server(tmp_path, env={name: value.format(port=free_port())}).ndt("serve", "--port=0")
    assert result.returncode == 1
    assert said in result.stderr
    assert "hunter2" not in result.stderr
    assert "Traceback" not in result.stderr


def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    env = {
        **os.environ,
        "NDT_DATA_DIR": str(tmp_path),
        "NDT_PUBLIC_URL": "https://table.example",
        "NDT_HSTS_SUBDOMAINS": "1",
    }
    check = [sys.executable, "-m", "django", "check", "--deploy", "--settings=ndt_server.settings"]
    assert subprocess.check_output(check, env=env, text=True) == "System check identified no issues (0 silenced).\n"


def test_an_idle_connection_outlasts_the_two_minutes_for_which_caddy_may_reuse_it():
    assert server_config(workers=1).timeout_keep_alive > 120
