"""Editing cards in place. Each view answers htmx with a fragment."""

import json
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
from classroom.library.access import accent_for, editable_deck_or_404
from classroom.library.card_forms import CardForm, edit_form, sent_form
from classroom.library.shown import Shown
from classroom.library.views.context import summary
from decks.cards import CARD_TYPES, Card, HomophoneSet
from decks.editing import Refused, save_card
from decks.identity import card_key, card_name
from decks.models import Deck
from decks.offers import likely_sound, offers_for
from decks.rewording import as_edited, keeps_old_writing
from decks.unknown_words import corrected, unknown_words


@teacher_required
@require_POST
def add(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    form = sent_form(deck.card_kind, request.POST)
    if form.is_valid():
        # When only the reply was lost, the card that is sent again is already here.
        stored = deck.cards_by_id() if "resent" in request.POST else {}
        earlier = next((pk for pk, card in stored.items() if card == form.card), None)
        if card_id := earlier or _save(deck, form, form.card, None):
            return _changed(request, teacher, deck, "added", form.card, card_id)
    return _form(request, deck, form, None)


@teacher_required
def show(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    return _changed(request, teacher, deck, "saved", get_object_or_404(deck.rows, pk=card_id).card, card_id)


@teacher_required
def edit(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    stored, accent = get_object_or_404(deck.rows, pk=card_id).card, accent_for(teacher)
    typed = request.POST if request.method == "POST" else None
    form = edit_form(deck.card_kind, card_id, stored, accent, typed)
    if form.is_valid():
        card = as_edited(stored, form.card, accent)
        if _save(deck, form, card, card_id):
            return _changed(
                request, teacher, deck, "saved", card, card_id, carried=_carried_over(stored, card)
            )
    return _form(request, deck, form, card_id)


@teacher_required
@require_POST
def correct(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    """Puts a likely typo right."""
    deck = editable_deck_or_404(teacher, deck_id)
    card = stored = get_object_or_404(deck.rows, pk=card_id).card
    for typo in unknown_words(stored, accent_for(teacher)):
        if typo.word == request.POST.get("word"):
            card = corrected(card, typo)
    if isinstance(card, HomophoneSet) and isinstance(stored, HomophoneSet):
        card = HomophoneSet(
            card.words, likely_sound(card) if stored.sound == likely_sound(stored) else card.sound
        )
    try:
        save_card(deck, card, card_id)
    except Refused as reason:
        return refusal(str(reason))
    return _changed(request, teacher, deck, "saved", card, card_id)


@teacher_required
@require_POST
def remove(request: HttpRequest, teacher: User, deck_id: int, card_id: int) -> HttpResponse:
    deck = editable_deck_or_404(teacher, deck_id)
    row = get_object_or_404(deck.rows, pk=card_id)
    # The page keeps the only copy, so a removed card leaves nothing behind in the database.
    kept = signing.dumps([card_id, row.data], salt=_undo_salt(deck), compress=True)
    card = row.card
    row.delete()
    return _changed(request, teacher, deck, "removed", card, card_id, kept=kept)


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
    return _changed(request, teacher, deck, "saved", card, card_id)


@teacher_required
@require_POST
def offers(request: HttpRequest, teacher: User, deck_id: int, card_id: int | None = None) -> HttpResponse:
    """What the library and the dictionary know of the words typed so far."""
    deck = editable_deck_or_404(teacher, deck_id)
    form = sent_form(deck.card_kind, request.POST)
    found = offers_for(form.card, accent_for(teacher)) if form.is_valid() else []
    offered = [(Shown(card), json.dumps(form.additions(card))) for card in found]
    return render(request, "library/offers.html", {"offers": offered})


def _save(deck: Deck, form: CardForm, card: Card, card_id: int | None) -> int | None:
    try:
        return save_card(deck, card, card_id)
    except Refused as reason:
        form.add_error(None, str(reason))
        return None


def _carried_over(stored: Card, saved: Card) -> list[str]:
    """Points out what the teacher wrote or chose for the old words, which the new ones have kept."""
    notes = []
    if keeps_old_writing(stored, saved):
        notes.append(_("What you wrote for “%(card)s” has been kept. Check that it still fits."))
    if (
        isinstance(stored, HomophoneSet)
        and isinstance(saved, HomophoneSet)
        and card_key(stored) != card_key(saved)
        and stored.sound == saved.sound != likely_sound(saved)
    ):
        notes.append(_("“They sound alike” is still as you set it for “%(card)s”. Check that it still fits."))
    return [note % {"card": card_name(stored)} for note in notes]


def _form(request: HttpRequest, deck: Deck, form: CardForm, card_id: int | None) -> HttpResponse:
    return render(request, "library/editing.html", {"deck": deck, "form": form, "card_id": card_id})


def _changed(
    request: HttpRequest, teacher: User, deck: Deck, change: str, card: Card, card_id: int, **extra: Any
) -> HttpResponse:
    context = summary(teacher, deck, deck.cards())
    shown = Shown.checked(card, card_id, context["accent"])
    return render(request, "library/changed.html", {"change": change, "shown": shown, **context, **extra})


def _undo_salt(deck: Deck) -> str:
    return f"library.undo.{deck.pk}.{deck.kind}"
