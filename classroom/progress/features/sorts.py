"""A word sort for a group: the patterns that they miss, beside those that are easily confused with them."""

from collections.abc import Iterable
from itertools import chain, islice, zip_longest
from typing import NamedTuple
from zlib import crc32

from classroom.progress.features.word_bank import pattern_in, teaching_words
from decks.cards import Accent
from decks.clues import clues_for
from decks.dictionary import look_up
from decks.spelling import feature_parts, word_sum
from decks.spelling.word_sums import parts_of

MOST_COLUMNS = 4
CARDS = 16
MOST_IN_A_COLUMN = 6
FEWEST_IN_A_COLUMN = 2
# The plainest are picked from so many.
CONSIDERED = 14
TO_DICTATE = 4
# Patterns that are taught side by side, each given by a word that has it. The first set is the usual one.
_CONTRASTS = {
    "consonant": ("fan van", "sip zip", "ten den"),
    "short_vowel": ("bed pig cat", "hot sun"),
    "reversal": ("big dig", "pig quit"),
    "digraph": ("ship chip thin", "when phone"),
    "blend": ("stop trip jump", "flag frog", "hand went"),
    "short_vowel_marker": ("duck catch badge", "bell miss cliff"),
    "final_e": ("cake bike home", "cube cake"),
    "long_vowel": ("paper tiger cold", "he music"),
    "final_y": ("happy cry",),
    "vowel_team": ("rain day", "feet team", "boat snow", "night pie"),
    "r_controlled": ("her bird turn", "car fork", "hair care", "hear deer"),
    "other_vowel": ("coin boy", "loud cow", "haunt saw", "moon new"),
    "unusual_vowel": ("love want gym",),
    "plural": ("dogs foxes babies",),
    "past_ed": ("jumped played wanted",),
    "soft_c_g": ("city giant",),
    "silent_letter": ("knee wrap thumb",),
    "apostrophe": ("didn't we'll we've",),
    "suffix_double": ("hopping jumping",),
    "suffix_drop_e": ("making hopeful",),
    "suffix_y_to_i": ("cried played",),
    "middle_double": ("rabbit tiger",),
    "final_syllable": ("little camel pedal", "ladder doctor dollar"),
    "unstressed_vowel": ("about lemon pencil",),
    "prefix": ("unhappy rewrite disagree", "misspell disagree"),
    "suffix": ("helpful slowly kindness", "readable visible", "important different", "picture famous"),
    "shun": ("action confusion musician",),
}
# The ending never changes, so these words are sorted by what happens to the base word.
_SORTED_AS = {"ing_ending": "suffix_double"}
_ABOUT_WORD_PARTS = ("plural", "past_ed", "ing_ending", "prefix", "suffix", "shun")
_USUAL_TWINS = ("their / there", "hear / here")


class Card(NamedTuple):
    text: str
    # For the key: the word with its feature marked, and its parts.
    runs: tuple[tuple[str, bool], ...]
    word_sum: str = ""
    is_clue: bool = False


class Sort(NamedTuple):
    columns: dict[str, list[Card]]
    # Like the cards, but not among them.
    to_dictate: list[str]

    @property
    def shuffled(self) -> list[Card]:
        """The same each time, so that a second printing matches the first."""
        cards = [card for column in self.columns.values() for card in column]
        return sorted(cards, key=lambda card: crc32(card.text.encode()))


def sort_for(feature: str, missed: list[str], grade: int, accent: Accent) -> Sort:
    """`missed` holds the group's patterns, the most missed first."""
    if feature == "homophone":
        return _sort_of_meanings(missed, accent)
    sorted_as = _SORTED_AS.get(feature, feature)
    columns: dict[str, list[str]] = {}
    for pattern in _patterns(sorted_as, missed if sorted_as == feature else [], accent):
        words = teaching_words(sorted_as, pattern, grade, accent)
        if feature == "ing_ending":
            words = (word for word in words if word.endswith("ing"))
        if len(found := _plainest(islice(words, CONSIDERED), feature)) >= FEWEST_IN_A_COLUMN:
            columns[pattern] = found
        if len(columns) == MOST_COLUMNS:
            break
    each = min(MOST_IN_A_COLUMN, CARDS // max(len(columns), 1))
    cards = {name: [_card(word, feature, accent) for word in words[:each]] for name, words in columns.items()}
    spare = chain.from_iterable(zip_longest(*(words[each:] for words in columns.values())))
    return Sort(cards, list(islice(filter(None, spare), TO_DICTATE)))


def _plainest(words: Iterable[str], feature: str) -> list[str]:
    """One for each base word. A sound is seen best in a short word that has no endings."""
    ranked = list(words)
    if not feature.startswith(_ABOUT_WORD_PARTS):
        ranked.sort(key=lambda word: (bool(word_sum(word)), len(word)))
    by_base: dict[str, str] = {}
    for word in ranked:
        by_base.setdefault(parts_of(word).base, word)
    return list(by_base.values())


def _patterns(feature: str, missed: list[str], accent: Accent) -> list[str]:
    sets = [
        [pattern_in(word, feature, accent) for word in words.split()] for words in _CONTRASTS.get(feature, ())
    ]
    chosen: list[str] = []
    for pattern in missed[:2]:
        chosen += [pattern, *next((patterns for patterns in sets if pattern in patterns), ())]
    if sets and not any(pattern in patterns for patterns in sets for pattern in chosen):
        chosen += sets[0]
    # Both of the most missed come before any contrast is cut for lack of room.
    if len(set(chosen)) > MOST_COLUMNS:
        chosen = missed[:2] + chosen
    return [pattern for pattern in dict.fromkeys(chosen) if pattern]


def _card(word: str, feature: str, accent: Accent) -> Card:
    return Card(
        word,
        feature_parts(word, feature, accent),
        word_sum(word) if feature.startswith(_ABOUT_WORD_PARTS) else "",
    )


def _sort_of_meanings(missed: list[str], accent: Accent) -> Sort:
    """Twins are the headings, and their meanings and gapped sentences are the cards."""
    columns: dict[str, list[Card]] = {}
    for twins in (*missed, *_USUAL_TWINS):
        entries = [entry for word in twins.split(" / ") if (entry := look_up(word, accent))]
        if len(entries) < 2 or len(columns) + len(entries) > MOST_COLUMNS:
            continue
        for entry in entries:
            clues = clues_for(entry)
            texts = filter(None, (clues.sentence, clues.meaning))
            columns[entry.word] = [Card(text, ((text, False),), is_clue=True) for text in texts]
    return Sort(columns, [])
