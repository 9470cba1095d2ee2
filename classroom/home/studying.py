"""A student chooses to study this week's words."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classroom.planner.this_week import words_this_week
from classroom.practice.study.starting import start_study
from classroom.practice.views.races import again_if_deleted
from classroom.rosters.access import student_required
from classroom.rosters.models import Student


@require_POST
@again_if_deleted
@student_required
def study_this_week(request: HttpRequest, student: Student) -> HttpResponse:
    words = words_this_week(student)
    return redirect(start_study(student, words.cards, words.deck_id) if words else "home:student")
