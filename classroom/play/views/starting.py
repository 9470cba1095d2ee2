"""From the teacher's home page to an open lobby."""

from django.db.models import Count, Exists, OuterRef, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import decks_for
from classroom.play import sessions, solo
from classroom.play.access import sessions_of
from classroom.play.forms import SessionForm
from classroom.play.models import ClassPlan, Session
from classroom.progress.models import Attempt
from classroom.rosters.access import class_or_404
from decks.models import Deck
from games.registry import GAMES

SESSIONS_LISTED = 100


def _asked_deck(request: HttpRequest, teacher: User) -> Deck | None:
    number = request.GET.get("deck", "")
    return decks_for(teacher).filter(pk=number).first() if number.isdecimal() and len(number) < 18 else None


@teacher_required
def teach(request: HttpRequest, teacher: User) -> HttpResponse:
    every_class = teacher.classes.annotate(
        size=Count("students", filter=Q(students__removed_at=None)),
        has_results=Exists(Attempt.objects.filter(student__school_class=OuterRef("pk"))),
    ).order_by("name", "pk")
    classes = [one for one in every_class if not one.archived_at]
    deck = _asked_deck(request, teacher)
    if deck and len(classes) == 1:
        return redirect(f"{reverse('play:set_up', args=[classes[0].pk])}?deck={deck.pk}")
    running = {one.school_class_id: one for one in sessions_of(teacher).exclude(status=Session.Status.ENDED)}
    context = {
        "classes": [(one, running.get(one.pk)) for one in classes],
        "archived": [one for one in every_class if one.archived_at],
        "deck": deck,
        "first_class": classes[0] if classes else None,
        "has_played": sessions_of(teacher).exclude(activity=None).exists(),
        "has_results": any(one.has_results for one in every_class),
    }
    return render(request, "play/teach/home.html", context)


@teacher_required
def set_up(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    if school_class.archived_at:
        return redirect("play:sessions", class_id)
    deck = _asked_deck(request, teacher)
    suited = next((game.key for game in GAMES.values() if deck and deck.kind in game.deck_kinds), "")
    key = request.GET.get("game") or suited or ClassPlan.of(class_id).last_game or next(iter(GAMES))
    if key not in GAMES:
        raise Http404
    form = SessionForm(teacher, school_class, GAMES[key], request.POST if request.method == "POST" else None)
    if deck:
        form.start_from(deck)
    if form.is_valid():
        if "alone" in request.POST:
            fields = {"school_class": school_class, "deck_title": form.deck_title}
            trial = solo.start_alone(teacher, Session.Mode.TRIAL, key, form.options, form.cards, **fields)
            return redirect("play:game", trial.pk)
        session = sessions.open_lobby(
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
    listed = held.annotate(students=Count("players__student")).order_by("-pk")[:SESSIONS_LISTED]
    return render(request, "play/teach/sessions.html", {"school_class": school_class, "sessions": listed})
