"""Finds the meanings and sentences that a list puts on the lines under their words."""

import re
from itertools import pairwise

from decks.cards import Word
from decks.reading import english
from decks.reading.lines import Line, Placed
from decks.reading.spellings import with_clue

_STATED_CLUE = re.compile(r"(?:definition|meaning|def\.?|sentence|example|ex\.?|e\.g\.)? ?: ?(?=\S)", re.I)


def join_clues_below(placed: list[Placed]) -> list[Placed]:
    """Gives a word the meaning or sentence on the lines under it, if that is how the list is laid out."""
    _take_colons_off_words(placed)
    placed = _without_parts_of_speech(placed)
    bare = [(one, below) for one, below in pairwise(placed) if _is_bare_word(one)]
    # An instruction at the foot of a list says nothing of how its words are laid out.
    if bare and bare[-1][1] is placed[-1] and english.is_instruction(placed[-1].line.text):
        bare.pop()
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
        # "Word: courage" has a label, and is one entry all the same.
        is_one_word = len(one.line.words) == 1 and (one.line.is_entry or one.line.label)
        owner = one.line if is_one_word and not one.in_table else None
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


def _without_parts_of_speech(placed: list[Placed]) -> list[Placed]:
    """A dictionary puts "noun" on a line between a word and its meaning."""
    between = {
        id(one)
        for above, one, below in zip(placed, placed[1:], placed[2:], strict=False)
        if english.PART_OF_SPEECH.fullmatch(one.line.text) and _is_bare_word(above) and _may_be_clue(below)
    }
    return [one for one in placed if id(one) not in between] if len(between) > 1 else placed


def _is_bare_word(one: Placed) -> bool:
    line = one.line
    return line.is_entry and not one.in_table and " " not in line.words[0].word and not line.has_clue


def _may_be_clue(one: Placed) -> bool:
    text = one.line.text
    is_numbered = one.number is not None
    if one.in_table or is_numbered or " " not in text or english.is_section(text):
        return False
    # "very big" could be a meaning. "hop + ing = hopping" and "here / hear" are entries and nothing else.
    is_entry = bool(one.line.words) and re.search(r"[=+/>→(:]| [-–—] ", text) is not None
    return (
        not is_entry and not (one.line.is_entry and one.line.has_clue) and not english.is_letter_to_home(text)
    )


def _clue_for(owner: Line, one: Placed, is_layout: bool) -> str:
    word, text = owner.words[0], one.line.text
    if stated := _stated_clue(text):
        is_meaning = text.lower().startswith((":", "def", "meaning"))
        return stated if is_meaning or (english.uses(stated, word.word) and not word.sentence) else ""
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


def _stated_clue(text: str) -> str:
    """What follows "Definition:", "Example:" or a bare colon."""
    return text[found.end() :] if (found := _STATED_CLUE.match(text)) else ""
