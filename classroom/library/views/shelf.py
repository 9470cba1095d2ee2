"""The shelf of card boxes."""

import json
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import decks_for
from classroom.library.views.context import search_text, series_shelves
from classroom.library.weekly_rows import week_rows
from decks.models import CardRow, Deck

LONGEST_PEEKING = 8
MOST_WEEKS_FOUND = 12


@teacher_required
def decks(request: HttpRequest, teacher: User) -> HttpResponse:
    query = search_text(request)
    boxes = _boxes(decks_for(teacher).filter(series=""), query)
    weeks = week_rows(_matching(decks_for(teacher).exclude(series=""), query)) if query else []
    starters = [deck for deck in boxes if deck.owner_id is None]
    context = {
        "query": query,
        "own": [deck for deck in boxes if deck.owner_id == teacher.pk],
        "shared": [deck for deck in boxes if deck.owner_id not in (None, teacher.pk)],
        "starters": starters,
        **series_shelves(),
        "rows": weeks[:MOST_WEEKS_FOUND],
        "more_weeks": max(0, len(weeks) - MOST_WEEKS_FOUND),
        "archived": _boxes(Deck.objects.filter(owner=teacher, archived=True).order_by("-pk"), query),
    }
    return render(request, "library/shelf.html", context)


def _matching(decks: QuerySet[Deck], query: str) -> QuerySet[Deck]:
    # Both databases write a card's JSON as "word": "night", but only SQLite escapes accents.
    has_word = Q()
    for escaped in (True, False):
        has_word |= Q(text__icontains=f'"word": {json.dumps(query, ensure_ascii=escaped)}')
    rows = CardRow.objects.filter(deck=OuterRef("pk")).annotate(text=Cast("data", TextField()))
    holding = Exists(rows.filter(has_word))
    return decks.filter(Q(title__icontains=query) | Q(description__icontains=query) | holding)


def _boxes(decks: QuerySet[Deck], query: str) -> list[Deck]:
    rows = CardRow.objects.filter(deck=OuterRef("pk")).order_by()
    if query:
        decks = _matching(decks, query)
    size = Subquery(rows.values("deck").annotate(count=Count("pk")).values("count"))
    top = rows.order_by("pk").values("data")
    boxes = decks.select_related("owner", "share").annotate(size=size, first=top[:1], second=top[1:2])
    for box in boxes:
        box.peeking = _peeking([box.first, box.second])  # type: ignore[attr-defined]
    return list(boxes)


def _peeking(top_cards: list[dict[str, Any] | None]) -> list[str]:
    """Two words to stick up out of the box, or none if the top cards' words would not fit."""
    words = [entry["word"] for card in top_cards if card for entry in card.get("words", [card])]
    short = [word for word in words if len(word) <= LONGEST_PEEKING]
    return short[:2] if len(short) > 1 else []
