"""Server audio for templates."""

from django import template
from django.urls import reverse

from classroom.practice.speech import clips, voices

register = template.Library()


@register.simple_tag
def audio_address(text: str, accent: str) -> str:
    """Where to hear text that is no secret and names no child, or nothing without a server voice."""
    key = clips.publish(str(text), accent)
    return reverse("practice:published_sound", args=[key]) if key else ""


@register.simple_tag
def has_server_voice(accent: str) -> bool:
    return voices.voice_for(accent) is not None
