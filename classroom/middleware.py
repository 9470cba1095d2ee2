"""Headers that keep children's pages private."""

from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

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
