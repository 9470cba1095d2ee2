"""A student's own sky, and what the class has built and found."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.rewards import stars
from classroom.rewards.collection import planets_found
from classroom.rewards.goal import station_of
from classroom.rewards.sky import sky_of
from classroom.rosters.access import class_or_404, student_required
from classroom.rosters.models import SchoolClass, Student
from games.rules.liftoff.planets import PLANETS

RULES = {
    "words_a_star": stars.WORDS_A_STAR,
    "days": stars.DAYS_OF_STICKING_WITH,
    "most_a_day": stars.MOST_REPEATABLE_A_DAY,
}


@require_safe
@student_required
def sky(request: HttpRequest, student: Student) -> HttpResponse:
    context = {"sky": sky_of(student), "words_to_go": stars.words_to_next_star(student), **RULES}
    return render(request, "rewards/sky.html", context)


@require_safe
@student_required
def our_station(request: HttpRequest, student: Student) -> HttpResponse:
    return render(request, "rewards/our_station.html", _shared_by(student.school_class))


@require_safe
@teacher_required
def class_station(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    return render(request, "rewards/class_station.html", _shared_by(class_or_404(teacher, class_id)) | RULES)


def _shared_by(school_class: SchoolClass) -> dict[str, object]:
    return {
        "school_class": school_class,
        "station": station_of(school_class),
        "planets": planets_found(school_class.pk),
        "all_planets": len(PLANETS),
    }
