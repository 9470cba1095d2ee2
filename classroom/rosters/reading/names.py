"""Splits a student's name into first and last."""

import re

from decks.reading.cells import one_line, unguard, without_bullet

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
_ID_BESIDE_NAME = re.compile(r"^(\d{3,}) (?=\D)| \(?#?([A-Z]{0,3}\d{3,})\)?$")


def clean(cell: str) -> str:
    """A name's cell, less the bullet, address, date or password that was typed beside the name."""
    text = one_line(unguard(without_bullet(cell[:500])))
    if not text.replace(" ", "").isalpha():
        text = one_line(_SECRET.sub("", DATE.sub("", _EMAIL.sub("", text))).replace("()", ""))
    return text.strip(" ,;:–*").removesuffix(" -")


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
    capitals = [
        word.isupper() and len(word.strip(".")) > 1 and not re.fullmatch(SUFFIX, word) for word in words
    ]
    if last_comes_first or (capitals[0] and (len(words[0]) > 2 or capitals[1]) and not words[-1].isupper()):
        # Registers write "SMITH Ava".
        cut = capitals.index(False) if capitals[0] and not all(capitals) else 1
        while cut < len(words) - 1 and _PARTICLES.fullmatch(words[cut - 1]):
            cut += 1
        return " ".join(words[cut:]), " ".join(words[:cut])
    cut = len(words) - 1
    if cut > 1 and (re.fullmatch(SUFFIX, words[cut]) or words[cut].startswith("(")):
        cut -= 1
    if cut > 2 and words[cut - 1] in ("y", "e", "i"):
        cut -= 2
    cut = next((at for at in range(1, cut) if _PARTICLES.fullmatch(words[at])), cut)
    return " ".join(words[:cut]), " ".join(words[cut:])
