"""The one form that every card is stored in, and what makes a card unusable."""

import re
from collections.abc import Iterable
from typing import TypeVar, cast

from decks.cards import (
    MAX_ASSOCIATIONS,
    MAX_CLUE,
    MAX_WORD,
    MAX_WORDS_IN_SET,
    Card,
    Cue,
    HomophoneSet,
    Signal,
    Word,
)
from decks.reading.cells import excerpt, one_line, plain, without_marker
from decks.translation import gettext as _

C = TypeVar("C", bound=Card)

BLANK = re.compile(r"[_＿…](?:[_＿…. ]*[_＿….])?|\.(?: ?\.)+|-{2,}|[—–]+|\[ *\]|\( *\)|[\[(]blank[\])]")


def tidy(card: C) -> C:
    """The card as the reader would give it, so that it survives export and import unchanged."""
    tidied: Card
    if isinstance(card, HomophoneSet):
        words = (tidy(word) for word in card.words)
        tidied = HomophoneSet(tuple(word for word in words if word != Word("")), card.sound)
    elif isinstance(card, Cue):
        word = _cue_word(card.word)
        tidied = Cue(
            word.lower() if card.pattern else word, card.blank, _associations(card.answers), card.pattern
        )
    elif isinstance(card, Signal):
        tidied = Signal(_word(card.word), _associations(card.links))
    else:
        assert isinstance(card, Word)
        tidied = Word(_word(card.word), _text(card.meaning), _text(card.sentence), _text(card.say_as))
    return cast(C, tidied)


def problem(card: Card) -> str | None:
    """Why the reader would skip this tidy card, or None if it would take it."""
    if isinstance(card, HomophoneSet):
        if len(card.words) > MAX_WORDS_IN_SET:
            return _("A set can have at most %(limit)s words.") % {"limit": MAX_WORDS_IN_SET}
        return next(filter(None, map(problem, card.words or [Word("")])), None)
    if not any(map(str.isalnum, card.word[:1000])):
        return _("There is no word.")
    if isinstance(card, Cue) and card.pattern and not card.word.isalpha():
        return _("A pattern is only letters, such as tion.")
    if isinstance(card, Word):
        words: tuple[str, ...] = (card.say_as,)
        if max(len(card.meaning), len(card.sentence)) > MAX_CLUE:
            return _("A meaning or a sentence can have at most %(limit)s characters.") % {"limit": MAX_CLUE}
    else:
        words = card.answers if isinstance(card, Cue) else card.links
        if len(words) > MAX_ASSOCIATIONS:
            return _("A card can have at most %(limit)s answers or links.") % {"limit": MAX_ASSOCIATIONS}
    if long := next((word for word in (card.word, *words) if len(word) > MAX_WORD), None):
        return _("“%(word)s” is too long: a word can have at most %(limit)s characters.") % {
            "word": excerpt(long, 30),
            "limit": MAX_WORD,
        }
    return None


def _text(text: str) -> str:
    return one_line(plain(text))


def _word(text: str) -> str:
    return without_marker(_text(text))


def _cue_word(text: str) -> str:
    """With nothing at either end that could be taken for part of the blank."""
    word, before = _text(text), None
    while word != before and len(word) <= MAX_CLUE:
        before = word
        word = _word(BLANK.sub(" ", word.lower() if word.isupper() else word).strip(" .-"))
    return word


def _associations(entries: Iterable[str]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for part in re.split(r"[;,|/\n]", plain("\n".join(entries)), maxsplit=10 * MAX_ASSOCIATIONS):
        if word := one_line(part):
            words.setdefault(word.casefold(), word)
    return tuple(words.values())
