"""Turns rows into homophone sets, whether a row holds a set, a word of a named set, or just a word."""

import re
from collections.abc import Iterator
from itertools import pairwise
from unicodedata import normalize

from msgspec.structs import replace

from decks.cards import MAX_WORD, MAX_WORDS_IN_SET, HomophoneSet, Sound, Word
from decks.reading import limits
from decks.reading.building import Fields, Outcome, with_bracketed_meaning
from decks.reading.canonical import problem, tidy
from decks.reading.cells import excerpt, heading_key
from decks.reading.english import is_example
from decks.reading.grouping import are_confusable, group_by_sound, judge_sound, twins_in
from decks.reading.guessing import split_words
from decks.reading.marks import undecorated, unquoted
from decks.reading.rows import Row
from decks.text import contains_word
from decks.translation import gettext as _

_SOUNDS: dict[Sound, str] = {
    "same": r"|same|both|all|any|yes",
    "us": r"(?:only)?(?:usa?|american?)(?:only)?",
    "uk": r"(?:only)?(?:uk|gb|british)(?:only)?",
    "near": r"near(?:ly|homophones?)?",
}
_LONGEST_WITH_NEAR_PAIRS = 500
Entry = tuple[Row, Word]


def build_sets(fields: Fields, notes: list[str]) -> Iterator[Outcome]:
    # Our own exports say everything outright, so nothing in them is guessed at.
    exact = bool(fields.places["set"] and fields.places["sound"])
    loose: list[Entry] = []
    written = _written_groups(fields, exact)
    is_grid = fields.typed and _is_grid_of_words(written)
    for entries in written:
        if not exact and (is_grid or len(entries) == 1 or _is_several_sets(entries)):
            loose += entries
        else:
            yield _set(fields, entries, notes)
    limits.check_rows(len(loose))
    groups = group_by_sound([word.word[: MAX_WORD + 1] for _, word in loose]) if loose else []
    if groups:
        notes.append(_("Words that were listed one by one have been grouped into sets by their sound."))
    groups += _near_neighbours(
        [word.word for _, word in loose], {place for group in groups for place in group}
    )
    for group in groups:
        yield _set(fields, [loose[place] for place in group], notes)
    grouped = {place for group in groups for place in group}
    spellings = {loose[place][1].word.lower() for place in grouped}
    for place, (row, word) in enumerate(loose):
        if place not in grouped:
            yield row, problem(word) or _why_left_over(word.word, spellings)


def _is_grid_of_words(written: list[list[Entry]]) -> bool:
    """Whether twins are found down and across the whole table, rather than in each row."""
    rows = [[word.word[: MAX_WORD + 1] for _, word in entries[:20]] for entries in written[:50]]
    in_rows = sum(len(group) for words in rows for group in group_by_sound(words))
    every_word = [word for words in rows for word in words]
    return in_rows < len(every_word) / 2 < sum(map(len, group_by_sound(every_word))) and len(every_word) > 3


def _near_neighbours(words: list[str], taken: set[int]) -> list[list[int]]:
    """Near-homophones, which a list puts one after the other: "quiet", "quite"."""
    pairs: list[list[int]] = []
    for at, pair in enumerate(pairwise(words[:_LONGEST_WITH_NEAR_PAIRS])):
        is_free = taken.isdisjoint((at, at + 1)) and not (pairs and pairs[-1][1] == at)
        if is_free and are_confusable(*pair):
            pairs.append([at, at + 1])
    # In any list of words, a few neighbours look alike by chance.
    return pairs if len(taken) + 2 * len(pairs) > len(words) / 2 else []


def _why_left_over(word: str, grouped: set[str]) -> str:
    if word.lower() in grouped:
        return _("“%(word)s” is already in a set.") % {"word": word}
    return _("No other word here sounds like “%(word)s”. Put its twin on the same line.") % {
        "word": excerpt(word)
    }


