"""A children's dictionary: a meaning and a sentence for the words that ages 7 to 12 are asked to spell."""

from decks.dictionary.finding import grade_of, look_up, times_used, usual_spelling, words

__all__ = ["grade_of", "look_up", "times_used", "usual_spelling", "words"]
