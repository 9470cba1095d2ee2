"""A student's home page."""

from django.http import HttpRequest, HttpResponse

from classroom.play.views.shared import live_page
from classroom.practice.todo import todo_for
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from games.registry import GAMES


@student_required
def home(request: HttpRequest, student: Student) -> HttpResponse:
    context = {"todo": todo_for(student), "games": GAMES.values()}
    return live_page(request, student, "home", student.school_class_id, "home/student.html", **context)
