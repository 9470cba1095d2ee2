"""Showing who sits in a seat: by colour, shape and name, and never by colour alone."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from classroom.templatetags.ui import icon
from games.rules.authors import Author

register = template.Library()
COLOURS = 8


@register.filter
def colour(seat: int) -> int:
    """A large table uses each colour more than once."""
    return seat % COLOURS


@register.simple_tag
@lru_cache(maxsize=256)
def pawn(seat: int | Author) -> SafeString:
    if isinstance(seat, Author):
        return format_html("{}{}", pawn(seat.seat), icon("robot") if seat.stand_in else "")
    return format_html('<span class="pawn seat-{}">{}</span>', seat % COLOURS, icon(f"seat-{seat % COLOURS}"))


@register.simple_tag(takes_context=True)
def player(context: template.Context, who: int | Author) -> SafeString:
    """Whoever is in a seat needs `names` in the context, and the author of an answer needs `holders`."""
    if not isinstance(who, Author):
        return format_html('<span class="player">{}{}</span>', pawn(who), context["names"][who])
    name, is_computer = context["holders"][who.seat][who.holder]
    if who.stand_in:
        name = gettext("a computer, for %(name)s") % {"name": name}
    elif is_computer:
        name = gettext("%(name)s (computer)") % {"name": name}
    look = "player by-computer" if who.stand_in or is_computer else "player"
    return format_html('<span class="{}">{}{}</span>', look, pawn(who.seat), name)


@register.simple_tag(takes_context=True)
def name_of(context: template.Context, who: int | Author) -> str:
    """As it goes in a sentence."""
    if not isinstance(who, Author):
        return str(context["names"][who])
    name = str(context["holders"][who.seat][who.holder].name)
    return gettext("the computer playing for %(name)s") % {"name": name} if who.stand_in else name


@register.simple_tag
def centre(index: int, count: int) -> str:
    """Where the middle of one of `count` equal columns or rows is, for drawing links."""
    return f"{100 * (index + 0.5) / count:.1f}%"


@register.simple_tag(takes_context=True)
def about(context: template.Context, who: int | Author | None, text: str) -> str:
    """A view knows no names, so its text has %(name)s where the seat's goes."""
    return text if who is None else text.replace("%(name)s", name_of(context, who))
