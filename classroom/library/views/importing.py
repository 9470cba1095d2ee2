"""A pasted or uploaded list: previewed first, then saved into a new deck or an existing one."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import editable_deck_or_404
from classroom.library.forms import ImportForm
from classroom.library.views.context import Shown
from decks.cards import Card
from decks.editing import Refused, check_room, merge_cards
from decks.identity import card_name, split_repeats
from decks.merging import plan_merge
from decks.models import Deck
from decks.reading import ROLES, Reading, Unreadable, read_cards


@teacher_required
def import_cards(request: HttpRequest, teacher: User, deck_id: int | None = None) -> HttpResponse:
    deck = None if deck_id is None else editable_deck_or_404(teacher, deck_id)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(*sent, deck=deck, initial={"kind": "homophones"})
    context: dict[str, Any] = {"deck": deck, "form": form}
    if form.is_valid():
        action = request.POST.get("action")
        is_empty = not form.file_name and not form.source.strip()
        if is_empty and action == "empty" and deck is None:
            return redirect("library:deck", _new_deck(teacher, form, []).pk)
        if is_empty and action != "drop_file":
            context["refusal"] = _("Paste a list or choose a file first.")
        elif not is_empty:
            try:
                reading = _read(request, form, context)
                if action == "save" and request.POST.get("previewed") == context["previewed"]:
                    return _save(request, teacher, deck, form, reading.items)
                context |= _preview(deck, reading) | {"changed_since_preview": action == "save"}
            except (Unreadable, Refused) as reason:
                context["refusal"] = str(reason)
    return render(request, "library/import.html", context)


def _read(request: HttpRequest, form: ImportForm, context: dict[str, Any]) -> Reading[Card]:
    """Also puts the column picker in `context`, whether or not the list could be read."""
    kind, listed = form.cleaned_data["kind"], form.fingerprint([])
    # Columns that were picked for another list say nothing about this one.
    picked = request.POST.getlist("role") if request.POST.get("listed") == listed else []
    context |= {"listed": listed, "roles": ROLES[kind]}
    try:
        reading = read_cards(kind, form.source, picked or None)
    except Unreadable as reason:
        context["columns"] = reason.columns
        raise
    roles = [column.role for column in reading.columns]
    context |= {"columns": reading.columns, "previewed": form.fingerprint(roles)}
    return reading


def _preview(deck: Deck | None, reading: Reading[Card]) -> dict[str, Any]:
    stored = deck.cards_by_id() if deck else {}
    merge = plan_merge(stored, reading.items)
    check_room(len(stored) + len(merge.new))
    new = [Shown.checked(card) for card in merge.new]
    return {
        "reading": reading,
        "new": new,
        "doubted": [shown for shown in new if shown.doubts],
        "changed": [Shown.checked(card) for card in merge.changed.values()],
        "in_deck": [card_name(card) for card in merge.in_deck],
        "repeats": [card_name(card) for card in merge.repeats],
    }


def _save(
    request: HttpRequest, teacher: User, deck: Deck | None, form: ImportForm, cards: list[Card]
) -> HttpResponse:
    if deck is None:
        cards = split_repeats(cards)[0]
        deck, added, replaced = _new_deck(teacher, form, cards), len(cards), 0
    else:
        merge = merge_cards(deck, cards, form.cleaned_data["replace"])
        added, replaced = len(merge.new), len(merge.changed) if form.cleaned_data["replace"] else 0
    said = [ngettext("%d card was added.", "%d cards were added.", added) % added]
    if replaced:
        said.append(ngettext("%d card was replaced.", "%d cards were replaced.", replaced) % replaced)
    messages.success(request, " ".join(said))
    return redirect("library:deck", deck.pk)


@transaction.atomic
def _new_deck(teacher: User, form: ImportForm, cards: list[Card]) -> Deck:
    """A second press of the button finds the deck that the first one made."""
    check_room(len(cards))
    User.objects.select_for_update().get(pk=teacher.pk)
    details = {"owner": teacher, "kind": form.cleaned_data["kind"], "title": form.deck_title()}
    deck = Deck.objects.filter(**details, archived=False).last()
    if deck is None or deck.cards() != cards:
        deck = Deck.objects.create(**details)
        deck.add(cards)
    return deck
