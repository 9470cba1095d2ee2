"""Words that Britain and America spell differently."""

import re

from decks.cards import Accent
from decks.known_words import us_spelling
from decks.letters import letters_of

# Pairs that are said differently too, so that the table of spellings leaves them out.
_SAID_DIFFERENTLY = {
    "mum": "mom", "mums": "moms", "mummy": "mommy", "mummies": "mommies", "maths": "math",
    "learnt": "learned", "spelt": "spelled", "smelt": "smelled", "spilt": "spilled", "spoilt": "spoiled",
    "dreamt": "dreamed", "leant": "leaned",
}  # fmt: skip
# Both spellings are at home in both countries.
_IN_BOTH = re.compile("barbeque|racquet")
# Britain uses both spellings, for different words: a tyre and to tire, to practise and a practice.
_BRITISH_TWIN = re.compile(r"(?:tyre|kerb|cheque|storey|draught|metre|practise|licence|programme)s?")
_WORD = re.compile("[a-z]+")


def is_other_country(target: str, typed: str) -> bool:
    """Whether the two differ only as the countries' spellings do. Both are normalised."""
    # A child who writes "storey" for a story has misspelled its last sound.
    if letters_of(target) == letters_of(typed) or (target, typed) in (
        ("story", "storey"),
        ("stories", "storeys"),
    ):
        return False
    return _WORD.sub(_american, target) == _WORD.sub(_american, typed)


def is_british_twin(target: str, typed: str, accent: Accent) -> bool:
    """Whether a British child wrote another British word, which America spells like the target."""
    return accent == "uk" and bool(_BRITISH_TWIN.fullmatch(typed)) and us_spelling(typed) == target


def _american(match: re.Match[str]) -> str:
    word = match[0]
    return word if _IN_BOTH.match(word) else _SAID_DIFFERENTLY.get(word) or us_spelling(word)
