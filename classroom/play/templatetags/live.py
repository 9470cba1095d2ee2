"""Placing a live screen's regions in its page."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from classroom.play.screens.regions import Drawn, Region, draw

register = template.Library()
REGION = '<div data-region="{}" data-digest="{}">{}</div>'


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str) -> SafeString:
    return _wrapped(name, context["regions"][name])


@register.simple_tag(takes_context=True)
def region_group(context: template.Context, group: str) -> SafeString:
    """The regions named GROUP-something. Those that appear later are added at the end."""
    members = (
        _wrapped(name, one) for name, one in context["regions"].items() if name.startswith(f"{group}-")
    )
    return format_html('<div data-group="{}">{}</div>', group, mark_safe("".join(members)))


@register.simple_tag
def part(inner: Region) -> SafeString:
    """A region inside another."""
    return mark_safe(draw(inner).html)


def _wrapped(name: str, drawn: Drawn) -> SafeString:
    return format_html(REGION, name, drawn.digest, mark_safe(drawn.html))
