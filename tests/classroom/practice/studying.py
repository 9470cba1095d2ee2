"""A student's way through a study."""

from django.urls import reverse

from classroom.practice.study import sentences, steps
from classroom.practice.study.puzzles import Puzzle
from decks.cards import Word
from tests.classroom.practice.helpers import HTMX

LONG_A = [Word(word) for word in ("train", "paint", "play", "stay", "snake", "game")]
TAPPED = ("sort", "chunk", "twin")


def on_screen(drill):
    return steps.on_screen(steps.in_order(drill.questions.all()))


def is_asking(step):
    return not step.outcome and step.step not in ("start", "look")


def right_answer(step):
    if step.step in TAPPED:
        return Puzzle.of(step).answer
    return sentences.sentence_of(step.card.entry_for(step.word)) if step.step == "sentence" else step.word


def wrong_answer(step):
    if step.step in TAPPED:
        return next(choice for choice in Puzzle.of(step).choices if choice != Puzzle.of(step).answer)
    return right_answer(step).replace(step.word, step.word + "e")


def take_step(client, drill, typed=None):
    """Answer the step, rightly unless `typed` is given, or leave a screen that asks nothing."""
    step = on_screen(drill)
    if is_asking(step):
        url, typed = reverse("practice:answer", args=[drill.pk, step.pk]), typed or right_answer(step)
    else:
        url = reverse("practice:move_on", args=[drill.pk, step.pk])
    return client.post(url, {"typed": typed or ""}, headers=HTMX)


def reach(client, drill, name):
    while (step := on_screen(drill)).step != name or step.outcome:
        assert take_step(client, drill).status_code == 200
    return step


def go_through(client, drill, misses=lambda step: False):
    """Returns the steps, in the order in which they came."""
    taken = []
    while step := on_screen(drill):
        is_miss = is_asking(step) and misses(step) and not step.typed
        assert take_step(client, drill, wrong_answer(step) if is_miss else None).status_code == 200
        taken.append(step)
    return list(dict.fromkeys(taken))
