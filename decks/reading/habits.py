"""Surveys how a spelling list as a whole is written, before any one line of it is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from decks.reading import english
from decks.reading.choices import SPACES_PART_WORDS, Chooser
from decks.reading.marks import split_marker, undecorated
from decks.reading.punctuation import LONGEST_LINE, divide, items_of
from decks.reading.spellings import spellings, without_transcription

_NAMES_PAIRS = re.compile(r"\b(?:antonyms|opposites|plurals|tense|homophones|rhym\w+|pairs)\b", re.I)


@dataclass
class Habits:
    """What the list as a whole does, which settles lines that could not be told alone."""

    chooser: Chooser
    # Most lines are a word, a dash or a colon, and a meaning.
    defines: bool = False
    # Most lines are a word and its meaning with only a space between.
    defines_without_marks: bool = False
    # Most lines that are two words with a dash between are two forms, or two twins.
    pairs_forms: bool = False
    # Most lines are two words with a dash between, so a dash with no spaces round it is not a hyphen.
    parts_pairs: bool = False
    # Words with only spaces between them are each a word to spell.
    has_runs: bool = False
    capitalised: bool = False


def habits_of(texts: Iterable[str], chooser: Chooser) -> Habits:
    lines = [undecorated(without_transcription(split_marker(text[:LONGEST_LINE])[1])) for text in texts]
    lines = [line for line in lines if any(map(str.isalpha, line))]
    with_marks = [parts for line in lines if (parts := divide(line))]
    divided = [parts for parts in with_marks if spellings(parts[0])]
    pairs = [(head, tail) for head, _, tail in divided if english.is_single(tail)]
    defined = [head for head, _, tail in divided if " " in tail and not items_of(tail)]
    defined = [head for head in defined if head.islower() or not english.is_field(head)]
    plain = [line for line in lines if " " in line and not divide(line) and not english.is_label(line)]
    unmarked = [line for line in plain if _opens_a_clue(line)]
    singles = sum(" " not in line for line in lines)
    habits = Habits(
        chooser,
        defines=len(defined) > 0 and 2 * len(defined) >= len(divided) - len(defined) + singles,
        defines_without_marks=len(unmarked) > max(0.6 * len(plain), singles, 1),
        pairs_forms=2 * sum(english.are_related(*pair) for pair in pairs) >= len(pairs) > 0
        or any(map(_NAMES_PAIRS.search, lines[:3])),
        parts_pairs=len(divided) > 0.7 * len(lines) and len(lines) > 1,
        capitalised=sum(line[0].islower() for line in lines) < len(lines) / 5,
    )
    if not habits.defines_without_marks:
        others = (
            singles
            + len(divided)
            + sum(len(items_of(line)) for line in [*plain, *(tail for *_, tail in with_marks)])
        )
        habits.has_runs = _has_runs([line for line in lines if _may_be_run(line, habits)], others, habits)
    return habits


def _opens_a_clue(text: str) -> bool:
    first, second, *rest = text.split(" ", 2)
    starts_anew = second in ("a", "an", "the", "to") or (first.islower() and not second.islower())
    return bool(rest) and starts_anew and not english.is_task(first.title() if first.istitle() else "")


def _may_be_run(text: str, habits: Habits) -> bool:
    parts = text.split(" ", 200)[:200]
    if len(parts) < 2 or text[-1] in ".!?:" or not all(_is_spelling(part) for part in parts):
        return False
    if not text[:1].islower() and not english.is_name(parts[0]):
        in_one_case = text.istitle() or text.isupper()
        return habits.capitalised and in_one_case and not english.is_label(text)
    weights = [english.heading_weight(part) for part in parts]
    return not english.is_section(text) and max(weights) < 2 and not english.is_letter_to_home(text)


def _is_spelling(text: str) -> bool:
    """False of a word that ends a clause or a sentence, and of a count such as "x3"."""
    has_stop = text.endswith((",", ";", ".")) and not english.is_title_of(text)
    return text.isalpha() or (not has_stop and not re.fullmatch(r"x\d|\dx", text) and bool(spellings(text)))


def _has_runs(runs: list[str], others: int, habits: Habits) -> bool:
    """`others` counts the entries that are plainly not in a run."""
    untied = [run for run in runs if not english.ties(run)]
    in_long_runs = sum(run.count(" ") + 1 for run in untied if run.count(" ") > 1)
    if in_long_runs >= max(2.5 * others, 1):
        return True
    if others > 1 or len(runs) <= others:
        return False
    # "a lot" and "no one" are single entries, and so are the pairs of words beside them.
    likely = any(run.count(" ") > 2 for run in runs) or len(untied) == len(runs) > 1
    return habits.chooser.decide(SPACES_PART_WORDS, likely, runs)


def is_run(text: str, habits: Habits) -> bool:
    if " " not in text or not _may_be_run(text, habits):
        return False
    if english.is_label(text) and all(part[:1].isupper() for part in text.split()):
        return False
    count, ties = text.count(" ") + 1, english.ties(text)
    return habits.has_runs or (count > 3 and not ties and not habits.defines and text[:1].islower())
