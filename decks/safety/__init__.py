"""The rude-word filter (C8)."""

from decks.safety.checks import is_rude, is_rude_answer

__all__ = ["is_rude", "is_rude_answer"]
