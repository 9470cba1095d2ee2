"""What leaves the screen: printed pages and files."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.audit import audit
from classroom.accounts.models import AuditEntry, User
from classroom.downloads import download
from classroom.progress.reports import gradebooks, sheets
from classroom.progress.reports.files import to_csv, to_xlsx
from classroom.progress.reports.parents import letters
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.worksheet import worksheet as questions_for
from classroom.progress.views.filters import back_to_report, render_report, report_view

CSV_SHEETS = {"students": sheets.students, "attempts": sheets.attempts, "gradebook": sheets.gradebook}
GRADEBOOKS = {"canvas": gradebooks.canvas, "moodle": gradebooks.moodle}
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@report_view
def share(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponse:
    book = gradebooks.gradebook_of(selection)
    return render_report(request, "share", selection, book=book, most=sheets.WORKBOOK_ATTEMPTS)


@report_view
def parents(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponse:
    return render_report(
        request, "parents", selection, letters=letters(selection), today=timezone.localdate()
    )


@report_view
def worksheet(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponse:
    return render_report(request, "worksheet", selection, questions=questions_for(selection))


@require_POST
@report_view
def export(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponseBase:
    name = request.POST.get("file", "")
    if name == "workbook":
        content, ending = iter([to_xlsx(sheets.workbook(selection))]), "xlsx"
    elif name in CSV_SHEETS:
        content, ending = to_csv(CSV_SHEETS[name](selection)), "csv"
    elif name in GRADEBOOKS:
        content, ending = to_csv(GRADEBOOKS[name](selection), for_excel=False), "csv"
    else:
        messages.error(request, _("Choose one of the files to download."))
        return back_to_report(selection)

    whose = f"student {selection.student.pk}" if selection.student else f"class {selection.school_class.pk}"
    audit(teacher, AuditEntry.Action.EXPORT, f"Report of {whose}: {name}.{ending}")
    owner = selection.student.full_name if selection.student else selection.school_class.name
    about = f"{owner} {selection.activity or ''}"
    stem = slugify(f"{about} {name} {timezone.localdate()}", allow_unicode=True)
    return download(content, f"{stem}.{ending}", CONTENT_TYPES[ending])
