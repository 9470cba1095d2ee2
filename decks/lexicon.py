"""The word data as the games and the site use it: known words, compounds, and loading it all at once."""

from typing import Literal

from decks.cards import Cue
from decks.known_words import COMMON, familiarity, is_common, is_word, singular, us_spelling
from decks.letters import normalise
from decks.matching import suggest_from_dictionary
from decks.safety import is_rude, is_rude_answer
from decks.wordtable import DATA, table

__all__ = ["COMMON", "compounds", "familiarity", "is_common", "is_word", "singular", "us_spelling", "warm_up"]


def compounds(word: str, blank: Literal["before", "after"]) -> tuple[str, ...]:
    """Clean words that fill the blank beside this one, commonest first."""
    cue = Cue(normalise(word), blank)
    fills = table(f"fills-{blank}").get(us_spelling(cue.word)) or ""
    return tuple(fill for fill in fills.split() if not is_rude_answer(cue, fill))


def warm_up() -> None:
    """Load all the word data, so that no student's move waits for it."""
    for path in DATA.glob("*.tsv.gz"):
        table(path.name.removesuffix(".tsv.gz"))
    is_rude("shuvel")
    suggest_from_dictionary("shuvel")
