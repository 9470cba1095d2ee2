"""The headings that school systems give to the columns of a roster."""

import re
import unicodedata
from collections.abc import Sequence

from decks.reading.cells import heading_key

_OWNER = r"(?:students?|pupils?|childs?|learners?|user)?"
_FIRST = r"(?:namefirst|first(?:name)?s?|forenames?|givennames?|christianname|fname)"
_LAST = r"(?:namelast|last(?:name)?s?|surnames?|familyname|lname)"
_SURNAME_FIRST = rf"{_OWNER}(?:name)?{_LAST}(?:and)?{_FIRST}(?:m|mi|middle)?"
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
        rf"{_OWNER}legal{_LAST}|lastinitial",
        r"nom|nomdefamille|nachname|familienname|achternaam|apellidos?|cognome|sobrenome|nazwisko|efternamn",
    ],
    "name": [
        rf"{_OWNER}(?:legal)?fullname|(?:students?|pupils?|childs?|learners?)names?",
        rf"{_SURNAME_FIRST}|{_OWNER}(?:name)?{_FIRST}(?:and)?{_LAST}|sortablename",
        r"names?|nameof(?:student|pupil|child)|displayname|legalname|nombrecompleto",
        r"students?|pupils?|child|children|learners?",
    ],
    "id": [
        r"sisuserid|sourcedid|sisid|studentsisid",
        r"(?:student|pupil|learner)id(?:number)?|arbor(?:student)?id",
        r"(?:student|pupil|learner)(?:number|num|no)|idnumber|adno|adm(?:ission)?s?(?:number|no)",
        r"identifier|externalid|localid|misid",
        r"upn|uniquepupilnumber(?:upn)?|stateid|statestudent(?:id|number)|ssid",
        r"id|userid|employeeid",
        r"uuid|databaseid",
    ],
    # These decide who is skipped, and are never kept.
    "role": [
        r"(?:user|primary|account|member|course|school|org)?roles?(?:name|s?hortname|\d)?",
        r"(?:user|account|member|person|profile|enrol+ment)?type|position|jobtitle|orgunitpath",
    ],
    "middle": [rf"{_OWNER}(?:legal)?middle(?:names?|initial)?"],
    "status": [r"(?:student|user|account|enrol+(?:ment)?)?status"],
    "enabled": [r"enabled(?:user)?|(?:is)?active|(?:is)?current|onroll"],
    "disabled": [r"suspended|deleted|(?:is)?leaver|left|inactive|withdrawn"],
    "leaving": [r"(?:leaving|leave|exit|withdrawal|enrol+mentend)date|dateofleaving|dateleft|dol"],
    "staff": [r"(?:teacher|staff)(?:id|number|code)"],
    "other": [
        r"username|e?mail(?:address)?|password|dob|dateofbirth|gender|grade|class|section|school\w*id",
        r"no|number",
    ],
}
_PATTERNS = {role: [re.compile(names) for names in ranks] for role, ranks in _HEADINGS.items()}
_ANY = re.compile("|".join(names for ranks in _HEADINGS.values() for names in ranks))
_SECRET = re.compile(
    r"pass(?:word|code|phrase|wort|e$|$)|pwd?$|pin(?:code|number)?$|secret|contrasena|kennwort|wachtwoord"
    r"|birth|dob|bday|born$|geburt|naissance|nacimiento"
)


def _keys_of(heading: str) -> list[str]:
    """The ways to read a heading: whole, and without its remark in brackets."""
    text = re.sub(r"\[[^\]]*\]", "", unicodedata.normalize("NFKC", heading[:100])).replace("#", "number")
    parts = re.fullmatch(r"([^()]*)\(([^()]*)\)\s*", text)
    if not parts:
        return [heading_key(text)]
    # Kolibri translates the first part of "Full name (FULL_NAME)", but never the second.
    if re.fullmatch(r"full.?name|user.?(?:name|type)|identifier|password|uuid", parts[2], re.IGNORECASE):
        return [heading_key(parts[2])]
    return [heading_key(text), heading_key(parts[1])]


def names_a_secret(heading: str) -> bool:
    return any(map(_SECRET.search, _keys_of(heading)))


def puts_surname_first(heading: str) -> bool:
    return any(re.fullmatch(_SURNAME_FIRST, key) for key in _keys_of(heading))


def find(headings: Sequence[str], role: str) -> list[int]:
    """The columns whose headings fit a role, best first."""
    keys = [_keys_of(heading) for heading in headings]
    found = (at for names in _PATTERNS[role] for at, own in enumerate(keys) if any(map(names.fullmatch, own)))
    return list(dict.fromkeys(found))


def count_headings(cells: Sequence[str]) -> int:
    filled = [cell for cell in cells[:100] if cell]
    known = [cell for cell in filled if any(map(_ANY.fullmatch, _keys_of(cell)))]
    if len(known) == 1 and len(filled) > 1:
        # Child and Last are surnames too, and "Class, Oak" is a title.
        sure = find(known, "name") + find(known, "first") + find(known, "last") + find(known, "id")
        return int(bool(sure) and heading_key(known[0]) not in ("child", "last", "first", "nome"))
    named = any(find(known, role) for role in ("name", "first", "last"))
    return len(known) if named or not any(cell[0].isdigit() for cell in filled) else 0
