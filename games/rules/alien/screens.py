"""The shapes of what a seat is shown. Until the word talk, none has room for a face that it cannot see."""

from msgspec import Struct

from decks.cards import Word
from decks.tiles import Tiles
from games.rules.alien.challenge import Clue
from games.rules.alien.state import Challenge


class Face(Struct, frozen=True):
    word: str
    meaning: str
    say: str


class Choosing(Struct, frozen=True):
    is_alien: bool
    faces: tuple[Face, ...]

    @property
    def faces_said(self) -> str:
        return ", ".join(face.say for face in self.faces)


class Linking(Choosing, frozen=True):
    hand: tuple[str, ...]
    screen: str = "link"


class Guessing(Choosing, frozen=True):
    signals: tuple[str, ...]
    write_it: bool
    screen: str = "guess"

    @property
    def signals_said(self) -> str:
        return ", ".join(self.signals)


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
    screen: str = "sent"


class Link(Struct, frozen=True):
    owner: int
    signal: str
    card: int
    face: str
    guessers: tuple[int, ...]
    points: int


class Revealing(Struct, frozen=True):
    is_alien: bool
    faces: tuple[Face, ...]
    # The alien's comes last.
    links: tuple[Link, ...]
    alien: int
    fooled: tuple[int, ...]
    cloned: int
    own_points: int
    screen: str = "reveal"


class Offered(Struct, frozen=True):
    """A human's challenge in the stages that show no word."""

    stage: str
    alien: int
    is_alien: bool = False
    screen: str = "offer"


class Spelling(Struct, frozen=True):
    clue: Clue
    # Spoken with the visible twin in the hidden word's place.
    say: str
    tiles: Tiles
    is_alien: bool = False
    screen: str = "spell"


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


class Choice(Struct, frozen=True):
    face: Face
    unlinked: bool
    suggested: bool


class Picking(Struct, frozen=True):
    speller: int | None
    choices: tuple[Choice, ...]
    is_alien: bool = True
    screen: str = "pick"


class OpenCard(Struct, frozen=True):
    human: Word
    alien: Word
    # Pairs of owner and signal.
    links: tuple[tuple[int, str], ...]


class Talking(Struct, frozen=True):
    is_alien: bool
    cards: tuple[OpenCard, ...]
    ready: bool
    screen: str = "talk"


class Overview(Struct, frozen=True):
    """The teacher's."""

    round: int
    cards: tuple[OpenCard, ...]
    hands: tuple[tuple[str, ...], ...]
    challenges: tuple[tuple[int, Challenge], ...]
    screen: str = "teacher"
