"""A computer player for Alien Signals.

As a human it likes links that the alien can follow too. As the alien it links to the twin that it thinks
the humans are seeing. It knows every link in the deck, as no child does, so it is made to slip.
"""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from decks.text import contains_word, normalise
from games.rules.alien import screens
from games.rules.alien.screens import Face
from games.rules.alien.views import Knowledge
from games.rules.dice import Dice
from games.rules.shared import Move

# How much the face that the humans are not seeing counts.
OTHER_FACE = 0.45
WHIM = 0.4
# How often a link does not come to mind when guessing.
OVERLOOKS = 0.35
# How often the alien links to its own face, which gives the humans something to spot.
FORGETS_DISGUISE = 0.35
ACCEPTS = 0.6
SPELLS_RIGHT = 0.7


def choose(view: Struct, knowledge: Knowledge, dice: Dice, standing_in: bool) -> Iterator[Move]:
    def fit(signal: str, face: Face, is_alien: bool) -> float:
        own, twin = _fits(knowledge, signal, face)
        sense = twin + OTHER_FACE * own if is_alien else own + OTHER_FACE * twin
        return sense + WHIM * dice.roll(f"{signal} {face.word}")

    def likeliest(signal: str, faces: tuple[Face, ...], is_alien: bool) -> Face:
        noticed = [face for face in faces if dice.roll(f"notice {signal} {face.word}") >= OVERLOOKS]
        return max(noticed or faces, key=lambda face: fit(signal, face, is_alien))

    match view:
        case screens.Linking(is_alien, faces, hand):
            pairs = product(range(len(hand)), range(len(faces)))
            disguised = is_alien and dice.roll("disguise") >= FORGETS_DISGUISE
            signal, card = max(pairs, key=lambda pair: fit(hand[pair[0]], faces[pair[1]], disguised))
            yield Move("link", fields={"signal": str(signal), "card": str(card)})
        case screens.Guessing(is_alien, faces, signals, write_it):
            best = [likeliest(word, faces, is_alien) for word in signals]
            guesses = (face.word if write_it else str(faces.index(face)) for face in best)
            yield Move("guess", fields={f"guess{place}": guess for place, guess in enumerate(guesses)})
        case screens.Naming(faces, signals):
            oddness = [_oddness(knowledge, word, faces) + WHIM * dice.roll(word) for word in signals]
            yield Move("name", fields={"suspect": str(oddness.index(max(oddness)))})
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


def _oddness(knowledge: Knowledge, signal: str, faces: tuple[Face, ...]) -> float:
    """How much better a signal suits a twin than any word in sight."""
    own, twin = zip(*(_fits(knowledge, signal, face) for face in faces), strict=True)
    return float(max(twin) - max(own))


def _fits(knowledge: Knowledge, signal: str, face: Face) -> tuple[float, float]:
    """How strongly a signal suggests a face, and how strongly any twin of it."""
    links = knowledge.links[signal]

    def strength(word: str) -> float:
        return 1 - 0.5 * links.index(word) / len(links) if word in links else 0

    # For a teacher's own cards, which have no links, the meaning may mention the signal.
    own = strength(normalise(face.word)) or 0.8 * contains_word(face.meaning, signal)
    return own, max(strength(normalise(twin)) for twin in knowledge.twins[face.word])
