"""A deck's name, and the list that is brought into it."""

import base64
import binascii
import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from decks.models import Deck
from decks.reading import MAX_BYTES, Unreadable
from decks.reading.cells import one_line, plain
from decks.reading.english import is_section
from decks.reading.files import FILE_TYPES
from decks.reading.limits import check_bytes

MAX_TITLE = 100


class DetailsForm(forms.Form):
    title = forms.CharField(label=_("Name"), max_length=MAX_TITLE)
    description = forms.CharField(label=_("Description"), max_length=300, required=False)
    rule = forms.CharField(
        label=_("The rule"),
        max_length=300,
        required=False,
        help_text=_("What these words teach, as you would say it to a child. It is printed with the list."),
    )

    def clean_title(self) -> str:
        if title := one_line(plain(self.cleaned_data["title"])):
            return title
        raise forms.ValidationError(_("Give the deck a name."))


class ImportForm(forms.Form):
    """Nothing is stored before saving, so a chosen file travels with the form, in `kept_file`."""

    kind = forms.ChoiceField(choices=Deck.KINDS, error_messages={"required": _("Choose a kind of deck.")})
    title = forms.CharField(
        label=_("Name"),
        max_length=MAX_TITLE,
        required=False,
        widget=forms.TextInput({"placeholder": _("Week 3 words")}),
    )
    # The reader limits these three, with a message of its own.
    text = forms.CharField(
        label=_("Paste or type your list"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 7, "data-most-bytes": MAX_BYTES, "autocapitalize": "none"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_(
            "Word, PDF, Excel, ODS, CSV, text, or a Quizlet or Anki export. Up to 5 MB and 10,000 rows."
        ),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": FILE_TYPES, "data-most-bytes": MAX_BYTES}),
    )
    kept_file = forms.CharField(required=False)
    kept_name = forms.CharField(required=False, max_length=255)
    replace = forms.BooleanField(required=False)

    file_name = ""
    file_bytes = b""

    def __init__(self, *args: Any, deck: Deck | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if deck:
            self.fields["kind"].disabled = True
            self.initial["kind"] = deck.kind

    def clean(self) -> None:
        try:
            if upload := self.cleaned_data.get("file"):
                check_bytes(upload.size)
                self.file_name, self.file_bytes = upload.name, upload.read()
            elif self.cleaned_data.get("kept_name") and self.data.get("action") != "drop_file":
                self.file_bytes = base64.b64decode(self.cleaned_data.get("kept_file", ""), validate=True)
                self.file_name = self.cleaned_data["kept_name"]
        except Unreadable as refusal:
            self.add_error("file", str(refusal))
        except (binascii.Error, ValueError):
            self.add_error("file", _("The file did not arrive whole. Choose it again."))

    @property
    def encoded_file(self) -> str:
        return base64.b64encode(self.file_bytes).decode()

    @property
    def source(self) -> bytes | str:
        return self.file_bytes if self.file_name else str(self.cleaned_data["text"])

    def deck_title(self, from_list: str = "", from_cards: str = "") -> str:
        """`from_list` is what the list calls itself, and `from_cards` is for one that has no name at all."""
        return (self._stated_title(from_list) or from_cards or str(_("New deck")))[:MAX_TITLE]

    def group_title(self, from_list: str, group: str) -> str:
        """The group's name is never the part that is cut, as it tells the decks apart."""
        title = self._stated_title(from_list)[: max(MAX_TITLE - len(group) - 2, 0)]
        return ": ".join(filter(None, (title, group)))[:MAX_TITLE] or self.deck_title()

    def _stated_title(self, from_list: str) -> str:
        from_file = self.file_name.rsplit(".", 1)[0].replace("_", " ")
        # "Week 3" tells one deck from the next better than a file's name does, and "Spelling words" worse.
        found = (from_list, from_file) if is_section(from_list) else (from_file, from_list)
        titles = (one_line(plain(title)) for title in (self.cleaned_data["title"], *found))
        return next(filter(None, titles), "")

    def fingerprint(self, roles: list[str]) -> str:
        """Changes when the preview would."""
        source = self.source
        content = source if isinstance(source, bytes) else source.encode(errors="replace")
        return hashlib.sha256(repr((self.cleaned_data["kind"], roles)).encode() + content).hexdigest()
