"""A class's groups as a teacher is editing them, and saving them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.rosters.enrolment import Refused, check_open
from classroom.rosters.models import SchoolClass, Student

MOST_GROUPS = 6
USUAL_GROUPS = 3
LONGEST_NAME = 40


@dataclass
class DraftGroup:
    name: str
    # The saved group that it stands for, if any.
    pk: int | None = None
    members: list[Student] = field(default_factory=list)

    @property
    def query(self) -> str:
        """Chooses its students on the Assign form."""
        return urlencode({"student": [student.pk for student in self.members]}, doseq=True)


class Draft:
    """Starts as the groups that are saved."""

    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class = school_class
        self.roll = list(school_class.roll().select_related("group"))
        self.groups = [
            DraftGroup(group.name, group.pk, [one for one in self.roll if one.group_id == group.pk])
            for group in school_class.groups.all()
        ]

    def group_of(self, student: Student) -> DraftGroup | None:
        return next((group for group in self.groups if student in group.members), None)

    def add_group(self, name: str = "") -> DraftGroup:
        if len(self.groups) >= MOST_GROUPS:
            raise Refused(_("A class can have %(most)d groups at most.") % {"most": MOST_GROUPS})
        taken = {group.name for group in self.groups}
        numbered = (_("Group %(number)d") % {"number": number} for number in range(1, MOST_GROUPS + 1))
        self.groups.append(DraftGroup(name or next(one for one in numbered if one not in taken)))
        return self.groups[-1]

    def take_form(self, form: QueryDict) -> None:
        saved = {str(group.pk): group.pk for group in self.groups}
        sent = zip(form.getlist("group")[:MOST_GROUPS], form.getlist("name"), strict=False)
        self.groups = [DraftGroup(_tidy(name), saved.pop(pk, None)) for pk, name in sent]
        by_place = {str(place): group for place, group in enumerate(self.groups)}
        for student in self.roll:
            if group := by_place.get(form.get(f"student-{student.pk}", "")):
                group.members.append(student)

    def take_suggestion(self, query: QueryDict) -> None:
        """Several groups go over the saved ones in order, which keep their names and lists. One is added."""
        suggested = list(zip(query.getlist("name")[:MOST_GROUPS], query.getlist("members"), strict=False))
        for place, (name, ids) in enumerate(suggested):
            namesakes = [group for group in self.groups if group.name == _tidy(name)]
            reused = self.groups[place : place + 1] if len(suggested) > 1 else namesakes
            group = reused[0] if reused else self.add_group(_tidy(name)[:LONGEST_NAME])
            moving = [student for student in self.roll if str(student.pk) in ids.split("-")]
            for other in self.groups:
                other.members = [student for student in other.members if student not in moving]
            group.members += moving

    @transaction.atomic
    def save(self) -> None:
        check_open(self.school_class)
        self._check_names()
        SchoolClass.objects.select_for_update(no_key=True).get(pk=self.school_class.pk)
        saved = self.school_class.groups.in_bulk()
        # The same form sent twice finds the groups that it has just made.
        kept = {draft.pk for draft in self.groups}
        by_name = {group.name: group for group in saved.values() if group.pk not in kept}
        self.school_class.students.update(group=None)
        for position, draft in enumerate(self.groups):
            group = saved.get(draft.pk) or by_name.get(draft.name) or self.school_class.groups.create()
            group.name, group.position, draft.pk = draft.name, position, group.pk
            group.save()
            group.students.add(*draft.members)
        self.school_class.groups.exclude(pk__in=[draft.pk for draft in self.groups]).delete()
        announce("class", self.school_class.pk)

    def _check_names(self) -> None:
        names = [group.name.casefold() for group in self.groups]
        if not all(0 < len(group.name) <= LONGEST_NAME for group in self.groups):
            raise Refused(_("Give each group a name of up to %(most)d letters.") % {"most": LONGEST_NAME})
        if len(set(names)) < len(names):
            raise Refused(_("Two groups have the same name. Change one of them."))


def suggestion_query(groups: Iterable[tuple[str, list[Student]]]) -> str:
    """Opens the groups page with these names and members filled in, and not yet saved."""
    query = []
    for name, members in groups:
        query += [("name", name), ("members", "-".join(str(student.pk) for student in members))]
    return urlencode(query)


def _tidy(name: str) -> str:
    return " ".join(name.replace("\0", " ").split())
