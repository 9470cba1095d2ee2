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
_EMAIL = re.compile(r"[<(]?(?<![^\s<(])[^\s<(@]++@[^\s>)]++[>)]?")
_SECRET = re.compile(r"\b(?:password|passcode|pwd?|pin|dob|born)\b ?[:=].*", re.IGNORECASE)


def clean(cell: str) -> str:
    """A name's cell, less the bullet, address, date or password that was typed beside the name."""
    text = one_line(unguard(without_bullet(cell[:500])))
    if not text.replace(" ", "").isalpha():
        text = one_line(_SECRET.sub("", DATE.sub("", _EMAIL.sub("", text))).replace("()", ""))
    return text.strip(" ,;:–").removesuffix(" -")


def looks_like_name(cell: str) -> bool:
    return re.fullmatch(r"[^\d@_/:=!#$%*+]{1,130}", cell) is not None and any(map(str.isalpha, cell))


def split_name(name: str, last_comes_first: bool = False) -> tuple[str, str]:
    """(first, last). Unless a comma or a particle says more, the last word is the last name."""
    name = re.sub(rf", ?({SUFFIX})(?=,|$)", r" \1", name)
    if "," in name:
        last, _, first = name.partition(",")
        first, suffix = re.fullmatch(rf"(.*?)( {SUFFIX})?", first).groups("")  # type: ignore[union-attr]
        return one_line(first.replace(",", " ")), last.strip() + suffix
    words = name.split()
    if len(words) < 2:
        return name, ""
    capitals = [
        word.isupper() and len(word.strip(".")) > 1 and not re.fullmatch(SUFFIX, word) for word in words
    ]
    if last_comes_first or (capitals[0] and len(words[0]) > 2 and not words[-1].isupper()):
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
