"""Crews in a test's hands."""

from decks.cards import HomophoneSet, Word
from decks.dictionary import look_up
from games.rules.liftoff import GAME
from games.rules.shared import Learner, OwnWord, Setup
from tests.games.playing import Table

LONG_A = ["rain", "train", "paint", "snail", "tail", "wait", "mail", "chain"]
LONG_A += ["day", "play", "stay", "tray", "clay", "spray", "way"]


def own(*words):
    return tuple(OwnWord(word, HomophoneSet((look_up(word) or Word(word),))) for word in words)


class Crew(Table):
    """Already in flight."""

    def __init__(self, seats=1, listed=LONG_A, seed="seed", cards=None, **setup):
        self.game, self.events = GAME, ()
        cards = cards or {"words": [one.card.words[0] for one in own(*listed)]}
        self.state = GAME.start(Setup(seats, seed, cards, **setup))
        self.rule("advance")

    def word(self, seat=0):
        return self.state.entry(seat).word

    def act(self, seat, kind, /, **fields):
        self.play(seat, kind, turn=self.state.seats[seat].turn, **fields)

    def spell(self, seat=0, times=1):
        """The words that were spelled."""
        words = []
        for _ in range(times):
            words.append(self.word(seat))
            self.act(seat, "spell", word=words[-1])
        return words

    def miss(self, seat=0):
        self.act(seat, "spell", word=self.word(seat) + self.word(seat)[-1])

    def mend(self, seat=0):
        self.act(seat, "cover")
        self.act(seat, "mend", word=self.word(seat))

    def land(self):
        self.rule("advance")
        for seat in range(len(self.state.seats)):
            self.act(seat, "land")

    def sort(self, seat=0):
        while (view := self.view(seat)).screen == "sort":
            cargo = self.state.seats[seat].cargo
            headings = [heading for heading, _words in view.crates]
            self.act(seat, "sort", crate=headings.index(cargo.cards[cargo.loaded][1]))

    def next_leg(self):
        leg = self.state.leg
        while self.state.phase != "over" and (self.state.leg, self.state.phase) != (leg + 1, "flight"):
            self.rule("advance")

    def of_type(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def paces(*seconds):
    return {seat: Learner(seconds_a_word=each) for seat, each in enumerate(seconds)}
