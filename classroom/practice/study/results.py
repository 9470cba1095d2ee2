"""How far a student has got with each word of a study. It is no score: every try had help."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from classroom.practice.models import Assignment, Question
from classroom.practice.study.steps import Step, in_order


@dataclass(frozen=True)
class Studied:
    # Words with no step left, by whether they were right when last written.
    spelled: list[str]
    tricky: list[str]
    word_count: int

    @property
    def done(self) -> int:
        return len(self.spelled) + len(self.tricky)


def studied(steps: Iterable[Question]) -> Studied:
    written = [step for step in in_order(steps) if step.step in Question.WRITTEN_STEPS]
    to_come = {step.word for step in written if not step.outcome}
    # A sentence in which the word was left out says nothing about it.
    last = {step.word: step for step in written if step.step != Step.SENTENCE or step.typed}
    is_right = {
        word: one.outcome == Question.Outcome.RIGHT for word, one in last.items() if word not in to_come
    }
    spelled = [word for word in is_right if is_right[word]]
    return Studied(spelled, [word for word in is_right if not is_right[word]], len(last))


def studied_by_student(assignment: Assignment) -> dict[int, Studied]:
    steps: dict[int, list[Question]] = defaultdict(list)
    written = Question.objects.filter(drill__activity=assignment.activity_id, step__in=Question.WRITTEN_STEPS)
    for step in written.select_related("drill").defer("card_data", "also_fits", "puzzle"):
        steps[step.drill.student_id].append(step)
    return {student_id: studied(own) for student_id, own in steps.items()}
