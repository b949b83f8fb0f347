"""Throw-away PostgreSQL, Redis and nginx on free loopback ports. Nothing here imports Django.

    with Postgres() as postgres, Redis() as redis:
        env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

`python -m tests.services COMMAND…` runs a command with a DATABASE_URL of its own.
"""

import itertools
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.live import PATIENCE, until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name):
    """Debian keeps PostgreSQL's programs off PATH, and nginx off that of ordinary users."""
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([*map(str, versions), os.environ["PATH"], "/usr/sbin"]))
    if not found:
        raise RuntimeError(
            f"This needs {name}. On Debian: apt-get install postgresql pgbouncer redis-server nginx-light"
        )
    return found


class Service:
    """Started again after `stop`, it has the same port and folder."""

    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        # Not under pytest's folder, which another user may not enter.
        self.folder = Path(tempfile.mkdtemp(prefix=f"ndt-{type(self).__name__.lower()}-"))
        self.port = free_port()
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def start(self):
        with (self.folder / "output.txt").open("a") as log:
            self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log)

        def ready():
            assert self.process.poll() is None, self.output
            return self.answers()

        until(ready, f"{type(self).__name__} to start")
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()


class Postgres(Service):
    """`stop` is a crash: nothing is written out, and the next start recovers from the write-ahead log."""

    stop_signal = signal.SIGQUIT

    def __init__(self, fsync=True):
        super().__init__()
        self.fsync, self._names = fsync, itertools.count(1)
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        initdb = [program("initdb"), "--no-sync", "--auth=trust", "--username=ndt", "--encoding=UTF8", "--locale=C"]
        subprocess.run([*initdb, "data"], cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def command(self):
        options = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"fsync={self.fsync}"]
        return [program("postgres"), "-D", "data", "-p", str(self.port), *(f"--{option}" for option in options)]

    def url(self, database="postgres"):
        return f"postgres://ndt@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """The URL of an empty one."""
        name = f"ndt{next(self._names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Service):
    """In transaction mode, and taking its server connections in turn, so that no client keeps one by luck."""

    stop_signal = signal.SIGKILL

    def __init__(self, postgres):
        super().__init__()
        self.postgres, self.user = postgres, postgres.user
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "users.txt").write_text('"ndt" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\npool_mode = transaction\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\nserver_round_robin = 1\n"
        )

    def command(self):
        return [program("pgbouncer"), "pgbouncer.ini"]

    def url_of(self, direct):
        return direct.replace(f":{self.postgres.port}/", f":{self.port}/")

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Service):
    """It keeps nothing over a restart."""

    stop_signal = signal.SIGKILL

    def command(self):
        return [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Nginx(Service):
    """deploy/nginx.conf, with this run's ports and a certificate of its own. Start it after `pass_to`."""

    def __init__(self, path=""):
        super().__init__()
        self.path, self.plain_port = path, free_port()
        self.origin = f"https://127.0.0.1:{self.port}"
        self.url, self.socket_url = f"{self.origin}{path}", f"wss://127.0.0.1:{self.port}{path}/graphql"
        make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", "/CN=ndt", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([program("openssl"), *make.split(), *names], cwd=self.folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def pass_to(self, port):
        site = (Path(__file__).parents[1] / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/table.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "https://table.example.org": self.origin,
            "location / ": f"location {self.path}/ ",
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch}\n{site} }}")
        return self

    def command(self):
        return [program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


if __name__ == "__main__":
    with Postgres(fsync=False) as postgres:
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.new_database()}).returncode)
