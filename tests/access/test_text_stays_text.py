"""Users' text in live screens, files and headers. `check_response` looks at every other page."""

import csv
import io
import re
from html import unescape

import pytest
from django.conf import settings
from openpyxl import load_workbook

from classroom.play.lessons import (
    lobby,
)
from tests.access.asking import Ask, IdOf, send, undone
from tests.access.checks import Page
from tests.access.table import OWNER
from tests.access.test_odd_input import ODD
from tests.access.world import MARKUP, marked
from tests.lessons import Lesson

SPREADSHEETS = [
    *(
        Ask("POST", "progress:export", OWNER, {"file": name})
        for name in ("students", "attempts", "gradebook")
    ),
    *(
        Ask("GET", "library:export", OWNER, path={"deck_id": IdOf(n)})
        for n in ("deck", "cues", "signals", "words")
    ),
]
WORKBOOK = Ask("POST", "progress:export", OWNER, {"file": "workbook"})
RECORDS = [Ask("POST", route, OWNER) for route in ("ops:export_student", "ops:export_class")]
# A drawing's namespace and a font's licence are never fetched.
NOT_FETCHED = {"www.w3.org", "scripts.sil.org"}


@pytest.mark.parametrize("html", ["<p>%s</p>", '<p title="%s">', "<p title='%s'>"])
def test_the_check_sees_text_that_was_not_escaped(html):
    assert Page(html % MARKUP).faults


@pytest.mark.parametrize(
    "route", ["rosters:students", "progress:class_report", "play:dashboard", "library:deck"]
)
def test_markup_is_shown_as_it_was_typed(world, route):
    assert MARKUP in unescape(send(world, "teacher", Ask("GET", route, OWNER)).text)


@pytest.mark.parametrize("ask", SPREADSHEETS, ids=str)
def test_no_csv_cell_is_a_formula(world, ask):
    rows = csv.reader(io.StringIO(send(world, "teacher", ask).content.decode("utf-8-sig")))
    cells = [cell for row in rows for cell in row]
    assert any(MARKUP in cell for cell in cells)
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_no_workbook_cell_is_a_formula(world):
    book = load_workbook(io.BytesIO(send(world, "teacher", WORKBOOK).content))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert world.ours.text("typed") in [cell.value for cell in cells]
    assert [cell.value for cell in cells if cell.data_type == "f"] == []


@pytest.mark.parametrize("ask", [*SPREADSHEETS, WORKBOOK, *RECORDS], ids=str)
def test_a_download_has_a_plain_name(world, ask):
    header = send(world, "teacher", ask)["Content-Disposition"]
    assert re.fullmatch(r'attachment; filename="\w[\w-]*\.(csv|xlsx|json)"', header)


@pytest.mark.parametrize("game", ["pair", "alien"])
def test_every_step_of_a_game_keeps_text_as_text_and_takes_odd_moves(world, game):
    ours = world.ours
    cards = {deck.kind: deck.cards() for deck in (ours.deck, ours.cues, ours.signals)}
    students = [ours.student, ours.classmate, ours.third]
    lesson = Lesson(ours.school_class, game, students, start=False, cards=cards, tips=True)
    seen, tried = [], set()

    def look():
        screens = [lesson.screen(student) for student in students]
        screens += [lesson.screen(lesson.teacher, kind) for kind in ("dashboard", "projector")]
        screens += [lesson.screen(lesson.teacher, "table", pk) for pk in lesson.snapshot.table_ids]
        assert Page("".join(screens)).faults == []
        seen.append(unescape("".join(screens)))

    look()
    lobby.start(lesson.session)
    lesson.control("last_round")
    while not (table := lesson.table()).summary.over:
        look()
        if not table.step.waits:
            lesson.at_table(table.id, "move_on", step=table.step.key)
            continue
        student = lesson.at_seat(min(table.step.waits))
        move = lesson.likely_move(student)
        if move["kind"] not in tried:
            tried.add(move["kind"])
            try_odd_moves(lesson, student, move)
        typed = {name: marked("typed") for name in ("word", "typed") if name in move}
        if not typed or lesson.send(student, move | typed).status_code != 204:
            assert lesson.send(student, move).status_code == 204
    for number in range(len(lesson.snapshot.slides) + 1)[:3]:
        assert lesson.control("slide", number=number).status_code == 204
        look()
    assert all(MARKUP in screens for screens in seen)


def try_odd_moves(lesson, student, move):
    for name in move.keys() - {"table", "step", "id", "kind"}:
        for value in ODD:
            with undone():
                sent = {field: text for field, text in (move | {name: value}).items() if text is not None}
                assert lesson.send(student, sent).status_code in (204, 422), (name, value)


def test_no_template_or_static_file_names_another_host():
    address = re.compile(r"""(?:\b(?:https?|wss?):|["'(=]\s*)//([\w-]+(?:\.[\w-]+)+)""")
    files = [*(settings.RESOURCES / "templates").rglob("*.*"), *(settings.PACKAGE / "static").rglob("*.*")]
    texts = [(file.name, file.read_text(encoding="utf-8")) for file in files if file.suffix != ".woff2"]
    named = {(name, host) for name, text in texts for host in address.findall(text)}
    assert ("logo.svg", "www.w3.org") in named
    assert [one for one in named if one[1] not in NOT_FETCHED] == []
