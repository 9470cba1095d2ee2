"""Phrases that several screens share."""

from django.utils.translation import gettext as _

from games.rules.shared import Summary


def round_of(summary: Summary) -> str:
    if summary.last_round:
        return _("Last round")
    phrase = _("Round %(round)d of %(rounds)d") if summary.rounds else _("Round %(round)d")
    return phrase % {"round": summary.round, "rounds": summary.rounds}
