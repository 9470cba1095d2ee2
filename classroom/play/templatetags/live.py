"""Placing a live screen's regions in its page."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()
REGION = '<div data-region="{}" data-digest="{}">{}</div>'


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str) -> SafeString:
    return format_html(REGION, name, *context["regions"][name])


@register.simple_tag(takes_context=True)
def region_group(context: template.Context, group: str) -> SafeString:
    """The regions named GROUP-something. Those that appear later are added at the end."""
    members = ((name, *drawn) for name, drawn in context["regions"].items() if name.startswith(f"{group}-"))
    return format_html('<div data-group="{}">{}</div>', group, format_html_join("", REGION, members))
