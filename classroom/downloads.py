"""Files that may be too large to build in memory."""

from collections.abc import Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header

MOST_IN_MEMORY = 1024 * 1024


class LargeDownload(FileResponse):
    """Sent a block at a time. It needs no database, so any thread can read it, as slowly as it likes."""

    block_size = 64 * 1024


def download(pieces: Iterable[bytes], name: str, content_type: str) -> HttpResponseBase:
    """Written in full before any is sent: a slow reader holds no query open, and a failure gets its page."""
    response: HttpResponseBase
    with ExitStack() as unsent:
        # Children's data stays in the data folder, in a file that is gone once it is closed.
        file = unsent.enter_context(SpooledTemporaryFile(MOST_IN_MEMORY, dir=str(settings.DATA_DIR)))
        for piece in pieces:
            file.write(piece)
        size = file.tell()
        file.seek(0)
        if size <= MOST_IN_MEMORY:
            response = HttpResponse(file.read(), content_type)
        else:
            response = LargeDownload(file, content_type=content_type)
            unsent.pop_all()
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response
