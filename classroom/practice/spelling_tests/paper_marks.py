"""The line that a teacher types for one student's paper test, such as `3 7 stashun 12?`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from decks.likeness import distance
from decks.spelling import same_spelling
from decks.spelling.sameness import reminder_for
from decks.text import letters_of, normalise

LONGEST_LINE = 1500
LONGEST_SPELLING = 60
NONE_MISSED = "0"
# A spelling with no number must be this near one word, and this much nearer than to any other.
_NEAR, _CLEAR_LEAD = 0.5, 0.1
_UNRELATED = 0.9
_NUMBERS = r"(?P<first>[0-9]{1,4})(?:\s*[-–]\s*(?P<last>[0-9]{1,4}))?(?![0-9/%])[.):=]?"
_PIECE = re.compile(rf'{_NUMBERS}\s*(?P<blank>\?)?|"(?P<quoted>[^"]*)"|(?P<stop>[,;])|(?P<spelling>[^\s,;]+)')


class Miss(NamedTuple):
    # Empty if the teacher gave only the number.
    typed: str = ""
    didnt_know: bool = False


class Unclear(ValueError):
    """The message says which part, and what to type."""


def read_line(line: str, words: Sequence[str]) -> dict[int, Miss] | None:
    """The misses by the word's number, or None for a student who was absent."""
    if len(line) > LONGEST_LINE or not line.replace("\t", " ").isprintable():
        raise Unclear(_("That could not be read. Type the numbers of the words missed."))
    plain = normalise(line)
    if plain in ("", "-", _("absent"), _("abs"), _("away")):
        return None
    if plain in (NONE_MISSED, _("none")):
        return {}
    misses: dict[int, Miss] = {}
    # The number that the next spelling belongs to.
    open_number = None
    pieces = list(_PIECE.finditer(line))
    while pieces:
        piece = pieces.pop(0)
        if piece["first"]:
            numbers = _numbers(int(piece["first"]), int(piece["last"] or piece["first"]), len(words))
            for number in numbers:
                misses.setdefault(number, Miss(didnt_know=bool(piece["blank"])))
            open_number = None if piece["last"] or piece["blank"] else numbers[0]
            continue
        if spelling := piece["quoted"] or piece["spelling"]:
            spaces = words[open_number - 1].count(" ") if open_number and piece["spelling"] else 0
            for _space in range(spaces):
                spelling += f" {pieces.pop(0)['spelling']}" if pieces and pieces[0]["spelling"] else ""
            number = _number_for(spelling, open_number, words)
            if misses.get(number, Miss()).typed:
                raise Unclear(_("There are two spellings for word %(number)d.") % {"number": number})
            misses[number] = Miss(spelling)
        open_number = None
    if not misses:
        raise Unclear(_("Type the numbers of the words missed, or 0 if none was."))
    return misses


def write_line(misses: Mapping[int, Miss]) -> str:
    """What `read_line` reads back as the same misses."""
    pieces = []
    for number, miss in sorted(misses.items()):
        spelling = miss.typed if re.fullmatch(r"[^\s,;0-9?][^\s,;]*|", miss.typed) else f'"{miss.typed}"'
        pieces.append(f"{number}?" if miss.didnt_know else f"{number} {spelling}".strip())
    return ", ".join(pieces) or NONE_MISSED


def _numbers(first: int, last: int, count: int) -> range:
    for number in (first, last):
        if not 1 <= number <= count:
            message = _("There is no word %(number)d. The words are numbered 1 to %(count)d.")
            raise Unclear(message % {"number": number, "count": count})
    return range(min(first, last), max(first, last) + 1)


def _number_for(spelling: str, number: int | None, words: Sequence[str]) -> int:
    about = {"spelling": spelling[:LONGEST_SPELLING]}
    if len(spelling) > LONGEST_SPELLING or not letters_of(spelling) or '"' in spelling:
        message = _("“%(spelling)s” could not be read. Type the numbers of the words missed, not the score.")
        raise Unclear(message % about)
    written = letters_of(normalise(spelling))
    gaps = [distance(letters_of(normalise(word)), written) for word in words]
    nearest, *others = sorted(range(len(words)), key=gaps.__getitem__)
    is_clear = gaps[nearest] <= _NEAR and all(gaps[other] - gaps[nearest] >= _CLEAR_LEAD for other in others)
    if number is None:
        if not is_clear or any(same_spelling(word, spelling) for word in words):
            message = _(
                "Which word is “%(spelling)s”? Put its number before it, as in %(number)d %(spelling)s."
            )
            likely = next(
                (at for at in (nearest, *others) if not same_spelling(words[at], spelling)), nearest
            )
            raise Unclear(message % {**about, "number": likely + 1})
        return nearest + 1
    # A slip that would pass on screen, such as a missing capital, is the teacher's to count.
    if same_spelling(words[number - 1], spelling) and not reminder_for(words[number - 1], spelling):
        message = _("“%(spelling)s” is right for word %(number)d. Type only the words that were missed.")
        raise Unclear(message % {**about, "number": number})
    # In "3 rabit", where word 3 is nothing like it, the teacher has gone on to another word.
    is_another = is_clear and gaps[number - 1] > _UNRELATED and not same_spelling(words[nearest], spelling)
    return nearest + 1 if is_another else number
