"""A computer player for Alien Signals.

As a human it likes links that the alien can follow too. As the alien it links to the twin that it thinks
the humans are seeing.
"""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from games.rules.alien import screens
from games.rules.alien.screens import Face
from games.rules.alien.views import Knowledge
from games.rules.dice import Dice
from games.rules.shared import Move

# How much the face that the humans are not seeing counts.
OTHER_FACE = 0.45
WHIM = 0.4
ACCEPTS = 0.6
SPELLS_RIGHT = 0.7


def choose(view: Struct, knowledge: Knowledge, dice: Dice, standing_in: bool) -> Iterator[Move]:
    def fit(signal: str, face: Face, is_alien: bool) -> float:
        own, twin = _fits(knowledge, signal, face)
        sense = twin + OTHER_FACE * own if is_alien else own + OTHER_FACE * twin
        return sense + WHIM * dice.roll(f"{signal} {face.word}")

    match view:
        case screens.Linking(is_alien, faces, hand):
            pairs = product(range(len(hand)), range(len(faces)))
            signal, card = max(pairs, key=lambda pair: fit(hand[pair[0]], faces[pair[1]], is_alien))
            yield Move("link", fields={"signal": str(signal), "card": str(card)})
        case screens.Guessing(is_alien, faces, signals, write_it):
            best = [max(faces, key=lambda face: fit(word, face, is_alien)) for word in signals]
            guesses = (face.word if write_it else str(faces.index(face)) for face in best)
            yield Move("guess", fields={f"guess{place}": guess for place, guess in enumerate(guesses)})
        case screens.Naming(faces, signals):
            # The signal that makes least sense with the words in sight.
            sense = [
                max(_fits(knowledge, word, face)[0] for face in faces) + dice.roll(word) for word in signals
            ]
            yield Move("name", fields={"suspect": str(sense.index(min(sense)))})
        case screens.Picking(speller):
            yield Move("pick", fields={"speller": str(speller)})
        case screens.Offered("asked"):
            yield Move("accept" if not standing_in and dice.roll("accept") < ACCEPTS else "pass")
        case screens.Spelling(clue):
            if not standing_in:
                twins = knowledge.twins[clue.twin] if dice.roll("spell") < SPELLS_RIGHT else (clue.twin,)
                yield Move("spell", fields={"word": dice.pick(twins)})
            yield Move("pass")
        case screens.Marked(correct=True, hand=hand) if not standing_in:
            weakest = min(hand, key=lambda word: len(knowledge.links[word]))
            yield Move("done", fields={"swap": str(hand.index(weakest))})
        case screens.Offered() | screens.Marked():
            yield Move("done")
        case screens.Talking():
            yield Move("ready")


def _fits(knowledge: Knowledge, signal: str, face: Face) -> tuple[float, float]:
    """How strongly a signal suggests a face, and how strongly any twin of it."""
    links = knowledge.links[signal]

    def strength(word: str) -> float:
        return 1 - 0.5 * links.index(word) / len(links) if word in links else 0

    # For a teacher's own cards, which have no links, the meaning may mention the signal.
    own = strength(face.word.lower()) or 0.8 * (signal.lower() in face.meaning.lower().split())
    return own, max(strength(twin.lower()) for twin in knowledge.twins[face.word])
