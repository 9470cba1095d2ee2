"""Works out which columns of a roster hold names and ids, and keeps the others out of sight."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from classroom.rosters.reading.names import DATE, clean, looks_like_name
from decks.reading.cells import excerpt, heading_key
from decks.reading.results import Column
from decks.reading.tables import Table

ROLES = {"": "Ignore", "first": "First name", "last": "Last name", "name": "Full name", "id": "Student ID"}
HIDDEN = "•••"

_OWNER = r"(?:students?|pupils?|childs?|learners?|user)?"
_FIRST = r"(?:first(?:name)?s?|forenames?|givennames?|christianname|fname)"
_LAST = r"(?:last(?:name)?s?|surnames?|familyname|lname)"
SURNAME_FIRST = rf"{_OWNER}(?:name)?{_LAST}{_FIRST}(?:m|mi|middle)?"
# For each role, the headings in order of preference.
_HEADINGS = {
    "first": [
        rf"{_OWNER}{_FIRST}",
        rf"{_OWNER}(?:preferred|chosen){_FIRST}",
        rf"{_OWNER}legal{_FIRST}",
        r"prenom|vorname|voornaam|nombres?|nome|imie|fornamn",
        r"preferredname|chosenname|knownas|nickname",
    ],
    "last": [
        rf"{_OWNER}{_LAST}",
        rf"{_OWNER}(?:preferred|chosen){_LAST}",
        rf"{_OWNER}legal{_LAST}",
        r"nom|nomdefamille|nachname|familienname|achternaam|apellidos?|cognome|sobrenome|nazwisko|efternamn",
    ],
    "name": [
        rf"{_OWNER}(?:legal)?fullname|(?:students?|pupils?|childs?|learners?)names?",
        rf"{SURNAME_FIRST}|{_OWNER}(?:name)?{_FIRST}(?:and)?{_LAST}|sortablename",
        r"names?|nameof(?:student|pupil|child)|displayname|legalname|nombrecompleto",
        r"students?|pupils?|child|children|learners?",
    ],
    "id": [
        r"sisuserid|sourcedid|sisid|studentsisid",
        r"(?:student|pupil|learner)id(?:number)?|arbor(?:student)?id",
        r"(?:student|pupil|learner)(?:number|num|no)|idnumber|adno|adm(?:ission)?s?(?:number|no)",
        r"identifier|externalid|localid|misid",
        r"upn|uniquepupilnumber(?:upn)?|stateid|statestudent(?:id|number)|ssid",
        r"id|userid",
        r"uuid|databaseid",
    ],
    # These decide who is skipped, and are never kept.
    "role": [r"(?:user|primary|account|member)?roles?(?:name|1)?|(?:user|account|enrol+ment)?type"],
    "status": [r"(?:student|user|account|enrol+(?:ment)?)?status"],
    "enabled": [r"enabled(?:user)?|(?:is)?active|(?:is)?current|onroll"],
    "disabled": [r"suspended|deleted|(?:is)?leaver|left|inactive|withdrawn"],
    "leaving": [r"(?:leaving|leave|exit|withdrawal|enrol+mentend)date|dateofleaving|dateleft|dol"],
    "staff": [r"(?:teacher|staff|employee)(?:id|number|code)"],
    "other": [r"username|e?mail(?:address)?|password|dob|dateofbirth|gender|grade|class|section|school\w*id"],
}
_PATTERNS = {role: [re.compile(names) for names in ranks] for role, ranks in _HEADINGS.items()}
_SECRET = re.compile(
    r"pass(?:word|code|phrase|wort|e$|$)|pwd?$|pin(?:code|number)?$|secret|contrasena|kennwort|wachtwoord"
    r"|birth|dob|bday|born$|geburt|naissance|nacimiento"
)


def keys_of(heading: str) -> list[str]:
    """The whole heading, and both parts of Kolibri's "Full name (FULL_NAME)", whose first is translated."""
    parts = re.fullmatch(r"([^()]*)\(([^()]*)\)\s*", unicodedata.normalize("NFKC", heading[:100]))
    if not parts:
        return [heading_key(heading)]
    code = parts[2] if re.fullmatch(r"[A-Z_]+|[a-z]+_[a-z_]+", parts[2]) else ""
    return [heading_key(heading), heading_key(code), heading_key(parts[1])]


