"""Which finished drills earn a star."""

from classroom.practice.models import Drill, Question
from classroom.progress.models import Attempt
from classroom.rewards.effort import really_tried
from classroom.rewards.stars import earn_star

# The student may not know their marks, so the star must not depend on how near their answers were.
MARKED_IN_SECRET = (Attempt.Source.TEST, Attempt.Source.PLACEMENT)
DONE_ONCE = (*MARKED_IN_SECRET, Attempt.Source.EXIT_CHECK)


def reward_drill(drill: Drill) -> None:
    if was_tried(drill):
        repeatable = "" if drill.source in DONE_ONCE else drill.source
        # Another go at an assignment has no activity.
        earn_star(drill.student_id, work_name(drill), repeatable, is_assigned=bool(drill.activity_id))


def was_tried(drill: Drill) -> bool:
    written = drill.questions.filter(step__in=["", *Question.WRITTEN_STEPS])
    heard = written.exclude(outcome__in=["", Question.Outcome.UNHEARD])
    answers = list(heard.values_list("word", "typed"))
    if drill.source in MARKED_IN_SECRET:
        return any(typed for _word, typed in answers)
    return really_tried(answers)


def reward_paper_test(student_id: int, activity_id: int) -> None:
    earn_star(student_id, f"test:{activity_id}")


def work_name(drill: Drill) -> str:
    """A test is one piece of work, whether it ends on the screen or on paper."""
    return f"test:{drill.activity_id}" if drill.source == Attempt.Source.TEST else f"drill:{drill.pk}"
