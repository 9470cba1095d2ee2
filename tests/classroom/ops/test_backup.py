import json
import os
import sys
import zipfile
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from django.db import models

from classroom.ops.archive import layout
from games.registry import GAMES
from tests.classroom.ops.installations import (
    GO_BACK_A_VERSION,
    GO_FORWARD_A_VERSION,
    contents,
    first_card,
    refusal,
)
from tests.servers import Server
from tests.visitor import Visitor

ADD_STUDENT = """
from classroom.rosters.models import SchoolClass
print(SchoolClass.objects.get().students.create(first="Zoë ’\\"\\\\ 雪", name="Zoë").pk)
"""


@pytest.fixture(scope="module")
def original(sample_folder):
    return contents(Server(sample_folder))


@pytest.fixture
def restored(new_installation, sample_backup):
    server = new_installation()
    done = server.run("restore", sample_backup)
    assert done.returncode == 0, done.stderr
    return server


def altered(backup, file, name, change):
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(file, "w") as copy:
        for member in source.namelist():
            copy.writestr(member, change(source.read(member)) if member == name else source.read(member))
    return file


def test_everything_comes_back_and_cards_still_work(restored, original, sample_folder):
    assert len(original["progress.Attempt"]) > 1000
    assert any("." in row["started_at"] for row in original["progress.Activity"]), "no microseconds to keep"
    assert contents(restored) == original

    student = Visitor(restored.start().url)
    student.scan_card(first_card(Server(sample_folder)))
    assert "Acorn" in student.get("/privacy/").text
    assert "stop it first" in refusal(restored.run("restore", sample_folder / "sample.zip"))


def test_new_rows_get_new_ids_and_go_back_into_sqlite(restored, original, new_server):
    assert int(restored.python(ADD_STUDENT)) == len(original["rosters.Student"]) + 1
    assert restored.run("backup", "later.zip").returncode == 0
    laptop = new_server()
    assert laptop.run("restore", restored.folder / "later.zip").returncode == 0
    assert contents(laptop) == contents(restored)


def test_games_in_progress_come_back(school, new_installation):
    school.python("""
from django.urls import reverse
from classroom.rosters.models import Student
from games.registry import GAMES
from tests.clients import client_for
for game in GAMES:
    client_for(Student.objects.first()).post(reverse("play:alone", args=[game]))
""")
    school.run("backup", "playing.zip")
    server = new_installation()
    assert server.run("restore", school.folder / "playing.zip").returncode == 0
    playing = contents(school)
    assert len(playing["play.SessionTable"]) == len(playing["games.DealtCards"]) == len(GAMES)
    assert contents(server) == playing


def test_the_data_that_a_restore_replaces_can_be_had_back(restored, original, sample_backup):
    restored.python(ADD_STUDENT)
    (restored.data / "secret-key").write_text("another key " * 5 + "!")
    before = contents(restored)
    done = restored.run("restore", sample_backup)
    assert contents(restored) == original
    (copy,) = (restored.data / "backups").iterdir()
    assert str(copy) in done.stdout
    restored.run("restore", copy)
    assert contents(restored) == before


def test_a_backup_is_one_moment_and_holds_up_no_move(restored, original, new_server):
    restored.python("""
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from django.db import connections
from classroom.ops.archive import writing
from classroom.progress.models import Attempt

def play():
    Attempt.objects.latest("pk").delete()
    connections.close_all()

def write_table_while_playing(*arguments, write_table=writing.write_table):
    ThreadPoolExecutor().submit(play).result()
    return write_table(*arguments)

writing.write_table = write_table_while_playing
writing.write_backup(Path("busy.zip").absolute())
""")
    elsewhere = new_server()
    elsewhere.run("restore", restored.folder / "busy.zip")
    assert contents(elsewhere) == original
    assert len(contents(restored)["progress.Attempt"]) < len(original["progress.Attempt"])


def test_an_older_backup_is_loaded_as_it_was_and_then_migrated(school, new_installation):
    school.python(GO_BACK_A_VERSION)
    school.run("backup", "old.zip")
    with zipfile.ZipFile(school.folder / "old.zip") as backup:
        assert b'"Old"' in backup.read(layout.table_file("contenttypes.contenttype"))
    server = new_installation()
    assert server.run("restore", school.folder / "old.zip").returncode == 0
    assert contents(server)["contenttypes.ContentType"] == [{"id": 1, "app_label": "old", "model": "shape"}]
    assert server.run("purge").returncode == 0, "purge refuses a database that is not up to date"


