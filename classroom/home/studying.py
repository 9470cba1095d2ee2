"""A student chooses to study this week's words, or new ones if there are none."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.home.starter_words import study_starter_words
from classroom.planner.this_week import words_this_week
from classroom.practice.study.starting import start_study
from classroom.practice.todo import is_mid_test
from classroom.practice.views.races import again_if_deleted
from classroom.rosters.access import student_required
from classroom.rosters.models import Student


@require_POST
@again_if_deleted
@student_required
def study_this_week(request: HttpRequest, student: Student) -> HttpResponse:
    if is_mid_test(student):
        return redirect("home:student")
    if week := words_this_week(student):
        return redirect(start_study(student, week.cards, week.deck_id))
    if drill := study_starter_words(student):
        return redirect(drill)
    messages.info(request, _("There are no words to study yet. Ask your teacher for some."))
    return redirect("home:student")
