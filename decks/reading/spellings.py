"""The words that one entry stands for: "usual(ly)", "child/children", "hop + ing = hopping"."""

import re

from decks.cards import MAX_CLUE, MAX_WORD, Word
from decks.lexicon import is_word
from decks.reading import english
from decks.reading.marks import undecorated, unquoted, without_writing_lines

_DASH_IN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]{1,20})[–—](?=([^\W\d_]+))")
_JOINED_PREFIXES = ("co", "re", "de", "ex", "pre", "non", "anti", "self", "semi", "mid", "pro", "e", "t", "x")
_BRACKETS = re.compile(r"([^()\[\]]*?)( ?)[(\[](.+)[)\]]([^()\[\] ]*)")
# The end of a list that has wrapped, and a word with a number or a mark after it.
_WITH_TRIMMING = re.compile(r"and (\S+)|([a-z'-]+) (?:[x×]?\d{1,3}|\dx)")
_BEFORE_MEANING = re.compile(
    r"(\([a-z./]{1,12}\)|(?:n|v|adj|adv)\.|(?:noun|verb|adjective|adverb) ?[-–:;]) (?=\S)"
)
_WORD_SUM = re.compile(r"[\w'-]+(?: ?\+ ?[\w'-]+)+ ?(?:=|→|->) ?([\w'-]+)")
# Endings that are words too, or that no lesson is named for.
_OTHER_ENDINGS = (
    "ally",
    "able",
    "age",
    "al",
    "ance",
    "ence",
    "hood",
    "ion",
    "ise",
    "ize",
    "less",
    "or",
    "ship",
)
_SYLLABLES = re.compile(r"[^\W\d_]+(?:[·•‧/][^\W\d_]+)+")
_PRONUNCIATION = re.compile(r"(?<=\w) (?:/[^/ ]{1,40}/|\[[^\] ]{1,40}\])(?= |$|:)")
_PHONETIC = re.compile(r"[\u0250-\u02ff\u03b8ðŋæ]|^/.*/$|^\[.*\]$")


def spellings(text: str, parts_pairs: bool = False) -> list[Word]:
    """Empty if the text is not one entry."""
    if text.isalpha():
        return [Word(text)]
    if len(text) > MAX_WORD + MAX_CLUE:
        return [Word(text)] if english.is_single(text) else []
    text = undecorated(with_hyphens(without_writing_lines(text), parts_pairs)).rstrip(",;")
    text = without_transcription(text)
    if (found := _WITH_TRIMMING.fullmatch(text)) and not english.is_section(text):
        text = found[1] or found[2]
    if english.is_single(text):
        return [Word(_without_full_stop(text))]
    if english.is_term(text) and " OR " not in text:
        return [Word(text)]
    if whole := _joined_syllables(text):
        return [Word(whole)]
    if found := _WORD_SUM.fullmatch(text):
        return [Word(found[1])]
    if (found := _BRACKETS.fullmatch(text)) and not re.match(r"[^(]*\) ?[^ (]", found[3]):
        return _with_brackets(found[1], found[3].strip(), found[4], spaced=bool(found[2]))
    text = text.replace(" OR ", "/")
    if "/" in text and not text.startswith("/"):
        return _alternatives([part.strip() for part in text.split("/")])
    return []


def with_hyphens(text: str, parts_pairs: bool = False) -> str:
    """A word processor turns the hyphen of "co-operate" into a dash.

    `parts_pairs` says that this list puts a bare dash between two words, as in "swift–fast".
    """
    if text.isascii():
        return text
    items = re.split("[,;] ?", text, maxsplit=200)[:200]
    # In "swift–fast, quick" only the first item has a dash, which leads to its meanings.
    is_bare = all(" " not in item for item in items) and (len(items) == 1 or not "".join(items[1:]).isascii())

    def mend(found: re.Match[str]) -> str:
        is_one_word = found[1].lower() in _JOINED_PREFIXES or (
            is_bare and not parts_pairs and not english.are_related(found[1], found[2])
        )
        return f"{found[1]}-" if is_one_word else found[0]

    return _DASH_IN_WORD.sub(mend, re.sub("[‐‑]", "-", text))


def with_clue(word: Word, clue: str) -> Word:
    """The word with this as its sentence or its meaning, whichever it is."""
    clue = unquoted(clue.strip())
    if english.is_example(clue, word.word):
        return Word(word.word, word.meaning, f"{word.sentence} {clue}".strip())
    # "to leave for good. They had to abandon ship." is one of each.
    both = re.fullmatch(r"(.+?)(?:[.;]? \(?(?:e\.g\.|Example:|Ex:|Sentence:)|\.| [-–—]) (.+)", clue[:1000])
    if both and len(clue) < 1000 and english.is_example(example := unquoted(both[2].rstrip(")")), word.word):
        return Word(word.word, both[1], example)
    return Word(word.word, f"{word.meaning} {clue}".strip(), word.sentence)


