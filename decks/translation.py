"""Marks and translates text in code that runs without Django.

The names are Django's, so `makemessages` finds them. Text is English until the site plugs in its catalogue.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(text: str) -> str:
    return _translate(text)


def gettext_noop(text: str) -> str:
    """Marks text for translation, which happens where it is shown."""
    return text
