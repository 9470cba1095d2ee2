"""How to play, the guided practice round, and a whole game against the computer."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classroom.play.lessons import solo
from classroom.play.live.access import Member, own_players
from classroom.play.locks import delete_sessions
from classroom.play.models import Session
from classroom.play.views.shared import member_required
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from games.registry import GAMES


@member_required
def how_to_play(request: HttpRequest, member: Member, game: str = "") -> HttpResponse:
    if game and game not in GAMES:
        raise Http404
    context = {
        "shell": "student.html" if isinstance(member, Student) else "teacher.html",
        "games": GAMES.values(),
        "game": GAMES[game or next(iter(GAMES))],
    }
    return render(request, "play/how_to_play.html", context)


@require_POST
@member_required
def practice_round(request: HttpRequest, member: Member, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    # One at a time, so that they cannot pile up.
    delete_sessions(Session.objects.filter(mode=Session.Mode.PRACTICE, players__in=own_players(member)))
    return redirect("play:game", solo.practice_round(member, game).pk)


@require_POST
@student_required
def alone(request: HttpRequest, student: Student, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return redirect("play:game", solo.for_fun(student, GAMES[game]).pk)
