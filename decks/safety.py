"""The rude-word filter."""

import codecs

from decks.cards import Cue
from decks.text import normalise

_WORDS = frozenset(codecs.decode("shpx fuvg ovgpu phag nff nefr cvff qvpx frk cravf", "rot13").split())
_DISGUISES = str.maketrans("013457$@!", "oieastsai", ".")


def is_rude(text: str) -> bool:
    return not _WORDS.isdisjoint(normalise(text).translate(_DISGUISES).split())


def is_rude_answer(cue: Cue, word: str) -> bool:
    return is_rude(word) or is_rude(cue.word + word if cue.blank == "after" else word + cue.word)
