from tests.games.cards import starter
from tests.games.playing import Table


def dealt(seats=4, alien=0, cards=None, seed="", **setup):
    """A table whose first alien is the seat asked for."""
    tables = (Table("alien", seats, starter(seats) | (cards or {}), f"{seed}{n}", **setup) for n in range(99))
    return next(table for table in tables if table.state.alien == alien)


def link(table, *cards):
    for seat, card in enumerate(cards):
        table.play(seat, "link", signal=0, card=card)
    return table


def place_of(table, owner, viewer):
    return table.view(viewer).signals.index(table.state.turns[owner].signal)


def guess(table, seat, guesses):
    """`guesses` is {owner: an Earth card, or what is typed}."""
    fields = {f"guess{place_of(table, owner, seat)}": value for owner, value in guesses.items()}
    table.play(seat, "guess", **fields)


def face(table, place, for_alien):
    return table.state.table[place].face(for_alien).word


def asked(word, cards, **setup):
    """Seat 1 has been challenged to spell this word."""
    table = dealt(2, cards=cards, due={1: [word]}, **setup).run_to("challenge")
    table.play(1, "accept")
    table.play(0, "pick", speller=1)
    return table


def spell(table, seat, right=True, card=0):
    table.play(seat, "accept")
    table.play(table.state.alien, "pick", speller=seat, card=card)
    table.play(seat, "spell", word=face(table, card, for_alien=right))
