"""Keeps classmates' names off a page that goes home. A teacher's own cards often use them."""

import re

from classroom.rosters.models import SchoolClass, Student


class Classmates:
    def __init__(self, school_class: SchoolClass) -> None:
        names = " ".join(name for pair in school_class.students.values_list("first", "last") for name in pair)
        self._names = _capitalised(f"{names} {names.title()}")

    def named_in(self, text: str, apart_from: Student | None = None) -> bool:
        found = _capitalised(text) & self._names
        if found and apart_from:
            found -= _capitalised(f"{apart_from.full_name} {apart_from.full_name.title()}")
        return bool(found)


def _capitalised(text: str) -> set[str]:
    """In title case, so that AVA is Ava. Without a capital, will and grace are only words."""
    return {word.title() for word in re.findall(r"[^\W\d_]{2,}", text) if word[0].isupper()}
