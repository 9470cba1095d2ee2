"""Headers that keep children's pages private, and a guard against what no database can look up."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    # Older Safari does not count a socket to the same host as 'self'.
    "connect-src 'self' {socket}"
)


def private_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        response = get_response(request)
        response["Content-Security-Policy"] = POLICY.format(socket=socket)
        response["Cache-Control"] = "no-store"
        # Lets the page tell our answers from a web filter's.
        response["X-Hear-Here"] = "1"
        return response

    return middleware


def has_impossible_id(address: dict[str, Any]) -> bool:
    """SQLite raises an error when it is asked for a larger number than it can hold."""
    return any(isinstance(part, int) and part > BigIntegerField.MAX_BIGINT for part in address.values())


def is_possible_session_key(key: str) -> bool:
    """A damaged cookie can hold a NUL, which PostgreSQL refuses with an error."""
    return key.isalnum()


class PossibleIdsOnly(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if not is_possible_session_key(request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")):
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)

    def process_view(self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]) -> None:
        if has_impossible_id(kwargs):
            raise Http404
