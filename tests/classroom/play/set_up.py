"""Opening a lobby as a teacher does."""

import re

from django.urls import reverse

from classroom.play.models import Session
from decks.starter import starter_cards
from tests.classroom.play.helpers import enrol, tap
from tests.clients import client_for
from tests.factories import DeckFactory
from tests.lessons import Lesson

TRUE_SETS = [card for card in starter_cards("homophones") if card.sound == "same"]


class SetUp:
    """The form, sent as the page fills it in."""

    def __init__(self, teacher, school_class):
        self.teacher, self.client = teacher, client_for(teacher)
        self.address = reverse("play:set_up", args=[school_class.pk])

    def deck(self, kind, count):
        cards = TRUE_SETS[:count] if kind == "homophones" else starter_cards(kind)[:count]
        return DeckFactory(owner=self.teacher, kind=kind, cards=cards)

    def shown(self, query=""):
        page = self.client.get(self.address + query).text
        fields = dict.fromkeys(re.findall(r'type="checkbox" name="(\w+)"[^>]* checked', page), "on")
        for name, options in re.findall(r'<select name="(\w+)"(.*?)</select>', page, re.S):
            chosen = re.search(r'value="([^"]*)" selected', options) or re.search(r'value="([^"]*)"', options)
            fields[name] = chosen[1] if chosen else ""
        return re.search(r'method="post" action="(\?game=\w+)"', page)[1], fields

    def send(self, game, **changes):
        action, fields = self.shown(f"?game={game}")
        return self.client.post(self.address + action, {**fields, **changes})


class Opened(Lesson):
    def __init__(self, school_class, students):
        self.pk, self.teacher = Session.open_in(school_class.pk).pk, school_class.teachers.get()
        self.students, self.clients = enrol(school_class, students), {}
        for student in self.students:
            tap(self, student, "join")
