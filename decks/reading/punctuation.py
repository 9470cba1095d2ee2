"""Takes a line apart at its dash, its colon or its commas."""

import re

from decks.cards import Word
from decks.reading import english, limits
from decks.reading.marks import NEXT_MARKER, split_marker, undecorated
from decks.reading.spellings import spellings

DIVIDER = re.compile(
    r" ?(?:→|➔|⇒|-+>|=>) ?| [-–—=]-? | ?: ?-? |(?<=[\w)])(?:- |[–—] ?|[=:](?=[^\W\d]))| [–—](?=\w+ )"
)
_BETWEEN_ITEMS = re.compile(r" ?[,;•·] ?(?:and |& )?(?![^()]*\))")
# Longer text can only be a run of words, and nothing else is tried on it.
LONGEST_LINE = 2000


def divide(text: str) -> tuple[str, str, str] | None:
    """What stands before the first dash, colon or arrow outside brackets, that mark, and the rest."""
    masked = re.sub(r"\([^()]*\)", lambda bracket: "x" * len(bracket[0]), text)
    found = DIVIDER.search(masked, 1)
    if not found or found.end() == len(text):
        return None
    return undecorated(text[: found.start()]), found[0].strip(), text[found.end() :].strip()


def pair_in(text: str) -> list[Word]:
    """The words to spell in "hop - hopped" or "did not - didn't", where neither side explains the other."""
    head, _mark, tail = divide(text[:200]) or ("", "", "")
    for short, full in ((head, tail), (tail, head)):
        if english.is_contraction_of(short, full):
            return [Word(short)]
    are_forms = english.is_single(head) and english.is_single(tail) and english.are_related(head, tail)
    return [Word(head), Word(tail)] if are_forms else []


def _is_drill(text: str) -> bool:
    return english.is_task(text) and (text[0].isupper() or "cover" in text)


def items_of(text: str) -> list[Word]:
    """The words of "badge, hedge and bridge.", or none if it is not such a list."""
    if re.fullmatch(r"(?:[\w'-]+\. ){2,}+[\w'-]+\.?", text[:LONGEST_LINE]) and not text[0].isdigit():
        text = text.replace(". ", "., ")
    if text[:1].isdigit():
        text = NEXT_MARKER.sub(", ", text)
    if not re.search("[,;•·]| and | & ", text):
        return []
    limits.check_rows(text.count(","))
    text = text if len(text) > LONGEST_LINE else undecorated(text)
    parts = _BETWEEN_ITEMS.split(text) if len(text) <= LONGEST_LINE else re.split("[,;]", text)
    parts = [split_marker(part.strip())[1] for part in parts if any(map(str.isalpha, part))]
    if len(parts) > 1:
        parts[-1:] = re.split(" and | & ", parts[-1].removesuffix(" etc."))
    found = [spellings(part) or spellings(part.rstrip(".!")) or pair_in(part) for part in parts]
    phrases = sum(" " in words[0].word for words in found if words)
    if len(found) < 2 or (len(parts) < 8 and _is_drill(text)) or phrases > len(found) / 2:
        return []
    # One stray remark doesn't spoil a long list.
    if found.count([]) > len(found) // 6:
        return []
    return [word for words in found for word in words]
