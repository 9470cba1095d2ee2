"""A cue deck from a list's compounds and spelling patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from decks.cards import Card, Cue
from decks.dictionary import grade_of
from decks.drafting.countries import is_foreign
from decks.drafting.source import Draft, SpellingList
from decks.lexicon import compounds, familiarity
from decks.pattern_cues import SUFFIXES, fits, likely_answers
from decks.safety import is_rude_answer
from decks.safety.wordlist import rude_words
from decks.spelling import graphemes
from decks.spelling.word_sums import parts_of
from decks.starter import starter_match

MOST_CUES = 30
MOST_ANSWERS = 20
# With fewer, a whole table writes the same word.
FEWEST_ANSWERS = 4
SHORTEST_PART = 3
WELL_KNOWN = 5
# Endings that are taught as a unit, though the rest of the word may be no word of its own.
_ENDINGS = """
    tion ation ction ition ption sion ssion cian ture sure ous ious cious cial tial able ible ably ance ence
    ant ent ment ally ity ive age ary ory ery ise ize ify ic ical al el ble dle gle kle ple tle er or ar ey
"""
_ENDINGS_OF_ONE_BEAT = "dge tch mb gue que ph"
_BEGINNINGS = "qu squ ex con com pro per trans tele auto anti inter super sub"
_OPENING_CONSONANTS = re.compile("^[b-df-hj-np-tv-xz]{2,3}(?=[aeiouy])")
_RHYME = re.compile("(?<=[a-z])(?<![aeiou])[aeiou]+[^aeiou]*e?$")


def draft_cues(source: SpellingList) -> Draft:
    """The cues that most of the list's words answer come first. Those words head each cue's answers."""
    answers_from_list: dict[Cue, list[str]] = defaultdict(list)
    for word in source.entries:
        for cue, answer in _cues_in_compound(word):
            answers_from_list[cue].append(answer)
    for word in source.entries:
        for blank in ("after", "before"):
            if starter_match("cues", Cue(word, blank)):
                answers_from_list.setdefault(Cue(word, blank), [])
    for word in source.entries:
        for cue in _patterns_in(word):
            answers_from_list[cue].append(word)
    cues: list[Card] = []
    for cue, own in sorted(answers_from_list.items(), key=lambda item: -max(len(item[1]), 1)):
        answers = tuple(dict.fromkeys((*own, *_other_answers(cue, own, source))))[:MOST_ANSWERS]
        if len(answers) >= FEWEST_ANSWERS and not _invites_rudeness(cue):
            cues.append(replace(cue, answers=answers))
        if len(cues) == MOST_CUES:
            break
    return Draft(cues, [])


def _cues_in_compound(word: str) -> Iterator[tuple[Cue, str]]:
    """snowball gives `snow ___` and `___ ball`. carpet gives nothing, since it is no kind of pet."""
    parts = re.split("[ -]", word)
    splits = [(word[:at], word[at:]) for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)]
    for first, second in [(parts[0], parts[1])] if len(parts) == 2 else splits:
        before, after = Cue(second, "before"), Cue(first, "after")
        is_listed = second in _listed_answers(after) or first in _listed_answers(before)
        if (is_listed or len(parts) == 2) and grade_of(first) and grade_of(second):
            yield from ((after, second), (before, first))


def _listed_answers(cue: Cue) -> tuple[str, ...]:
    return (*(starter_match("cues", cue) or cue).answers, *compounds(cue.word, cue.blank))


def _patterns_in(word: str) -> list[Cue]:
    if not (word.isascii() and word.isalpha()):
        return []
    parts = parts_of(word)
    beginnings = [*parts.prefixes[:1], *_BEGINNINGS.split(), *_OPENING_CONSONANTS.findall(word)]
    endings = [*_ENDINGS_OF_ONE_BEAT.split(), *(SUFFIXES if parts.suffixes else ())]
    if sum(sound[0] in "AEIOU" for unit in graphemes(word) for sound in unit.sounds) != 1:
        endings += _ENDINGS.split()
    elif not parts.suffixes:
        endings += _RHYME.findall(word)
    cues = [Cue(letters, "before", pattern=True) for letters in endings if len(letters) > 1]
    cues += [Cue(letters, "after", pattern=True) for letters in beginnings]
    return [cue for cue in dict.fromkeys(cues) if fits(cue, word) and _keeps_units_whole(cue, word)]


def _keeps_units_whole(cue: Cue, word: str) -> bool:
    """So that "school" gives no `sc___`."""
    cut = len(cue.word) if cue.blank == "after" else len(word) - len(cue.word)
    units = [unit.letters for unit in graphemes(word)]
    return not units or cut in (len("".join(units[:count])) for count in range(len(units)))


def _other_answers(cue: Cue, own: list[str], source: SpellingList) -> tuple[str, ...]:
    if cue.pattern:
        return likely_answers(cue, source.accent, source.hardest_grade, like=own)
    answers = _phrase_answers(cue, source)
    return tuple(answer for answer in answers if not is_foreign(cue, answer, source.accent))


def _phrase_answers(cue: Cue, source: SpellingList) -> tuple[str, ...]:
    if known := starter_match("cues", cue):
        return known.answers

    def is_familiar(answer: str) -> bool:
        whole = cue.word + answer if cue.blank == "after" else answer + cue.word
        is_known = source.suits(whole) or familiarity(whole) >= WELL_KNOWN
        return is_known and source.suits(answer) and not is_rude_answer(cue, answer)

    return tuple(filter(is_familiar, compounds(cue.word, cue.blank)))


def _invites_rudeness(cue: Cue) -> bool:
    """The filter would hold such an answer, but a class needs no help to think of it."""
    rhymes = cue.pattern and cue.blank == "before"
    return rhymes and any(fits(cue, word) and len(word) == len(cue.word) + 1 for word in rude_words().words)
