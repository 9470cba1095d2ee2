"""A teacher's assignments."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.changes import announce
from classroom.practice.assignments import assignment_or_404, overviews
from classroom.practice.forms import PLACEMENT, AssignmentForm, DatesForm
from classroom.practice.models import Assignment
from classroom.practice.placement.results import starts_in
from classroom.practice.setting_work import PRACTICE, STUDY, TEST, kinds_for
from classroom.practice.spelling_tests import releasing
from classroom.practice.study.results import studied_by_student
from classroom.practice.views.giving_tests import test_page
from classroom.progress.features.transfer import transfer_of
from classroom.progress.models import Activity, FeatureLesson
from classroom.progress.reports.answers import not_counted_notes
from classroom.progress.reports.bases import UNAIDED
from classroom.progress.reports.score import headline
from classroom.progress.reports.selection import Selection
from classroom.rosters.access import class_or_404
from classroom.rosters.locks import lock_class_for_deleting
from games.registry import GAMES


@require_safe
@teacher_required
def assignments(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    # A plan's work is listed week by week, on its own pages.
    by_hand = school_class.assignments.filter(planned=None, misses_of__activity__assignment__planned=None)
    newest_first = by_hand.select_related("activity__test").defer("card_data").order_by("-pk")
    rows = overviews(school_class, list(newest_first))
    context = {
        "school_class": school_class,
        "has_planned_work": school_class.assignments.exclude(planned=None).exists(),
        "current": [row for row in rows if not row.assignment.closed_at],
        "closed": [row for row in rows if row.assignment.closed_at],
    }
    return render(request, "practice/assignments.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def new_assignment(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    if school_class.archived_at:
        messages.warning(request, _("This class is archived, so it takes no new work."))
        return redirect("practice:assignments", class_id)
    form = AssignmentForm(teacher, school_class, request.POST if request.method == "POST" else None)
    form.prefill(request.GET)
    if form.is_valid():
        assignment = form.save()
        if assignment.given != Assignment.Given.PAPER:
            messages.success(
                request, _("Assigned. Once it is open, students will find it on their home page.")
            )
        if form.warning:
            messages.warning(request, form.warning)
        return redirect(assignment)
    tasks = [
        (STUDY, _("Study"), _("Learn the words, with help that fades."), "study"),
        (PRACTICE, _("Spelling practice"), _("Hear each word and its clues, and spell it."), "pencil"),
        (TEST, _("Test"), _("One try. No marks until you release them."), "test"),
        (PLACEMENT, _("Placement check"), _("Words that adapt, to find where to start."), "steps"),
    ]
    for key, game in GAMES.items():
        how = _("Against computer players.") if game.has_computer_players else _("A game to play alone.")
        tasks.append((key, game.title, how, game.art))
    context = {
        "school_class": school_class,
        "form": form,
        "tasks": [(*task, kinds_for(task[0])) for task in tasks],
    }
    return render(request, "practice/new_assignment.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def assignment(request: HttpRequest, teacher: User, assignment_id: int) -> HttpResponse:
    """Who has done it, and their scores. A POST changes its dates."""
    assignment = assignment_or_404(teacher, assignment_id)
    dates = {"opens_at": assignment.opens_at, "due_at": assignment.due_at}
    form = DatesForm(request.POST if request.method == "POST" else None, initial=dates)
    if form.is_valid():
        _change(assignment, **form.cleaned_data)
        if not assignment.activity.attempts.exists():
            starts = form.cleaned_data["opens_at"] or min(assignment.activity.started_at, timezone.now())
            Activity.objects.filter(pk=assignment.activity_id).update(started_at=starts)
        messages.success(request, _("The dates are saved."))
        return redirect(assignment)
    school_class = assignment.school_class
    row = overviews(school_class, [assignment])[0]
    selection = Selection(school_class, activity=assignment.activity)
    context = {
        "school_class": school_class,
        "row": row,
        "form": form,
        "not_counted": not_counted_notes(selection),
    }
    if assignment.is_test:
        return render(request, "practice/tests/test.html", context | test_page(teacher, row))
    if assignment.is_placement:
        return render(request, "practice/placement/results.html", context | {"starts": starts_in(row)})
    if assignment.is_study:
        words = studied_by_student(assignment)
        stages = {
            stage: [(standing, words.get(standing.student.pk)) for standing in standings]
            for stage, standings in row.by_stage.items()
        }
        return render(request, "practice/study/assignment.html", context | {"stages": stages})
    if lesson := FeatureLesson.objects.filter(activity=assignment.activity).first():
        context["transfer"] = transfer_of(lesson)
    totals = {one.student: one.scores for one in selection.totals}
    context |= {
        "headline": headline(selection.scores(UNAIDED)),
        "stages": {
            stage: [(standing, totals.get(standing.student)) for standing in standings]
            for stage, standings in row.by_stage.items()
        },
    }
    return render(request, "practice/assignment.html", context)


@require_POST
@teacher_required
def close(request: HttpRequest, teacher: User, assignment_id: int) -> HttpResponse:
    assignment = assignment_or_404(teacher, assignment_id)
    if assignment.is_test:
        releasing.close(assignment)
    _change(assignment, closed_at=assignment.closed_at or timezone.now())
    messages.success(request, _("Closed. It takes no more work until you open it again."))
    return redirect(assignment)


@require_POST
@teacher_required
def reopen(request: HttpRequest, teacher: User, assignment_id: int) -> HttpResponse:
    assignment = assignment_or_404(teacher, assignment_id)
    _change(assignment, closed_at=None)
    messages.success(request, _("It is open again."))
    return redirect(assignment)


@require_POST
@teacher_required
@transaction.atomic
def delete(request: HttpRequest, teacher: User, assignment_id: int) -> HttpResponse:
    assignment = assignment_or_404(teacher, assignment_id)
    lock_class_for_deleting(assignment.school_class_id)
    activity = assignment.activity
    if assignment.is_test:
        releasing.count_toward_status(activity.test)
    in_use = assignment.work.exclude(started_at=None).exists() or activity.attempts.exists()
    assignment.delete()
    # Reports name attempts by their activity, so it stays with them.
    if not in_use:
        activity.delete()
    announce("class", assignment.school_class_id)
    messages.success(request, _("Deleted. What students spelled stays in the report."))
    return redirect("practice:assignments", assignment.school_class_id)


def _change(assignment: Assignment, **fields: object) -> None:
    Assignment.objects.filter(pk=assignment.pk).update(**fields)
    announce("class", assignment.school_class_id)
