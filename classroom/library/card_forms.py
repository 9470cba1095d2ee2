"""The editor's form for each kind of card."""

import re
import secrets
from typing import Any, Literal

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from decks.cards import (
    MAX_ASSOCIATIONS,
    MAX_CLUE,
    MAX_WORD,
    MAX_WORDS_IN_SET,
    Accent,
    Card,
    Cue,
    HomophoneSet,
    Kind,
    Signal,
    Word,
)
from decks.identity import words_to_spell
from decks.offers import likely_sound
from decks.reading import problem, tidy
from decks.reading.canonical import BLANK
from decks.reading.pattern_notation import read_pattern
from decks.rewording import CLUE_PARTS, has_supplied_associations, supplied_clues
from decks.starter import complete

WORD_PARTS = {
    "word": (_("Word"), MAX_WORD),
    "meaning": (_("Meaning"), MAX_CLUE),
    "sentence": (_("Sentence"), MAX_CLUE),
    "say_as": (_("Say it as"), MAX_WORD),
}


def _line(label: Any, limit: int, **attributes: str) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", **attributes})
    return forms.CharField(label=label, max_length=limit, required=False, widget=widget)


def _word_list(label: Any, help_text: Any) -> forms.CharField:
    limit, widget = MAX_ASSOCIATIONS * (MAX_WORD + 2), forms.Textarea({"rows": 2, "autocapitalize": "none"})
    return forms.CharField(label=label, help_text=help_text, max_length=limit, required=False, widget=widget)


def _addition(name: str, text: str, supplied_for: str) -> dict[str, str]:
    return {"name": name, "text": text, "suppliedFor": supplied_for}


class CardForm(forms.Form):
    """Once `is_valid` has run, `card` is what was typed, tidied as an import would be, valid or not."""

    card: Card

    def build(self, typed: dict[str, Any]) -> Card:
        raise NotImplementedError

    @staticmethod
    def values(card: Any) -> dict[str, str]:
        raise NotImplementedError

    def supplied_fields(self, card: Any) -> dict[str, str]:
        """Those whose text the product supplied, each with the fields that it was supplied for."""
        raise NotImplementedError

    def additions(self, offer: Any) -> list[dict[str, str]]:
        """How card-editor.js fills this form in from an offer."""
        raise NotImplementedError

    def mark_supplied(self, card: Card) -> None:
        """So that supplied-clues.js can empty them when the word changes."""
        for name, sources in self.supplied_fields(card).items():
            self.fields[name].widget.attrs["data-supplied-for"] = sources

    def clean(self) -> None:
        self.card = tidy(self.build(dict.fromkeys(self.fields, "") | self.cleaned_data))
        if not self.errors and (reason := problem(self.card)):
            raise forms.ValidationError(reason)

    def focus(self) -> None:
        self.fields[next(iter(self.fields))].widget.attrs["autofocus"] = True


class WordForm(CardForm):
    places = 1
    always_shown = 1

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lines = {
            f"{part}{at}": _line(label, limit, autocapitalize="sentences" if part == "sentence" else "none")
            for at in range(self.places)
            for part, (label, limit) in WORD_PARTS.items()
        }
        self.fields = lines | self.fields

    def word_rows(self) -> list[tuple[list[forms.BoundField], bool]]:
        """Each word's fields, and whether they are shown before "Another word" is pressed."""
        rows = [[self[f"{part}{at}"] for part in WORD_PARTS] for at in range(self.places)]
        return [
            (row, at < self.always_shown or any(field.value() for field in row))
            for at, row in enumerate(rows)
        ]

    def words(self, typed: dict[str, Any]) -> tuple[Word, ...]:
        return tuple(Word(*(typed[f"{part}{at}"] for part in WORD_PARTS)) for at in range(self.places))

    def build(self, typed: dict[str, Any]) -> Card:
        return self.words(typed)[0]

    def clean_word0(self) -> str:
        word: str = self.cleaned_data["word0"]
        if re.search(r"\w\s*[,;]\s*[^\W\d]", word):
            raise forms.ValidationError(
                _("That looks like several words. Add one at a time, or paste the list.")
            )
        return word

    @staticmethod
    def values(card: Any) -> dict[str, str]:
        words = card.words if isinstance(card, HomophoneSet) else [card]
        return {f"{part}{at}": getattr(word, part) for at, word in enumerate(words) for part in WORD_PARTS}

    def supplied_fields(self, card: Any) -> dict[str, str]:
        return {
            f"{part}{at}": f"word{at}"
            for at, entry in enumerate(words_to_spell(card))
            for part in CLUE_PARTS
            if getattr(entry, part) in supplied_clues(entry.word)
        }

    def additions(self, offer: Any) -> list[dict[str, str]]:
        # An offer has the typed words first, and the teacher may have left empty rows between them.
        places = sorted(range(self.places), key=lambda at: not self.cleaned_data[f"word{at}"])
        return [
            _addition(f"{part}{at}", getattr(entry, part), f"word{places[0] if part == 'word' else at}")
            for at, entry in zip(places, words_to_spell(offer), strict=False)
            for part in WORD_PARTS
        ]


