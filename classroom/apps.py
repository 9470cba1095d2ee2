from django.apps import AppConfig
from django.utils.translation import gettext

from decks.translation import translate_with


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        translate_with(gettext)
