"""What the pages with live screens have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom.accounts.access import View
from classroom.errors import error_page, refusal
from classroom.play.access import Member, screen_for, signed_in_member, who
from classroom.play.rooms import Room
from classroom.play.screens.regions import draw
from classroom.rosters.models import Student
from games.codec import UnreadableState
from games.rules.shared import Refused

LONGEST_FIELD = 80
MOST_FIELDS = 12


def member_required(view: Callable[Concatenate[HttpRequest, Member, ...], HttpResponseBase]) -> View:
    """For pages where a teacher can play as a student does."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        member = signed_in_member(request.session)
        if member is None and request.headers.get("HX-Request"):
            return error_page(request, 403, _("You are signed out."), _("Go home to sign in again."))
        if member is None:
            return redirect("/")
        if isinstance(member, Student):
            request.student = member  # type: ignore[attr-defined]
        return view(request, member, **kwargs)

    return guarded


def live_page(
    request: HttpRequest, member: Member, kind: str, pk: int, template: str, **context: Any
) -> HttpResponse:
    screen = screen_for(member, kind, pk)
    if screen is None:
        raise Http404
    regions = {name: draw(region) for name, region in screen.regions(Room.load(screen.session_id)).items()}
    address = f"{reverse('play:poll', args=[kind, pk])}?who={who(member)}"
    return render(request, template, {"regions": regions, "live_address": address, **context})


def carry_out(action: Callable[[], HttpResponse | None]) -> HttpResponse:
    """The screen follows by push, so success has nothing to say."""
    try:
        return action() or HttpResponse(status=204)
    except Refused as refused:
        return refusal(_(str(refused)))
    except ObjectDoesNotExist:
        return refusal(_("That game is no longer here. Go home to carry on."))
    except UnreadableState:
        return refusal(_("This table's game is damaged. The teacher can move its players to a new table."))


def posted_fields(request: HttpRequest, *leave_out: str) -> dict[str, str]:
    fields = {name: str(request.POST[name]) for name in request.POST if name not in leave_out}
    if len(fields) > MOST_FIELDS or any(
        len(text) > LONGEST_FIELD for pair in fields.items() for text in pair
    ):
        raise Refused(_("That is too long. Try something shorter."))
    return {name: text.replace("\0", "") for name, text in fields.items()}


def posted_number(request: HttpRequest, name: str) -> int:
    """0 for anything that is not a small whole number."""
    text = request.POST.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else 0
