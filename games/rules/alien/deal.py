"""Choosing a table's Earth cards and signals (A1, A2)."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from decks.cards import Accent, HomophoneSet, Signal
from decks.sounds import sound_keys
from decks.text import normalise
from games.rules.alien.links import links_by_signal
from games.rules.alien.state import (
    EARTH_CARDS,
    HAND,
    MAX_SEATS,
    SIGNALS_PER_SEAT,
    EarthCard,
    HouseRules,
    State,
    Turn,
)
from games.rules.dice import Dice
from games.rules.shared import Cards, Setup, Shortage

DUE_WORDS_A_ROUND = 2


def playable_sets(sets: Iterable[HomophoneSet], accent: Accent) -> list[HomophoneSet]:
    """True homophones for this accent, and only the first of any sets that sound like each other."""
    heard: set[str] = set()
    kept = []
    for twins in sets:
        words = [normalise(word) for word in twins.spellings]
        if not twins.sounds_alike_in(accent) or len(set(words)) < len(words):
            continue
        # Only the sound that the set shares counts: read/red and read/reed are told apart by their words.
        known = [keys for word in words if (keys := sound_keys(word, accent))]
        marks = {*words, *(f"/{key}" for key in (frozenset.intersection(*known) if known else ()))}
        if heard.isdisjoint(marks):
            heard |= marks
            kept.append(twins)
    return kept


def playable_signals(signals: Iterable[Signal], sets: Iterable[HomophoneSet]) -> list[Signal]:
    earth_words = {normalise(word) for twins in sets for word in twins.spellings}
    distinct = {normalise(signal.word): signal for signal in signals}
    return [signal for word, signal in distinct.items() if word not in earth_words]


def shortages(cards: Cards, seats: int, accent: Accent) -> list[Shortage]:
    found = []
    sets = playable_sets(cards.get("homophones", ()), accent)
    if "homophones" in cards and len(sets) < EARTH_CARDS * seats:
        blocking = len(sets) < EARTH_CARDS
        found.append(Shortage("homophones", len(sets), EARTH_CARDS * (1 if blocking else seats), blocking))
    if (
        "signals" in cards
        and (have := len(playable_signals(cards["signals"], sets))) < SIGNALS_PER_SEAT * seats
    ):
        found.append(Shortage("signals", have, SIGNALS_PER_SEAT * seats, blocking=True))
    return found


def start(setup: Setup) -> State:
    dice = Dice(setup.seed, "deal")
    seats = setup.seats
    first = dice.pick(range(seats))
    aliens = (1, 0) if setup.practice else tuple((first + turn) % seats for turn in range(seats))
    due = {seat: tuple(map(normalise, words)) for seat, words in setup.due.items()}
    earth = _earth_pile(playable_sets(setup.cards["homophones"], setup.accent), aliens, due, dice)
    signals = _signals(setup.cards["signals"], earth, seats, dice)
    pile = tuple(Dice(setup.seed, "signals").shuffled(signals))
    hidden = {normalise(card.face(True).word) for card in earth}
    return State(
        seed=setup.seed,
        rules=msgspec.convert(setup.house_rules, HouseRules),
        earth=earth,
        signals=signals,
        pile=pile[HAND * seats :],
        discards=(),
        hands=tuple(pile[HAND * seat : HAND * (seat + 1)] for seat in range(seats)),
        aliens=aliens,
        due={seat: tuple(word for word in words if word in hidden) for seat, words in due.items()},
        scores=(0,) * seats,
        turns=(Turn(),) * seats,
        accent=setup.accent,
    )


def _earth_pile(
    sets: list[HomophoneSet], aliens: Sequence[int], due: Mapping[int, Sequence[str]], dice: Dice
) -> tuple[EarthCard, ...]:
    """Each round gets due words for each human, on the alien's face, and is filled up by chance."""
    size = min(len(sets), EARTH_CARDS * len(aliens))
    unused = {normalise(word): twins for twins in sets for word in twins.spellings}

    def take(twins: HomophoneSet, hidden: str | None = None) -> EarthCard:
        words = [normalise(word) for word in twins.spellings]
        for word in words:
            del unused[word]
        order = Dice(dice.prefix, "faces").shuffled(words)
        hidden = hidden or order[0]
        return EarthCard(
            twins, words.index(next(word for word in order if word != hidden)), words.index(hidden)
        )

    rounds: list[list[EarthCard]] = [[] for _ in range(0, size, EARTH_CARDS)]
    room = [min(EARTH_CARDS, size - EARTH_CARDS * number) for number in range(len(rounds))]
    # Everyone has one in every round before anyone has a second.
    for share in range(1, DUE_WORDS_A_ROUND + 1):
        for cards, places, alien in zip(rounds, room, aliens, strict=False):
            for seat, words in due.items():
                served = sum(normalise(card.face(True).word) in words for card in cards)
                word = next((word for word in words if word in unused), None)
                if word and seat != alien and served < share and len(cards) < places:
                    cards.append(take(unused[word], word))
    spare = [twins for twins in dice.shuffled(sets, _name) if normalise(_name(twins)) in unused]
    for cards, places in zip(rounds, room, strict=True):
        cards.extend(take(spare.pop()) for _ in range(places - len(cards)))
    places_dice = Dice(dice.prefix, "places")
    return tuple(
        card for cards in rounds for card in places_dice.shuffled(cards, lambda one: _name(one.twins))
    )


def _name(twins: HomophoneSet) -> str:
    return twins.words[0].word


def _signals(
    signals: Sequence[Signal], earth: Sequence[EarthCard], seats: int, dice: Dice
) -> dict[str, tuple[str, ...]]:
    """The signals that suggest most of this table's words: enough for each round, and for latecomers."""
    sets = [card.twins for card in earth]
    links = links_by_signal(playable_signals(signals, sets), (word for twins in sets for word in twins.words))
    best = sorted(links, key=lambda signal: -len(links[signal]) - dice.roll(signal))
    return {
        signal: links[signal] for signal in best[: max(SIGNALS_PER_SEAT * MAX_SEATS, seats * (HAND + seats))]
    }
