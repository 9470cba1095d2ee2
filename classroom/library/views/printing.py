"""A deck as a tabletop set and as study sheets, one print job to a page: only Earth cards have two sides."""

from math import prod
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import accent_for, decks_for, readable_deck_or_404
from classroom.library.readiness import games_for
from classroom.library.shown import Shown
from classroom.library.study_sheets import cover_sheets, paper_sort
from decks.cards import Accent, HomophoneSet
from decks.models import Deck
from decks.seeds import stated_focus
from decks.series import all_series
from decks.tabletop import GRIDS, pieces, sides

SHEETS_IN_BATCH = 20
CARDS_IN_LIST = 500
CARDS_TO_COVER = 150
STUDY_SHEETS = ("cover", "sort")
PIECES = {
    "homophones": _("Earth cards"),
    "signals": _("Signal cards"),
    "cues": _("Cue cards"),
    "words": _("Word cards"),
}


@teacher_required
def print_set(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = readable_deck_or_404(teacher, deck_id)
    game = next((game for game in games_for(deck.card_kind) if not game.own_words), None)
    parts = {kind: PIECES[kind] for kind in (deck.kind, *(game.deck_kinds if game else ()))}
    if deck.kind in ("homophones", "words"):
        parts |= {"list": _("Word list"), "cover": _("Look, cover, write, check"), "sort": _("Word sort")}
    if game:
        parts |= {"sheet": _("Score sheet"), "board": _("Score board and rules")}
    part = request.GET.get("part", "")
    part = part if part in parts else deck.kind
    context: dict[str, Any] = {"deck": deck, "game": game, "parts": parts, "part": part, "label": parts[part]}
    context["credit"] = all_series()[deck.series].credit if deck.series else ""
    if part in PIECES:
        context |= _cards(request, teacher, deck, part)
    elif part == "list":
        page = Paginator(deck.cards(), CARDS_IN_LIST).get_page(request.GET.get("page"))
        accent = _accent(request, teacher)
        cards = [Shown.filled(card, accent=accent) for card in page]
        supplied = any(shown.is_supplied for shown in cards)
        context |= {"page": page, "cards": cards, "accent": accent, "supplied": supplied}
    elif part in STUDY_SHEETS:
        context |= _study_sheets(request, teacher, deck, part)
    elif game:
        context |= {
            "paper": f"games/{game.key}/paper_{part}.html",
            "seats": range(1, game.max_seats + 1),
            "lines": range(1, 26),
        }
    return render(request, "library/print.html", context)


def _accent(request: HttpRequest, teacher: User) -> Accent:
    return "uk" if request.GET.get("accent", accent_for(teacher)) == "uk" else "us"


def _place(request: HttpRequest, name: str) -> int | None:
    """One end of the part of a long deck that a planned week has."""
    try:
        return int(request.GET.get(name, ""))
    except ValueError:
        return None


def _study_sheets(request: HttpRequest, teacher: User, deck: Deck, part: str) -> dict[str, Any]:
    accent, context = _accent(request, teacher), {"is_for_study": True, "paper": f"library/paper/{part}.html"}
    cards = deck.cards()[_place(request, "first") : _place(request, "end")]
    if part == "sort":
        sort = paper_sort(cards, accent, stated_focus(deck))
        return context | {"sort": sort} if sort else {"is_for_study": True, "has_no_sort": True}
    page = Paginator(cards, CARDS_TO_COVER).get_page(request.GET.get("page"))
    return context | {"page": page, "sheets": cover_sheets(page, accent)}


def _cards(request: HttpRequest, teacher: User, deck: Deck, kind: str) -> dict[str, Any]:
    """This deck's cards, or those of the other deck that its game needs."""
    choices = [] if kind == deck.kind else list(decks_for(teacher).filter(kind=kind))
    by_id = {str(choice.pk): choice for choice in choices}
    source = deck if kind == deck.kind else by_id.get(request.GET.get("with", ""), next(iter(choices), None))
    if source is None:
        return {}
    accent = _accent(request, teacher)
    cards = source.cards()
    batches = Paginator(pieces(cards, accent), SHEETS_IN_BATCH * prod(GRIDS[source.card_kind]))
    page = batches.get_page(request.GET.get("page"))
    return {
        "source": source,
        "choices": choices,
        "accent": accent,
        "page": page,
        "sides": sides(list(page), source.card_kind, (page.number - 1) * SHEETS_IN_BATCH + 1),
        "left_out": [
            Shown(card)
            for card in cards
            if isinstance(card, HomophoneSet) and not card.sounds_alike_in(accent)
        ],
    }
