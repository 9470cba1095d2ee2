"""What a teacher fills in to set an assignment. Times are in the school's time zone."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from typing import Any, cast

import msgspec
from django import forms
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import User
from classroom.changes import announce
from classroom.library.access import decks_for
from classroom.practice.models import MOST_WORDS, USUAL_WORDS, Assignment, Work
from classroom.progress.models import Activity
from classroom.rosters.models import SchoolClass, Student
from decks.cards import Accent, Kind
from decks.models import Deck
from games.registry import GAMES

PRACTICE = "practice"
PRACTICE_KINDS: tuple[Kind, ...] = ("homophones", "words")
# The student and two computer players.
HOMEWORK_SEATS = 3
LONGEST_WHOLE_DECK = 20
YEARS_AHEAD = 2


def kinds_for(task: str) -> tuple[Kind, ...]:
    return PRACTICE_KINDS if task == PRACTICE else (GAMES[task].deck_kinds[0],)


def usual_due_date() -> datetime:
    """The end of the day, a week on. It has no zone, so a clock change in between does not shift it."""
    return datetime.combine(timezone.localdate() + timedelta(days=7), time(23, 59))


class MomentField(forms.DateTimeField):
    default_error_messages = {
        "invalid": _("Choose a date and a time."),
        "ambiguous_timezone": _(
            "The clocks change that night, so that time comes twice or not at all. Choose another hour."
        ),
    }

    def __init__(self, **options: Any) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
        super().__init__(required=False, widget=widget, **options)

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            # Django's own words for a clock change pass over `error_messages`.
            raise forms.ValidationError(self.error_messages[error.code or "invalid"]) from error

    def validate(self, value: datetime | None) -> None:
        if value and not 2000 <= value.year <= timezone.now().year + YEARS_AHEAD:
            raise forms.ValidationError(_("That date is too far from today. Check the year."))


class DatesForm(forms.Form):
    opens_at = MomentField(label=_("Opens"), help_text=_("Leave it empty to open now."))
    due_at = MomentField(label=_("Due"), help_text=_("Late work is accepted, and shown as late."))

    def clean(self) -> None:
        opens_at, due_at = self.cleaned_data.get("opens_at"), self.cleaned_data.get("due_at")
        if opens_at and due_at and due_at <= opens_at:
            self.add_error("due_at", _("The due date must be after the opening date."))


class AssignmentForm(DatesForm):
    task = forms.ChoiceField(choices=[(task, task) for task in (PRACTICE, *GAMES)])
    deck = forms.TypedChoiceField(
        label=_("Deck"), error_messages={"invalid_choice": _("That deck is no longer there. Choose another.")}
    )
    title = forms.CharField(
        label=_("Title"),
        max_length=100,
        required=False,
        help_text=_("Leave it empty to use the deck’s name."),
    )
    word_count = forms.IntegerField(
        label=_("Words for each student"),
        min_value=1,
        max_value=MOST_WORDS,
        required=False,
        help_text=_(
            "Leave it empty for all of a deck of up to 20 cards, or 10 from a longer one. "
            "A student gets one word of each homophone set, starting with their own misses."
        ),
    )
    who = forms.ChoiceField(
        label=_("Who is it for?"),
        choices=[
            ("class", _("The whole class, and anyone who joins later")),
            ("some", _("Students I choose")),
        ],
        widget=forms.RadioSelect,
    )
    students = forms.TypedMultipleChoiceField(
        label=_("Students"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of those students is no longer in this class.")},
    )

    def __init__(self, teacher: User, school_class: SchoolClass, data: Any = None) -> None:
        super().__init__(data, initial={"task": PRACTICE, "who": "class", "due_at": usual_due_date()})
        self.school_class = school_class
        kinds = {kind for task in (PRACTICE, *GAMES) for kind in kinds_for(task)}
        self.decks = {str(deck.pk): deck for deck in decks_for(teacher).filter(kind__in=kinds)}
        self.roll: dict[str, Student] = {str(student.pk): student for student in school_class.roll()}
        self.warning = ""
        self.cards: list[Any] = []
        cast(forms.ChoiceField, self.fields["deck"]).choices = [(pk, pk) for pk in self.decks]
        names = [(pk, student.full_name) for pk, student in self.roll.items()]
        cast(forms.ChoiceField, self.fields["students"]).choices = names

    def prefill(self, deck_id: str, student_ids: Iterable[str]) -> None:
        """From a link. Whatever it names that this teacher can't use is left out."""
        if deck := self.decks.get(deck_id):
            task = next(task for task in (PRACTICE, *GAMES) if deck.kind in kinds_for(task))
            self.initial.update(deck=deck_id, task=task)
        if chosen := [pk for pk in student_ids if pk in self.roll]:
            self.initial.update(who="some", students=chosen)

    def deck_shelves(self) -> list[tuple[str, object, list[tuple[str, Deck]]]]:
        return [
            (kind, label, shelf)
            for kind, label in Deck.KINDS.items()
            if (shelf := [(pk, deck) for pk, deck in self.decks.items() if deck.kind == kind])
        ]

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("who") == "some" and data.get("students") == []:
            self.add_error("students", _("Choose at least one student."))
        if data.get("due_at") and data["due_at"] < timezone.now():
            self.add_error("due_at", _("That time has already passed."))
        if "task" in data and "deck" in data:
            self._check_deck(data["task"], self.decks[data["deck"]])

    def _check_deck(self, task: str, deck: Deck) -> None:
        if deck.kind not in kinds_for(task):
            kinds = ", ".join(str(Deck.KINDS[kind]) for kind in kinds_for(task))
            return self.add_error("deck", _("This needs another kind of deck: %(kinds)s.") % {"kinds": kinds})
        self.cards = deck.cards()
        if not self.cards:
            return self.add_error("deck", _("This deck has no cards yet."))
        if task == PRACTICE:
            return None
        accent = cast(Accent, self.school_class.accent)
        for shortage in GAMES[task].shortages({deck.kind: self.cards}, HOMEWORK_SEATS, accent):
            numbers = {"game": GAMES[task].title, "have": shortage.have, "need": shortage.need}
            if shortage.blocking:
                problem = _("%(game)s needs %(need)d cards that it can play, and this deck has %(have)d.")
                return self.add_error("deck", problem % numbers)
            self.warning = _("This deck has %(have)d cards for %(game)s, so some will repeat.") % numbers
        return None

    @transaction.atomic
    def save(self) -> Assignment:
        data = self.cleaned_data
        deck, game = self.decks[data["deck"]], GAMES.get(data["task"])
        activity = Activity.objects.create(
            school_class=self.school_class,
            title=data["title"] or f"{game.title if game else _('Spelling')}: {deck.title}",
            deck_title=deck.title,
            started_at=data["opens_at"] or timezone.now(),
        )
        usual_count = len(self.cards) if len(self.cards) <= LONGEST_WHOLE_DECK else USUAL_WORDS
        assignment = Assignment.objects.create(
            school_class=self.school_class,
            activity=activity,
            game=game.key if game else "",
            deck_kind=deck.kind,
            card_data=msgspec.to_builtins(self.cards),
            word_count=data["word_count"] or usual_count,
            whole_class=data["who"] == "class",
            opens_at=data["opens_at"],
            due_at=data["due_at"],
        )
        if not assignment.whole_class:
            Work.objects.bulk_create(
                Work(assignment=assignment, student_id=pk) for pk in set(data["students"])
            )
        announce("class", self.school_class.pk)
        return assignment
