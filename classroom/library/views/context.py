"""What the library's pages and the editor's fragments share."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from classroom.accounts.models import User
from classroom.library import readiness
from classroom.library.access import accent_among
from decks.cards import Card
from decks.models import Deck
from decks.reading.cells import one_line, plain
from decks.series import Series, all_series

MAX_SEARCH = 60


def search_text(request: HttpRequest) -> str:
    return one_line(plain(request.GET.get("q", "")[:MAX_SEARCH].replace("\x00", "")))


def series_shelves() -> dict[str, list[Series]]:
    every = all_series().values()
    return {
        "years": [series for series in every if series.grade],
        "published": [series for series in every if not series.grade],
    }


def summary(teacher: User, deck: Deck, cards: Sequence[Card]) -> dict[str, Any]:
    """For library/summary.html."""
    classes = list(teacher.classes.filter(archived_at=None))
    accent = accent_among(classes)
    uses = readiness.uses(deck.card_kind, cards)
    editable = deck.owner_id == teacher.pk and not deck.archived
    playable = bool(readiness.games_for(deck.card_kind))
    if deck.archived:
        next_step = "restore"
    elif not any(finding.ready for use in uses[:1] for finding in use.findings) and editable:
        next_step = "add"
    else:
        # A spelling list can be played, but is first of all for assigning.
        next_step = "play" if deck.kind != "words" else "assign" if cards else ""
    return {
        "deck": deck,
        "size": len(cards),
        "uses": uses,
        "accent": accent,
        "gaps": readiness.gaps(cards, accent),
        "editable": editable,
        "playable": playable,
        "next_step": next_step,
        "classes": classes,
    }
