"""Drafts decks for the table games from a spelling list. The same list always gives the same draft."""

from decks.drafting.cues import draft_cues
from decks.drafting.homophones import draft_homophones
from decks.drafting.source import Draft, SpellingList

__all__ = ["Draft", "SpellingList", "draft_cues", "draft_homophones"]
