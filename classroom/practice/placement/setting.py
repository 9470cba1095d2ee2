"""Setting a placement check."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.practice.models import Assignment, Work
from classroom.practice.placement.choosing import WORDS
from classroom.rosters.models import SchoolClass


def set_placement(
    school_class: SchoolClass,
    student_ids: set[int],
    title: str = "",
    opens_at: datetime | None = None,
    due_at: datetime | None = None,
) -> Assignment:
    """With no students named, it is for the whole class."""
    activity = school_class.activities.create(
        title=title or _("Placement check"),
        started_at=opens_at or timezone.now(),
        whole_class=not student_ids,
    )
    activity.given_to.set(student_ids)
    assignment = school_class.assignments.create(
        activity=activity,
        is_placement=True,
        deck_kind="words",
        card_data=[],
        word_count=WORDS,
        whole_class=not student_ids,
        opens_at=opens_at,
        due_at=due_at,
    )
    Work.objects.bulk_create(Work(assignment=assignment, student_id=pk) for pk in student_ids)
    announce("class", school_class.pk)
    return assignment
