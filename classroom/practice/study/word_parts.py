"""A word laid out to be learned: its sounds, its parts, and the piece to watch."""

from dataclasses import dataclass
from typing import Literal

from decks.cards import Accent
from decks.clues import words_in
from decks.spelling import explain, graphemes, judge, word_sum
from decks.spelling.chunks import Chunk, hardest_chunk
from decks.spelling.highlights import Runs


@dataclass(frozen=True)
class SoundBox:
    letters: str
    # Drawn under it as in phonics lessons: a dot for one letter, a dash for a team, and a ring for no sound.
    kind: Literal["single", "team", "silent", "mark"]
    is_tricky: bool


@dataclass(frozen=True)
class WordParts:
    boxes: list[SoundBox]
    word_sum: str
    tip: str

    @property
    def has_silent_letters(self) -> bool:
        return any(box.kind == "silent" for box in self.boxes)


def parts_to_show(word: str, accent: Accent, within: Runs = (), rule: str = "") -> WordParts:
    """A word that cannot be read is one box. With the list's `rule`, `within` marks its letters."""
    parts, chunk = graphemes(word, accent), hardest_chunk(word, accent, within)
    if "".join(part.letters for part in parts) != word:
        return WordParts([SoundBox(word, "mark", False)], "", rule)
    watched = within if rule else chunk.runs if chunk else ()
    marks = [is_marked for letters, is_marked in watched for _letter in letters]
    boxes, start = [], 0
    for letters, sounds in parts:
        is_tricky = any(marks[start : start + len(letters)])
        if sounds:
            boxes.append(SoundBox(letters, "team" if len(letters) > 1 else "single", is_tricky))
        else:
            boxes.append(SoundBox(letters, "silent" if letters.isalpha() else "mark", is_tricky))
        start += len(letters)
    return WordParts(boxes, word_sum(word), rule or (_tip(word, chunk, accent) if chunk else ""))


def _tip(word: str, chunk: Chunk, accent: Accent) -> str:
    """The rule that a likely slip would break, if it can be said without that slip: nobody has made it."""
    for rival in chunk.rivals:
        slip = chunk.spelled_with(rival)
        if "homophone" not in judge(word, slip, (), accent).features:
            explanation = explain(word, slip, (), accent)
            if explanation and (len(rival) == 1 or rival.lower() not in words_in(explanation.rule)):
                return explanation.rule
    return ""
