"""The spelling challenge (A8, A14, A15)."""

from msgspec import Struct
from msgspec.structs import replace

from decks.spelling import judge
from decks.text import hide, normalise
from games.rules.alien.state import EARTH_CARDS, Challenge, EarthCard, State
from games.rules.dice import Dice
from games.rules.shared import NOT_NOW, Events, Move, Passed, Refused, Spelt, require
from games.rules.shared import gettext_noop as _

SUGGESTED_CARDS = 2


class Clue(Struct, frozen=True):
    twin: str
    meaning: str
    sentence: str

    @property
    def is_blank(self) -> bool:
        return not (self.meaning or self.sentence)


def clue(card: EarthCard) -> Clue:
    hidden = card.face(True)
    return Clue(card.face(False).word, hide(hidden.meaning, hidden.word), hide(hidden.sentence, hidden.word))


def favourites(state: State, seat: int) -> list[int]:
    """Cards for the alien to ask this human: their due words, made up to the same number by chance.

    The rest follow no rule, or a card that broke the rule would be known for a due word.
    """
    return _due_first(state, seat, last=set())[:SUGGESTED_CARDS]


def _due_first(state: State, seat: int, last: set[int]) -> list[int]:
    due = state.due.get(seat, ())
    dice = Dice(state.seed, "ask", state.round, seat)

    def rank(place: int) -> tuple[bool, bool, float]:
        return normalise(state.table[place].face(True).word) not in due, place in last, dice.roll(place)

    return sorted(range(EARTH_CARDS), key=rank)


def waiting_for_card(state: State) -> list[int]:
    return [seat for seat in state.humans if state.turns[seat].challenge.stage == "accepted"]


def pick(state: State, move: Move) -> tuple[int, Challenge]:
    """The alien's choice. With no card named, the game takes a due word, or else one that nobody linked."""
    seat = move.index("speller", state.seats)
    require(seat in waiting_for_card(state))
    card = move.optional_index("card", EARTH_CARDS)
    if card is None:
        card = _due_first(state, seat, last={turn.card for turn in state.turns})[0]
    return seat, Challenge("spelling", card)


def respond(state: State, seat: int, move: Move) -> tuple[Challenge, Events]:
    """A human's move."""
    challenge = state.turns[seat].challenge
    match challenge.stage, move.kind:
        case "asked", "accept":
            return Challenge("accepted"), ()
        case "asked" | "accepted" | "spelling", "pass":
            return Challenge("passed"), (Passed(seat),)
        case "spelling", "spell":
            return _mark(state, challenge, move.text("word"))
        case "passed" | "marked", "done":
            swap = move.optional_index("swap", len(state.hands[seat]))
            require(swap is None or challenge.correct)
            return replace(challenge, stage="done", swap="" if swap is None else state.hands[seat][swap]), ()
    raise Refused(NOT_NOW)


def _mark(state: State, challenge: Challenge, typed: str) -> tuple[Challenge, Events]:
    require(normalise(typed), _("Type the word first, or tap Pass."))
    card = state.table[challenge.card or 0]
    given = clue(card)
    word = hidden = card.face(True).word
    if given.is_blank:
        others = (other for other in card.twins.spellings if other != given.twin)
        word = next((other for other in others if judge(other, typed).correct), word)
    prompt = " · ".join(filter(None, (given.twin, given.meaning, given.sentence)))
    marked = replace(challenge, stage="marked", typed=typed, word=word, correct=judge(word, typed).correct)
    return marked, (Spelt(hidden, card.twins, typed, prompt, "recalled", other_word=word != hidden),)
