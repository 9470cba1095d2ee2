"""One word for a monitor or a load balancer."""

import shutil

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from classroom.accounts.models import School

LEAST_FREE_BYTES = 20 * 1024 * 1024


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    trouble = current_trouble()
    return HttpResponse(f"{trouble or 'ok'}\n", status=503 if trouble else 200, content_type="text/plain")


def current_trouble() -> str | None:
    try:
        School.objects.exists()
    except Error:
        return "database unavailable"
    return "disk full" if shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES else None
