"""Filters for assignments."""

from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classroom.practice.models import Assignment
from games.registry import GAMES

register = template.Library()


@register.filter
def picture(assignment: Assignment) -> str:
    if assignment.game:
        return GAMES[assignment.game].art
    if assignment.is_placement:
        return "steps"
    return "test" if assignment.is_test else "pencil"


@register.filter
def moment(at: datetime) -> str:
    """A day and time in the school's time zone."""
    # Translators: a Django date format, such as "Friday, Jan 8, 3:00 PM".
    return date_format(timezone.localtime(at), _("l, M j, g:i A"))
