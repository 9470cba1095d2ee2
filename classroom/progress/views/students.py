"""One student's report: the teacher's version, and the student's own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from classroom.accounts.models import User
from classroom.progress import log, review
from classroom.progress.features.evidence import Finding
from classroom.progress.features.profiles import profiles
from classroom.progress.models import Attempt, Status
from classroom.progress.reports import answers, mistakes
from classroom.progress.reports.bases import FREE, REPEATED
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.standings import shelves, status_counts
from classroom.progress.reports.trend import Trend
from classroom.progress.views.filters import render_report, report_view
from classroom.rosters.access import student_required
from classroom.rosters.models import Student

# A short list to work on, beside a longer one to be proud of.
KNOWN_SHOWN = 15
GROWING_SHOWN = 6
OWN_ANSWERS_SHOWN = 6


@report_view
def student_report(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponse:
    (totals,) = selection.totals
    score = totals.scores[selection.basis.key]
    profile = profiles(selection)[totals.student]
    page, spelled = answers.page_of(answers.spelled(selection), request.GET.get("page"))
    return render_report(
        request,
        "student",
        selection,
        student=totals.student,
        score=score,
        chart=Trend(selection, selection.basis).chart_with_letter_sequences(),
        shelves=shelves(totals.student),
        misses=score.tries - score.right,
        not_counted=answers.not_counted_notes(selection),
        with_tiles=totals.student.attempts.filter(aid=Attempt.Aid.TILES).exists(),
        kinds=mistakes.kinds_of(selection),
        findings=[(finding, found) for finding in Finding if (found := profile.found(finding))],
        page=page,
        answers=spelled,
        latest_free=answers.latest(answers.written_freely(selection), answers.ANSWERS_A_PAGE),
    )


@student_required
def mine(request: HttpRequest, student: Student) -> HttpResponse:
    now = timezone.now()
    secure = student.standings.filter(status=Status.SECURE).order_by("-misses", "key")
    known = list(secure.values_list("word", flat=True)[:KNOWN_SHOWN])
    growing = [word.entry for word in review.missed_words(student.pk)[:GROWING_SHOWN]]
    first_tries = student.attempts.released().counted().exclude(FREE.condition).exclude(REPEATED.condition)
    latest = answers.latest(first_tries, OWN_ANSWERS_SHOWN)

    # Having read a word here, a student is not recalling it for the next ten minutes.
    shown = [*known, *(entry.word for entry in growing)]
    shown += [text for answer in latest for text in (answer.attempt.word, answer.attempt.typed)]
    if shown:
        log.note_shown({student.pk: shown}, now)

    context = {
        "counts": status_counts([student])[student.pk],
        "spelled_right": first_tries.filter(correct=True).count(),
        "due": student.standings.filter(due__lte=now).count(),
        "known": known,
        "growing": growing,
        "latest": latest,
    }
    return render(request, "progress/mine.html", context)