def find(headings: Sequence[str], role: str) -> list[int]:
    """The columns whose headings fit a role, best first."""
    keys = [keys_of(heading) for heading in headings]
    found = (at for names in _PATTERNS[role] for at, own in enumerate(keys) if any(map(names.fullmatch, own)))
    return list(dict.fromkeys(found))


def count_headings(cells: Sequence[str]) -> int:
    patterns = [names for ranks in _PATTERNS.values() for names in ranks]
    # Child and Grade are surnames too, so alone they make a heading only of a one-word row.
    known = [
        key for cell in cells[:100] for key in keys_of(cell)[-2:] if any(p.fullmatch(key) for p in patterns)
    ]
    if len(known) == 1 and known[0] in ("child", "grade", "left", "class") and sum(map(bool, cells)) > 1:
        return 0
    return len(known)


def is_secret(table: Table, index: int) -> bool:
    values = table.values(index)
    dated = sum(DATE.fullmatch(value[:30].partition("T")[0]) is not None for value in values)
    return any(map(_SECRET.search, keys_of(table.heading(index)))) or dated > len(values) / 2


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
            found = [at for at in found if _holds_names(table.values(at))]
        if role == "id":
            found = [at for at in found if not (_is_counter(table.values(at)) and table.heading(at) == "#")]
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
    names = [at for at in filled if _holds_names([clean(value) for value in table.values(at)])]
    if not names:
        return {}
    first = table.values(names[0])
    second = table.values(names[1]) if len(names) > 1 and names[1] == names[0] + 1 else []
    commas = any(row.joint == ", " for row in table.rows)
    whole = sum("," in value or (" " in value and not commas) for value in first) > 0.8 * len(first)
    lower = all(map(str.islower, second)) and not all(map(str.islower, first))
    lettered = all(value in ("M", "F") for value in second) and len(second) > 2
    if not second or lower or lettered or (whole and (len(set(second)) < len(second) / 2 or "," in first[0])):
        places = {"name": names[0]}
    elif commas:
        places = {"last": names[0], "first": names[1]}
    else:
        places = {"first": names[0], "last": names[1]}
    others = [at for at in filled if at not in places.values() and not _is_counter(table.values(at))]
    # A number after a username may be a PIN, so an id has to come first among the other columns.
    if others and _holds_ids(table.values(others[0])):
        places["id"] = others[0]
    return places


def _holds_names(values: Sequence[str]) -> bool:
    return (
        sum(
            looks_like_name(value.strip("0123456789")) and not value[0].isdigit() for value in values if value
        )
        > len(values) / 2
        and sum(value[-1:].isdigit() and " " not in value for value in values) <= len(values) / 2
    )


def _is_counter(values: Sequence[str]) -> bool:
    numbers = [value.rstrip(".)") for value in values]
    if not all(re.fullmatch(r"[0-9]{1,2}|[1-9][0-9]{2}", number) for number in numbers):
        return False
    return int(numbers[0]) < 2 and all(int(a) < int(b) for a, b in pairwise(numbers))


def _holds_ids(values: Sequence[str]) -> bool:
    month, day, year = r"(?:0[1-9]|1[0-2])", r"(?:[0-2]\d|3[01])", r"(?:19|20)\d\d"
    birthdays = rf"{year}{month}{day}|{day}{month}{year}|{month}{day}{year}|20[0-3]\d"
    if all(re.fullmatch(birthdays, value) for value in values) or len(set(values)) < 0.9 * len(values):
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
            values = [shown_name(value) for value in values]
        columns.append(Column(table.heading(at), tuple(map(excerpt, values)), role))
    return columns if table.width > 1 or table.headings else []


def shown_name(cell: str) -> str:
    """A name's cell with every word hidden that could be a date or a password."""
    return " ".join(
        HIDDEN if re.search(r"\d.*\d.*\d|[^\W\d]{3}\d|[!#$%*_]\w|\w[!#$%*_]", word[:80]) else word
        for word in clean(cell).split()
    )
