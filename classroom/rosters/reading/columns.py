"""Works out which columns of a roster hold names and ids, and keeps the others out of sight."""

import re
from collections.abc import Sequence
from itertools import pairwise

from classroom.rosters.reading.headings import find, names_a_secret
from classroom.rosters.reading.labels import is_label, is_surely_label
from classroom.rosters.reading.name_words import could_start_with_first_name, share, starts_with_first_name
from classroom.rosters.reading.names import (
    COMPACT_DATE,
    DATE,
    clean,
    looks_like_name,
    split_id,
    without_private_details,
)
from decks.reading.cells import excerpt, heading_key
from decks.reading.results import Column
from decks.reading.tables import Table
from decks.translation import gettext_noop

ROLES = {
    "": gettext_noop("Ignore"),
    "first": gettext_noop("First name"),
    "last": gettext_noop("Last name"),
    "name": gettext_noop("Full name"),
    "id": gettext_noop("Student ID"),
}
HIDDEN = "•••"


def is_secret(table: Table, index: int) -> bool:
    values = table.values(index)
    dated = sum(DATE.fullmatch(value[:30].partition("T")[0]) is not None for value in values)
    return names_a_secret(table.heading(index)) or dated > len(values) / 2


def guess_roles(table: Table) -> list[str]:
    roles = [""] * table.width
    for role, index in (_by_heading(table) if table.headings else _by_content(table)).items():
        roles[index] = role
    return roles


def _by_heading(table: Table) -> dict[str, int]:
    places: dict[str, int] = {}
    for role in ("first", "last", "name", "id"):
        found = [at for at in find(table.headings, role) if table.values(at, most=len(table.rows))]
        if role == "name":
            # A column headed "Student" may hold numbers.
            found = [at for at in found if any(clean(value)[:1].isalpha() for value in table.values(at))]
        if found := [at for at in found if at not in places.values() and not is_secret(table, at)]:
            places[role] = found[0]
    if "name" in places and ("first" in places or "last" in places):
        name = places.pop("name")
        values = table.values(name)
        if "first" not in places or "last" not in places:
            # "Name, Surname" and "Name, Vorname" are two halves. "Name, Known as" is a whole and a part.
            part = "last" if "last" in places else "first"
            if sum(" " in value for value in values) > len(values) / 2:
                del places[part]
                places["name"] = name
            else:
                places["first" if part == "last" else "last"] = name
    if "last" in places and "first" not in places and heading_key(table.heading(places["last"])) == "nom":
        places["name"] = places.pop("last")
    return places


def _by_content(table: Table) -> dict[str, int]:
    filled = [at for at in range(table.width) if table.values(at) and not is_secret(table, at)]
    names = [at for at in filled if _holds_names(table.values(at))]
    if not names:
        return {}
    while len(names) > 1 and _holds_groups(table.values(names[0])):
        names.pop(0)
    first = table.values(names[0])
    second = table.values(names[1]) if len(names) > 1 and names[1] == names[0] + 1 else []
    commas = any(row.joint == ", " for row in table.rows)
    if not second or _is_whole_name(first, second, commas):
        places = {"name": names[0]}
    elif commas:
        places = {"last": names[0], "first": names[1]}
    elif names[0] + 2 in names and _holds_middle_names(first, second, table.values(names[0] + 2)):
        places = {"first": names[0], "last": names[2]}
    else:
        places = {"first": names[0], "last": names[1]}
    others = [at for at in filled if at not in places.values() and not _is_counter(table.values(at))]
    # A number after a username may be a PIN, so an id has to come first among the other columns.
    if others and _holds_ids(table.values(others[0])):
        places["id"] = others[0]
    return places


def _is_whole_name(first: list[str], second: list[str], commas: bool) -> bool:
    """Whether the first column is a name by itself, and the second a class, a username or the like."""
    if all(map(str.islower, second)) and not all(map(str.islower, first)):
        return True
    if len(second) > 2 and set(second) <= {"M", "F", "Male", "Female", "Boy", "Girl"}:
        return True
    if sum(" " in value or "," in value for value in first) <= 0.8 * len(first):
        return False
    if share(is_label, second) > 0.8 or share(could_start_with_first_name, first) >= 0.5 <= share(
        _is_full, second
    ):
        return True
    repeating = len(set(second)) < len(second) / 2
    return repeating or "," in first[0] or (len(first) > 2 and not commas and " " not in "".join(second))


def _is_full(name: str) -> bool:
    return " " in name and could_start_with_first_name(name)


def _holds_groups(values: Sequence[str]) -> bool:
    repeating = len(set(values)) <= len(values) / 2
    return share(is_surely_label, values) > 0.7 or (repeating and share(is_label, values) > 0.7)


def _holds_middle_names(before: Sequence[str], values: Sequence[str], after: Sequence[str]) -> bool:
    first_names = min(share(could_start_with_first_name, column) for column in (before, values)) > 0.5
    return first_names and len(set(after)) > len(after) / 2 and share(starts_with_first_name, after) < 0.25


def _holds_names(values: Sequence[str]) -> bool:
    names = [split_id(clean(value))[0] for value in dict.fromkeys(values)]
    # Lines that hold only an email address may alternate with the names.
    return share(looks_like_name, [name for name in names if name]) > 0.5 and share(bool, names) > 0.3


def _is_counter(values: Sequence[str]) -> bool:
    numbers = [value.rstrip(".)") for value in values]
    if not all(re.fullmatch(r"[0-9]{1,2}|[1-9][0-9]{2}", number) for number in numbers):
        return False
    return int(numbers[0]) < 2 and all(int(a) < int(b) for a, b in pairwise(numbers))


def _holds_ids(values: Sequence[str]) -> bool:
    if all(map(COMPACT_DATE.fullmatch, values)) or len(set(values)) < 0.9 * len(values):
        return False
    return all(re.fullmatch(r"[A-Z]{0,3}-?\d{3,}[A-Z]?", value) for value in values)


def describe(table: Table, roles: Sequence[str], guessed: Sequence[str]) -> list[Column]:
    """The columns for the picker. A column shows its values only if they are plainly names or ids."""
    columns = []
    for at, role in enumerate(roles):
        values = table.values(at)[:3]
        named = bool(table.headings) and all(looks_like_name(value) and value.istitle() for value in values)
        if is_secret(table, at) or not (guessed[at] or named):
            values = [HIDDEN] * len(values)
        elif guessed[at] != "id":
            values = [shown_name(clean(value)) for value in values]
        columns.append(Column(table.label(at), tuple(map(excerpt, values)), role))
    return columns if table.width > 1 or table.headings else []


def shown_name(cell: str) -> str:
    """A name's cell with every word hidden that could be a date or a password."""
    return " ".join(
        HIDDEN if re.search(r"\d.*\d.*\d|[^\W\d]{3}\d|[!#$%*_]\w|\w[!#$%*_]", word[:80]) else word
        for word in without_private_details(cell).split()
    )