def _written_groups(fields: Fields, exact: bool) -> list[list[Entry]]:
    """The words that the teacher put together, on one row or under one set's name."""
    rows = [(row, fields.words(row) or [Word("")]) for row in fields.table.rows]
    if not exact:
        rows = [(row, [part for word in words for part in _split(word, fields.typed)]) for row, words in rows]
        rows = [(row, _sharing_one_sentence(words) if len(words) > 1 else words) for row, words in rows]
    limits.check_rows(sum(len(words) for _, words in rows) // MAX_WORDS_IN_SET)
    groups: dict[str | int, list[Entry]] = {}
    name = ""
    for index, (row, words) in enumerate(rows):
        # A merged cell names its set on the first row only.
        name = normalize("NFKC", " ".join(fields.texts(row, "set"))).strip().casefold() or name
        key = name if name and len(words) == 1 else index
        groups.setdefault(key, []).extend((row, tidy(word)) for word in words)
    return list(groups.values())


def _split(word: Word, typed: bool) -> list[Word]:
    parts = [part for written in split_words(word.word[:100_000]) for part in twins_in(undecorated(written))]
    if (
        len(parts) == 1
        and (twin := with_bracketed_meaning(Word(parts[0]))).meaning
        and are_confusable(twin.word, twin.meaning)
        and " " not in twin.meaning
    ):
        parts = [twin.word, twin.meaning]
    if typed and len(parts) == 1 and not word.meaning and _is_spaced_set(parts[0]):
        parts = parts[0].split()
    if len(parts) < 2:
        return [with_bracketed_meaning(replace(word, word=undecorated(word.word)))]
    meanings, sentences = (_share(clue, len(parts)) for clue in (word.meaning, word.sentence))
    for clue in map(unquoted, filter(None, (word.meaning, word.sentence))):
        if any(is_example(clue, part) for part in parts):
            sentences = [_sentence_for(part, clue) for part in parts]
            meanings = [""] * len(parts) if clue == unquoted(word.meaning) else meanings
    return [
        with_bracketed_meaning(Word(part.rstrip("."), meaning, sentence))
        for part, meaning, sentence in zip(parts, meanings, sentences, strict=True)
    ]


def _sharing_one_sentence(words: list[Word]) -> list[Word]:
    """A row may end in one sentence that uses all of its words."""
    sentences = [word.sentence for word in words if word.sentence]
    if len(sentences) != 1 or len(words) > MAX_WORDS_IN_SET:
        return words
    return [
        replace(
            word, sentence=word.sentence or (sentences[0] if contains_word(sentences[0], word.word) else "")
        )
        for word in words
    ]


def _sentence_for(word: str, text: str) -> str:
    """Of what is written for a whole set, the sentence that uses this word."""
    sentences = map(unquoted, re.split(r"(?<=[.!?])(?:\s*/)?\s+(?=[A-Z])|(?<=[.!?][\"”]) ", text[:2000]))
    return next((one for one in sentences if contains_word(one, word) or "__" in one), "")


def _is_spaced_set(text: str) -> bool:
    words = text.split()
    limits.check_rows(len(words))
    return len(words) > 1 and sum(map(len, group_by_sound(words))) > len(words) / 2


def _share(clue: str, count: int) -> list[str]:
    """Shares out "a fruit / two of a kind" among a cell's words. Failing that, the first word has it."""
    for separator in "/\n;|,":
        if len(parts := clue.split(separator)) == count:
            return parts
    return [clue] + [""] * (count - 1)


def _is_several_sets(entries: list[Entry]) -> bool:
    """Whether "pair, mail, pear, male" is a flat list that happens to be on one line."""
    if len(entries) > MAX_WORDS_IN_SET:
        return True
    if len(entries) < 4:
        return False
    words = [word.word for _, word in entries]
    groups = group_by_sound(words)
    return len(groups) > 1 and not set(groups[0]) & set(groups[1])


def _set(fields: Fields, entries: list[Entry], notes: list[str]) -> Outcome:
    row = entries[0][0]
    card = HomophoneSet(tuple(word for _, word in entries))
    if reason := problem(card):
        return row, reason
    name = " / ".join(card.spellings)
    if len(card.words) == 1:
        notes.append(_("Line %(line)s: %(word)s is alone in its set.") % {"line": row.line, "word": name})
    if fields.places["sound"]:
        stated = next((text for at, _ in entries for text in fields.texts(at, "sound") if text), "")
        for sound, pattern in _SOUNDS.items():
            if re.fullmatch(pattern, heading_key(stated)):
                return row, HomophoneSet(card.words, sound)
        notes.append(
            _("Line %(line)s: the sound “%(sound)s” is not “US only”, “UK only” or “near”.")
            % {"line": row.line, "sound": excerpt(stated)}
        )
    if len({word.lower() for word in card.spellings}) < 2:
        return row, _("A set needs two different spellings.")
    sound, doubtful = judge_sound(card.spellings)
    if doubtful:
        notes.append(_("Line %(line)s: %(words)s may not sound alike.") % {"line": row.line, "words": name})
    elif sound != "same":
        notes.append(
            _("Line %(line)s: %(words)s sound alike only in a %(accent)s accent.")
            % {"line": row.line, "words": name, "accent": sound.upper()}
        )
    return row, HomophoneSet(card.words, sound)
