"""The shapes of what a seat is shown. Until the word talk, none has room for a face that it cannot see."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from decks.cards import Word
from decks.tiles import Tiles, tiles_to_copy
from decks.translation import gettext as _
from games.rules.alien.challenge import Clue
from games.rules.alien.state import Challenge
from games.rules.authors import Author

Sender: TypeAlias = Literal["viewer", "stand_in", "earlier_holder"]


def _mood(view: "Choosing | Sent | Revealing | Talking") -> str:
    return "night" if view.is_alien else "day"


class Face(Struct, frozen=True):
    word: str
    meaning: str
    say: str


class Choosing(Struct, frozen=True):
    is_alien: bool
    faces: tuple[Face, ...]

    mood = property(_mood)

    @property
    def faces_said(self) -> str:
        return ", ".join(face.say for face in self.faces)


class Linking(Choosing, frozen=True):
    hand: tuple[str, ...]
    screen: str = "link"

    @property
    def instruction(self) -> str:
        if self.is_alien:
            return _("You are the alien! Link to a word the humans might see.")
        return _("Pick an Earth card and a signal that go together.")

    @property
    def tip(self) -> str:
        # It has no example, because any pair of twins may be on the table now or be asked later.
        if self.is_alien:
            return _("The humans see each word's twin. It sounds the same, but means something else.")
        return _("You score each time someone guesses your link, even the alien.")


class Guessing(Choosing, frozen=True):
    signals: tuple[str, ...]
    write_it: bool
    screen: str = "guess"

    @property
    def instruction(self) -> str:
        if self.write_it:
            return _("Write the Earth word that goes with each signal.")
        return _("Which Earth word goes with each signal?")

    @property
    def tip(self) -> str:
        if self.is_alien:
            return _("Think of each word's twin. That is what the humans linked to.")
        return _("These are the other players' signals. Each right guess scores 1.")

    @property
    def say(self) -> str:
        return f"{self.instruction} {', '.join(self.signals)}. {self.faces_said}"

    @property
    def fields(self) -> list[tuple[str, str]]:
        """The name that each guess is sent under, and its signal."""
        return [(f"guess{place}", signal) for place, signal in enumerate(self.signals)]

    @property
    def tiles(self) -> Tiles:
        return tiles_to_copy(tuple(face.word for face in self.faces))


class Naming(Struct, frozen=True):
    faces: tuple[Face, ...]
    signals: tuple[str, ...]
    is_alien: bool = False
    screen: str = "name"


class Sent(Struct, frozen=True):
    """The seat's own link or guesses, as pairs of signal and word, while the others finish."""

    is_alien: bool
    faces: tuple[Face, ...]
    pairs: tuple[tuple[str, str], ...]
    guessed: bool = False
    suspect: str = ""
    sender: Sender = "viewer"
    screen: str = "sent"

    mood = property(_mood)

    @property
    def instruction(self) -> str:
        if self.sender == "stand_in":
            return _("A computer chose for you. Wait for the others.")
        if self.sender == "earlier_holder":
            return _("This step was played before you sat down. You play the next one.")
        return _("Sent! Wait for the others.")

    @property
    def label(self) -> str:
        return _("What you sent") if self.sender == "viewer" else _("What was played")


class Link(Struct, frozen=True):
    owner: int
    by: Author
    signal: str
    card: int
    face: str
    guessers: tuple[Author, ...]
    points: int

    @property
    def guessed_by(self) -> str:
        return _("Guessed by") if self.guessers else _("Nobody guessed it")


class Revealing(Struct, frozen=True):
    is_alien: bool
    faces: tuple[Face, ...]
    # The alien's comes last.
    links: tuple[Link, ...]
    alien: Author
    fooled: tuple[Author, ...]
    cloned: int
    own_points: int
    screen: str = "reveal"

    mood = property(_mood)

    @property
    def can_clone(self) -> bool:
        """With two seats, the human always knows which signal is the alien's (A16)."""
        return len(self.links) > 2


