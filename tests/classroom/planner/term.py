"""A class in Los Angeles with two groups and their decks, and a clock that a test can set."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.planner.keeping_up import keep_up
from classroom.planner.models import Week
from classroom.planner.today import today_in
from classroom.practice.todo import todo_for
from decks.cards import Word
from tests.classroom.practice.helpers import send
from tests.clients import client_for
from tests.factories import DeckFactory, StudentFactory

ZONE = ZoneInfo("America/Los_Angeles")
MONDAY = date(2026, 3, 2)
MON, TUE, WED, THU, FRI, SAT, SUN = range(7)
LISTS = {
    "Acorns": ["ship shop fish", "chin chop lunch", "duck sock truck"],
    "Oaks": ["station nation motion", "picture nature future", "famous nervous jealous"],
}


def day(weekday, week=1):
    return MONDAY + timedelta(days=weekday, weeks=week - 1)


class Term:
    def __init__(self, teacher, school_class, monkeypatch):
        self.teacher, self.school_class, self.monkeypatch = teacher, school_class, monkeypatch
        school_class.school.time_zone = ZONE.key
        school_class.school.save()
        self.groups, self.decks, self._client, self._cookies = {}, {}, Client(), {}
        for position, (name, lists) in enumerate(LISTS.items()):
            self.groups[name] = school_class.groups.create(name=name, position=position)
            self.decks[name] = [
                DeckFactory(
                    kind="words",
                    owner=teacher,
                    title=f"{name} level {number}",
                    cards=map(Word, words.split()),
                )
                for number, words in enumerate(lists, 1)
            ]
        self.ann, self.bo, self.cy = (
            StudentFactory(school_class=school_class, first=first, group=self.groups[group])
            for first, group in (("Ann", "Acorns"), ("Bo", "Acorns"), ("Cy", "Oaks"))
        )
        self.go_to(FRI, week=0)

    def go_to(self, weekday, week=1, hour=9):
        on = day(weekday, week)
        start = datetime(on.year, on.month, on.day, hour, tzinfo=ZONE).astimezone(ZoneInfo("UTC"))
        since = time.monotonic()
        # Yesterday's sign-ins have run out.
        self._cookies.clear()
        self.monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=time.monotonic() - since))

    def client(self, person):
        """One for everybody, because each new client looks through the static files."""
        if person not in self._cookies:
            self._cookies[person] = client_for(person).cookies
        self._client.cookies = self._cookies[person]
        return self._client

    def get(self, route, thing=None, **query):
        address = reverse(route, args=[(thing or self.school_class).pk], query=query)
        return self.client(self.teacher).get(address, follow=True)

    def post(self, route, thing=None, **form):
        address = reverse(route, args=[(thing or self.school_class).pk])
        return self.client(self.teacher).post(address, form, follow=True)

    def sources(self, **decks):
        chosen = {f"source-{self.groups[name].pk}": f"deck:{deck.pk}" for name, deck in decks.items()}
        return chosen | {"words_a_week": 15}

    def plan_weeks(self, count, **form):
        sources = self.sources(**{name: decks[0] for name, decks in self.decks.items()})
        return self.post("planner:add_weeks", **{"start": MONDAY, "weeks": count} | sources | form)

    def change(self, number, action):
        week = self.week(number)
        return self.post("planner:change", week, action=action, monday=week.monday)

    def set_routine(self, **changes):
        usual = {"first_test": MON, "study": TUE, "game": THU, "final_test": FRI, "check": WED}
        return self.post(
            "planner:routine", **usual | {"tests_given": "device", "releases_results": "on"} | changes
        )

    def week(self, number):
        return Week.objects.get(plan__school_class=self.school_class, number=number)

    def mondays(self):
        """Which calendar week each planned week is in."""
        weeks = Week.objects.filter(plan__school_class=self.school_class)
        return [(week.monday - MONDAY).days // 7 + 1 for week in weeks]

    def today(self):
        return today_in(keep_up(self.school_class))

    def tasks(self, student):
        """By title, once they have opened their home page."""
        assert self.client(student).get("/home/").status_code == 200
        return {task.assignment.activity.title: task.assignment for task in todo_for(student).tasks}

    def begin(self, student, title):
        """They spell its first word, and stop."""
        assignment, client = self.tasks(student)[title], self.client(student)
        client.post(reverse("practice:start", args=[assignment.pk]))
        drill = student.drills.get(assignment=assignment)
        send(client, drill, drill.questions.first().word)
        return assignment

    def take(self, student, title, missing=()):
        """Returns the words that they were asked."""
        assignment, client = self.tasks(student)[title], self.client(student)
        client.post(reverse("practice:start", args=[assignment.pk]))
        drill = student.drills.get(assignment=assignment)
        for question in drill.questions.filter(outcome=""):
            assert send(client, drill, question.word + "x" * (question.word in missing)).status_code == 200
        assert assignment.work.get(student=student).done_at
        return set(assignment.activity.test.words)
