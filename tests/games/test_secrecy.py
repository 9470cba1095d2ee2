"""A13 and C11: change what a viewer may not know, and what is sent to them stays the same."""

import dataclasses

import pytest
from msgspec.structs import replace

from classroom.play.screens.regions import draw
from classroom.play.screens.seat import Stage
from classroom.play.tables.holders import Holder
from decks.cards import Word
from games.registry import GAMES
from games.rules.alien import screens, views
from tests.games.cards import odd, starter
from tests.games.playing import random_game
from tests.games.rules.liftoff.crews import Crew
from tests.games.unknowns import SECRET, SECRETS, with_secret_faces

NAMES = tuple(f"Sample {letter}" for letter in "ABCDEFGH")
HOLDERS = tuple((Holder(name),) * 6 for name in NAMES)
GAMES_PLAYED = {
    "pair": [
        (3, starter, {"tagging": True, "word_bank": True}),
        (5, odd, {"approve": True, "word_bank": False}),
        (8, starter, {"rounds": 3}),
    ],
    "alien": [
        (2, starter, {}),
        (3, odd, {"write_it": True}),
        (4, odd, {"write_it": False}),
        (5, starter, {}),
    ],
    "liftoff": [(2, starter, {"legs": 5}), (3, odd, {"legs": 3})],
}
SCREENS = {
    "pair": {"draw", "answer", "approve", "reveal"},
    "alien": {"link", "sent", "guess", "name", "reveal", "offer", "pick", "spell", "marked", "talk"},
    "liftoff": {"launch", "spell", "mend", "cover", "vote", "home"},
}
KINDS_OF_SECRET = {"pair": 5, "alien": 9, "liftoff": 6}


def html(game, state, seat, tiles=False):
    view = game.view(state, seat)
    if view is None:
        return ""
    template = f"games/{game.key}/{view.screen}.html"
    return draw(Stage(template, view, NAMES, HOLDERS, 1, game.step(state).key, tiles, True, "us")).html


def sent(game, state, seat):
    view = game.view(state, seat)
    if isinstance(view, screens.Spelling):
        # Tiles must hold the word's letters. They are drawn only for a student who has that aid.
        view = replace(view, tiles="")
    public = (game.strip(state), game.projector({1: state}))
    return {"view": view, "html": html(game, state, seat), "summary": game.summary(state), "public": public}


def states(key):
    for seats, deck, rules in GAMES_PLAYED[key]:
        yield from random_game(key, seats, deck, "secrecy", rules)


def comparisons(game):
    """(screen, secret, the parts sent that changed with it), for every viewer of every state."""
    for state in states(game.key):
        for seat in range(game.summary(state).seats):
            before = sent(game, state, seat)
            for secret, changed in SECRETS[game.key](state, seat):
                if changed != state:
                    after = sent(game, changed, seat)
                    screen = getattr(before["view"], "screen", None)
                    yield screen, secret, {part for part in before if before[part] != after[part]}


def first_leak(game):
    return next(((secret, parts) for _, secret, parts in comparisons(game) if parts), None)


@pytest.mark.parametrize("key", GAMES)
def test_nothing_sent_depends_on_a_secret(key):
    found = list(comparisons(GAMES[key]))
    assert [one for one in found if one[2]][:3] == []
    assert {screen for screen, _, _ in found} >= SCREENS[key]
    assert len({secret for _, secret, _ in found}) == KINDS_OF_SECRET[key]


def test_c11_no_hidden_word_is_in_the_page_source_even_with_letter_tiles():
    pages = [
        html(GAMES["alien"], with_secret_faces(state, seat), seat, tiles=True)
        for state in states("alien")
        if state.phase != "talk"
        for seat in range(state.seats)
    ]
    assert any("Letter tiles" in page for page in pages)
    assert not any(SECRET in page.lower() for page in pages)


@pytest.mark.parametrize("tiles", [False, True])
def test_c11_lift_offs_word_is_in_no_page_until_it_is_marked_nor_while_it_is_covered(tiles):
    cards = [Word(f"{SECRET}{end}", f"Like a {SECRET}{end}.", f"See the {SECRET}{end}.") for end in "ao"]
    crew = Crew(cards={"words": cards})

    def shows_a_word():
        return SECRET in html(crew.game, crew.state, 0, tiles).lower()

    assert not shows_a_word()
    crew.miss()
    assert shows_a_word()
    crew.act(0, "cover")
    assert not shows_a_word()


def test_control_a_hidden_face_in_the_speech_text_is_caught(monkeypatch):
    def leaky(card, for_alien):
        return replace(honest(card, for_alien), say=card.face(not for_alien).word)

    honest = views._face
    monkeypatch.setattr(views, "_face", leaky)
    assert first_leak(GAMES["alien"]) == ("hidden faces", {"view", "html"})


def test_control_signals_shown_in_seat_order_are_caught(monkeypatch):
    def in_seat_order(state, viewer):
        return [seat for seat in range(state.seats) if seat != viewer]

    monkeypatch.setattr(GAMES["alien"].state_type, "mix", in_seat_order)
    assert first_leak(GAMES["alien"]) == ("who played which", {"view", "html"})


def test_control_a_summary_that_tells_who_passed_is_caught():
    def leaky(state):
        passed = tuple(seat for seat, answer in enumerate(state.answers) if answer and not answer.word)
        return replace(GAMES["pair"].summary(state), waiting=passed)

    assert first_leak(dataclasses.replace(GAMES["pair"], summary=leaky)) == ("answers", {"summary"})
