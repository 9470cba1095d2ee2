"""Dates as a class's country writes them. In a template: `{{ at|day:school_class.accent }}`."""

from datetime import date, datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _


def day(at: date, accent: str) -> str:
    # Translators: these are Django date formats, first the US one and then the UK one.
    return _written(at, accent, us=_("M j"), uk=_("j M"))


def month(at: date, accent: str) -> str:
    return _written(at, accent, us=_("M Y"), uk=_("M Y"))


def weekday(at: date, accent: str) -> str:
    return _written(at, accent, us=_("l, F j"), uk=_("l j F"))


def short_weekday(at: date, accent: str) -> str:
    return _written(at, accent, us=_("D, M j"), uk=_("D j M"))


def full_date(at: date, accent: str) -> str:
    return _written(at, accent, us=_("N j, Y"), uk=_("j M Y"))


def moment(at: datetime, accent: str) -> str:
    """For what is near, such as when work is due."""
    return _written(at, accent, us=_("l, M j, g:i A"), uk=_("l j M, H:i"))


def full_moment(at: datetime, accent: str) -> str:
    return _written(at, accent, us=_("M j, Y, P"), uk=_("j M Y, H:i"))


def _written(at: date, accent: str, us: str, uk: str) -> str:
    local = timezone.localtime(at) if isinstance(at, datetime) else at
    return date_format(local, uk if accent == "uk" else us)
