from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.rosters.access import class_or_404


@teacher_required
def class_report(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    return render(request, "teacher.html", {"school_class": class_or_404(teacher, class_id)})