class SetForm(WordForm):
    places = MAX_WORDS_IN_SET
    always_shown = 2

    sound = forms.ChoiceField(
        label=_("They sound alike"),
        required=False,
        choices=[
            ("", _("Work it out for me")),
            ("same", _("In US and UK accents")),
            ("us", _("In a US accent only")),
            ("uk", _("In a UK accent only")),
            ("near", _("Nearly, but not quite")),
        ],
    )

    def build(self, typed: dict[str, Any]) -> Card:
        card = tidy(HomophoneSet(self.words(typed)))
        return HomophoneSet(card.words, typed["sound"] or likely_sound(card))

    @staticmethod
    def values(card: Any) -> dict[str, str]:
        # A sound that was worked out is worked out again, because the words may change.
        return WordForm.values(card) | {"sound": "" if card.sound == likely_sound(card) else card.sound}


class CueForm(CardForm):
    word = _line(_("Word"), MAX_WORD, autocapitalize="none")
    blank = forms.ChoiceField(
        label=_("The blank goes"),
        choices=[
            ("after", _("After: snow ___")),
            ("before", _("Before: ___ ball")),
            ("after-pattern", _("After part of a word: kn___")),
            ("before-pattern", _("Before part of a word: ___tion")),
        ],
    )
    answers = _word_list(
        _("Likely answers"), _("Optional. Likeliest first, with commas. Computer players choose from these.")
    )

    def build(self, typed: dict[str, Any]) -> Card:
        blank: Literal["before", "after"] = "before" if typed["blank"].startswith("before") else "after"
        pattern = typed["blank"].endswith("pattern")
        # A blank typed beside the word says more than a menu that was left alone.
        if drawn := BLANK.search(typed["word"]):
            blank = "after" if drawn.start() else "before"
            pattern = pattern and " " not in typed["word"]
        cue = read_pattern(typed["word"]) or Cue(typed["word"], blank, pattern=pattern)
        return Cue(cue.word, cue.blank, (typed["answers"],), cue.pattern)

    @staticmethod
    def values(card: Any) -> dict[str, str]:
        blank = f"{card.blank}-pattern" if card.pattern else card.blank
        return {"word": card.word, "blank": blank, "answers": ", ".join(card.answers)}

    def supplied_fields(self, card: Any) -> dict[str, str]:
        return {"answers": "word blank"} if has_supplied_associations(card) else {}

    def additions(self, offer: Any) -> list[dict[str, str]]:
        return [_addition("answers", ", ".join(offer.answers), "word blank")]


class SignalForm(CardForm):
    word = _line(_("Word"), MAX_WORD, autocapitalize="none")
    links = _word_list(
        _("Earth words it suggests"), _("Optional. Strongest first, with commas. Computer players use these.")
    )

    def build(self, typed: dict[str, Any]) -> Card:
        return Signal(typed["word"], (typed["links"],))

    @staticmethod
    def values(card: Any) -> dict[str, str]:
        return {"word": card.word, "links": ", ".join(card.links)}

    def supplied_fields(self, card: Any) -> dict[str, str]:
        return {"links": "word"} if has_supplied_associations(card) else {}

    def additions(self, offer: Any) -> list[dict[str, str]]:
        return [_addition("links", ", ".join(offer.links), "word")]


FORMS: dict[Kind, type[CardForm]] = {
    "homophones": SetForm,
    "cues": CueForm,
    "signals": SignalForm,
    "words": WordForm,
}


def card_form(
    kind: Kind, card_id: int | None, typed: QueryDict | None = None, card: Card | None = None
) -> CardForm:
    """Several may be open on one page, so each has ids of its own."""
    initial = FORMS[kind].values(card) if card else None
    return FORMS[kind](typed, initial=initial, auto_id=f"card-{card_id or 'new'}-%s")


def sent_form(kind: Kind, typed: QueryDict) -> CardForm:
    """A new card as it was sent. If it is refused, it opens beside the form that it came from."""
    return FORMS[kind](typed, auto_id=f"card-{secrets.token_hex(4)}-%s")


def edit_form(kind: Kind, card_id: int, card: Card, accent: Accent, typed: QueryDict | None) -> CardForm:
    """It starts from the card as students get it, with the dictionary's clues in its gaps."""
    shown = complete(card, accent)
    form = card_form(kind, card_id, typed, shown)
    if typed is None:
        form.mark_supplied(shown)
    return form
