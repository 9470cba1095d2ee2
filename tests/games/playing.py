"""Ways to drive a table: move by move, by computer players, or at random."""

import random

from games.computer.turn import computer_move
from games.registry import GAMES
from games.rules.shared import Move, Refused, Setup

EVERY_TABLE = [
    (key, seats) for key, game in GAMES.items() for seats in range(game.min_seats, game.max_seats + 1)
]
SEAT_MOVES = ("draw", "answer", "pass", "take", "keep", "link", "guess", "name", "accept", "pick", "spell")
SEAT_MOVES += ("done", "ready")
TABLE_MOVES = ("advance", "add_seat", "more_rounds", "words", "forget", "merge", "split", "strike", "restore")
TABLE_MOVES += ("approve", "reject", "present", "newcomer", "hand_over")
CREW_MOVES = (
    "spell",
    "spell",
    "spell",
    "mend",
    "mend",
    "cover",
    "dont_know",
    "unheard",
    "land",
    "sort",
    "vote",
)
NUMBER_FIELDS = ("card", "signal", "suspect", "speller", "swap", "tag", "seat", "other", "round", "holder")
NUMBER_FIELDS += tuple(f"guess{place}" for place in range(4))
TEXTS = ("ball", "Balls ", "snow-ball", "colour", "shuvel", "becuase", "They’re", "night", "zzxqy", "day")
TEXTS += ("", " ", "y", "ball fight", "sh1t", "<i>", "😀", "-1", "99", "٣", "a" * 500, "\x00", "?")


class Table:
    """A game in a test's hands."""

    def __init__(self, key, seats, cards, seed="seed", **setup):
        self.game = GAMES[key]
        self.state = self.game.start(Setup(seats, seed, cards, **setup))
        self.events = ()

    def play(self, who, kind, /, **fields):
        move = Move(kind, who, {name: str(value) for name, value in fields.items()})
        self.state, self.events = self.game.apply(self.state, move)

    def rule(self, kind, /, **fields):
        self.play(None, kind, **fields)

    def view(self, audience):
        return self.game.view(self.state, audience)

    @property
    def step(self):
        return self.game.step(self.state)

    @property
    def summary(self):
        return self.game.summary(self.state)

    def computer(self, seat, standing_in=False):
        move, (self.state, self.events) = computer_move(self.game, self.state, seat, standing_in)
        return move

    def tick(self):
        if waits := self.step.waits:
            self.computer(min(waits))
        else:
            self.rule("advance")

    def run_to(self, phase):
        """Computer players move until this phase, or the end."""
        while self.state.phase not in (phase, "over"):
            self.tick()
        return self


def random_house_rules(game, chance):
    return {
        rule.name: chance.choice([value for value, _ in rule.choices] if rule.choices else (True, False))
        for rule in game.house_rules
    }


def arbitrary_move(chance, seats):
    fields = {
        name: str(chance.randrange(6)) if chance.random() < 0.9 else chance.choice(TEXTS)
        for name in NUMBER_FIELDS
        if chance.random() < (0.3 if name in ("tag", "swap") else 0.9)
    }
    fields |= {name: chance.choice(TEXTS) for name in ("word", "allowed", "blocked")}
    roll = chance.random()
    if roll < 0.0008:
        return Move(chance.choice(("end", "last_round")))
    if roll < 0.2:
        return Move(chance.choice((*TABLE_MOVES, "ready", "")), None, fields)
    return Move(chance.choice((*SEAT_MOVES, "end", "advance", "")), chance.randrange(-1, seats + 1), fields)


def crew_move(chance, state):
    """Lift-off has no computer players. This answers the screen that a seat is on, and is often right."""
    seat = chance.randrange(len(state.seats))
    word = state.entry(seat).word
    fields = {name: str(chance.randrange(2)) for name in ("crate", "planet")}
    fields["word"] = chance.choice((word, word, word + word[-1], chance.choice(TEXTS)))
    fields["turn"] = str(state.seats[seat].turn)
    if chance.random() < 0.03:
        return Move("present", None, {"seats": ",".join(chance.sample("012345", chance.randrange(7)))})
    return Move(chance.choice(CREW_MOVES), seat, fields)


def random_game(key, seats, deck, seed, house_rules=None):
    """Each state of one game, in which computer players' moves are mixed with arbitrary ones."""
    chance = random.Random(f"{key} {seats} {deck.__name__} {seed}")
    cards = deck(seats)
    words = [word for card in cards["homophones"] for word in card.spellings]
    due = {seat: chance.sample(words, 3) for seat in range(seats)}
    rules = random_house_rules(GAMES[key], chance) | (house_rules or {})
    table = Table(key, seats, cards, str(chance.random()), house_rules=rules, due=due)
    yield table.state
    while not table.summary.over:
        if table.summary.round > 12:
            # The time cap. With no answers to go on, players may never reach the target.
            table.rule("last_round")
        for turn in range(4 if table.game.has_computer_players else 14):
            move = arbitrary_move(chance, table.summary.seats) if turn < 4 else crew_move(chance, table.state)
            try:
                table.state, _ = table.game.apply(table.state, move)
            except Refused as refusal:
                if not str(refusal):
                    raise
            else:
                yield table.state
        if waits := table.step.waits:
            table.computer(chance.choice(sorted(waits)), standing_in=chance.random() < 0.2)
        elif not table.summary.over:
            table.rule("advance")
        yield table.state
