"""A pasted or uploaded list: previewed and fixed first, then saved into new decks or an existing one."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_htmx.http import HttpResponseClientRedirect

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import accent_for, editable_deck_or_404
from classroom.library.forms import ImportForm
from classroom.library.import_editing import Editor, RowEditing
from classroom.library.import_fixes import Fixes, decode_fixes, key_of
from classroom.library.import_preview import Draft, describe, sections, shorten
from decks.cards import Accent, Card
from decks.editing import Refused, check_room, merge_cards
from decks.identity import card_name, split_repeats
from decks.merging import plan_merge
from decks.models import Deck
from decks.reading import ROLES, Reading, Unreadable, read_cards

SAVE_ONE, SAVE_EACH = "save", "save_each"
MOST_DECKS_AT_ONCE = 200


@teacher_required
def import_cards(request: HttpRequest, teacher: User, deck_id: int | None = None) -> HttpResponse:
    deck = None if deck_id is None else editable_deck_or_404(teacher, deck_id)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(*sent, deck=deck, initial={"kind": "words"})
    context: dict[str, Any] = {"deck": deck, "form": form, "fixes": request.POST.get("fixes", "")}
    if form.is_valid():
        action = request.POST.get("action", "")
        is_empty = not form.file_name and not form.source.strip()
        if is_empty and action == "empty" and deck is None:
            return redirect("library:deck", _new_deck(teacher, form, form.deck_title(), []).pk)
        if is_empty and action != "drop_file":
            context["refusal"] = _("Paste a list or choose a file first.")
        elif not is_empty:
            try:
                if saved := _preview_or_save(request, teacher, deck, form, context):
                    return (
                        HttpResponseClientRedirect(saved)
                        if "HX-Request" in request.headers
                        else redirect(saved)
                    )
            except (Unreadable, Refused) as reason:
                context["refusal"] = str(reason)
    return render(request, "library/import.html", context)


def _preview_or_save(
    request: HttpRequest, teacher: User, deck: Deck | None, form: ImportForm, context: dict[str, Any]
) -> str | None:
    """Gives the address to go to if the list was saved. Otherwise it puts the preview in `context`."""
    sent, kind, accent = request.POST, form.cleaned_data["kind"], accent_for(teacher)
    # A button on a row says what to do and to which: "drop:3f9a".
    verb, _colon, key = sent.get("action", "").partition(":")
    fixes = decode_fixes(kind, sent.get("fixes", ""))
    fixes.shows_every_card |= verb == "show_all"
    reading = _read(request, form, fixes, context, switch=key if verb == "switch" else "")

    editing = RowEditing(kind, accent, Draft(reading, fixes), fixes, deck)
    editor = None if verb == "cancel" else editing.take_typing(sent)
    editor = editor or editing.act(verb, key)
    offered = key_of([group.name for group in reading.groups])
    names = {group.name for group in reading.groups}
    draft = Draft(
        reading, fixes, names - set(sent.getlist("group")) if sent.get("offered") == offered else ()
    )
    focus = key or sent.get("editing", "")
    # Cards that were brought back take the place of their row.
    focus = f"{focus}-0" if focus in fixes.restored else focus
    context |= {"fixes": fixes.encoded, "offered": offered, "focus": focus}

    if verb in (SAVE_ONE, SAVE_EACH) and editor is None and draft.cards:
        if sent.get("previewed") == context["previewed"]:
            return _save(request, teacher, deck, form, draft, each=verb == SAVE_EACH)
        context["changed_since_preview"] = True
    context |= _preview(deck, draft, editor, accent) | {"suggested_title": _title(form, draft)}
    return None


def _read(
    request: HttpRequest, form: ImportForm, fixes: Fixes[Card], context: dict[str, Any], switch: str
) -> Reading[Card]:
    """Also puts the column picker in `context`, whether or not the list could be read."""
    kind, listed = form.cleaned_data["kind"], form.fingerprint([])
    # Columns that were picked for another list, or another reading of it, say nothing about this one.
    picked = request.POST.getlist("role") if request.POST.get("listed") == listed and not switch else []
    if request.POST.get("listed") != listed:
        fixes.answers.clear()
    if switch:
        question, _equals, answer = switch.partition("=")
        fixes.answers[question] = answer
    context |= {"listed": listed, "roles": ROLES[kind]}
    try:
        reading = read_cards(kind, form.source, picked or None, fixes.answers)
    except Unreadable as reason:
        context["columns"] = reason.columns
        if not reason.reading.skipped:
            raise
        # There are no cards, but the teacher can bring back what was left out.
        reading = reason.reading
        context["why_empty"] = str(reason)
    roles = [column.role for column in reading.columns]
    context |= {"columns": reading.columns, "previewed": form.fingerprint(roles)}
    return reading


def _preview(deck: Deck | None, draft: Draft, editor: Editor | None, accent: Accent) -> dict[str, Any]:
    stored = deck.cards_by_id() if deck else {}
    merge = plan_merge(stored, draft.cards, draft.guessed_sounds)
    check_room(len(stored) + len(merge.new))
    describe(draft, merge, stored, accent)
    added, replacing = sections(draft, merge)
    not_shown = shorten(added, draft.fixes)
    by_card = {row.card: row for row in draft.kept}
    new = [by_card[card] for card in merge.new]
    on_page = [*replacing, *(row for part in added for row in part.rows)]
    on_page += [row for left in draft.left_out for row in left.rows]
    if editor and editor.key in draft.rows and draft.rows[editor.key] not in on_page:
        # Its group has been unticked.
        editor = None
    deck_count = sum(bool(part.cards) for part in draft.parts)
    return {
        "reading": draft.reading,
        "draft": draft,
        "editor": editor,
        "sections": added,
        "not_shown": not_shown,
        "new": new,
        "changed": replacing,
        "change_count": len(merge.changed),
        "doubted": [row for row in new if row.doubts or row.unknown],
        "has_lent_clues": any(row.has_lent_clues for row in new),
        "left_out_count": sum(not row.rows for row in draft.left_out),
        "has_unused_column": any(not column.role and column.samples for column in draft.reading.columns),
        "deck_count": deck_count if deck is None and 1 < deck_count <= MOST_DECKS_AT_ONCE else 0,
        "in_deck": [card_name(card) for card in merge.in_deck],
        "repeats": [card_name(card) for card in merge.repeats],
    }


def _title(form: ImportForm, draft: Draft) -> str:
    only_group = draft.parts[0].name if len(draft.parts) == 1 else ""
    cards = draft.cards
    first_cards = ", ".join(map(card_name, cards[:3])) + "…" * (len(cards) > 3)
    return form.deck_title(only_group or draft.reading.title, first_cards)


def _save(
    request: HttpRequest, teacher: User, deck: Deck | None, form: ImportForm, draft: Draft, each: bool
) -> str:
    if deck is None and each:
        count = _deck_for_each_group(teacher, form, draft)
        messages.success(request, ngettext("%d deck was made.", "%d decks were made.", count) % count)
        return resolve_url("library:decks")
    if deck is None:
        cards = split_repeats(draft.cards)[0]
        deck, added, replaced = _new_deck(teacher, form, _title(form, draft), cards), len(cards), 0
    else:
        merge = merge_cards(deck, draft.cards, form.cleaned_data["replace"], draft.guessed_sounds)
        added, replaced = len(merge.new), len(merge.changed) if form.cleaned_data["replace"] else 0
    said = [ngettext("%d card was added.", "%d cards were added.", added) % added]
    if replaced:
        said.append(ngettext("%d card was replaced.", "%d cards were replaced.", replaced) % replaced)
    messages.success(request, " ".join(said))
    return resolve_url("library:deck", deck.pk)


@transaction.atomic
def _deck_for_each_group(teacher: User, form: ImportForm, draft: Draft) -> int:
    parts = [part for part in draft.parts if part.cards]
    if len(parts) > MOST_DECKS_AT_ONCE:
        message = _("At most %(most)s decks can be made at once. Tick fewer groups.")
        raise Refused(message % {"most": MOST_DECKS_AT_ONCE})
    for part in parts:
        title = form.group_title(draft.reading.title, part.name)
        _new_deck(teacher, form, title, split_repeats(part.cards)[0])
    return len(parts)


@transaction.atomic
def _new_deck(teacher: User, form: ImportForm, title: str, cards: list[Card]) -> Deck:
    """A second press of the button finds the deck that the first one made."""
    check_room(len(cards))
    User.objects.select_for_update().get(pk=teacher.pk)
    details = {"owner": teacher, "kind": form.cleaned_data["kind"], "title": title}
    deck = Deck.objects.filter(**details, archived=False).last()
    if deck is None or deck.cards() != cards:
        deck = Deck.objects.create(**details)
        deck.add(cards)
    return deck
