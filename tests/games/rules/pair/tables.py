from decks.cards import Cue
from games.rules.shared import WordLists
from tests.games.playing import Table

SNOW = Cue("snow", "after", ("ball", "man", "shovel", "day"))
NO_LISTS = WordLists()


def dealt(seats=3, cues=(SNOW,), words=NO_LISTS, **house_rules):
    return Table("pair", seats, {"cues": cues}, house_rules={"first": "first"} | house_rules, words=words)


def answering(*args, **options):
    return dealt(*args, **options).run_to("answer")


def write(table, *words):
    """Seats 0 up answer, keeping their own spelling. None passes."""
    table.run_to("answer")
    for seat, word in enumerate(words):
        table.play(seat, "answer" if word else "pass", word=word)
        if seat in table.step.waits:
            table.play(seat, "keep")
    return table


def points(table):
    return list(table.state.played[-1].points)


def seen_by(table, viewer):
    return [slate.word for slate in sorted(table.view(viewer).slates, key=lambda slate: slate.seat)]
