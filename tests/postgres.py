"""A throwaway PostgreSQL on loopback. Import the `postgres` fixture, or use `Cluster` in a `with`."""

import itertools
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.programs import find_postgres, free_port, required


class Cluster:
    def __init__(self, programs=None):
        self.programs = Path(programs or required(find_postgres(), "PostgreSQL"))
        self.folder = Path(tempfile.mkdtemp(prefix="hearhere-postgres-"))
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self.numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        try:
            self.create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error):
        self.stop("immediate")
        shutil.rmtree(self.folder, ignore_errors=True)

    def create(self):
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        access = ["--username=hearhere", "--pwfile=password", "--auth=scram-sha-256"]
        self.run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            conf.write("unix_socket_directories = ''\nfsync = off\n")

    def start(self):
        self.run("pg_ctl", "start", "--wait", "--log=server.log")

    def stop(self, mode="fast"):
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self.run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def url(self, database="postgres"):
        return f"postgresql://hearhere:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The DATABASE_URL of a new, empty database."""
        name = f"school_{next(self.numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def run(self, program, *arguments):
        # A file and not a pipe, which the server would inherit and hold open.
        with tempfile.TemporaryFile("w+") as output:
            command = [self.programs / program, "--pgdata=data", *arguments]
            done = subprocess.run(command, cwd=self.folder, user=self.user, stdout=output, stderr=output)
            output.seek(0)
            if done.returncode:
                raise RuntimeError(f"{program} failed: {output.read()}")


@pytest.fixture(scope="module")
def postgres():
    """A running cluster. A test that stops it starts it again. Mark the test `postgres`."""
    with Cluster() as cluster:
        yield cluster
