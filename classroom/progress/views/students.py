"""One student's report, for their teacher."""

from django.http import HttpRequest, HttpResponse

from classroom.accounts.models import User
from classroom.progress.features.evidence import Finding
from classroom.progress.features.profiles import profiles
from classroom.progress.models import Attempt
from classroom.progress.reports import answers, mistakes
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.standings import shelves
from classroom.progress.reports.trend import Trend
from classroom.progress.views.filters import render_report, report_view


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
