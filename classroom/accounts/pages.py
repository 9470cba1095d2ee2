"""What the pages of accounts and classes share."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.accounts.devices import sign_in_teacher
from classroom.accounts.models import User
from classroom.accounts.passwords import remember_device
from classroom.addresses import site_url
from classroom.errors import error_page


def posted(request: HttpRequest, form_name: str | None = None) -> QueryDict | None:
    """The data to bind a form to. Where a page has several, each sends its name as `form`."""
    if request.method == "POST" and form_name in (None, request.POST.get("form")):
        return request.POST
    return None


def enter(request: HttpRequest, teacher: User, destination: str) -> HttpResponse:
    sign_in_teacher(request, teacher)
    response = redirect(destination)
    remember_device(response, teacher)
    return response


def show_link(request: HttpRequest, title: str, path: str, life: timedelta, back: str) -> HttpResponse:
    """The only time that a link is shown, since its key is not kept."""
    context = {"title": title, "link": site_url(request) + path, "until": timezone.now() + life, "back": back}
    return render(request, "accounts/link.html", context)


def dead_link(request: HttpRequest) -> HttpResponse:
    advice = _("It has been used, has run out or was cut short. Ask whoever gave it to you for a new one.")
    return error_page(request, 404, _("This link no longer works."), advice)
