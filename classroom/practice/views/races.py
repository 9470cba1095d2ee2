"""A teacher may delete an assignment, or erase a student, while that student's request is under way."""

from functools import wraps
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from classroom.accounts.access import View


def again_if_deleted(view: View) -> View:
    """Run the view once more if a row went from under it. It then finds what is gone, and says so.

    It goes above the view's guard. The view must be safe to repeat, as one that allows for a double tap is.
    """

    @wraps(view)
    def repeated(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except (ObjectDoesNotExist, IntegrityError):
            return view(request, **kwargs)

    return repeated
