"""Decks to deal from: the starter library, and the small, bare and odd decks that teachers make."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.identity import split_repeats
from decks.reading import read_cards
from games.rules.alien.deal import playable_sets, playable_signals

SEEDS = Path(__file__).parents[2] / "seeds"


@cache
def library(kind):
    """Read without Django, so that the measurements run by themselves."""
    files = sorted((SEEDS / kind).glob("*.csv"))
    return tuple(
        split_repeats([card for path in files for card in read_cards(kind, path.read_bytes()).items])[0]
    )


@cache
def starter_sets():
    return tuple(playable_sets(library("homophones"), "us"))


@cache
def starter_signals():
    return tuple(playable_signals(library("signals"), starter_sets()))


def twins(*words):
    return HomophoneSet(tuple(Word(word) if isinstance(word, str) else word for word in words))


def starter(seats):
    return {"cues": library("cues"), "homophones": starter_sets()[:60], "signals": library("signals")}


def smallest(seats):
    return {
        "cues": library("cues")[:1],
        "homophones": starter_sets()[:6],
        "signals": starter_signals()[: 7 * seats],
    }


def bare(seats):
    return {
        "cues": [Cue("snow", "after"), Cue("light", "before"), Cue("zorbl", "after")],
        "homophones": [twins(*card.spellings) for card in starter_sets()[:8]],
        "signals": [Signal(signal.word) for signal in starter_signals()[:38]],
    }


ODD_SETS = (
    twins(
        Word("They’re", "Short for they are. Not THEIR!", "They’re late, so they're running."),
        Word("Their", "Belonging to them, unlike they're", "It is THEIR turn."),
        Word("THERE", "In that place", "Put it there."),
    ),
    twins(Word("It’s", "It is", "It’s hot."), Word("Its", "Belonging to it; don't write it's")),
    twins(Word("Night", "When it's dark. Knights sleep then."), Word("KNIGHT", "", "The Knight's horse")),
    twins(Word("Read", "Looked at words", "I read it.", say_as="red"), Word("Red", "A colour")),
    twins(
        Word("Right", "Correct; nothing to do with writing"), Word("Write", "<b>Put</b> words & marks down")
    ),
    twins("Who’s", "Whose"),
    twins("Wales", "whales"),
)


def odd(seats):
    signals = [replace(signal, word=signal.word.title()) for signal in starter_signals()[:36]]
    return {
        "cues": [
            Cue("SNOW", "after", ("Ball", "MAN", "White")),
            Cue("Mother’s", "after", ("Day", "LOVE")),
            Cue("Eye", "before", ("Bull’s", "private", "BIRD’S")),
            Cue("Number", "after", ("1", "0", "Plate")),
            Cue("all", "before", ("ball", "t", "night"), pattern=True),
        ],
        "homophones": ODD_SETS,
        "signals": [*signals, Signal("O’Clock", ("It’s", "NIGHT")), Signal("night"), Signal("o'clock")],
    }


DECKS = (starter, smallest, bare, odd)
