"""Finding a teacher's own plan or week."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.accounts.models import User
from classroom.planner.keeping_up import keep_up
from classroom.planner.models import Plan, Week
from classroom.rosters.access import class_or_404
from classroom.rosters.models import SchoolClass


def open_class_or_404(teacher: User, class_id: int) -> SchoolClass:
    """An archived class's plan can be read and copied, but not changed."""
    school_class = class_or_404(teacher, class_id)
    if school_class.archived_at:
        raise Http404
    return school_class


def plan_or_404(school_class: SchoolClass) -> Plan:
    if plan := keep_up(school_class):
        return plan
    raise Http404


def week_or_404(teacher: User, week_id: int) -> Week:
    weeks = Week.objects.select_related("plan__school_class__school")
    return get_object_or_404(weeks, pk=week_id, plan__school_class__teachers=teacher)
