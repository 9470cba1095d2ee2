"""The rules that the starter library keeps, checked on what the teachers' importer reads from seeds/."""

import csv
import re
import tomllib
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest
from msgspec.structs import replace

from decks.blanks import fill, matching_form
from decks.cards import CARD_TYPES, Cue, HomophoneSet
from decks.identity import card_key
from decks.lexicon import is_word
from decks.reading import read_cards
from decks.safety import is_rude, is_rude_answer
from decks.sounds import sound_alike
from decks.text import contains_word, hide, normalise
from games.rules.alien.deal import playable_sets, shortages
from games.rules.alien.state import MAX_SEATS
from tests.load.hands import SEEDS, TARGET, measure, starter_decks

ACCENTS = ("us", "uk")
GRADES = ("grade-2", "grade-3", "grade-4", "grade-5", "grade-6-and-above")
FILES = sorted(SEEDS.glob("*/*.csv"))
DECKS = {kind: starter_decks(kind) for kind in CARD_TYPES}
CARDS = {
    kind: list(dict.fromkeys(card for deck in decks.values() for card in deck))
    for kind, decks in DECKS.items()
}
SETS, CUES, SIGNALS = CARDS["homophones"], CARDS["cues"], CARDS["signals"]
ENTRIES = [entry for twins in SETS for entry in twins.words] + CARDS["words"]

# England's National Curriculum, English Appendix 1. A set is listed under the first year that has it.
CURRICULUM = {
    "england-year-2": """
        there/their/they're here/hear quite/quiet see/sea bare/bear one/won sun/son to/too/two be/bee
        blue/blew night/knight""",
    "england-years-3-4": """
        accept/except affect/effect ball/bawl berry/bury brake/break fair/fare grate/great groan/grown
        heel/heal/he'll knot/not mail/male main/mane meat/meet medal/meddle missed/mist peace/piece
        plain/plane rain/rein/reign scene/seen weather/whether whose/who's""",
    "england-years-5-6": """
        advice/advise device/devise licence/license practice/practise prophecy/prophesy aisle/isle
        aloud/allowed altar/alter ascent/assent bridal/bridle cereal/serial complement/compliment
        descent/dissent desert/dessert draft/draught farther/father guessed/guest heard/herd led/lead
        morning/mourning past/passed precede/proceed principal/principle profit/prophet
        stationary/stationery steal/steel wary/weary""",
}
# Dealt to a class although decks.sounds does not match them.
DICTIONARY_IS_WRONG = {
    "time/thyme": ACCENTS,  # It sounds the h.
    "overseas/oversees": ACCENTS,  # It stresses them differently.
    "boy/buoy": ("uk",),  # It has only the American "boo-ee".
    "pedal/petal": ("us",),  # It does not soften a t between vowels.
    "ladder/latter": ("us",),
    "tutor/Tudor": ("us",),
}
TWO_PRONUNCIATIONS = "ate bass bow close desert lead presents read route rowed rows sow tear"


def name(twins):
    return "/".join(twins.spellings)


def set_of(words):
    [found] = [twins for twins in SETS if set(twins.spellings) == set(words.split("/"))]
    return found


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_importer_reads_every_row_with_nothing_to_say(path):
    reading = read_cards(path.parent.name, path.read_bytes())
    assert (reading.notes, reading.skipped) == ([], [])
    _headings, *rows = csv.reader(path.read_text("utf-8").splitlines())
    read = sum(len(card.words) if isinstance(card, HomophoneSet) else 1 for card in reading.items)
    assert read == len(rows)
    assert len({card_key(card) for card in reading.items}) == len(reading.items)


@pytest.mark.parametrize("kind", CARD_TYPES)
def test_every_file_is_a_deck_with_a_title_and_a_description(kind):
    about = tomllib.loads((SEEDS / kind / "decks.toml").read_text("utf-8"))
    assert set(about) == {path.stem for path in (SEEDS / kind).rglob("*.csv")}
    assert all(deck["title"] and deck["description"] for deck in about.values())


@pytest.mark.parametrize(
    ("kind", "least"), [("homophones", 250), ("cues", 300), ("signals", 300), ("words", 100)]
)
def test_there_are_enough_different_cards(kind, least):
    assert len({card_key(card) for card in CARDS[kind]}) >= least


@pytest.mark.parametrize("kind", CARD_TYPES)
def test_a_card_in_several_decks_is_the_same_in_each(kind):
    assert [key for key, versions in Counter(map(card_key, CARDS[kind])).items() if versions > 1] == []


@pytest.mark.parametrize("kind", ["homophones", "words"])
def test_each_word_is_taught_in_exactly_one_grade(kind):
    graded = Counter(word for grade in GRADES for card in DECKS[kind][grade] for word in card_key(card))
    assert graded == Counter({word for card in CARDS[kind] for word in card_key(card)})


@pytest.mark.parametrize("deck", CURRICULUM)
def test_englands_decks_are_the_curriculums_lists(deck):
    assert DECKS["homophones"][deck] == [set_of(words) for words in CURRICULUM[deck].split()]


def test_the_common_core_deck_has_the_standards_own_examples():
    assert {set_of("to/too/two"), set_of("there/their/they're")} <= set(
        DECKS["homophones"]["common-core-l-4-1-g"]
    )


def test_no_word_is_rude():
    lines = (line for path in SEEDS.glob("*/*") for line in path.read_text("utf-8").splitlines())
    words = {word for line in lines for word in re.findall(r"[\w']+", line)}
    clues = [clue for entry in ENTRIES for clue in (entry.meaning, entry.sentence)]
    assert len(words) > 1000
    assert [text for text in (*words, *clues) if is_rude(text)] == []


