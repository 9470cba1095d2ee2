"""A student's drills."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom.errors import refusal
from classroom.practice import drills, screens
from classroom.practice.assignments import open_assignments
from classroom.practice.homework import start_practice
from classroom.practice.models import Drill
from classroom.practice.review import review_words, start_review, unfinished_review
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from decks.text import normalise

# The same as the word box's.
LONGEST_ANSWER = 60


@require_POST
@student_required
def start(request: HttpRequest, student: Student, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(open_assignments(student), pk=assignment_id, game="")
    return redirect(start_practice(student, assignment))


@require_http_methods(["GET", "HEAD", "POST"])
@student_required
def review(request: HttpRequest, student: Student) -> HttpResponse:
    if drill := start_review(student) if request.method == "POST" else unfinished_review(student):
        return redirect(drill)
    return render(request, "practice/review.html", {"word_count": len(review_words(student))})


@require_safe
@student_required
def drill(request: HttpRequest, student: Student, drill_id: int) -> HttpResponse:
    drill = _own_drill(student, drill_id)
    if _is_shut(drill):
        return render(request, "practice/closed.html")
    return render(request, "practice/drill.html", {"drill": drill, "screen": screens.show(drill)})


@require_POST
@student_required
def answer(request: HttpRequest, student: Student, drill_id: int, question_id: int) -> HttpResponse:
    drill = _own_drill(student, drill_id)
    typed = None if "pass" in request.POST else request.POST.get("typed", "")
    if typed is not None and (problem := _problem_with(typed)):
        if request.headers.get("HX-Request"):
            return refusal(problem)
        messages.warning(request, problem)
    elif not _is_shut(drill):
        drills.answer(drill, question_id, typed)
    return _next_screen(request, drill)


@require_POST
@student_required
def move_on(request: HttpRequest, student: Student, drill_id: int, question_id: int) -> HttpResponse:
    drill = _own_drill(student, drill_id)
    drills.move_on(drill, question_id)
    return _next_screen(request, drill)


def _own_drill(student: Student, drill_id: int) -> Drill:
    return get_object_or_404(student.drills.select_related("activity"), pk=drill_id)


def _is_shut(drill: Drill) -> bool:
    if drill.assignment_id is None or drill.finished_at:
        return False
    return not open_assignments(drill.student).filter(pk=drill.assignment_id).exists()


def _problem_with(typed: str) -> str:
    if len(typed) > LONGEST_ANSWER:
        return _("That is too long. Type just one word.")
    if "\0" in typed:
        return _("We could not read that. Type the word again.")
    return "" if normalise(typed) else _("Type the word first, or tap “I don’t know”.")


def _next_screen(request: HttpRequest, drill: Drill) -> HttpResponse:
    if not request.headers.get("HX-Request"):
        return redirect(drill)
    if _is_shut(drill):
        return HttpResponseClientRedirect(drill.get_absolute_url())
    return render(request, "practice/screen.html", {"drill": drill, "screen": screens.show(drill)})
