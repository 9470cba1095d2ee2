"""A player's pages: joining, the game and its moves."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRedirect

from classroom.errors import refusal
from classroom.play import arrivals, solo, turns
from classroom.play.access import Member, own_place, own_players, screen_for, signed_in_member, who
from classroom.play.live import worker
from classroom.play.live.socket import message
from classroom.play.models import Session
from classroom.play.rate import is_too_fast
from classroom.play.rooms import Room
from classroom.play.screens.regions import draw
from classroom.play.views.shared import carry_out, live_page, member_required, posted_fields, posted_number
from classroom.practice.assignments import open_assignment_or_404
from classroom.practice.exit_check import start_exit_check
from classroom.rosters.access import student_required
from classroom.rosters.models import Student
from games.registry import GAMES
from games.rules.shared import NOT_NOW, TOO_LATE, require

LONGEST_TOKEN = 40


@require_POST
@student_required
def join(request: HttpRequest, student: Student, session_id: int) -> HttpResponse:
    session = get_object_or_404(student.school_class.sessions, pk=session_id, mode=Session.Mode.CLASS)
    arrivals.join(session.pk, student)
    return HttpResponseClientRedirect(reverse("play:game", args=[session.pk]))


@require_POST
@student_required
def homework(request: HttpRequest, student: Student, assignment_id: int) -> HttpResponse:
    assignment = open_assignment_or_404(student, assignment_id)
    if assignment.game not in GAMES:
        raise Http404
    return redirect("play:game", solo.homework(student, assignment).pk)


@member_required
def game(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    player = own_players(member).select_related("session").filter(session_id=session_id).first()
    if player is None:
        classmate = isinstance(member, Student) and member.school_class.sessions.filter(
            mode="class", pk=session_id
        )
        if classmate:
            return redirect("home:student")
        raise Http404
    if not player.online:
        arrivals.come_back(session_id, player.pk)
    return live_page(request, member, "seat", session_id, "play/game.html", session=player.session)


@require_POST
@member_required
def move(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    """`table`, `step` and `id` say what is being answered, and make a repeat count once."""
    place = own_place(member, session_id)
    if place is None:
        raise Http404
    if is_too_fast(who(member)):
        return refusal(_("That was very fast! Wait a moment, then try again."), status=429)

    def submit() -> None:
        fields = posted_fields(request, "table")
        step, token, kind = (fields.pop(name, "") for name in ("step", "id", "kind"))
        require(0 < len(token) <= LONGEST_TOKEN)
        table_id = posted_number(request, "table")
        require(table_id == place.table_id, TOO_LATE)
        turns.submit(table_id, place.player_id, step, token, kind, fields)

    return carry_out(submit)


@require_POST
@member_required
def wake(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    player = get_object_or_404(own_players(member), session_id=session_id)
    arrivals.come_back(session_id, player.pk, awake=True)
    return HttpResponse(status=204)


@require_POST
@student_required
def exit_check(request: HttpRequest, student: Student, session_id: int) -> HttpResponse:
    player = get_object_or_404(own_players(student), session_id=session_id)
    session = player.session
    room = Room(session)
    table = room.table(player.table_id) if player.table_id else None
    finished = table.summary.over if table else room.finished
    if not (finished and session.activity and session.options.exit_words):
        return refusal(_(NOT_NOW))
    kind = session.rules.deck_kinds[0]
    activity, count = session.activity, session.options.exit_words
    if chosen := None if session.assignment else session.copy.exit_list():
        drill = start_exit_check(
            student, activity, "words", chosen.cards, count, chosen_list=chosen.logged_deck()
        )
    else:
        cards = session.assignment.cards() if session.assignment else session.copy.cards()[kind]
        # A damaged table has no state.
        played = table.game.played(table.state) if table and table.state else ()
        drill = start_exit_check(student, activity, kind, cards, count, played=played)
    return HttpResponseClientRedirect(drill.get_absolute_url())


@require_GET
def poll(request: HttpRequest, kind: str, pk: int) -> HttpResponse:
    """For networks that block sockets (C6). `have` lists the drawings that the page already shows."""
    member = signed_in_member(request.session)
    screen = screen_for(member, kind, pk) if member and who(member) == request.GET.get("who") else None
    if screen is None:
        raise Http404
    if screen.player_id:
        worker.note_poll(screen.player_id)
    have = request.GET.get("have", "").split(",")
    drawn = {name: draw(region) for name, region in screen.regions(Room.load(screen.session_id)).items()}
    return JsonResponse(
        message({name: one for name, one in drawn.items() if f"{name}.{one.digest}" not in have})
    )
