"""Looks again at each line among its neighbours: is it a heading, or the meaning of the word above?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from decks.cards import Word
from decks.lexicon import singular
from decks.reading import english
from decks.reading.choices import LIKELY_HEADING, UNLIKELY_HEADING, Chooser
from decks.reading.headings import role_of
from decks.reading.lines import Line, stated_clue
from decks.reading.rows import Row
from decks.reading.spellings import with_clue

# A line that scores this much is taken for a heading. Within _CLOSE of it, the teacher is asked.
_HEADING = 3.5
_CLOSE = 1.0


@dataclass
class Placed:
    """A line or a cell, and where it stands."""

    row: Row
    line: Line
    # The heading of its column or row.
    group: str = ""
    in_table: bool = False
    after_gap: bool = False
    number: int | None = None


def join_clues_below(placed: list[Placed]) -> list[Placed]:
    """Gives a word the meaning or sentence on the lines under it, if that is how the list is laid out."""
    _take_colons_off_words(placed)
    bare = [(one, below) for one, below in pairwise(placed) if _is_bare_word(one)]
    followed = [one for one, below in bare if _may_be_clue(below) and below.line.text.count(" ") > 1]
    fitting = sum(_may_be_clue(below) for _, below in bare)
    is_layout = len(followed) > 0 and fitting > max(0.6 * sum(map(_is_bare_word, placed)), 1)
    kept: list[Placed] = []
    owner: Line | None = None
    for one in placed:
        clue = _clue_for(owner, one, is_layout) if owner and not one.in_table else ""
        if owner and clue:
            owner.words[0] = with_clue(owner.words[0], clue)
            continue
        kept.append(one)
        owner = one.line if one.line.is_entry and len(one.line.words) == 1 and not one.in_table else None
    return kept


def _take_colons_off_words(placed: list[Placed]) -> None:
    """ "castle:" over a phrase is a word and its meaning, where the list does so more than once."""
    heads = [
        one.line
        for one, below in pairwise(placed)
        if english.is_single(one.line.label)
        and not english.is_field(one.line.label)
        and _may_be_clue(below)
        and len(below.line.words) < 2
    ]
    for line in heads if len(heads) > 1 else ():
        line.label, line.words, line.is_entry = "", [Word(line.label)], True


def _is_bare_word(one: Placed) -> bool:
    line = one.line
    return line.is_entry and not one.in_table and " " not in line.words[0].word and not _has_clue(line)


def _has_clue(line: Line) -> bool:
    return bool(line.words[0].meaning or line.words[0].sentence)


def _may_be_clue(one: Placed) -> bool:
    text = one.line.text
    is_numbered = one.number is not None
    if one.in_table or is_numbered or " " not in text or english.is_section(text):
        return False
    # "very big" could be a meaning. "hop + ing = hopping" and "here / hear" are entries and nothing else.
    is_entry = bool(one.line.words) and re.search(r"[=+/>→(:]| [-–—] ", text) is not None
    return (
        not is_entry
        and not (one.line.is_entry and _has_clue(one.line))
        and not english.is_letter_to_home(text)
    )


def _clue_for(owner: Line, one: Placed, is_layout: bool) -> str:
    word, text = owner.words[0], one.line.text
    if stated := stated_clue(text):
        return stated if text[0] == ":" or not word.sentence else ""
    if not _may_be_clue(one) or english.heading_weight(word.word) > 1:
        return ""
    if english.is_example(text, word.word) and not word.sentence and not one.line.words:
        return text if is_layout or (word.meaning and not one.after_gap) else ""
    if not (word.meaning or word.sentence):
        return text if is_layout else ""
    # A meaning that has wrapped onto another line.
    is_open = (word.sentence or word.meaning)[-1] not in ".!?"
    is_rest = text[:1].islower() and not one.after_gap and not one.line.marker and not word.sentence
    return text if is_open and is_rest and (one.line.prose or not is_layout) else ""


@dataclass(frozen=True)
class _Style:
    """The share of the list's entries that have each trait."""

    lower_case: float
    upper_case: float
    marked: float
    one_word: float
    with_clue: float
    after_gap: float

    @classmethod
    def of(cls, placed: Sequence[Placed]) -> "_Style":
        entries = [(one, word) for one in placed[:500] for word in one.line.words[:50]]
        traits = [
            (
                word.word[:1].islower(),
                word.word.isupper(),
                bool(one.line.marker),
                " " not in word.word,
                bool(word.meaning or word.sentence),
                one.after_gap and one.line.is_entry,
            )
            for one, word in entries
        ]
        return cls(*(sum(trait[at] for trait in traits) / max(len(traits), 1) for at in range(6)))