def without_transcription(text: str) -> str:
    """ "yacht /jɒt/ a boat" is "yacht - a boat"."""
    found = _PRONUNCIATION.search(text, 0, 2 * MAX_WORD + 2) if "/" in text or "[" in text else None
    if (
        not found
        or not english.is_single(text[: found.start()])
        or english.heading_weight(text[: found.start()])
    ):
        return text
    if found[0].isascii() and (text[0].isupper() or found[0][1] == "["):
        return text
    return " - ".join(filter(None, (text[: found.start()], text[found.end() :].lstrip(" :-–—"))))


def without_part_of_speech(meaning: str) -> str:
    found = _BEFORE_MEANING.match(meaning)
    return (
        meaning[found.end() :]
        if found and all(map(english.PART_OF_SPEECH.fullmatch, english.tokens(found[1])))
        else meaning
    )


def is_phonetic(text: str) -> bool:
    """Whether it is a dictionary's transcription, which no voice can read."""
    return _PHONETIC.search(text) is not None


def _without_full_stop(text: str) -> str:
    stem = text.rstrip(".")
    abbreviated = "." in stem or english.is_title_of(stem) or (text.istitle() and len(stem) < 5)
    return text if abbreviated and not (len(stem) > 3 and is_word(stem) and "." not in stem) else stem


def _joined_syllables(text: str) -> str:
    """ "rab·bit" and "nap/kin" are one word each, but "fox/es" is two."""
    if not _SYLLABLES.fullmatch(text):
        return ""
    parts = re.split("[·•‧/]", text)
    has_ending = "/" in text and is_word(parts[0]) and english.is_pattern(parts[-1])
    return "".join(parts) if is_word("".join(parts)) and not has_ending else ""


def _alternatives(parts: list[str]) -> list[Word]:
    words: list[Word] = []
    for part in parts:
        is_ending = words and english.is_pattern(part) and is_word(_with_ending(words[0].word, part))
        found = [Word(_with_ending(words[0].word, part))] if is_ending else spellings(part)
        if not found:
            return []
        words += found
    return words


def _with_brackets(before: str, inside: str, after: str, spaced: bool) -> list[Word]:
    if after.strip(".") and inside.isalpha() and english.is_single(before + after):
        return [Word(before + after), Word(before + inside + after)]
    words = spellings(before) if before and not after.strip(".*") else []
    if not words:
        return []
    word = words[-1].word
    parts = [part.strip() for part in re.split("[,/]|\\) ?\\(", inside)]
    if all(_is_ending(word, part, spaced) for part in parts):
        return words + [Word(_with_ending(word, part)) for part in parts]
    if english.is_contraction_of(inside, word):
        return [Word(inside)]
    if _is_remark(inside) or english.is_contraction_of(word, inside):
        return words
    if all(english.is_single(part) and english.are_related(word, part) for part in parts):
        return words + [Word(part) for part in parts]
    return [*words[:-1], with_clue(words[-1], inside)]


def _is_ending(word: str, part: str, spaced: bool) -> bool:
    if not re.fullmatch(r"[-–—+]? ?[a-z']{1,7}", part) or english.PART_OF_SPEECH.fullmatch(part):
        return False
    whole = _with_ending(word, part)
    if spaced and part.isalpha():
        is_ending = english.is_pattern(part) or part in _OTHER_ENDINGS
        return is_word(whole) and is_ending and (part not in word or len(part) == 1)
    return is_word(whole) or english.is_pattern(part)


def _with_ending(word: str, ending: str) -> str:
    ending = ending.lstrip("-–—+ ")
    stems = word, word[:-1], word[:-1] + "i", word + word[-1], word[:-2]
    return next((stem + ending for stem in stems if len(stem) > 1 and is_word(stem + ending)), word + ending)


def _is_remark(text: str) -> bool:
    """What a teacher notes beside a word: "(n.)", "(bonus)", "(x2)", "(critic + ise)"."""
    parts = english.tokens(text)
    if all(map(english.PART_OF_SPEECH.fullmatch, parts)) or "+" in text or is_phonetic(text):
        return True
    if len(parts) == 1:
        return english.heading_weight(parts[0]) > 0 or english.is_pattern(parts[0]) or not is_word(parts[0])
    return len(parts) < 4 and (english.is_label(text) or parts[-1] == "word")
