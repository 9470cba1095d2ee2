"""A file that is not Unicode is switched to its own encoding by the look of its words."""

import pytest

from classroom.rosters.reading import read_roster
from decks.reading import Unreadable, read_cards
from tests.decks.reading.test_command import run

LISTS = [
    ("cp1252", ["Zoë", "Müller", "Søren", "João", "Éloïse"]),
    ("cp1252", ["Zoë"]),
    ("mac_roman", ["Zoë", "García"]),
    ("mac_roman", ["José", "Chloé"]),
    ("cp850", ["Müller", "José"]),
    ("cp850", ["Ángel", "Tomás"]),
    ("cp1250", ["Łukasz", "Wałęsa"]),
    ("cp1250", ["José", "Dvořák"]),
    ("cp1254", ["Yağmur", "Barış"]),
    ("cp1251", ["потому", "друг", "люди", "школа", "учитель"]),
]
READERS = {
    "words": (lambda data, answers: read_cards("words", data, None, answers), lambda card: card.word),
    "roster": (lambda data, answers: read_roster(data, None, answers), lambda student: student.first),
}


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize(("encoding", "words"), LISTS)
def test_the_one_button_that_looks_right_reads_the_whole_file(kind, encoding, words):
    read, word_of = READERS[kind]
    data = "".join(f"{word}\n" for word in words).encode(encoding)
    try:
        reading = read(data, {})
    except Unreadable as refusal:
        reading = refusal.reading
    assert reading.choices
    if list(map(word_of, reading.items)) != words:
        [right] = [one for one in reading.choices if set(one.other_name.split(", ")) <= set(words)]
        reading = read(data, {right.key: right.other})
    assert list(map(word_of, reading.items)) == words


def test_utf_8_with_a_stray_byte_can_be_switched_back():
    reading = read_roster("Name,Note\nJosé Ruiz,".encode() + b"\x96\n")
    assert ("utf_8", "José") in [(one.other, one.other_name) for one in reading.choices]


def test_unicode_is_never_switched():
    reading = read_cards("words", "café".encode(), None, {"encoding": "cp850"})
    assert (reading.items[0].word, reading.choices) == ("café", [])


@pytest.mark.parametrize("name", ["José", "Ava"])
def test_a_sample_is_never_a_password(name):
    reading = read_roster(f"First name,Password\n{name},señorøæ\n".encode("cp1252"))
    assert reading.choices
    assert "orø" not in repr(reading.choices)


def test_control_characters_do_not_make_a_file_utf_16():
    assert [card.word for card in read_cards("words", b"cat\x01\ndog").items] == ["cat", "dog"]
    with pytest.raises(Unreadable, match="not text"):
        read_cards("words", b"\x01\x02\x03\x04")


def test_the_command_names_the_switch_and_takes_it(tmp_path, capsys):
    file = tmp_path / "class.txt"
    file.write_bytes("José\nChloé".encode("mac_roman"))
    run("roster", file)
    assert "José with --read encoding=mac_roman" in capsys.readouterr().err
    run("roster", file, "--read", "encoding=mac_roman")
    assert '"Chloé"' in capsys.readouterr().out