class Button(NamedTuple):
    move: str
    label: str
    look: str = ""


class Offered(Struct, frozen=True):
    """A human's challenge in the stages that show no word."""

    stage: str
    alien: int
    is_alien: bool = False
    screen: str = "offer"

    @property
    def instruction(self) -> str:
        match self.stage:
            case "asked":
                return _("Will you take the spelling challenge?")
            case "accepted":
                return _("%(name)s is choosing your word.")
            case "passed":
                return _("That's fine. Tap Done.")
        return _("Done! Wait for the others.")

    @property
    def art(self) -> str:
        return {"asked": "pencil", "accepted": "alien-puzzled"}.get(self.stage, "alien")

    @property
    def prize(self) -> str:
        return _("Spell the alien's word, and you can swap a signal.") if self.stage == "asked" else ""

    @property
    def buttons(self) -> tuple[Button, ...]:
        if self.stage == "asked":
            return Button("accept", _("Yes, I'll try!"), "go big"), Button("pass", _("Pass"))
        return (Button("done", _("Done"), "go big"),) if self.stage == "passed" else ()


class Spelling(Struct, frozen=True):
    clue: Clue
    # Spoken with the visible twin in the hidden word's place.
    say: str
    tiles: Tiles
    is_alien: bool = False
    screen: str = "spell"

    @property
    def sentence(self) -> str:
        return _("Write another spelling.") if self.clue.is_blank else self.clue.sentence


class Marked(Struct, frozen=True):
    correct: bool
    typed: str
    runs: tuple[tuple[str, bool], ...]
    # After a miss, the rule. After a right answer, a reminder of a capital or an accent, or nothing.
    advice: str
    meaning: str
    hand: tuple[str, ...]
    word_sum: str = ""
    is_alien: bool = False
    screen: str = "marked"

    @property
    def instruction(self) -> str:
        if self.correct:
            return _("That's right! You may swap one signal.")
        return _("Good try! Here is the spelling.")

    @property
    def word(self) -> str:
        return "".join(letters for letters, _differs in self.runs)


class Choice(Struct, frozen=True):
    face: Face
    unlinked: bool
    suggested: bool

    @property
    def note(self) -> str:
        return _("Nobody linked it") if self.unlinked else ""


class Picking(Struct, frozen=True):
    speller: int | None
    choices: tuple[Choice, ...]
    is_alien: bool = True
    screen: str = "pick"

    @property
    def instruction(self) -> str:
        if self.speller is None:
            return _("The humans have a spelling challenge. Stand by!")
        return _("Pick a word for %(name)s to spell.")


class OpenCard(Struct, frozen=True):
    human: Word
    alien: Word
    # Pairs of owner and signal.
    links: tuple[tuple[Author, str], ...]

    @property
    def say(self) -> str:
        parts = (part for side in (self.human, self.alien) for part in _spoken_parts(side))
        return " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts if part)


def _spoken_parts(side: Word) -> tuple[str, str, str]:
    return side.say_as or side.word, side.meaning, side.sentence


class Talking(Struct, frozen=True):
    is_alien: bool
    cards: tuple[OpenCard, ...]
    ready: bool
    screen: str = "talk"

    mood = property(_mood)


class Outcome(NamedTuple):
    who: Author | int
    challenge: Challenge
    label: str
    look: str


class Overview(Struct, frozen=True):
    """The teacher's."""

    round: int
    cards: tuple[OpenCard, ...]
    hands: tuple[tuple[str, ...], ...]
    challenges: tuple[tuple[Author | int, Challenge], ...]
    screen: str = "teacher"

    @property
    def outcomes(self) -> list[Outcome]:
        return [Outcome(who, challenge, *_badge(challenge)) for who, challenge in self.challenges]


def _badge(challenge: Challenge) -> tuple[str, str]:
    if challenge.word:
        return (_("Right"), "success") if challenge.correct else (_("Missed"), "error")
    return _("passed") if challenge.stage in ("passed", "done") else "…", "neutral"
