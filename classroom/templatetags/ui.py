"""Tags that every template has."""

from functools import cache, lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A symbol of art/icons.svg. It is decoration, so put words beside it."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("art/icons.svg"), name
    )


@register.simple_tag
@cache
def art(name: str, css_class: str = "art") -> SafeString:
    """A decorative picture from static/art."""
    return format_html('<img class="{}" src="{}" alt="">', css_class, static(f"art/{name}.svg"))


@register.simple_tag
def qr_code(text: str, label: str) -> SafeString:
    return format_html('<span class="qr" role="img" aria-label="{}">{}</span>', label, _qr_svg(text))


@lru_cache(maxsize=64)
def _qr_svg(text: str) -> SafeString:
    return mark_safe(segno.make_qr(text).svg_inline(omitsize=True, border=3, light="#fff"))
