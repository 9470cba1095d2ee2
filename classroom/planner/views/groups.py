"""From a report or a placement check to the page where groups are saved."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.accounts.models import User
from classroom.planner.suggesting import suggested_groups
from classroom.progress.reports.selection import Selection
from classroom.progress.views.filters import report_view
from classroom.rosters.groups import suggestion_query


@require_safe
@report_view
def suggest(request: HttpRequest, teacher: User, selection: Selection) -> HttpResponse:
    groups = suggested_groups(selection)
    if len(groups) < 2:
        messages.warning(
            request, _("There are too few results to tell students apart. Try a placement check.")
        )
        return redirect("rosters:groups", selection.school_class.pk)
    return redirect(
        f"{reverse('rosters:groups', args=[selection.school_class.pk])}?{suggestion_query(groups)}"
    )
