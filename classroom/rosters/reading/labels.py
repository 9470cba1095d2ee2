"""Tells the titles, group labels and instructions in a class list from its names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from classroom.rosters.reading.name_words import (
    could_start_with_first_name,
    is_everyday_word,
    is_plain_english,
    is_surname_word,
    share,
    starts_with_first_name,
    words_of,
)
from classroom.rosters.reading.names import clean, looks_like_name
from classroom.rosters.reading.people import ADULT, names_an_adult_role
from decks.known_words import familiarity, singular
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _
from decks.translation import gettext_noop

TITLE = gettext_noop("This looks like a title.")

# These make a label of whatever stands beside them: "Rose Class", "Oakfield Primary".
_SCHOOL_WORD = re.compile(
    r"\b(?:class(?:es|room|mates)?|school|primary|elementary|academy|juniors|infants|college|roster|register"
    r"|list|report|groups?|tables?|teams?|students?|pupils?|children|learners?|boys|girls|grade|homeroom|year"
    r"|term|semester|period|room|attendance|seating|absent|export(?:ed)?|printed|generated|updated|names?"
    r"|spellings?|total)\b",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"(?:week|unit|set|level|stage|page|row|section|block|form|house|bus) ?#?\d+\w?\b", re.I
)
_PLACEHOLDER = re.compile(r"\w+ (?:student|pupil|learner)|(?:student|pupil|learner) \w+", re.IGNORECASE)
_GREETING = re.compile(r"(?:hi|hello|dear|thanks|thank you) ", re.IGNORECASE)
_YEAR = re.compile(r"^\w+ 20\d\d\b")
_CLASS_CODE = re.compile(r"\d{1,2} ?[A-Z]{1,3}|[A-Z]{1,2}\d{1,2}[A-Z]?")
# What follows one of these is a fact about the class, not a student.
_FACT = re.compile(r"school|class|date|subject|course|term|year|grade|room|notes?|reminder", re.IGNORECASE)
_LEADING_LABEL = re.compile(r"([^:]{1,60}?)(?::(?!\d\d) *| [-–—] )(\S.*)", re.DOTALL)
# A word at least this familiar is too ordinary to be an unusual first name.
_FAMILIAR = 5
_MOST_ADULTS = 30


def is_surely_label(cell: str) -> bool:
    text = clean(cell)
    if cell.startswith("# ") or (cell.endswith(":") and not could_start_with_first_name(cell)):
        return True
    if _GREETING.match(text) or (_YEAR.search(text) and all(map(is_everyday_word, words_of(text)))):
        return True
    first, *rest = words_of(text) or [""]
    if len(rest) == 1 and text.istitle() and starts_with_first_name(first) and not is_everyday_word(first):
        # Anna List is a student, though Rose Class is not.
        return False
    if _SCHOOL_WORD.search(text) or _NUMBERED.match(text) or _CLASS_CODE.fullmatch(text):
        return True
    everyday = [word for word in text.split() if word.islower() and is_everyday_word(word.strip(".,!?"))]
    if len(everyday) > 2 and not text.islower():
        return True
    is_long_or_dated = len(text.split()) > 3 or any(map(str.isdigit, text))
    return is_long_or_dated and is_plain_english(text)


def is_label(cell: str) -> bool:
    return is_surely_label(cell) or is_plain_english(clean(cell))


def take_labels(table: Table) -> None:
    """Moves labels, and the adults who are listed under or after one, to what the table leaves out."""
    if not table.headings or len(table.headings) == 1:
        table.rows = [part for row in table.rows for part in _split_off_label(row)]
    labels = _find_labels(table) - _placeholders(table.rows)
    adults = {at for label in labels for at in _adults_under(table.rows, label, labels)}
    reasons = dict.fromkeys(adults, _(ADULT)) | dict.fromkeys(labels, _(TITLE))
    # "Teacher:" needs no entry beside that of the teacher whom it names.
    unlisted = {at - 1 for at in adults if at and table.rows[at].line == table.rows[at - 1].line} & labels
    table.left_out += [(table.rows[at], reasons[at]) for at in sorted(reasons.keys() - unlisted)]
    table.rows = [row for at, row in enumerate(table.rows) if at not in reasons]


def _placeholders(rows: list[Row]) -> set[int]:
    """A teacher who is trying the site, or keeps names off it, lists "Student A" or "Sample Student"."""
    found = {at for at, row in enumerate(rows) if _PLACEHOLDER.fullmatch(" ".join(row.filled[:3]))}
    return found if len(found) > max(1, len(rows) / 2) else set()


def _adults_under(rows: list[Row], label: int, labels: set[int]) -> range:
    """The places of the rows that a label such as "Teachers" covers."""
    text, *rest = rows[label].filled
    start = label + 1
    if rest or not names_an_adult_role(text):
        return range(0)
    if _signs_the_name_above(rows, label, labels):
        return range(label - 1, label)
    if start == len(rows):
        return range(0)
    if rows[start].line == rows[label].line:
        return range(start, start + 1)
    if not text.rstrip(":").lower().endswith(("s", "staff")):
        return range(start, start + 1) if rows[start].line == rows[label].line + 1 else range(0)
    for end in range(start, min(start + _MOST_ADULTS, len(rows))):
        if end in labels or (end > start and rows[end].line > rows[end - 1].line + 1):
            return range(start, end)
    # With no label or blank line to end them, nobody can tell where the students begin.
    at_the_foot = len(rows) - start < min(start, _MOST_ADULTS)
    return range(start, len(rows)) if at_the_foot else range(0)


def _signs_the_name_above(rows: list[Row], role: int, labels: set[int]) -> bool:
    """Whether "Teacher" is under one name that opens the list, or is the last line of its block."""
    if not role or role - 1 in labels or rows[role].line > rows[role - 1].line + 1:
        return False
    if rows[role].filled[0].lower().endswith((":", "s", "staff")):
        return False
    ends_block = role + 1 == len(rows) or rows[role + 1].line > rows[role].line + 1
    return ends_block or labels.issuperset(range(role - 1))


def _split_off_label(row: Row) -> Iterator[Row]:
    """ "Table 1: Nora, Theo" is a label and two names, and so is "Teacher", then a tab and a name."""
    first, *rest = row.filled
    if found := _LEADING_LABEL.fullmatch(first[:5000]):
        label, rest = found[1], [found[2], *rest]
    elif rest and (first.endswith(":") or names_an_adult_role(first)):
        label = first.rstrip(":")
    else:
        label = ""
    if not label or not (is_label(label) or names_an_adult_role(label)):
        yield row
    elif (_FACT.fullmatch(label) and len(rest) < 3) or not looks_like_name(clean(rest[0])[:100]):
        yield Row(row.line, [f"{label}: {', '.join(rest)}:"], "")
    else:
        yield Row(row.line, [f"{label}:"], "")
        yield replace(row, cells=rest, joint=row.joint if len(rest) > 1 else "")


def _find_labels(table: Table) -> set[int]:
    """The places of the rows that hold labels alone."""
    rows = table.rows
    sure = {at for at, row in enumerate(rows) if _is_surely_label_row(row, bool(table.headings))}
    texts = {
        at: " ".join(filter(looks_like_name, map(clean, row.filled[:20]))) for at, row in enumerate(rows)
    }
    others = [text for at, text in texts.items() if at not in sure][:200]
    if len(others) < 3 or share(is_plain_english, others) > 0.5:
        # Too few to compare, or a class that goes by nicknames.
        return sure
    full_names = share(lambda text: " " in text, others) > 0.6
    if table.headings and not full_names:
        return sure
    after_gap = {at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1}
    if len(after_gap) > len(rows) / 2:
        after_gap = set()
    likely = set()
    for at, row in enumerate(rows):
        starts_block = at == 0 or at - 1 in sure or at in after_gap
        if len(row.filled) > 1:
            found = starts_block and not table.headings and _is_row_of_headings(row)
        else:
            stands_alone = starts_block and at + 1 in after_gap
            found = _is_likely_label(texts[at], full_names, starts_block, stands_alone and at == 0)
        # A list that is copied from a web page has the initials from each person's picture.
        initials = "".join(word[0] for word in texts.get(at + 1, "").split())
        if found or (len(initials) > 1 and texts[at] == initials):
            likely.add(at)
    # "Green" is a surname, but not in a list that has "Red" and "Blue".
    if not full_names and all(is_surname_word(texts[at]) for at in likely):
        return sure
    return sure | likely


def _is_surely_label_row(row: Row, under_headings: bool) -> bool:
    first, *rest = row.filled
    if not rest:
        return is_surely_label(first) or (names_an_adult_role(first) and is_plain_english(first))
    if under_headings or not is_surely_label(first):
        return False
    is_fact = len(rest) == 1 and _FACT.fullmatch(first) is not None
    return is_fact or all(is_label(cell) or not looks_like_name(clean(cell)) for cell in rest[:20])


def _is_row_of_headings(row: Row) -> bool:
    """Such as "Red, Rose, Blue" over three groups, or headings that no export uses."""
    cells = [cell for cell in row.filled[:20] if words_of(cell)]
    everyday = all(is_surely_label(cell) or all(map(is_everyday_word, words_of(cell))) for cell in cells)
    unlike_names = share(lambda cell: is_label(cell) and not is_surname_word(cell), cells)
    return len(cells) > 1 and everyday and unlike_names > (0.5 if len(cells) == 2 else 0.3)


def _is_likely_label(text: str, among_full_names: bool, starts_block: bool, heads_the_list: bool) -> bool:
    words = words_of(text)
    if heads_the_list and among_full_names and len(words) == 1:
        return not could_start_with_first_name(text) or is_everyday_word(words[0])
    if not is_plain_english(text):
        return False
    if singular(words[-1]) != words[-1] or heads_the_list:
        return True
    if len(words) == 1:
        return among_full_names or familiarity(words[0]) >= _FAMILIAR
    return starts_block or len(words) > 2 or not among_full_names or not text.istitle()
