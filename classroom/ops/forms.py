from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from decks.text import normalise


class EraseForm(forms.Form):
    """Typing the name shows that the teacher means it, and has the right one."""

    name = forms.CharField(max_length=200, widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, expected: str, data: Any = None) -> None:
        super().__init__(data)
        self.expected = expected
        self.fields["name"].label = gettext("To erase, type “%(name)s”") % {"name": expected}

    def clean_name(self) -> str:
        if normalise(self.cleaned_data["name"]) != normalise(self.expected):
            raise forms.ValidationError(gettext("That is not the same name. Nothing was erased."))
        return self.expected


class RetentionForm(forms.Form):
    months = forms.IntegerField(
        label=gettext_lazy("Months to keep students’ work"),
        help_text=gettext_lazy("From 1 to 120."),
        min_value=1,
        max_value=120,
    )
