"""Reads one line or cell of a spelling list: its label, its words, and whatever else it says."""

import re
from dataclasses import dataclass, field

from decks.cards import Word
from decks.lexicon import is_word
from decks.reading import english, limits
from decks.reading.choices import SECOND_IS_MEANING, SPACES_PART_WORDS
from decks.reading.habits import Habits, is_run
from decks.reading.headings import count_headings
from decks.reading.marks import has_letters, split_marker, undecorated, without_writing_lines
from decks.reading.punctuation import DIVIDER, LONGEST_LINE, divide, items_of, pair_in
from decks.reading.rows import Row
from decks.reading.spellings import (
    spellings,
    with_clue,
    with_hyphens,
    without_part_of_speech,
    without_transcription,
)

_LEAD_IN = re.compile(
    r"(.*\b(?:words|spellings|list)\b[^.:,]*?\b(?:are|is|include|be)|(?:.*\. )?(?:they|these) are) (.+,.+)",
    re.I,
)
_END_OF_SENTENCE = re.compile(r"(?<=[a-z]{2})[.!] (?=[A-Z])")
_AFTER_PART_OF_SPEECH = re.compile(r"(\S+(?: \S+)?) (\([a-z./]+\)|(?:n|v|adj|adv)\.) (?:[-–—:] )?(.+)")
_MOST_DIVIDERS = 40


@dataclass
class Line:
    """Words, which may have a label before them. Or only a label, only prose, or nothing."""

    text: str
    marker: str = ""
    label: str = ""
    words: list[Word] = field(default_factory=list)
    prose: str = ""
    # Whether the line is one entry, which its place in the file may yet show to be a heading.
    is_entry: bool = False

    @property
    def has_clue(self) -> bool:
        return any(word.meaning or word.sentence for word in self.words[:1])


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


def read_line(text: str, habits: Habits) -> Line:
    marker, rest = split_marker(text)
    rest = without_transcription(rest)
    line = _read(with_hyphens(undecorated(rest), habits.parts_pairs), habits)
    if re.match(r"#+ ", rest):
        line = Line(line.text, label=line.text)
    line.marker = marker
    return line


def _read(text: str, habits: Habits) -> Line:
    if text.isalpha():
        return Line(text, words=[Word(text)], is_entry=True)
    if not any(map(str.isalpha, text)):
        return Line(text, label=text if english.is_date(text) else "")
    if is_run(text, habits):
        limits.check_rows(text.count(" "))
        return Line(text, words=[word for part in text.split() for word in spellings(part)])
    if len(text) > LONGEST_LINE:
        words = items_of(text) or spellings(text)
        return Line(text, words=words, prose="" if words else text)
    if _is_form(text) or english.is_sign_off(text) or (text.count(" ") < 4 and english.is_address(text)):
        return Line(text, prose=text)
    if "," in text and all(map(english.is_spelling_pattern, re.split(",? and |, ?", text))):
        return Line(text, label=text)
    if not english.is_section(text) and (words := spellings(text, habits.parts_pairs)):
        return Line(text, words=words, is_entry=True)
    return (
        _with_part_of_speech(text)
        or _divided(text, habits)
        or _listed(text)
        or _word_then_clue(text, habits)
        or _without_words(text)
    )


def _is_form(text: str) -> bool:
    """Whether it is there to be filled in: "Name: ____ Date: ____"."""
    fields = [part for part in re.split(r"[_.…:/]+", text) if any(map(str.isalpha, part))]
    has_space_to_fill = text.endswith(":") or without_writing_lines(text) != text
    return has_space_to_fill and not text[:1].islower() and all(map(english.is_field, fields))


def _without_words(text: str) -> Line:
    bare = without_writing_lines(text).rstrip(": ")
    is_short = bare.count(" ") < 12 and not english.is_sentence(bare) and not bare.endswith(",")
    is_heading = is_short and not english.is_letter_to_home(bare) and not english.is_task(bare)
    names_a_part = english.is_label(bare) or text.endswith(":") or not text[:1].islower()
    return Line(text, label=bare) if is_heading and names_a_part else Line(text, prose=text)


def _divided(text: str, habits: Habits) -> Line | None:
    if not (parts := divide(text)) or len(DIVIDER.findall(text)) > _MOST_DIVIDERS:
        return None
    head, mark, tail = parts
    if not text[:1].islower() and text.count(" ") < 8 and count_headings("words", DIVIDER.split(text)) > 1:
        return Line(text, label=text)
    if mark == ":" and not head.islower() and not has_letters(tail):
        return Line(text, label=text) if english.is_section(f"{head} {tail}") else Line(text, prose=text)
    if len(words := pair_in(text)) == 1:
        return Line(text, words=words, is_entry=True)
    if "," in tail and any(map(pair_in, text.split(","))) and (words := items_of(text)) and ":" not in text:
        return Line(text, words=words)
    is_title = english.heading_weight(head) > 1 and not head.islower() and not english.ties(tail)
    listed = items_of(_END_OF_SENTENCE.split(tail)[0]) or _run_after_label(head, tail, habits)
    heads = [] if english.is_section(head) or is_title else spellings(head)
    if listed and _is_ending_of(head, listed):
        return Line(text, label=head, words=listed)
    if habits.defines and not heads and head.count(" ") < 4 and not english.is_section(head) and not listed:
        heads = [Word(head)] if " " in tail and english.ties(tail) and mark != ":" else []
    if heads and not english.is_pattern(head):
        return _after_word(text, heads, mark, tail, listed, habits)
    if english.is_field(head) and len(listed) < 3 and "spelling" not in head.lower():
        return Line(text, prose=text)
    if listed:
        return Line(text, label=head, words=listed)
    if len(DIVIDER.findall(tail)) == 1 and (inner := _divided(tail, habits)) and inner.label and inner.words:
        return Line(text, label=f"{head} {mark} {inner.label}".replace(" :", ":"), words=inner.words)
    if last := spellings(tail):
        if words := items_of(head):
            return Line(text, words=words + last) if " " not in tail else None
        if english.is_pattern(head) or (
            mark == ":" and (is_title or english.names_more_words(head)) and " " not in tail
        ):
            return Line(text, label=head, words=last)
        if english.ties(head) and not english.is_label(head) and len(last) == 1:
            return Line(text, words=[with_clue(last[0], head)], is_entry=True)
    elif (words := items_of(head)) and not english.is_label(head):
        return Line(text, words=_sharing(words, tail))
    return None


