"""Phrases that several screens share."""

from functools import lru_cache

from django.utils.translation import gettext

from games.rules.shared import Summary
from games.rules.shared import gettext_noop as _


@lru_cache(maxsize=512)
def phrase(text: str, **values: object) -> str:
    """Translated and filled in. Every move asks for the same few, and a site has one language."""
    return gettext(text) % values if values else gettext(text)


def round_of(summary: Summary) -> str:
    if summary.last_round:
        return phrase(_("Last round"))
    text = _("Round %(round)d of %(rounds)d") if summary.rounds else _("Round %(round)d")
    return phrase(text, round=summary.round, rounds=summary.rounds)
