"""The sorts of attempt. A figure is always made from one sort alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from classroom.progress.models import Attempt

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Basis:
    key: str
    label: "StrOrPromise"
    about: "StrOrPromise"
    condition: Q
    # Free writing is logged only when it was misspelled, so a percentage of it would mean nothing.
    scored: bool = True


_RETRY = Q(aid=Attempt.Aid.RETRY)

UNAIDED = Basis(
    "unaided",
    _("Unaided"),
    _("First tries, spelled from memory."),
    Q(evidence=Attempt.Evidence.RECALLED),
)
AIDED = Basis(
    "aided",
    _("Aided"),
    _("First tries within ten minutes of seeing the word, or while studying it."),
    Q(evidence=Attempt.Evidence.AIDED) & ~_RETRY,
)
REPEATED = Basis(
    "repeated",
    _("Retries and copying"),
    _("Tries made after the right spelling was shown."),
    Q(evidence=Attempt.Evidence.COPIED) | (Q(evidence=Attempt.Evidence.AIDED) & _RETRY),
)
FREE = Basis(
    "free",
    _("Free writing"),
    _("Words that students chose in Perfect Pair, where they took the suggested spelling."),
    Q(evidence=Attempt.Evidence.FREE),
    scored=False,
)
PLACEMENT = Basis(
    "placement",
    _("Placement check"),
    _("Words that got harder until they were too hard, so everyone misses some."),
    Q(evidence=Attempt.Evidence.PLACEMENT),
)

BASES = {basis.key: basis for basis in (UNAIDED, AIDED, REPEATED, FREE, PLACEMENT)}
