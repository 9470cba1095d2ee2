from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.rosters.access import student_or_404, student_required
from classroom.rosters.models import Student


@teacher_required
def student_report(request: HttpRequest, teacher: User, student_id: int) -> HttpResponse:
    return render(request, "teacher.html", {"student": student_or_404(teacher, student_id)})


@student_required
def mine(request: HttpRequest, student: Student) -> HttpResponse:
    return render(request, "student.html")
