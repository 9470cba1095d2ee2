"""The order of a study's steps. Each is a `Question` of its drill."""

from collections.abc import Iterable

from classroom.practice.models import Question

Stage, Step = Question.Stage, Question.Step


def in_order(questions: Iterable[Question]) -> list[Question]:
    """Help that was brought back comes at the end of its stage, and before the words are asked again."""
    return sorted(
        questions,
        key=lambda one: (one.round_number, one.stage, one.try_number, one.step == Step.SPELL, one.pk),
    )


def on_screen(steps: list[Question]) -> Question | None:
    return next((step for step in steps if not step.feedback_read), None)


def another_step(question: Question, step: Question.Step, puzzle: object = None) -> Question:
    """An unsaved step on the same word, later in the same stage."""
    return Question(
        drill_id=question.drill_id,
        word=question.word,
        card_data=question.card_data,
        # Once the word has been shown, no other fits.
        also_fits=[] if step == Step.COVER else question.also_fits,
        deck_id=question.deck_id,
        round_number=question.round_number,
        stage=question.stage,
        step=step,
        puzzle=puzzle,
        try_number=question.try_number + 1,
    )
