"""Assigning new words to a group, from its lesson."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.practice import feature_practice
from classroom.practice.forms import usual_due_date
from classroom.progress.views.features import feature_or_404
from classroom.rosters.access import class_or_404


@require_POST
@teacher_required
def assign(request: HttpRequest, teacher: User, class_id: int, feature: str) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    feature_or_404(feature)
    if school_class.archived_at:
        messages.warning(request, _("This class is archived, so it takes no new work."))
        return redirect("progress:lesson", class_id, feature)
    named = request.POST.getlist("member")
    if not (students := [student for student in school_class.roll() if str(student.pk) in named]):
        messages.error(request, _("Nothing was assigned, because none of those students is in this class."))
        return redirect("progress:lesson", class_id, feature)
    due = timezone.make_aware(usual_due_date())
    assignment = feature_practice.assign(school_class, feature, students, due)
    messages.success(request, _("Assigned. Each student gets words that they have not been asked before."))
    return redirect(assignment)
