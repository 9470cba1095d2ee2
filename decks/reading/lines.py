"""Reads one line or cell of a spelling list: its label, its words, and whatever else it says."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from decks.cards import Word
from decks.lexicon import is_word
from decks.reading import english, limits
from decks.reading.choices import SECOND_IS_MEANING, SPACES_PART_WORDS, Chooser
from decks.reading.headings import count_headings
from decks.reading.marks import split_marker, undecorated, without_writing_lines
from decks.reading.spellings import spellings, with_clue, with_hyphens, without_transcription

_DIVIDER = re.compile(
    r" ?(?:→|➔|⇒|-+>|=>) ?| [-–—=]-? | ?: ?-? |(?<=[\w)])(?:- |[–—] ?|[=:](?=[^\W\d]))| [–—](?=\w+ )"
)
_BETWEEN_ITEMS = re.compile(r" ?[,;•·] ?(?:and |& )?(?![^()]*\))")
_LEAD_IN = re.compile(r"(.*\b(?:words|spellings|list)\b[^.:,]*?\b(?:are|is|include|be)) (.+,.+)", re.I)
_END_OF_SENTENCE = re.compile(r"(?<=[a-z]{2})[.!] (?=[A-Z])")
_AFTER_PART_OF_SPEECH = re.compile(r"(\S+(?: \S+)?) (\([a-z./]+\)|(?:n|v|adj|adv)\.) (?:[-–—:] )?(.+)")
_NAMES_PAIRS = re.compile(r"\b(?:antonyms|opposites|plurals|tense|homophones|rhym\w+|pairs)\b", re.I)
_STATED_CLUE = re.compile(r"(?:definition|meaning|def\.?|sentence|example|ex\.?|e\.g\.)? ?: ?(?=\S)", re.I)
# Longer text can only be a run of words, and nothing else is tried on it.
_LONGEST_LINE = 2000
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
    lines = [undecorated(without_transcription(split_marker(text[:_LONGEST_LINE])[1])) for text in texts]
    lines = [line for line in lines if any(map(str.isalpha, line))]
    with_marks = [parts for line in lines if (parts := _divide(line))]
    divided = [parts for parts in with_marks if spellings(parts[0])]
    pairs = [(head, tail) for head, _, tail in divided if english.is_single(tail)]
    defined = [head for head, _, tail in divided if " " in tail and not _items(tail)]
    defined = [head for head in defined if head.islower() or not english.is_field(head)]
    plain = [line for line in lines if " " in line and not _divide(line) and not english.is_label(line)]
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
            + sum(len(_items(line)) for line in [*plain, *(tail for *_, tail in with_marks)])
        )
        habits.has_runs = _has_runs([line for line in lines if _may_be_run(line, habits)], others, habits)
    return habits


def read_line(text: str, habits: Habits) -> Line:
    marker, rest = split_marker(text)
    rest = without_transcription(rest)
    line = _read(with_hyphens(undecorated(rest), habits.parts_pairs), habits)
    if re.match(r"#+ ", rest):
        line = Line(line.text, label=line.text)
    line.marker = marker
    return line


def stated_clue(text: str) -> str:
    """What follows "Definition:", "Example:" or a bare colon."""
    return text[found.end() :] if (found := _STATED_CLUE.match(text)) else ""


def _read(text: str, habits: Habits) -> Line:
    if text.isalpha():
        return Line(text, words=[Word(text)], is_entry=True)
    if not any(map(str.isalpha, text)):
        return Line(text, label=text if english.is_date(text) else "")
    if _is_run(text, habits):
        limits.check_rows(text.count(" "))
        return Line(text, words=[word for part in text.split() for word in spellings(part)])
    if len(text) > _LONGEST_LINE:
        words = _items(text) or spellings(text)
        return Line(text, words=words, prose="" if words else text)
    if _is_form(text):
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


def _divide(text: str) -> tuple[str, str, str] | None:
    """What stands before the first dash, colon or arrow outside brackets, that mark, and the rest."""
    masked = re.sub(r"\([^()]*\)", lambda bracket: "x" * len(bracket[0]), text)
    found = _DIVIDER.search(masked, 1)
    if not found or found.end() == len(text):
        return None
    return undecorated(text[: found.start()]), found[0].strip(), text[found.end() :].strip()


def _divided(text: str, habits: Habits) -> Line | None:
    if not (parts := _divide(text)) or len(_DIVIDER.findall(text)) > _MOST_DIVIDERS:
        return None
    head, mark, tail = parts
    if not text[:1].islower() and text.count(" ") < 8 and count_headings("words", _DIVIDER.split(text)) > 1:
        return Line(text, label=text)
    for short, full in ((head, tail), (tail, head)):
        if english.is_contraction_of(short, full):
            return Line(text, words=[Word(short)], is_entry=True)
    listed = _items(_END_OF_SENTENCE.split(tail)[0]) or _run_after_label(tail)
    heads = [] if english.is_section(head) else spellings(head)
    if habits.defines and not heads and head.count(" ") < 4 and not english.is_section(head) and not listed:
        heads = [Word(head)] if " " in tail and english.ties(tail) and mark != ":" else []
    if heads and not english.is_pattern(head):
        return _after_word(text, heads, mark, tail, listed, habits)
    if english.is_field(head) and len(listed) < 3 and "spelling" not in head.lower():
        return Line(text, prose=text)
    if listed:
        return Line(text, label=head, words=listed)
    if tail.count(":") == 1 and (inner := _divided(tail, habits)) and inner.label and inner.words:
        return Line(text, label=f"{head} {mark} {inner.label}".replace(" :", ":"), words=inner.words)
    if last := spellings(tail):
        if words := _items(head):
            return Line(text, words=words + last) if " " not in tail else None
        if english.is_pattern(head) or (mark == ":" and "word" in head.lower() and " " not in tail):
            return Line(text, label=head, words=last)
        if english.ties(head) and not english.is_label(head) and len(last) == 1:
            return Line(text, words=[with_clue(last[0], head)], is_entry=True)
    elif (words := _items(head)) and not english.is_label(head):
        return Line(text, words=_sharing(words, tail))
    return None


def _after_word(
    text: str, heads: list[Word], mark: str, tail: str, listed: list[Word], habits: Habits
) -> Line:
    """A word before the mark: what follows is its meaning, more words, or a list that it labels."""
    head = heads[-1].word
    chain = [spellings(part) for part in _DIVIDER.split(tail)] if _DIVIDER.search(tail) else []
    if len(chain) > 1 and all(len(words) == 1 and " " not in words[0].word for words in chain):
        return Line(text, words=heads + [words[0] for words in chain])
    more = listed or (spellings(tail) if " " not in tail else [])
    if english.is_field(head) and not head.islower() and len(listed) < 3 and not habits.defines:
        return Line(text, prose=text)
    if more:
        is_label = english.heading_weight(head) > 0 or (len(more) > 1 and not habits.defines)
        if is_label and not head.islower() and tail[:1].islower() and not (habits.defines and mark != ":"):
            return Line(text, label=head, words=more)
        if english.heading_weight(head) > 1:
            return Line(text, label=head, words=more)
        are_forms = all(english.are_related(head, word.word) for word in more)
        if are_forms or ">" in mark or mark in "→➔⇒" or (habits.pairs_forms and not habits.defines):
            return Line(text, words=heads + more)
        if not habits.defines and not habits.chooser.decide(SECOND_IS_MEANING, True, [tail]):
            return Line(text, words=heads + more)
    if found := re.match(r"(\([a-z./]+\)|(?:n|v|adj|adv)\.|(?:noun|verb|adjective|adverb) ?[-–:;,]) ", tail):
        tail = tail[found.end() :] if english.PART_OF_SPEECH.match(found[1]) else tail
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


def _items(text: str) -> list[Word]:
    """The words of "badge, hedge and bridge.", or none if it is not such a list."""
    if not re.search("[,;•·]| and | & ", text):
        return []
    limits.check_rows(text.count(","))
    text = text if len(text) > _LONGEST_LINE else undecorated(text)
    parts = _BETWEEN_ITEMS.split(text) if len(text) <= _LONGEST_LINE else re.split("[,;]", text)
    parts = [split_marker(part.strip())[1] for part in parts if any(map(str.isalpha, part))]
    if len(parts) > 1:
        parts[-1:] = re.split(" and | & ", parts[-1].removesuffix(" etc."))
    found = [spellings(part) or spellings(part.rstrip(".!")) for part in parts]
    phrases = sum(" " in words[0].word for words in found if words)
    if len(found) < 2 or (len(parts) < 8 and english.is_task(text)) or phrases > len(found) / 2:
        return []
    # One stray remark doesn't spoil a long list.
    if found.count([]) > len(found) // 6:
        return []
    return [word for words in found for word in words]


def _listed(text: str) -> Line | None:
    if found := _LEAD_IN.fullmatch(text):
        words = _items(_END_OF_SENTENCE.split(found[2])[0])
        return Line(text, label=found[1], words=words) if words else None
    head, _, tail = text.partition(", ")
    if english.is_letter_to_home(text) and not english.is_single(head):
        return None
    if english.is_label(head) and english.is_section(head) and (words := _items(tail)):
        return Line(text, label=head, words=words)
    if words := _items(text):
        return Line(text, words=words)
    heads = spellings(head)
    if heads and " " not in head and not english.is_label(text) and (head.islower() or tail[:1].islower()):
        return Line(text, words=_sharing(heads, tail), is_entry=True) if " " in tail else None
    return None


def _opens_a_clue(text: str) -> bool:
    first, second, *rest = text.split(" ", 2)
    starts_anew = second in ("a", "an", "the", "to") or (first.islower() and not second.islower())
    return bool(rest) and starts_anew and not english.is_task(first.title() if first.istitle() else "")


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
    return text.isalpha() or (text[-1:] not in ",;" and bool(spellings(text)))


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


def _is_run(text: str, habits: Habits) -> bool:
    if " " not in text or not _may_be_run(text, habits):
        return False
    count, ties = text.count(" ") + 1, english.ties(text)
    return habits.has_runs or (count > 3 and not ties and not habits.defines and text[:1].islower())


def _run_after_label(text: str) -> list[Word]:
    parts = text.split()
    is_run = len(parts) > 2 and text[:1].islower() and not english.ties(text) and all(map(is_word, parts))
    return [Word(part) for part in parts] if is_run and not english.is_label(text) else []
