"""Words to which a rule does not apply. Without them, doubling everything would look like knowing it."""

import re
from collections.abc import Iterator

from classroom.progress.features.word_bank import new_words_like, pattern_in, unmet_words
from decks.cards import Accent
from decks.spelling import features_of

# Each is given by a word from the sort's column for them.
_SORTED_WITH = {
    "suffix_double": "jumping",
    "suffix_drop_e": "hopeful",
    "suffix_y_to_i": "played",
    "middle_double": "tiger",
}
# Plain ones where the sort has few or none: "tiger", "plan", and "milk" or "lunch".
_LOOKS = {
    "middle_double": r"^[^aeiou]+[aeiou][bdlmnpt][aeiou][^aeioudsy]$",
    "final_e": r"^[^aeiouwy]{1,2}[aiou][bdmnpt]$",
    "short_vowel_marker": r"^[^aeiouwy]{1,2}[eiu][lns](?:k|ch)$",
}


def is_contrast(word: str, feature: str, accent: Accent) -> bool:
    if feature in _SORTED_WITH:
        return pattern_in(word, feature, accent) == pattern_in(_SORTED_WITH[feature], feature, accent)
    return feature in _LOOKS and bool(re.search(_LOOKS[feature], word))


def contrast_words(feature: str, grade: int, accent: Accent, met: set[str], ending: str) -> Iterator[str]:
    """None, if the feature has no rule that can be overused."""
    if feature in _LOOKS:
        for word in new_words_like(_LOOKS[feature], feature, grade, accent, met):
            if is_contrast(word, feature, accent) and "homophone" not in features_of(word, accent):
                yield word
    elif feature in _SORTED_WITH:
        pattern = pattern_in(_SORTED_WITH[feature], feature, accent)
        yield from unmet_words(feature, pattern, grade, accent, met, ending)
