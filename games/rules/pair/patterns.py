"""An answer to a pattern cue, such as ___tion, has to be a real word with those letters (P10)."""

from decks.blanks import matching_form
from decks.cards import Cue
from decks.lexicon import is_word
from decks.matching import suggest, suggest_from_dictionary
from decks.pattern_cues import completions, fits, whole_word
from decks.sounds import homophones
from games.rules.pair.answers import if_playable
from games.rules.pair.state import State
from games.rules.shared import Refused
from games.rules.shared import gettext_noop as _

MUST_FIT = {
    "after": _("Type a whole word that starts with the letters on the card."),
    "before": _("Type a whole word that ends with the letters on the card."),
}
ONLY_PART = _("Write the whole word, not just the missing part.")
UNKNOWN = _("We don't know that word. Check its spelling, or try another.")


def correction_for(state: State, word: str) -> str:
    """Nothing for a word that can be played. Any other gets the word that was meant, or is refused."""
    cue = state.cue
    if fits(cue, word) and _is_real(state, word):
        return ""
    if not fits(cue, word) and whole_word(cue, word):
        raise Refused(ONLY_PART)
    if offer := if_playable(state, word, _meant(state, word)):
        return offer
    raise Refused(UNKNOWN if fits(cue, word) else MUST_FIT[cue.blank])


def _is_real(state: State, word: str) -> bool:
    listed = (*state.cue.answers, *state.words.allowed)
    return is_word(word) or matching_form(word) in map(matching_form, listed)


def _meant(state: State, word: str) -> str | None:
    cue = state.cue
    if len(word) == 1 or word == cue.word:
        return None  # This is no try at a whole word.
    if is_word(word):
        # "night" for kn___ is a try at knight. Any other real word is just not an answer.
        return next((twin for twin in homophones(word, state.accent) if fits(cue, twin)), None)
    known = (*cue.answers, *completions(Cue(cue.word, cue.blank), state.accent))
    offer = suggest(word, known) or suggest_from_dictionary(word)
    return offer if offer and fits(cue, offer) else None
