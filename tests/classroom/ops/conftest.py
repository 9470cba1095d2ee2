import shutil

import pytest

from tests.classroom.ops.installations import FILL
from tests.postgres import postgres  # noqa: F401
from tests.servers import Server, new_server  # noqa: F401


@pytest.fixture(scope="session")
def sample_folder(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("sample"))
    server.python(FILL)
    assert server.run("backup", "sample.zip").returncode == 0
    return server.folder


@pytest.fixture
def sample_backup(sample_folder):
    return sample_folder / "sample.zip"


@pytest.fixture
def school(new_server, sample_folder):  # noqa: F811
    """An installation on SQLite that holds the sample class. It is not running."""
    server = new_server()
    shutil.copytree(sample_folder / "data", server.data)
    return server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def new_installation(request, new_server):  # noqa: F811
    """Makes empty installations, on each kind of database in turn."""
    if request.param == "sqlite":
        return new_server
    cluster = request.getfixturevalue("postgres")
    return lambda: new_server(DATABASE_URL=cluster.new_database())
