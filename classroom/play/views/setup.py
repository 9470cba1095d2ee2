"""Setting a session up, and the list of past ones."""

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import decks_for
from classroom.library.readiness import games_for
from classroom.play.forms import OwnWordsForm, SessionForm
from classroom.play.lessons import lobby, solo
from classroom.play.live.access import sessions_of
from classroom.play.locks import delete_sessions
from classroom.play.models import ClassPlan, Session
from classroom.rosters.access import class_or_404
from decks.models import Deck
from games.registry import GAMES

SESSIONS_LISTED = 100


def asked_deck(request: HttpRequest, teacher: User) -> Deck | None:
    number = request.GET.get("deck", "")
    return decks_for(teacher).filter(pk=number).first() if number.isdecimal() and len(number) < 18 else None


@teacher_required
def set_up(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    if school_class.archived_at:
        return redirect("play:sessions", class_id)
    deck = asked_deck(request, teacher)
    suited = next((game.key for game in games_for(deck.card_kind)), "") if deck else ""
    key = request.GET.get("game") or suited or ClassPlan.of(class_id).last_game or next(iter(GAMES))
    if key not in GAMES:
        raise Http404
    form_type = OwnWordsForm if GAMES[key].own_words else SessionForm
    form = form_type(teacher, school_class, GAMES[key], request.POST if request.method == "POST" else None)
    if deck:
        form.start_from(deck)
    if form.is_valid():
        if "alone" in request.POST:
            # One at a time, so that they cannot pile up.
            delete_sessions(Session.objects.filter(mode=Session.Mode.TRIAL, players__teacher=teacher))
            fields = {"school_class": school_class, "deck_title": form.deck_title}
            trial = solo.start_alone(teacher, Session.Mode.TRIAL, key, form.options, form.cards, **fields)
            return redirect("play:game", trial.pk)
        session = lobby.open_lobby(
            school_class, key, form.options, form.deck_title, form.cards, form.exit_list
        )
        return redirect("play:dashboard", session.pk)
    context = {"school_class": school_class, "form": form, "games": GAMES.values()}
    return render(request, "play/teach/set_up.html", {**context, "running": Session.open_in(class_id)})


@teacher_required
def past_sessions(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    # A lobby that was closed before it started is of no interest.
    held = sessions_of(teacher).filter(school_class=school_class).exclude(status="ended", activity=None)
    took_part = Q(players__table__isnull=False) | Q(players__sitting_out=True)
    in_lobby = Q(status=Session.Status.LOBBY, players__online=True)
    listed = held.annotate(students=Count("players__student", filter=took_part | in_lobby)).order_by("-pk")[
        :SESSIONS_LISTED
    ]
    return render(request, "play/teach/sessions.html", {"school_class": school_class, "sessions": listed})
