"""Applies a tap in the preview: edit a row, drop it, correct its typo, or bring back what was left out."""

from dataclasses import dataclass

from django.http import QueryDict

from classroom.library.card_forms import CardForm, card_form
from classroom.library.import_fixes import Fixes
from classroom.library.import_preview import Draft
from decks.cards import Accent, Card, Kind
from decks.identity import card_key
from decks.models import Deck
from decks.reading.restoring import cards_in, draft_of
from decks.rewording import as_edited
from decks.starter import complete
from decks.unknown_words import corrected, unknown_words


@dataclass
class Editor:
    """The one row that is open, which may be a card or something that was left out."""

    key: str
    form: CardForm


@dataclass
class RowEditing:
    kind: Kind
    accent: Accent
    draft: Draft
    fixes: Fixes[Card]
    deck: Deck | None

    def take_typing(self, sent: QueryDict) -> Editor | None:
        """Keeps what was typed in the open row, whatever was pressed. A row with a fault stays open."""
        key = sent.get("editing", "")
        if key not in self.draft.rows and self._left_out_text(key) is None:
            return None
        form = card_form(self.kind, None, sent)
        if not form.is_valid():
            return _opened(key, form)
        if row := self.draft.rows.get(key):
            self.fixes.edited[key] = as_edited(row.card, form.card, self.accent)
        else:
            self.fixes.restored[key] = [form.card]
        return None

    def act(self, verb: str, key: str) -> Editor | None:
        if verb == "restore" and (text := self._left_out_text(key)) is not None:
            if cards := cards_in(self.kind, text):
                self.fixes.restored[key] = cards
                return None
            return _opened(key, card_form(self.kind, None, card=draft_of(self.kind, text)))
        if key not in self.draft.rows:
            return None
        card = self.fixes.edited.get(key, self.draft.rows[key].card)
        if verb == "edit":
            # The gaps of a card that the deck has are filled from the deck, never from the dictionary.
            is_in_deck = self.deck is not None and card_key(card) in map(card_key, self.deck.cards())
            shown = card if is_in_deck else complete(card, self.accent)
            return _opened(key, card_form(self.kind, None, card=shown))
        if verb == "drop":
            self.fixes.dropped.add(key)
        elif verb == "keep":
            self.fixes.dropped.discard(key)
        elif verb.startswith("correct-"):
            for at, typo in enumerate(unknown_words(card, self.accent)):
                if verb == f"correct-{at}":
                    self.fixes.edited[key] = corrected(card, typo)
        return None

    def _left_out_text(self, key: str) -> str | None:
        return next((row.skipped.text for row in self.draft.left_out if row.key == key), None)


def _opened(key: str, form: CardForm) -> Editor:
    form.focus()
    return Editor(key, form)
