"""A student's study. Its steps are answered at the same addresses as any other drill's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from classroom.practice.study.starting import study_again
from classroom.practice.views.races import again_if_deleted
from classroom.progress.models import Attempt
from classroom.rosters.access import student_required
from classroom.rosters.models import Student


@require_POST
@again_if_deleted
@student_required
def again(request: HttpRequest, student: Student, drill_id: int) -> HttpResponse:
    drill = get_object_or_404(student.drills, pk=drill_id, source=Attempt.Source.STUDY)
    return redirect(study_again(drill) if drill.finished_at else drill)
