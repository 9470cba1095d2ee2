"""A student's home page."""

from django.http import HttpRequest, HttpResponse

from classroom.planner.keeping_up import keep_up
from classroom.planner.this_week import words_this_week
from classroom.play.lessons import exit_checks
from classroom.play.views.shared import live_page
from classroom.practice.todo import todo_for
from classroom.rewards.collection import planets_found
from classroom.rewards.goal import station_of
from classroom.rewards.sky import sky_of
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from games.registry import GAMES


@student_required
def home(request: HttpRequest, student: Student) -> HttpResponse:
    keep_up(student.school_class)
    todo = todo_for(student)
    context = {"todo": todo} if todo.is_mid_test else {"todo": todo, **_always_on_offer(student)}
    return live_page(request, student, "home", student.school_class_id, "home/student.html", **context)


def _always_on_offer(student: Student) -> dict[str, object]:
    return {
        "exit_checks": exit_checks.waiting_at_home(student),
        "week": words_this_week(student),
        "games": GAMES.values(),
        "sky": sky_of(student),
        "station": station_of(student.school_class),
        "planets": planets_found(student.school_class_id),
    }
