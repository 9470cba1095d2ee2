"""Finds the lines that look like entries but don't fit their list: "Animals" over "tiger" and "zebra"."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from decks.lexicon import singular
from decks.reading import english
from decks.reading.choices import LIKELY_HEADING, UNLIKELY_HEADING, Chooser
from decks.reading.headings import role_of
from decks.reading.lines import Line, Placed

# A line with this much evidence against it is taken for a heading. Within _CLOSE of it, the teacher is asked.
_HEADING = 3.5
_CLOSE = 1.0


def mark_headings(placed: list[Placed], chooser: Chooser) -> None:
    for above, one in pairwise(placed):
        if _continues_prose(above, one):
            one.line = Line(one.line.text, prose=one.line.text)
    for at, one in enumerate(placed):
        if _lists_topics(placed, at) and chooser.decide(LIKELY_HEADING, True, [one.line.text]):
            one.line = Line(one.line.text, label=one.line.text)
    style = _Style.of(placed)
    suspects = [_Suspect(placed, at, style) for at, one in enumerate(placed) if one.line.is_entry]
    scored = [(suspect, suspect.evidence()) for suspect in suspects]
    # Lines that open their parts of the list in the same way bear each other out.
    openers = [suspect for suspect, score in scored if score >= _HEADING - 0.5 and suspect.opens]
    if any(suspect.is_oddly_capitalised for suspect in openers):
        openers += [
            suspect
            for suspect in suspects
            if suspect.heads_lower_case
            and suspect.is_oddly_capitalised
            and not suspect.opens
            and not suspect.one.line.marker
        ]
    borne_out = set(openers) if len(openers) > 1 else set()
    for suspect, score in scored:
        line = suspect.one.line
        score += (1.5 if suspect.opens else 2) * (suspect in borne_out and not suspect.one.in_table)
        is_heading = score >= _HEADING
        if _HEADING <= score < _HEADING + _CLOSE:
            is_heading = chooser.decide(LIKELY_HEADING, True, [line.text])
        elif _HEADING - _CLOSE <= score < _HEADING and (suspect.opens or suspect.is_title_case_phrase):
            is_heading = chooser.decide(UNLIKELY_HEADING, False, [line.text])
        if is_heading:
            is_prose = suspect.one.in_table or (line.has_clue and line.text.count(" ") > 4)
            suspect.one.line = (
                Line(line.text, prose=line.text) if is_prose else Line(line.text, label=line.text)
            )


def _lists_topics(placed: Sequence[Placed], at: int) -> bool:
    """Whether it is a line like "Plants, animals and habitats", over words that have a line each."""
    one, below = placed[at], [other.line for other in placed[at + 1 : at + 3]]
    line = one.line
    if one.in_table or line.marker or line.label or line.is_entry or not 1 < len(line.words) < 5:
        return False
    opens = at == 0 or one.after_gap or not placed[at - 1].line.words
    is_phrase = line.text[0].isupper() and (" and " in line.text or " & " in line.text)
    return opens and is_phrase and len(below) == 2 and all(o.is_entry and o.text[0].islower() for o in below)


def _continues_prose(above: Placed, one: Placed) -> bool:
    """Whether the line is the tail of a sentence that wrapped, or the name that signs a letter."""
    before, text = above.line.prose or above.line.label, one.line.text
    if english.is_sign_off(before) and text[:1].isupper() and one.line.is_entry:
        return True
    if one.in_table or one.after_gap or one.line.marker or before.count(" ") < 6 or not text[:1].islower():
        return False
    is_open = above.line.text[-1] not in ".!?:" and not above.line.words and not one.line.has_clue
    return is_open and (text[-1] in ".!?" or english.ties(text) > 0) and len(one.line.words) < 4


@dataclass(frozen=True)
class _Style:
    """How the list is written: mostly, the share of its entries that have each trait."""

    with_clue: float
    with_colon: float
    lower_case: float
    upper_case: float
    marked: float
    one_word: float
    after_gap: float
    # Whether a heading follows a word with no blank line between.
    has_inner_headings: bool

    @classmethod
    def of(cls, placed: Sequence[Placed]) -> "_Style":
        entries = [(one, word) for one in placed[:500] for word in one.line.words[:50]]
        bare = [(one, word) for one, word in entries if not (word.meaning or word.sentence)]
        count = max(len(entries), 1)
        # "Subject: Spellings" looks like a word and its meaning, and must not set the style of a bare list.
        usual = bare if len(bare) > count / 2 else entries

        def share(holds: list[bool]) -> float:
            return sum(holds) / max(len(holds), 1)

        return cls(
            with_clue=(len(entries) - len(bare)) / count,
            with_colon=share([":" in one.line.text for one, _word in usual]),
            lower_case=share([word.word[:1].islower() for _one, word in usual]),
            upper_case=share([word.word.isupper() for _one, word in usual]),
            marked=share([bool(one.line.marker) for one, _word in usual]),
            one_word=share([" " not in word.word for _one, word in usual]),
            after_gap=share([one.after_gap and one.line.is_entry for one, _word in usual]),
            has_inner_headings=any(
                above.line.words and one.line.label and not (one.line.words or one.after_gap)
                for above, one in pairwise(placed[:500])
            ),
        )


class _Suspect:
    """One entry, and the evidence that it is not one."""

    def __init__(self, placed: Sequence[Placed], at: int, style: _Style) -> None:
        self.one, self.style = placed[at], style
        self.text = self.one.line.words[0].word
        self.above = placed[at - 1].line.words if at else []
        self.below = [other.line for other in placed[at + 1 : at + 4]]
        self.is_over_gap = any(other.after_gap for other in placed[at + 1 : at + 2])
        self.is_in_long_file = len(placed) > 3
        self.weight = max(map(english.heading_weight, self.text.split()), default=0)

    def evidence(self) -> float:
        if self.one.in_table:
            # A column says what its cells are, so only a plain stray such as "Total" is doubted.
            is_stray = self.is_oddly_capitalised and (self.weight or english.is_field(self.text))
            return (
                _HEADING + _CLOSE if is_stray and not (self.one.line.has_clue or self.one.line.marker) else 0
            )
        return (
            self._of_place() + self._of_capitals() + self._of_shape() + self._of_clue() + self._of_meaning()
        )

    @cached_property
    def opens(self) -> bool:
        """Whether it stands where a heading would: after a break, and over more of the list."""
        after_break = not self.above or (self.one.after_gap and self.style.after_gap < 0.6)
        return after_break and any(line.words for line in self.below)

    @cached_property
    def is_oddly_capitalised(self) -> bool:
        return self.text[:1].isupper() and self.style.lower_case >= 0.5 and not english.is_name(self.text)

    @property
    def is_title_case_phrase(self) -> bool:
        return " " in self.text and self.text.istitle() and self.is_oddly_capitalised

    @property
    def heads_lower_case(self) -> bool:
        words = [word.word for line in self.below[:1] for word in line.words[:1]]
        return bool(words) and words[0].islower() and not self.one.line.has_clue

    def _of_place(self) -> float:
        score = self.opens * (1.5 + (self.is_over_gap and self.style.after_gap < 0.6))
        if self.is_oddly_capitalised and not self.is_over_gap and any(line.prose for line in self.below[:1]):
            score += 2
        has_neighbour = (self.above and not self.one.after_gap) or any(line.words for line in self.below[:1])
        if self.is_in_long_file and not (has_neighbour or self.one.line.marker or self.text.islower()):
            # Alone among sentences, as a signature is.
            score += 2 + 1.5 * (self.style.lower_case >= 0.5 and not self.is_oddly_capitalised)
        return score

    def _of_capitals(self) -> float:
        is_shouted = self.text.isupper() and len(self.text) > 3
        if self.is_oddly_capitalised:
            is_plural = self.opens and singular(self.text) != self.text
            return 1.5 + (self.weight == 1) + is_plural + is_shouted
        if is_shouted and self.style.upper_case < 0.5:
            return 2
        rest_is_lower_case = all(line.words and line.words[0].word.islower() for line in self.below)
        is_name = (
            self.opens and self.text[0] != "I" and not self.text.islower() and english.is_name(self.text)
        )
        return 1.5 * (is_name and rest_is_lower_case)

    def _of_shape(self) -> float:
        score = 0.0
        if self.style.marked >= 0.5:
            score += -3 if self.one.line.marker else 2
        if " " in self.text and self.style.one_word >= 0.7:
            sides = [self.above, *(line.words for line in self.below[:1])]
            is_amid = len(sides) == 2 and all(words and words[0].word.islower() for words in sides)
            # Amid the words, "Solar System" is one of them, unless other headings stand there too.
            is_entry = self.opens or (is_amid and not self.style.has_inner_headings)
            score += 1 + (self.text.istitle() and self.style.lower_case >= 0.5 and not is_entry)
        return score

    def _of_clue(self) -> float:
        if not self.one.line.has_clue:
            return 1.5 * (self.style.with_clue >= 0.6)
        is_field = not self.text.islower() and english.is_field(self.text)
        has_odd_colon = ":" in self.one.line.text and self.style.with_colon < 0.5 and not self.text.islower()
        if self.style.with_clue < 0.5:
            return 2 * (not self.text.islower()) + 2 * is_field + has_odd_colon
        return has_odd_colon * (2 + 2 * is_field) - 1.5 - self.weight

    def _of_meaning(self) -> float:
        text, score = self.text, float(self.weight)
        beside = [
            word.word
            for words in (self.above, *(line.words for line in self.below[:1]))
            for word in words[:1]
        ]
        if self.is_oddly_capitalised and english.is_task(text) and any(map(english.is_task, beside)):
            # Look, Say, Cover and Write, each on a line of its own.
            score += 3
        if english.is_day(text) and self.below and not self.below[0].words:
            score += 3
        if self.opens and self.weight and not self.one.line.has_clue and " " not in text:
            chunks = [] if text.endswith("s") else [text[at : at + 2] for at in range(len(text) - 1)]
            if any(map(self._is_in_words_below, chunks)):
                # A list of words with "wor" in them may well start with "word".
                score -= (self.weight - 1) + 0.5 * text.istitle()
            else:
                score += role_of("words", text) == "word"
        is_letter = len(set(text.lower())) == 1 and len(text) < 3 and text[0].isupper() and text != "I"
        if is_letter or (len(text) < 8 and english.is_pattern(text)):
            score += 3 * self._is_in_words_below(text[0] if is_letter else text)
        return score

    def _is_in_words_below(self, letters: str) -> bool:
        words = [word.word.lower() for line in self.below for word in line.words[:2]]
        words = [word for word in words if len(word) > 1][: 2 if len(letters) == 1 else 6]
        return bool(words) and all(letters.strip("-/").lower() in word for word in words)
