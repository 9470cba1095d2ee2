"""Reading a seat's guesses, tapped or written (A5, A17)."""

from msgspec.structs import replace

from decks.lexicon import is_word
from decks.matching import suggest
from decks.text import normalise
from games.rules.alien.state import EARTH_CARDS, State, Turn
from games.rules.shared import Events, Move, Spelt
from games.rules.shared import gettext_noop as _

ONE_EACH = _("Tap a word for every signal, then send.")


def guessed(state: State, seat: int, move: Move) -> tuple[Turn, Events]:
    fields = {owner: f"guess{place}" for place, owner in enumerate(state.mix(seat))}
    if move.at_time_out:
        fields = {owner: name for owner, name in fields.items() if move.text(name)}
    if not state.rules.write_it:
        guesses = {owner: move.index(name, EARTH_CARDS, ONE_EACH) for owner, name in fields.items()}
        return replace(state.turns[seat], guesses=guesses), ()
    places = {
        normalise(card.face(side).word): place
        for place, card in enumerate(state.table)
        for side in (True, False)
    }
    written = {owner: move.text(name) for owner, name in fields.items() if move.text(name).strip()}
    guesses = {owner: places[word] for owner, text in written.items() if (word := normalise(text)) in places}
    # Half a word, sent as time ran out, must not be logged as a miss.
    finished = {owner: text for owner, text in written.items() if owner in guesses or not move.at_time_out}
    copies = (_copy(state, seat, text, state.turns[owner].signal) for owner, text in finished.items())
    return replace(state.turns[seat], guesses=guesses, written=written), tuple(filter(None, copies))


def _copy(state: State, seat: int, typed: str, signal: str) -> Spelt | None:
    """The log's entry for a word copied from the screen. It never depends on a hidden face."""
    faces = {card.face(seat == state.alien).word: card for card in state.table}
    word = next((face for face in faces if normalise(face) == normalise(typed)), None)
    known = {normalise(twin) for card in state.table for twin in card.twins.spellings}
    if word is None and normalise(typed) not in known and not is_word(normalise(typed)):
        word = suggest(typed, faces)
    return Spelt(word, faces[word].twins, typed, signal, "copied") if word in faces else None