def test_a_restore_that_fails_halfway_changes_nothing(restored, sample_backup, tmp_path):
    restored.python(ADD_STUDENT)
    (restored.data / "secret-key").write_text("another key " * 5)
    before = contents(restored)
    students = layout.table_file("rosters.student")
    for change in [
        lambda rows: rows.partition(b"\n")[2],
        lambda rows: rows.replace(b"[1,", b"[999,", 1),
        lambda rows: rows.replace(b"[1,", b'["one",', 1),
    ]:
        bad = altered(sample_backup, tmp_path / "bad.zip", students, change)
        assert refusal(restored.run("restore", bad)).startswith("Nothing was restored")
    assert contents(restored) == before
    assert list(restored.data.glob(".*")) == []


def test_files_that_cannot_be_restored_are_refused(school, sample_backup, original, tmp_path):
    whole = sample_backup.read_bytes()
    middle = len(whole) // 2
    for data in [b"", b"first,last\n", whole[:middle], whole[:middle] + bytes(50) + whole[middle + 50 :]]:
        (tmp_path / "bad.zip").write_bytes(data)
        assert "damaged" in refusal(school.run("restore", tmp_path / "bad.zip"))
    for future in [{"format": layout.FORMAT + 1, "tables": 0}, {"migrations": [["rosters", "9999_later"]]}]:

        def change(text, future=future):
            return json.dumps(json.loads(text) | future)

        newer = altered(sample_backup, tmp_path / "newer.zip", layout.MANIFEST, change)
        assert "newer version" in refusal(school.run("restore", newer))
    assert "missing.zip" in refusal(school.run("restore", "missing.zip"))
    assert contents(school) == original


@pytest.mark.parametrize("trouble", ["damaged", "newer"])
def test_a_sqlite_database_that_cannot_be_read_is_kept_and_replaced(school, sample_backup, original, trouble):
    database = school.data / "hearhere.sqlite3"
    if trouble == "damaged":
        database.write_bytes(b"scribble" * 1000)
    else:
        school.python(GO_FORWARD_A_VERSION)
    before = database.read_bytes()
    assert school.run("restore", sample_backup).returncode == 0
    assert contents(school) == original
    (kept,) = school.data.glob("backups/*/hearhere.sqlite3")
    assert kept.read_bytes() == before


def test_a_key_in_the_environment_must_be_the_backups(new_server, sample_backup, original):
    assert "no sign-in card" in refusal(
        new_server(HEARHERE_SECRET_KEY="k" * 50).run("restore", sample_backup)
    )
    assert new_server(HEARHERE_SECRET_KEY=original["key"]).run("restore", sample_backup).returncode == 0


def test_backup_replaces_only_a_backup(school, new_server):
    assert "is not a backup" in refusal(school.run("backup", school.data / "hearhere.sqlite3"))
    assert "is not a backup" in refusal(school.run("backup", school.data))
    assert "nowhere" in refusal(school.run("backup", "nowhere/backup.zip"))
    assert "nothing to back up" in refusal(new_server().run("backup", "empty.zip"))
    assert [school.run("backup", "nightly.zip").returncode for _ in range(2)] == [0, 0]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and modes")
def test_a_full_disk_leaves_the_last_backup_whole(school):
    file = school.folder / "nightly.zip"
    school.run("backup", file)
    last = file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, [{len(last) // 2}] * 2)"
    command = "from classroom.cli import main; raise SystemExit(main())"
    done = school.execute(sys.executable, "-c", f"{limit}; {command}", "backup", file)
    assert "nightly.zip cannot be used" in refusal(done)
    assert file.read_bytes() == last
    assert sorted(school.folder.iterdir()) == [school.data, file]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateTimeField(), datetime(2026, 3, 1, 9, 30, 5, 123456, UTC)),
        (models.DateField(), date(2026, 3, 1)),
        (models.TimeField(), time(9, 30, 5, 1)),
        (models.DurationField(), timedelta(days=-2, microseconds=7)),
        (models.BinaryField(), b"\0\xff"),
        (models.DecimalField(max_digits=5), Decimal("1.10")),
        (models.UUIDField(), UUID(int=5)),
    ],
)
def test_every_type_of_field_reads_back_exactly(field, value):
    assert field.to_python(layout.as_text(value)) == value
