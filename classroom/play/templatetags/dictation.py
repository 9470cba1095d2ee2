"""The voice and the keys for a word that a game asks, as practice has them."""

from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.conf import settings

from classroom.practice.clues import browser_script, server_script
from classroom.practice.speech import clips
from classroom.practice.templatetags.speech import audio_address
from decks.cards import Accent
from decks.sounds import homophones
from decks.tiles import Tiles, tiles_for
from games.rules.shared import OwnWord

register = template.Library()


class Sound(NamedTuple):
    # What the browser's own voice reads, in Base64. Without a server voice it may have to hold the word,
    # which must not be there to read in the page's source.
    sealed: str
    audio: str


@register.simple_tag
def sound_of(asked: OwnWord, accent: Accent, coming: OwnWord | None = None) -> Sound:
    """The server's voice makes a start on the word that is `coming`."""
    audio = audio_address(_server_script(asked), accent)
    if audio and coming and (clip := clips.clip_for(_server_script(coming), accent)):
        clips.prepare(clip)
    return Sound(_sealed_script(asked, accent, may_reveal=not audio), audio)


@register.simple_tag
def tiles_of(asked: OwnWord, accent: Accent) -> Tiles:
    twins = asked.card.spellings if len(asked.card.words) > 1 else homophones(asked.word, accent)
    return tiles_for([asked.word, *twins], settings.SECRET_KEY)


@lru_cache(maxsize=2048)
def _server_script(asked: OwnWord) -> str:
    return server_script(asked.card.entry_for(asked.word))


@lru_cache(maxsize=2048)
def _sealed_script(asked: OwnWord, accent: Accent, may_reveal: bool) -> str:
    script = browser_script(asked.card.entry_for(asked.word), asked.card, accent, may_reveal=may_reveal)
    return b64encode(script.encode()).decode()
