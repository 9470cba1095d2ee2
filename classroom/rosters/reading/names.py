"""Splits a student's name into first and last."""

import re

from classroom.rosters.reading.name_words import (
    could_start_with_first_name,
    is_everyday_word,
    is_plain_english,
    starts_with_first_name,
    words_of,
)
from decks.reading.cells import has_flashcard_markup, one_line, unguard, without_bullet, without_markup

# Words that belong to the surname after them. "Ben" and "Al" are too often first names to be here.
_PARTICLES = re.compile(
    r"van|von|der|den|de|del|della|di|da|das|do|dos|du|la|las|le|los|ter|ten|bin|binti|bint|ibn|al|el"
    r"|st\.?|mac|mc|ó|ní|nic|ap",
    re.IGNORECASE,
)
SUFFIX = r"(?:[JS]r\.?|[JS]nr\.?|II|III|IV)"
DATE = re.compile(
    r"\b(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}(?:st|nd|rd|th)?[- ][A-Za-z]{3,9}[- ,]+\d{2,4}"
    r"|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4})\b"
)
_MONTH, _DAY, _YEAR = r"(?:0[1-9]|1[0-2])", r"(?:[0-2]\d|3[01])", r"(?:19|20)\d\d"
COMPACT_DATE = re.compile(rf"{_YEAR}{_MONTH}{_DAY}|{_DAY}{_MONTH}{_YEAR}|{_MONTH}{_DAY}{_YEAR}|20[0-3]\d")
_EMAIL = re.compile(r"[<(]?(?<![^\s<(])[^\s<(@]++@[^\s>)]++[>)]?")
_SECRET = re.compile(r"\(?\b(?:password|passcode|pwd?|pin|dob|born)\b ?[:=].*", re.IGNORECASE)
_ID_BESIDE_NAME = re.compile(r"^(\d{3,}) (?:[-–] )?(?=\D)|(?: [-–]|:)? \(?#?([A-Z]{0,3}\d{3,})\)?$")
# Ticks, stars and emoji.
_PICTURES = re.compile("(?:[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\u200d]*)+")
_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]|(?: [-–—]|:) (.*)")
_CLASS_AFTER_NAME = re.compile(r"(?<=[^\W\d]) (?:\d{1,2}[A-Z]{1,2}|Y\d{1,2})$")


def clean(cell: str) -> str:
    """A name's cell, less the bullet, address, date, password or remark that was typed beside the name."""
    text = without_private_details(cell)
    if not text.replace(" ", "").isalpha():
        text = _ASIDE.sub(lambda aside: "" if _is_remark(aside) else aside[0], text)
        text = _CLASS_AFTER_NAME.sub("", text) if text.count(" ") > 1 else text
        # A full stop ends a sentence of names, but it belongs to an initial or to "Jr.".
        text = re.sub(r"(?<=[^\W\d]{4})\.$", "", one_line(_PICTURES.sub("", text)))
    return text.strip(" ,;:–*").removesuffix(" -")


def remarks(cell: str) -> list[str]:
    asides = _ASIDE.finditer(without_private_details(cell))
    return [aside[1] or aside[2] or "" for aside in asides if _is_remark(aside)]


def _is_remark(aside: re.Match[str]) -> bool:
    """ "(new)" and "- EAL" are remarks, which classmates must not see. "(Theo)" and "(00417)" are not."""
    text = aside[1] or aside[2] or ""
    words = words_of(text)
    if not aside.start() or not words or re.search(r"\d{3}", text):
        return False
    if text.istitle():
        return is_plain_english(text)
    return (text.isupper() and len(text) > 1) or text.islower() or all(map(is_everyday_word, words))


def without_private_details(cell: str) -> str:
    text = without_markup(cell[:500]) if has_flashcard_markup(cell[:500]) else cell[:500]
    text = one_line(unguard(without_bullet(text)))
    if not text.replace(" ", "").isalpha():
        text = one_line(_SECRET.sub("", DATE.sub("", _EMAIL.sub("", text))).replace("()", ""))
    return text


def looks_like_name(cell: str) -> bool:
    """A number may end it, as it does in "Ava 2"."""
    return re.fullmatch(r"[^\d@_/:=!#$%*+]{1,130}(?: \d\d?)?", cell) is not None and any(
        map(str.isalpha, cell)
    )


def split_id(name: str) -> tuple[str, str]:
    """(name, id) from "Ava Smith (00417)" or "00417 Ava Smith"."""
    found = _ID_BESIDE_NAME.search(name)
    if not found:
        return name, ""
    number = found[1] or found[2]
    return name.replace(found[0], ""), "" if COMPACT_DATE.fullmatch(number) else number


def with_suffix_last(first: str, last: str) -> tuple[str, str]:
    """Registers write "Bell, Sam Jr."."""
    found = re.search(rf" {SUFFIX}$", first)
    return (first[: found.start()], last + found[0]) if found and last else (first, last)


def split_name(name: str, last_comes_first: bool = False) -> tuple[str, str]:
    """(first, last). Unless a comma or a particle says more, the last word is the last name."""
    name = re.sub(rf", ?({SUFFIX})(?=,|$)", r" \1", name)
    if "," in name:
        last, _, first = name.partition(",")
        return one_line(first.replace(",", " ")), last.strip()
    words = name.split()
    if len(words) < 2:
        return name, ""
    # Initials, as in "T.J. Lund", are no surname.
    capitals = [
        word.isupper() and len(word) > 1 and "." not in word and not re.fullmatch(SUFFIX, word)
        for word in words
    ]
    shouted = capitals[0] and (len(words[0]) > 2 or capitals[1] or starts_with_first_name(words[1]))
    if last_comes_first or (shouted and not words[-1].isupper() and not _is_first_name_only(words)):
        # Registers write "SMITH Ava".
        cut = capitals.index(False) if capitals[0] and not all(capitals) else 1
        while cut < len(words) - 1 and _PARTICLES.fullmatch(words[cut - 1]):
            cut += 1
        return " ".join(words[cut:]), " ".join(words[:cut])
    cut = len(words) - 1
    if cut > 1 and (re.fullmatch(SUFFIX, words[cut]) or words[cut].startswith("(") or words[cut].isdigit()):
        cut -= 1
    if cut > 2 and words[cut - 1] in ("y", "e", "i"):
        cut -= 2
    cut = next((at for at in range(1, cut) if _PARTICLES.fullmatch(words[at])), cut)
    return " ".join(words[:cut]), " ".join(words[cut:])


def _is_first_name_only(words: list[str]) -> bool:
    return starts_with_first_name(words[0]) and not could_start_with_first_name(words[-1])
