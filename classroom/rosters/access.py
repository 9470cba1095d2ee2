"""Who a signed-in student is, and which classes and students a teacher may see."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, TypeAlias

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from classroom.accounts.access import View
from classroom.accounts.devices import STUDENT_KEY
from classroom.accounts.models import User
from classroom.rosters.models import SchoolClass, Student

StudentView: TypeAlias = Callable[Concatenate[HttpRequest, Student, ...], HttpResponseBase]

# Holds [student id, card salt], so that a reset card also ends the sign-ins made with it.
SESSION_KEY = STUDENT_KEY


def signed_in_student(session: SessionBase) -> Student | None:
    if SESSION_KEY not in session:
        return None
    pk, salt = session[SESSION_KEY]
    for student in Student.objects.select_related("school_class__school").order_by().filter(pk=pk):
        if student.card_salt == salt and not student.removed_at and not student.school_class.archived_at:
            return student
    return None


def student_required(view: StudentView) -> View:
    """A guarded view is called as `view(request, student, ...)`, and its templates get `request.student`."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        student = signed_in_student(request.session)
        if student is None:
            return HttpResponseClientRedirect("/") if request.headers.get("HX-Request") else redirect("/")
        request.student = student  # type: ignore[attr-defined]
        with timezone.override(student.school_class.school.time_zone):
            return view(request, student, **kwargs)

    return guarded


def class_or_404(teacher: User, pk: int) -> SchoolClass:
    return get_object_or_404(teacher.classes.select_related("school"), pk=pk)


def student_or_404(teacher: User, pk: int) -> Student:
    students = Student.objects.select_related("school_class__school")
    return get_object_or_404(students, pk=pk, school_class__teachers=teacher)
