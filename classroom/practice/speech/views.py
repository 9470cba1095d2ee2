"""Serving clips. When one is not to be had, the page falls back to the browser's own voice."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.accounts.access import signed_in_teacher
from classroom.errors import refusal
from classroom.practice.models import Question
from classroom.practice.speech import clips
from classroom.practice.speech.words import question_clip
from classroom.rosters.access import signed_in_student, student_required
from classroom.rosters.models import Student

_ONE_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


@require_safe
@student_required
def question_sound(request: HttpRequest, student: Student, question_id: int) -> HttpResponse:
    """The address is the question's own, so it differs each time that a word is asked."""
    question = get_object_or_404(Question, pk=question_id, drill__student=student)
    return _serve(request, question_clip(question, student.school_class.accent))


@require_safe
def published_sound(request: HttpRequest, clip_key: str) -> HttpResponse:
    if not (signed_in_student(request.session) or signed_in_teacher(request)):
        raise Http404
    return _serve(request, clips.published(clip_key))


def _serve(request: HttpRequest, clip: clips.Clip | None) -> HttpResponse:
    if clip is None:
        raise Http404
    sound = clips.sound_of(clip)
    if sound is None:
        return refusal(_("The sound is not ready yet."), 503)
    response = HttpResponse(sound, content_type="audio/wav", headers={"Accept-Ranges": "bytes"})
    # Safari plays nothing from a server that ignores Range.
    if (span := _byte_range(request.headers.get("Range", ""), len(sound))) is not None:
        response.status_code = 206 if span else 416
        response.content = sound[span.start : span.stop]
        sent = f"{span.start}-{span.stop - 1}" if span else "*"
        response["Content-Range"] = f"bytes {sent}/{len(sound)}"
    return response


def _byte_range(header: str, size: int) -> range | None:
    """Empty if it lies past the end. None for anything but one well-formed range, which gets the whole."""
    match = _ONE_RANGE.fullmatch(header.strip())
    first, last = match.groups() if match else ("", "")
    if not first:
        return range(max(0, size - int(last)), size) if last else None
    if last and int(last) < int(first):
        return None
    return range(int(first), min(size, int(last) + 1) if last else size)
