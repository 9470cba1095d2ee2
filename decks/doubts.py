"""What a proofreader would query on a card. A doubt warns and never blocks."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from decks.cards import Accent, Card, Cue, HomophoneSet, Word
from decks.dictionary import look_up
from decks.identity import associations, words_to_spell
from decks.lexicon import is_word
from decks.pattern_cues import likely_answers, whole_word
from decks.reading.grouping import judge_sound
from decks.safety import is_rude
from decks.starter import complete, starter_match
from decks.text import contains_word, normalise

FEWEST_FOR_A_PATTERN = 3


def doubts(card: Card) -> list[str]:
    if isinstance(card, Cue) and card.pattern:
        return list(_about_pattern(card))
    found = list(_about_set(card)) if isinstance(card, HomophoneSet) else []
    for word in card.spellings if isinstance(card, HomophoneSet) else (card.word,):
        if is_rude(word):
            found.append(_("“%(word)s” may be rude.") % {"word": word})
        elif not is_known(word):
            found.append(_("“%(word)s” is not in our dictionary. Check its spelling.") % {"word": word})
    for entry in words_to_spell(card):
        found += _about_clues(entry)
    if isinstance(card, Cue) and (phrase := next((one for one in associations(card) if " " in one), None)):
        found.append(_("“%(word)s” is two words, and only one fits the blank.") % {"word": phrase})
    return found


def needing_a_sentence(card: Card, accent: Accent) -> list[str]:
    """The words for which neither the teacher, the library nor the dictionary has one."""
    if all(entry.sentence for entry in words_to_spell(card)):
        return []
    return [entry.word for entry in words_to_spell(complete(card, accent)) if not entry.sentence]


def is_known(word: str) -> bool:
    # The owners in a plural possessive, such as girls', are a word.
    parts = re.split("[ -]+", re.sub("(?<=s)'$", "", normalise(word)))
    return is_word(word) or all(map(is_word, parts)) or look_up(word) is not None


def _about_pattern(cue: Cue) -> Iterator[str]:
    if misfit := next((answer for answer in cue.answers if not whole_word(cue, answer)), None):
        yield _("“%(word)s” does not fit this pattern.") % {"word": misfit}
    elif len({*cue.answers, *likely_answers(cue)}) < FEWEST_FOR_A_PATTERN:
        yield _("Few words fit this pattern. Check it, or list some answers.")
    if rude := next(filter(is_rude, (cue.word, *cue.answers)), None):
        yield _("“%(word)s” may be rude.") % {"word": rude}


def _about_set(card: HomophoneSet) -> Iterator[str]:
    spellings = [normalise(word) for word in card.spellings]
    if len(spellings) == 1:
        yield _("This word has no twin, so it is for spelling practice only.")
    elif len(set(spellings)) < len(spellings):
        yield _("The same spelling is here twice.")
    elif doubt := _about_sound(card):
        yield doubt
    for entry, spelling in zip(card.words, spellings, strict=True):
        if normalise(entry.say_as) in set(spellings) - {spelling}:
            yield _("“Say it as” for “%(word)s” is another word of this set.") % {"word": entry.word}


def _about_sound(card: HomophoneSet) -> str:
    known = starter_match("homophones", card)
    if card.sound == "near" or (known and known.sound == card.sound):
        return ""
    sound = known.sound if known else _dictionary_sound(card)
    if sound in ("same", card.sound):
        return ""
    if sound == "near":
        return _("These may not sound alike.")
    return _("These may sound alike only in a %(accent)s accent.") % {"accent": sound.upper()}


def _dictionary_sound(card: HomophoneSet) -> str:
    sound, doubtful = judge_sound(card.spellings)
    return "near" if doubtful else sound


def _about_clues(entry: Word) -> Iterator[str]:
    if entry.sentence and not _holds(entry.sentence, entry.word):
        yield _("The sentence for “%(word)s” does not contain the word.") % {"word": entry.word}
    if _holds(entry.meaning, entry.word):
        yield _("The meaning of “%(word)s” contains the word. Students see a gap.") % {"word": entry.word}


def _holds(text: str, word: str) -> bool:
    """`contains_word` compiles a pattern for each word, so the plain cases are settled first."""
    plain_text, plain_word = normalise(text), normalise(word)
    if plain_word not in plain_text:
        return False
    return plain_word in re.split(r'[ ,.;:!?"]', plain_text) or contains_word(text, word)
