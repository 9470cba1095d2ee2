"""From a spelling list to a deck for one of the table games, in one click."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import accent_for, readable_deck_or_404
from classroom.library.forms import MAX_TITLE
from decks.cards import Card, Kind
from decks.drafting import SpellingList, draft_cues, draft_homophones
from decks.models import Deck
from games.rules.alien.state import EARTH_CARDS, MAX_SEATS

# Enough for the largest table to play without a card coming up again.
SETS_IN_DRAFT = EARTH_CARDS * MAX_SEATS
FEWEST_CUES = 3


@teacher_required
@require_POST
def draft(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = readable_deck_or_404(teacher, deck_id)
    if deck.kind != "words":
        return _too_little(request, deck, _("A game's deck is drafted from a spelling list."))
    source = SpellingList(deck.cards(), accent_for(teacher))
    drafter = _cue_deck if request.POST.get("kind") == "cues" else _homophone_deck
    return drafter(request, teacher, deck, source)


def _homophone_deck(request: HttpRequest, teacher: User, deck: Deck, source: SpellingList) -> HttpResponse:
    drafted = draft_homophones(source, SETS_IN_DRAFT)
    own, added = len(drafted.from_list), len(drafted.top_up)
    if not own:
        reason = _(
            "None of these words has a sound-alike twin that children know, so there is nothing to draft. "
            "Play Alien Signals with a starter deck, and choose this list for the session's exit check."
        )
        return _too_little(request, deck, reason)
    said = ngettext("%d set comes from your list.", "%d sets come from your list.", own) % own
    if added:
        more = ngettext(
            "%d more is a starter set at about the same level, to make enough for a game.",
            "%d more are starter sets at about the same level, to make enough for a game.",
            added,
        )
        said = f"{said} {more % added}"
    cards = [*drafted.from_list, *drafted.top_up]
    return _opened(request, _saved(teacher, deck, "homophones", _("%s: homophones"), cards), said)


def _cue_deck(request: HttpRequest, teacher: User, deck: Deck, source: SpellingList) -> HttpResponse:
    cues = draft_cues(source).from_list
    if len(cues) < FEWEST_CUES:
        reason = _(
            "These words have too few compounds and patterns for a game, so there is nothing to draft. "
            "Play Perfect Pair with a starter deck, and choose this list for the session's exit check."
        )
        return _too_little(request, deck, reason)
    said = _("These %d cues come from your list's compounds and patterns.") % len(cues)
    return _opened(request, _saved(teacher, deck, "cues", _("%s: cues"), cues), said)


@transaction.atomic
def _saved(teacher: User, source: Deck, kind: Kind, title_pattern: str, cards: list[Card]) -> Deck:
    """A draft that is still as it was made is opened again, so a double click makes one."""
    User.objects.select_for_update(no_key=True).get(pk=teacher.pk)
    title = title_pattern % source.title[: MAX_TITLE - len(title_pattern % " (999)")]
    earlier = list(Deck.objects.filter(owner=teacher, kind=kind, archived=False, title__startswith=title))
    if same := next((deck for deck in earlier if deck.cards() == cards), None):
        return same
    taken = {deck.title for deck in earlier}
    titles = (title, *(f"{title} ({number})" for number in range(2, len(taken) + 2)))
    deck = Deck.objects.create(
        owner=teacher,
        kind=kind,
        title=next(one for one in titles if one not in taken),
        description=_("Drafted from “%(list)s”.") % {"list": source.title},
    )
    deck.add(cards)
    return deck


def _opened(request: HttpRequest, deck: Deck, said: str) -> HttpResponse:
    messages.success(request, " ".join([said, _("Read the draft over, and change what you like.")]))
    return redirect("library:deck", deck.pk)


def _too_little(request: HttpRequest, deck: Deck, reason: str) -> HttpResponse:
    messages.warning(request, reason)
    return redirect("library:deck", deck.pk)
