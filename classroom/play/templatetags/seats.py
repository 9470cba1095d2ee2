"""Showing who sits in a seat: by colour, shape and name, and never by colour alone."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classroom.templatetags.ui import icon

register = template.Library()
COLOURS = 8


@register.filter
def colour(seat: int) -> int:
    """A large table uses each colour more than once."""
    return seat % COLOURS


@register.simple_tag
@lru_cache(maxsize=COLOURS)
def pawn(seat: int) -> SafeString:
    return format_html('<span class="pawn seat-{}">{}</span>', seat % COLOURS, icon(f"seat-{seat % COLOURS}"))


@register.simple_tag(takes_context=True)
def player(context: template.Context, seat: int) -> SafeString:
    """Needs `names` in the context."""
    return format_html('<span class="player">{}{}</span>', pawn(seat), context["names"][seat])


@register.simple_tag(takes_context=True)
def name_of(context: template.Context, seat: int) -> str:
    return str(context["names"][seat])


@register.simple_tag
def centre(index: int, count: int) -> str:
    """Where the middle of one of `count` equal columns or rows is, for drawing links."""
    return f"{100 * (index + 0.5) / count:.1f}%"


@register.simple_tag(takes_context=True)
def about(context: template.Context, seat: int | None, text: str) -> str:
    """A view knows no names, so its text has %(name)s where the seat's goes."""
    return text if seat is None else text.replace("%(name)s", context["names"][seat])
