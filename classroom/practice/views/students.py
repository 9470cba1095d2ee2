"""A student's drills."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from classroom.errors import refusal
from classroom.practice import drills, screens
from classroom.practice.assignments import open_assignments, released_tests
from classroom.practice.homework import start_practice
from classroom.practice.models import Drill
from classroom.practice.placement import sitting as placement
from classroom.practice.review import review_words, start_review, unfinished_review
from classroom.practice.spelling_tests import reading_aloud
from classroom.practice.spelling_tests import screens as test_screens
from classroom.practice.spelling_tests.releasing import set_practice
from classroom.practice.spelling_tests.sitting import start_test
from classroom.practice.todo import todo_for
from classroom.progress.models import Attempt
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from decks.text import normalise

# The same as the word box's.
LONGEST_ANSWER = 60


@require_POST
@student_required
def start(request: HttpRequest, student: Student, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(open_assignments(student), pk=assignment_id, game="")
    if assignment.is_placement:
        return redirect(placement.start(student, assignment))
    drill = start_test(student, assignment) if assignment.is_test else start_practice(student, assignment)
    return redirect(drill or "/")


@require_safe
@student_required
def todo(request: HttpRequest, student: Student) -> HttpResponse:
    """So that a class which is waiting on its home page sees a test arrive."""
    current = todo_for(student)
    if request.GET.get("have") == current.signature:
        return HttpResponse(status=204)
    return render(request, "practice/todo.html", {"todo": current})


@require_safe
@student_required
def results(request: HttpRequest, student: Student, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(released_tests(student), pk=assignment_id)
    done = student.work.exclude(done_at=None).values("assignment")
    context = {
        "assignment": assignment,
        "own": test_screens.own_results(student, assignment),
        "practice": open_assignments(student)
        .exclude(pk__in=done)
        .filter(misses_of=assignment.activity.test)
        .first(),
    }
    return render(request, "practice/tests/own_results.html", context)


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
    return render(request, "practice/drill.html", {"drill": drill, "screen": _screen_of(drill)})


@require_POST
@student_required
def answer(request: HttpRequest, student: Student, drill_id: int, question_id: int) -> HttpResponse:
    drill = _own_drill(student, drill_id)
    typed = None if "pass" in request.POST or "unheard" in request.POST else request.POST.get("typed", "")
    if typed is not None and (problem := _problem_with(typed)):
        return _refuse(request, drill, problem)
    if not _is_shut(drill):
        if "unheard" in request.POST:
            drills.cannot_hear(drill, question_id)
        else:
            drills.answer(drill, question_id, typed)
    if drill.finished_at and drill.assignment and drill.assignment.is_test:
        set_practice(drill.assignment)
    return _next_screen(request, drill)


@require_POST
@student_required
def move_on(request: HttpRequest, student: Student, drill_id: int, question_id: int) -> HttpResponse:
    drill = _own_drill(student, drill_id)
    rewritten = request.POST.get("typed", "").strip()
    if rewritten and (problem := _problem_with(rewritten)):
        return _refuse(request, drill, problem)
    if not _is_shut(drill):
        drills.move_on(drill, question_id, rewritten)
    return _next_screen(request, drill)


@require_POST
@student_required
def follow(request: HttpRequest, student: Student, drill_id: int) -> HttpResponse:
    """Asked every so often while the teacher reads. It never takes away a box that has writing in it."""
    drill = _own_drill(student, drill_id)
    if drill.finished_at or _is_shut(drill):
        return _next_screen(request, drill)
    questions = list(drill.questions.all())
    showing = next((one for one in questions if str(one.pk) == request.POST.get("question")), None)
    typed = request.POST.get("typed", "")[:LONGEST_ANSWER].replace("\0", "")
    if showing:
        reading_aloud.keep_draft(drill, showing.pk, typed)
    if showing == reading_aloud.being_read(drill, questions):
        return HttpResponse(status=204)
    if showing and not showing.outcome and typed.strip():
        return trigger_client_event(HttpResponse(status=204), "teacher-moved-on")
    return _next_screen(request, drill)


def _own_drill(student: Student, drill_id: int) -> Drill:
    own = student.drills.select_related("activity", "assignment").defer("assignment__card_data")
    return get_object_or_404(own, pk=drill_id)


def _screen_of(drill: Drill) -> screens.Screen | test_screens.TestScreen | placement.Screen:
    if drill.source == Attempt.Source.PLACEMENT:
        return placement.show(drill)
    return test_screens.show(drill) if drill.source == Attempt.Source.TEST else screens.show(drill)


def _refuse(request: HttpRequest, drill: Drill, problem: str) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return refusal(problem)
    messages.warning(request, problem)
    return redirect(drill)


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
    screen = _screen_of(drill)
    return render(request, screen.template, {"drill": drill, "screen": screen})
