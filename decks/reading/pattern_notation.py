"""How a pattern cue, as ___tion, is told from a cue that is a word, as ___ light."""

import re

from decks.cards import Cue
from decks.known_words import COMMON, familiarity

_NOTE = "(pattern)"
_JOINED = re.compile(r"(?:_+(?P<end>[^\W_]+)|(?P<start>[^\W_]+)_+)(?P<note> ?\(pattern\))?", re.IGNORECASE)
_LONGEST_UNMARKED = 5
# These are words too, but a teacher who joins one to a blank means the prefix or the suffix.
_AFFIXES = {
    "after": ("re", "dis", "sub", "non", "anti", "auto", "inter", "trans", "semi", "tele", "sch", "de", "bi"),
    "before": ("able", "less", "ing", "ate", "ant", "ism", "ify"),
}


def read_pattern(text: str) -> Cue | None:
    """Letters that touch the blank are a pattern, unless they make a word, as in snow___."""
    found = _JOINED.fullmatch(text)
    if found is None:
        return None
    letters = (found["start"] or found["end"]).lower()
    cue = Cue(letters, "after" if found["start"] else "before", pattern=True)
    return cue if found["note"] or _is_part_of_a_word(cue) else None


def written(cue: Cue) -> str:
    """The cue as a file must hold it, to be read back as the same kind."""
    return f"{cue.text} {_NOTE}" if cue.pattern and read_pattern(cue.text) is None else cue.text


def _is_part_of_a_word(cue: Cue) -> bool:
    if cue.word in _AFFIXES[cue.blank]:
        return True
    if not (cue.word.isascii() and cue.word.isalpha()) or len(cue.word) > _LONGEST_UNMARKED:
        return False
    # Many pairs of letters are listed as rare words: ph, ed.
    return familiarity(cue.word) < (COMMON if len(cue.word) <= 2 else 1) or len(cue.word) == 1
