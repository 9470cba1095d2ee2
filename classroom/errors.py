"""Error pages, in words that a child can read."""

from enum import StrEnum, auto

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


class BodyFault(StrEnum):
    """Why a request's body was not read."""

    TOO_LARGE = auto()
    NOT_A_TEACHER = auto()
    TOO_SLOW = auto()
    BUSY = auto()


def refusal(message: str, status: int = 422) -> HttpResponse:
    """A sentence for the page to show, in answer to an htmx request that changed nothing."""
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")


def error_page(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return refusal(f"{title} {advice}", status)
    # Rendered without the request, so that it works when the database does not.
    page = render_to_string("errors/error.html", {"title": title, "advice": advice})
    return HttpResponse(page, status=status)


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Someone may have signed in or out on this device. Nothing was sent. Go home to carry on.")
    return error_page(request, 403, _("This page is out of date."), advice)


def still_working(request: HttpRequest) -> HttpResponse:
    advice = _("It is taking a while. Wait a moment, and see whether it worked before you send it again.")
    return error_page(request, 409, _("That was already sent."), advice)


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 400, _("We could not read that."), _("Go back and try again."))


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 403, _("This page is not for you."), _("Go home to carry on."))


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("It may have moved, or it may belong to someone else.")
    return error_page(request, 404, _("We can't find that page."), advice)


def body_refused(request: HttpRequest) -> HttpResponse:
    match request.GET.get("fault"):
        case BodyFault.NOT_A_TEACHER:
            advice = _("Nothing was changed. If you are a teacher, sign in again and then send it once more.")
            return error_page(request, 413, _("Only a signed-in teacher can send that much."), advice)
        case BodyFault.TOO_SLOW:
            advice = _("Nothing was changed. Check the Wi-Fi, then go back and try again.")
            return error_page(request, 408, _("That took too long to arrive."), advice)
        case BodyFault.BUSY:
            advice = _("Nothing was changed. Go back and try again in a minute.")
            return error_page(request, 503, _("Too much is being sent at once."), advice)
    advice = _("A file can be 5 MB at most. Nothing was changed. Go back and choose a smaller one.")
    return error_page(request, 413, _("That is too large."), advice)


def not_saved() -> str:
    return _("It was not your fault, and that last step was not saved. Try again in a moment.")


def server_error(request: HttpRequest) -> HttpResponse:
    return error_page(request, 500, _("Something went wrong."), not_saved())
