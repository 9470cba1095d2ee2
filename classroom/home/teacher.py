"""A teacher's home page."""

from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.planner.keeping_up import keep_up
from classroom.planner.today import Today, today_in
from classroom.play.live.access import sessions_of
from classroom.play.models import Session
from classroom.play.views.setup import asked_deck
from classroom.progress.models import Attempt
from classroom.rosters.models import SchoolClass


@teacher_required
def home(request: HttpRequest, teacher: User) -> HttpResponse:
    every_class = teacher.classes.annotate(
        size=Count("students", filter=Q(students__removed_at=None)),
        has_results=Exists(Attempt.objects.filter(student__school_class=OuterRef("pk"))),
    ).order_by("name", "pk")
    classes = [one for one in every_class if not one.archived_at]
    deck = asked_deck(request, teacher)
    if deck and len(classes) == 1:
        return redirect(f"{reverse('play:set_up', args=[classes[0].pk])}?deck={deck.pk}")
    running = {one.school_class_id: one for one in sessions_of(teacher).exclude(status=Session.Status.ENDED)}
    cards = [(one, running.get(one.pk), None if deck else _today_in(one)) for one in classes]
    has_played = sessions_of(teacher).exclude(activity=None).exists()
    has_plan = any(today for _class, _session, today in cards)
    context = {
        "classes": cards,
        "archived": [one for one in every_class if one.archived_at],
        "deck": deck,
        "first_class": classes[0] if classes else None,
        "is_new_here": not (has_played or has_plan or any(one.has_results for one in every_class)),
    }
    return render(request, "home/teacher.html", context)


def _today_in(school_class: SchoolClass) -> Today | None:
    plan = keep_up(school_class)
    return today_in(plan) if plan and plan.weeks.exists() else None