def _is_ending_of(label: str, words: list[Word]) -> bool:
    """Whether it names a word family, as "-at family" does "cat" and "hat"."""
    parts = english.tokens(label)
    return len(parts) > 1 and all(word.word.lower().endswith(parts[0]) for word in words)


def _after_word(
    text: str, heads: list[Word], mark: str, tail: str, listed: list[Word], habits: Habits
) -> Line:
    """A word before the mark: what follows is its meaning, more words, or a list that it labels."""
    head = heads[-1].word
    chain = [spellings(part) for part in DIVIDER.split(tail)] if DIVIDER.search(tail) else []
    if len(chain) > 1 and all(len(words) == 1 and " " not in words[0].word for words in chain):
        return Line(text, words=heads + [words[0] for words in chain])
    more = listed or (spellings(tail) if " " not in tail else [])
    if english.is_field(head) and not head.islower() and len(listed) < 3 and not habits.defines:
        return Line(text, prose=text)
    if more:
        is_label = english.heading_weight(head) > 0 or (len(more) > 1 and not habits.defines)
        if is_label and not head.islower() and tail[:1].islower() and not (habits.defines and mark != ":"):
            return Line(text, label=head, words=more)
        is_bonus = english.names_more_words(head) and is_label and not (head.islower() or habits.defines)
        if english.heading_weight(head) > 1 or is_bonus:
            return Line(text, label=head, words=more)
        are_forms = all(english.are_related(head, word.word) for word in more)
        if are_forms or ">" in mark or mark in "→➔⇒" or (habits.pairs_forms and not habits.defines):
            return Line(text, words=heads + more)
        if not habits.defines and not habits.chooser.decide(SECOND_IS_MEANING, True, [tail]):
            return Line(text, words=heads + more)
    tail = without_part_of_speech(tail)
    return Line(text, words=_sharing(heads, tail), is_entry=True)


def _sharing(words: list[Word], clue: str) -> list[Word]:
    """A sentence goes to each word that it uses, and a meaning to the first."""
    if any(english.is_example(clue.strip('"“”'), word.word) for word in words):
        return [
            with_clue(word, clue) if english.uses(clue, word.word) or "__" in clue else word for word in words
        ]
    return [with_clue(words[0], clue), *words[1:]]


def _with_part_of_speech(text: str) -> Line | None:
    found = _AFTER_PART_OF_SPEECH.fullmatch(text)
    if not found or not all(map(english.PART_OF_SPEECH.fullmatch, english.tokens(found[2]))):
        return None
    words = spellings(found[1].rstrip(":-–— "))
    return Line(text, words=_sharing(words, found[3]), is_entry=True) if words else None


def _listed(text: str) -> Line | None:
    if found := _LEAD_IN.fullmatch(text):
        words = items_of(_END_OF_SENTENCE.split(found[2])[0])
        return Line(text, label=found[1], words=words) if words else None
    head, _, tail = text.partition(", ")
    if english.is_letter_to_home(text) and not english.is_single(head):
        return None
    if english.is_label(head) and english.is_section(head) and (words := items_of(tail)):
        return Line(text, label=head, words=words)
    if words := items_of(text):
        return Line(text, words=words)
    heads = spellings(head)
    if heads and " " not in head and not english.is_label(text) and (head.islower() or tail[:1].islower()):
        return Line(text, words=_sharing(heads, tail), is_entry=True) if " " in tail else None
    return None


def _word_then_clue(text: str, habits: Habits) -> Line | None:
    """A table's row that has lost its borders, as in a PDF: "climb We like to climb trees."."""
    head, _, tail = text.partition(" ")
    if not (words := spellings(head)) or not tail:
        return None
    is_example = english.is_sentence(tail) and english.uses(tail, words[0].word)
    if is_example or (habits.defines_without_marks and not english.is_label(f"{head} {tail.split()[0]}")):
        # A dictation script says the word once more at the end.
        tail = re.sub(rf"(?<=[.!?]) {re.escape(words[0].word)}\.?$", "", tail, flags=re.IGNORECASE)
        return Line(text, words=_sharing(words, tail), is_entry=True)
    return None


def _run_after_label(label: str, text: str, habits: Habits) -> list[Word]:
    parts = text.split()
    if len(parts) < 2 or not text[:1].islower() or english.is_label(text):
        return []
    is_run = len(parts) > 2 and not english.ties(text) and all(map(is_word, parts))
    if not is_run and label.lower().endswith(" words") and all(map(str.isalpha, parts)):
        # "Red words: the your said" reads like a phrase, and "Topic words: ice cream" is one.
        likely = english.ties(text) <= len(parts) / 3 and not english.is_task(parts[0])
        likely = likely and (len(parts) > 2 or not all(map(is_word, parts)))
        is_run = habits.chooser.decide(SPACES_PART_WORDS, likely, [text])
    return [Word(part) for part in parts] if is_run else []
