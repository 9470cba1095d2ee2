import shutil

import pytest

from tests.faults.morning import Morning, enrol
from tests.postgres import postgres  # noqa: F401
from tests.servers import Server, new_server  # noqa: F401


@pytest.fixture(scope="session")
def enrolled(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("enrolled"))
    return server.data, enrol(server)


@pytest.fixture
def morning(new_server, enrolled):  # noqa: F811
    """On SQLite."""
    data, roll = enrolled
    server = new_server()
    shutil.copytree(data, server.data)
    return Morning(server.start(), roll)


@pytest.fixture
def morning_on_postgres(new_server, postgres):  # noqa: F811
    def start(*options):
        server = new_server(DATABASE_URL=postgres.new_database())
        roll = enrol(server)
        return Morning(server.start(*options), roll)

    return start