def test_every_word_on_a_card_is_in_the_dictionary():
    assert [card.word for card in (*ENTRIES, *CUES, *SIGNALS) if not is_word(card.word)] == []


def test_a_meaning_is_short_and_does_not_hold_its_word():
    assert [entry.word for entry in ENTRIES if not 0 < len(entry.meaning.split()) <= 16] == []
    assert [entry.word for entry in ENTRIES if hide(entry.meaning, entry.word) != entry.meaning] == []


def test_a_sentence_is_whole_and_holds_its_word():
    assert [entry.word for entry in ENTRIES if not re.fullmatch(r'"?[A-Z].+[.!?]"?', entry.sentence)] == []
    assert [entry.word for entry in ENTRIES if not contains_word(entry.sentence, entry.word)] == []


def test_the_words_of_a_set_have_clues_of_their_own():
    for twins in SETS:
        assert len(twins.words) > 1
        for one, other in combinations(twins.words, 2):
            assert one.meaning != other.meaning
            assert not contains_word(one.sentence, other.word), name(twins)
            assert not contains_word(other.sentence, one.word), name(twins)


@pytest.mark.parametrize("accent", ACCENTS)
def test_sets_dealt_in_an_accent_sound_alike_in_it(accent):
    unlike = {
        name(twins)
        for twins in SETS
        if twins.sounds_alike_in(accent)
        and any(sound_alike(one, other, accent) is False for one, other in combinations(twins.spellings, 2))
    }
    assert unlike <= {words for words, accents in DICTIONARY_IS_WRONG.items() if accent in accents}


@pytest.mark.parametrize(
    ("sound", "sets"),
    [
        ("same", "night/knight to/too/two led/lead"),
        ("uk", "saw/sore farther/father root/route bean/been boy/buoy"),
        ("uk", "licence/license practice/practise draft/draught"),
        ("us", "ant/aunt fairy/ferry choral/coral bazaar/bizarre foreword/forward"),
        ("near", "accept/except affect/effect quite/quiet desert/dessert close/clothes lightening/lightning"),
    ],
)
def test_accents_and_near_homophones_are_marked(sound, sets):
    assert {words: set_of(words).sound for words in sets.split()} == dict.fromkeys(sets.split(), sound)


def test_words_with_two_pronunciations_say_which():
    said = {entry.word: entry.say_as for entry in ENTRIES}
    assert [word for word in TWO_PRONUNCIATIONS.split() if not said[word]] == []


def test_say_it_as_is_never_a_word_of_the_set():
    for twins in SETS:
        assert card_key(twins).isdisjoint(normalise(entry.say_as) for entry in twins.words), name(twins)


@pytest.mark.parametrize("accent", ACCENTS)
@pytest.mark.parametrize("deck", DECKS["homophones"])
def test_every_homophone_deck_plays_at_a_full_table(deck, accent):
    sets = DECKS["homophones"][deck]
    assert playable_sets(sets, accent) == [twins for twins in sets if twins.sound in ("same", accent)]
    for signals in DECKS["signals"].values():
        found = shortages({"homophones": sets, "signals": signals}, MAX_SEATS, accent)
        assert [shortage for shortage in found if shortage.blocking] == []


@pytest.mark.parametrize("deck", DECKS["cues"])
def test_every_cue_deck_has_plenty_of_both_blanks(deck):
    blanks = Counter(cue.blank for cue in DECKS["cues"][deck])
    assert min(blanks["before"], blanks["after"]) >= 20


def test_every_cue_has_six_different_answers():
    assert [cue.text for cue in CUES if len(set(map(matching_form, cue.answers))) < 6] == []


def test_every_answer_may_fill_its_blank():
    for cue in CUES:
        # A cue's own answers are let through unchecked, so they are tried on a cue that lists none.
        bare = Cue(cue.word, cue.blank)
        wanted = [normalise(answer) for answer in cue.answers]
        assert [fill(bare, answer) for answer in cue.answers] == wanted, cue.text
        assert [fill(cue, answer) for answer in cue.answers] == wanted, cue.text


def test_no_answer_is_held_as_rude():
    assert [(cue.text, answer) for cue in CUES for answer in cue.answers if is_rude_answer(cue, answer)] == []


def test_signals_link_to_earth_words_and_are_not_earth_words():
    earth_words = {word for twins in SETS for word in card_key(twins)}
    for signal in SIGNALS:
        assert normalise(signal.word) not in earth_words
        assert len(signal.links) >= 5, signal.word
        assert set(map(normalise, signal.links)) <= earth_words, signal.word


def test_every_face_that_can_be_dealt_has_a_signal():
    linked = {normalise(link) for signal in SIGNALS for link in signal.links}
    faces = {word for twins in SETS if twins.sound != "near" for word in card_key(twins)}
    assert faces - linked == set()


@pytest.mark.parametrize("deck", DECKS["homophones"])
def test_nine_hands_in_ten_hold_a_link_to_a_face_in_sight(deck):
    default_signals = next(iter(DECKS["signals"].values()))
    runs = [measure(DECKS["homophones"][deck], default_signals, accent, 4, seed=accent) for accent in ACCENTS]
    # Four games at each table size, each with as many rounds as seats.
    assert {shares.hands for shares in runs} == {4 * (2**2 + 3**2 + 4**2 + 5**2)}
    assert fmean(shares.real for shares in runs) >= TARGET
    assert all(shares.real > shares.random for shares in runs)


def test_the_simulation_fails_signals_with_few_links():
    sparse = [replace(signal, links=signal.links[:1]) for signal in SIGNALS]
    assert 0 < measure(DECKS["homophones"]["grade-4"], sparse, "us", games=1).real < TARGET