def mark_headings(placed: list[Placed], chooser: Chooser) -> None:
    """Turns lines that looked like entries into headings or prose, where they don't fit the list."""
    for above, one in pairwise(placed):
        if _continues_prose(above, one):
            one.line = Line(one.line.text, prose=one.line.text)
    style = _Style.of(placed)
    scores = {
        at: _misfit(placed, at, style)
        for at, one in enumerate(placed)
        if one.line.is_entry and not one.in_table
    }
    # Lines that open their parts of the list in the same way bear each other out.
    openers = [at for at, score in scores.items() if score >= _HEADING - 0.5 and _opens(placed, at, style)]
    for at in openers if len(openers) > 1 else ():
        scores[at] += 1.5
    for at, score in scores.items():
        line = placed[at].line
        is_heading = score >= _HEADING
        if _HEADING <= score < _HEADING + _CLOSE:
            is_heading = chooser.decide(LIKELY_HEADING, True, [line.text])
        elif _HEADING - _CLOSE <= score < _HEADING and _opens(placed, at, style):
            is_heading = chooser.decide(UNLIKELY_HEADING, False, [line.text])
        if is_heading:
            is_prose = _has_clue(line) and line.text.count(" ") > 4
            placed[at].line = (
                Line(line.text, prose=line.text) if is_prose else Line(line.text, label=line.text)
            )


def _continues_prose(above: Placed, one: Placed) -> bool:
    """Whether the line is the tail of a sentence that wrapped."""
    before, text = above.line.prose or above.line.label, one.line.text
    if one.in_table or one.after_gap or one.line.marker or before.count(" ") < 6 or not text[:1].islower():
        return False
    is_open = above.line.text[-1] not in ".!?:" and not above.line.words
    return is_open and (text[-1] in ".!?" or english.ties(text) > 0) and len(one.line.words) < 4


def _opens(placed: Sequence[Placed], at: int, style: _Style) -> bool:
    """Whether the line stands where a heading would: after a break, and over more of the list."""
    after_break = at == 0 or not placed[at - 1].line.words or (placed[at].after_gap and style.after_gap < 0.6)
    return after_break and any(one.line.words for one in placed[at + 1 : at + 4])


def _misfit(placed: Sequence[Placed], at: int, style: _Style) -> float:
    """The evidence that a line is not one of the list's entries."""
    one = placed[at]
    word = one.line.words[0]
    text, has_clue = word.word, bool(word.meaning or word.sentence)
    below = [other.line for other in placed[at + 1 : at + 4]]
    opens = _opens(placed, at, style)
    weight = max(map(english.heading_weight, text.split()))
    score = 1.5 * opens + weight
    if text[:1].isupper() and style.lower_case >= 0.5 and not english.is_name(text):
        score += 1.5 + (weight == 1) + (opens and singular(text) != text)
        score += text.isupper() and len(text) > 3
    elif text.isupper() and len(text) > 3 and style.upper_case < 0.5:
        score += 2
    if style.marked >= 0.5:
        score += -3 if one.line.marker else 2
    if " " in text and style.one_word >= 0.7:
        score += 1 + (text.istitle() and style.lower_case >= 0.5 and not opens and not _is_amid(placed, at))
    if has_clue and style.with_clue < 0.4:
        score += 2 * (not text.islower()) + 2 * english.is_field(text) * (not text.islower())
    elif has_clue:
        score -= 1.5 + weight
        score += 4 * (english.is_field(text) and not text.islower() and _is_only_colon(placed, at))
    elif style.with_clue >= 0.6:
        score += 1.5
    if opens and placed[at + 1].after_gap and style.after_gap < 0.6:
        score += 1
    if english.is_day(text) and below and not below[0].words:
        score += 3
    elif english.is_name(text) and opens and _heads_lower_case(text, below):
        score += 1.5
    if opens and not has_clue and weight and " " not in text:
        if not text.endswith("s") and any(
            _is_in_each(text[at : at + 2], below) for at in range(len(text) - 1)
        ):
            # A list of words with "wor" in them may well start with "word".
            score -= (weight - 1) + 0.5 * text.istitle()
        else:
            score += role_of("words", text) == "word"
    if english.is_pattern(text) and _is_in_each(text, below):
        score += 3
    if not one.line.marker and not text.islower() and _is_apart(placed, at):
        score += 2
    return score


def _is_amid(placed: Sequence[Placed], at: int) -> bool:
    """Whether the lines on both sides hold words in lower case."""
    sides = [one.line.words for one in placed[max(at - 1, 0) : at + 2 : 2]]
    return len(sides) == 2 and all(words and words[0].word.islower() for words in sides)


def _is_apart(placed: Sequence[Placed], at: int) -> bool:
    """Whether the line stands among prose, away from any list."""
    above = at > 0 and bool(placed[at - 1].line.words) and not placed[at].after_gap
    below = at + 1 < len(placed) and bool(placed[at + 1].line.words)
    return len(placed) > 3 and not above and not below


def _is_only_colon(placed: Sequence[Placed], at: int) -> bool:
    entries = [one.line.text for one in placed[:100] if one.line.is_entry]
    return ":" in placed[at].line.text and sum(":" in text for text in entries) < len(entries) / 2


def _heads_lower_case(text: str, below: Sequence[Line]) -> bool:
    return text[0] != "I" and all(line.words and line.words[0].word.islower() for line in below)


def _is_in_each(pattern: str, below: Sequence[Line]) -> bool:
    letters = pattern.strip("-/").lower()
    words = [word.word.lower() for line in below for word in line.words[:2]]
    return bool(words) and all(letters in word for word in words)
