"""A word sort for a group: the patterns that they miss, beside those that are easily confused with them."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple
from zlib import crc32

from classroom.progress.features.level import word_grade
from classroom.progress.features.word_bank import pattern_in, teaching_words, words_in_the_steps
from decks.cards import Accent
from decks.clues import clues_for
from decks.dictionary import look_up
from decks.speech import pronunciations
from decks.spelling import feature_parts, word_sum
from decks.spelling.word_sums import parts_of

MOST_COLUMNS = 4
CARDS = 16
MOST_IN_A_COLUMN = 6
FEWEST_IN_A_COLUMN = 2
# The plainest are picked from so many.
CONSIDERED = 40
# As the lessons' steps say.
TO_DICTATE = 3
# A column's plainest words stay on its cards.
NEVER_DICTATED = 3
# Less clear words make a column up to this.
ENOUGH_WORDS = 6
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
    "other_vowel": ("coin boy loud cow", "haunt saw", "moon new"),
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
_IN_ONE_SYLLABLE = (
    "short_vowel",
    "short_vowel_marker",
    "final_e",
    "vowel_team",
    "r_controlled",
    "other_vowel",
)
# These can be read in two ways, or sound like a letter when they are dictated.
_MISLEADING = ("row", "bow", "sow", "lead", "read", "tear", "wind", "okay", "jay", "bee", "tee", "pea", "cue")
_USUAL_TWINS = ("their / there", "hear / here")


class Card(NamedTuple):
    text: str
    # For the key: the word with its feature marked, and its parts.
    runs: tuple[tuple[str, bool], ...]
    word_sum: str = ""
    is_clue: bool = False


class Sort(NamedTuple):
    columns: dict[str, list[Card]]
    # Like the cards, but not among them, and never asked of the group.
    to_dictate: list[str]

    @property
    def shuffled(self) -> list[Card]:
        """The same each time, so that a second printing matches the first."""
        cards = [card for column in self.columns.values() for card in column]
        return sorted(cards, key=lambda card: crc32(card.text.encode()))


def sort_for(
    feature: str,
    missed: list[str],
    grade: int,
    accent: Accent,
    endings: Sequence[str] = (),
    met: Collection[str] = (),
) -> Sort:
    """`missed` and `endings` hold what the group misses, the most missed first. `met` is not dictated."""
    if feature == "homophone":
        return _sort_of_meanings(missed, accent)
    sorted_as = _SORTED_AS.get(feature, feature)
    columns: dict[str, list[str]] = {}
    for pattern in _patterns(sorted_as, missed if sorted_as == feature else [], accent):
        words = teaching_words(sorted_as, pattern, grade, accent)
        if feature == "ing_ending":
            words = (word for word in words if word.endswith("ing"))
        found = _plainest(islice(words, CONSIDERED), feature, grade, endings)
        if len(found) >= FEWEST_IN_A_COLUMN:
            columns[pattern] = found
        if len(columns) == MOST_COLUMNS:
            break
    missed_first = sorted(columns, key=lambda pattern: pattern not in missed)
    known = {*met, *words_in_the_steps(feature)}
    spare = ([word for word in columns[one][NEVER_DICTATED:] if word not in known] for one in missed_first)
    to_dictate = list(islice(filter(None, chain.from_iterable(zip_longest(*spare))), TO_DICTATE))
    each = min(MOST_IN_A_COLUMN, CARDS // max(len(columns), 1))
    left = {name: [word for word in words if word not in to_dictate] for name, words in columns.items()}
    cards = {name: [_card(word, feature, accent) for word in words[:each]] for name, words in left.items()}
    return Sort(cards, to_dictate)


def _plainest(words: Iterable[str], feature: str, grade: int, endings: Sequence[str]) -> list[str]:
    """One for each base word, the best first."""

    def faults(word: str) -> tuple[int, bool, int, int]:
        too_hard = max(0, (word_grade(word) or grade) - grade - 1)
        length = 0 if feature.startswith(_ABOUT_WORD_PARTS) else len(word)
        return _distractions(word, feature), not word.endswith(tuple(endings)), too_hard, length

    by_base: dict[str, str] = {}
    for word in sorted(words, key=faults):
        by_base.setdefault(parts_of(word).base, word)
    ranked = enumerate(by_base.values())
    return [word for place, word in ranked if place < ENOUGH_WORDS or not _distractions(word, feature)]


def _distractions(word: str, feature: str) -> int:
    """A sound is seen best in a short word with no ending, which can be read in only one way."""
    if feature.startswith(_ABOUT_WORD_PARTS):
        return 0
    vowels = {tuple(sound[:2] for sound in said if sound[-1].isdigit()) for said in pronunciations(word)}
    is_long = feature in _IN_ONE_SYLLABLE and any(len(one) > 1 for one in vowels)
    return bool(word_sum(word)) + is_long + 2 * (len(vowels) > 1 or parts_of(word).base in _MISLEADING)


def _patterns(feature: str, missed: list[str], accent: Accent) -> list[str]:
    sets = [
        [pattern_in(word, feature, accent) for word in words.split()] for words in _CONTRASTS.get(feature, ())
    ]
    chosen: list[str] = []
    for pattern in missed[: MOST_COLUMNS - 1]:
        chosen += [pattern, *next((patterns for patterns in sets if pattern in patterns), ())]
    if sets and not any(pattern in patterns for patterns in sets for pattern in chosen):
        chosen += sets[0]
    chosen = [pattern for pattern in dict.fromkeys(chosen) if pattern]
    # The most missed come before any contrast is cut for lack of room. The rest stand by.
    kept = sorted(chosen, key=lambda pattern: pattern not in missed[: MOST_COLUMNS - 1])[:MOST_COLUMNS]
    return sorted(chosen, key=lambda pattern: pattern not in kept)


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
