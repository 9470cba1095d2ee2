"""A form that is sent twice is acted on once, and both sendings get the same reply.

`static/js/submissions.js` marks what a person sends. A POST with no marker passes straight through.
"""

import base64
import hashlib
import time
import zlib
from contextlib import suppress
from datetime import timedelta

import msgspec
from cryptography.fernet import Fernet
from django.conf import settings
from django.db import DatabaseError, IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.accounts.models import Submission
from classroom.errors import still_working
from classroom.middleware import Handler

# A claim that is older than this was left by a server that stopped.
CLAIM_LIFE = timedelta(minutes=2)
# A whole page can be reloaded for as long as a sign-in lasts. Part of a page is only ever sent again at once.
PAGE_LIFE = timedelta(seconds=settings.SESSION_COOKIE_AGE)
FRAGMENT_LIFE = timedelta(minutes=5)
LONGEST_WAIT_SECONDS = 10.0
LOOK_AGAIN_SECONDS = 0.05


class Reply(msgspec.Struct):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes


def act_once(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST" or not (marker := _marker_of(request)):
            return get_response(request)
        secret = _secret_of(request, marker)
        # Replies hold names and one-time links. The secret is not stored, so only a repeat can open one.
        seal = Fernet(base64.urlsafe_b64encode(secret))
        digest = hashlib.sha256(secret).hexdigest()
        submission = Submission.objects.filter(digest=digest)

        give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS
        while not _claim(digest):
            if sealed := submission.values_list("sealed_reply", flat=True).first():
                return _unpacked(seal.decrypt(sealed))
            if time.monotonic() > give_up_at:
                return still_working(request)
            time.sleep(LOOK_AGAIN_SECONDS)

        response = get_response(request)
        # The work is done by now, and a failure here must not say otherwise.
        with suppress(DatabaseError):
            if isinstance(response, HttpResponse) and _is_worth_keeping(response):
                life = FRAGMENT_LIFE if "HX-Request" in request.headers else PAGE_LIFE
                sealed = seal.encrypt(_packed(response)).decode()
                submission.update(sealed_reply=sealed, expires_at=timezone.now() + life)
            else:
                submission.delete()
        return response

    return middleware


def forget_expired() -> None:
    Submission.objects.filter(expires_at__lt=timezone.now()).delete()


def _marker_of(request: HttpRequest) -> str:
    return request.headers.get("X-Submission") or request.POST.get("submission", "")


def _secret_of(request: HttpRequest, marker: str) -> bytes:
    """Equal only when the same person, on the same device, sends the same things to the same address."""
    cookies = [
        request.COOKIES.get(name) for name in (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
    ]
    files = []
    for field, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((field, upload.name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    sent = [marker, cookies, request.get_full_path(), list(request.POST.lists()), files]
    return salted_hmac("submission", ascii(sent), algorithm="sha256").digest()


def _claim(digest: str) -> bool:
    """True for only one of the requests that ask, whichever threads and workers they are on."""
    try:
        with transaction.atomic():
            forget_expired()
            Submission.objects.create(digest=digest, expires_at=timezone.now() + CLAIM_LIFE)
    except IntegrityError:
        return False
    return True


def _is_worth_keeping(response: HttpResponse) -> bool:
    """What was refused may be tried again. A download leaves its page open, and the next must be fresh."""
    return response.status_code < 400 and "Content-Disposition" not in response


def _packed(response: HttpResponse) -> bytes:
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    reply = Reply(response.status_code, dict(response.headers), cookies, response.content)
    return zlib.compress(msgspec.msgpack.encode(reply), level=1)


def _unpacked(packed: bytes) -> HttpResponse:
    reply = msgspec.msgpack.decode(zlib.decompress(packed), type=Reply)
    response = HttpResponse(reply.content, status=reply.status, headers=reply.headers)
    for cookie in reply.cookies:
        response.cookies.load(cookie)
    return response
