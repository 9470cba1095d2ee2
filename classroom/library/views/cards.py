"""Editing cards in place. Each view answers htmx with a fragment."""

from typing import Any

import msgspec
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.errors import refusal
from classroom.library.access import editable_deck_or_404
from classroom.library.card_forms import CardForm, card_form
from classroom.library.views.context import Shown, summary
from decks.cards import CARD_TYPES, Card
from decks.editing import Refused, save_card
from decks.models import Deck
from decks.offers import offers_for


@teacher_required
@require_POST
def add(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    form = card_form(deck.card_kind, None, request.POST)
    if shown := _save(deck, form, None):
        form = card_form(deck.card_kind, None)
        form.focus()
        return _changed(request, teacher, deck, "added", shown=shown, form=form)
    return _form(request, deck, form, None)


@teacher_required
def show(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    shown = Shown.checked(get_object_or_404(deck.rows, pk=card_id).card, card_id)
    return _changed(request, teacher, deck, "saved", shown=shown)


@teacher_required
def edit(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    row = get_object_or_404(deck.rows, pk=card_id)
    typed = request.POST if request.method == "POST" else None
    form = card_form(deck.card_kind, card_id, typed, row.card)
    if shown := _save(deck, form, card_id):
        return _changed(request, teacher, deck, "saved", shown=shown)
    return _form(request, deck, form, card_id)


@teacher_required
@require_POST
def remove(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    row = get_object_or_404(deck.rows, pk=card_id)
    # The page keeps the only copy, so a removed card leaves nothing behind in the database.
    kept = signing.dumps([card_id, row.data], salt=_undo_salt(deck), compress=True)
    shown = Shown(row.card, card_id)
    row.delete()
    return _changed(request, teacher, deck, "removed", shown=shown, kept=kept)


@teacher_required
@require_POST
def undo(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    try:
        card_id, data = signing.loads(request.POST.get("kept", ""), salt=_undo_salt(deck))
        card: Card = msgspec.convert(data, CARD_TYPES[deck.card_kind])
        card_id = save_card(deck, card, card_id)
    except signing.BadSignature:
        return refusal(_("That card can't be brought back. Add it again."))
    except Refused as reason:
        return refusal(str(reason))
    return _changed(request, teacher, deck, "saved", shown=Shown.checked(card, card_id))


@teacher_required
@require_POST
def offers(request: HttpRequest, teacher: User, deck_id: int, card_id: int | None = None) -> HttpResponse:
    """What the library knows of the words typed so far or, with `take`, the form filled in from an offer."""
    deck = editable_deck_or_404(teacher, deck_id)
    form = card_form(deck.card_kind, card_id, request.POST)
    found = {str(at): card for at, card in enumerate(offers_for(form.card))} if form.is_valid() else {}
    if "take" not in request.POST:
        offered = {at: Shown(card) for at, card in found.items()}
        return render(request, "library/offers.html", {"offers": offered})
    if taken := found.get(request.POST["take"]):
        form = card_form(deck.card_kind, card_id, card=taken)
        # New twins may change where the set sounds alike, so only the teacher's own choice is kept.
        form.initial = {**form.initial, "sound": request.POST.get("sound", "")}
    return _form(request, deck, form, card_id)


def _save(deck: Deck, form: CardForm, card_id: int | None) -> Shown | None:
    if not form.is_valid():
        return None
    try:
        return Shown.checked(form.card, save_card(deck, form.card, card_id))
    except Refused as reason:
        form.add_error(None, str(reason))
        return None


def _form(request: HttpRequest, deck: Deck, form: CardForm, card_id: int | None) -> HttpResponse:
    form.focus()
    template = "library/editing.html" if card_id else "library/card_form.html"
    return render(request, template, {"deck": deck, "form": form, "card_id": card_id})


def _changed(request: HttpRequest, teacher: User, deck: Deck, change: str, **context: Any) -> HttpResponse:
    context |= summary(teacher, deck, deck.cards())
    return render(request, "library/changed.html", {"change": change, **context})


def _undo_salt(deck: Deck) -> str:
    return f"library.undo.{deck.pk}.{deck.kind}"
