"""The page on which a teacher makes a class's groups."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.rosters.access import class_or_404
from classroom.rosters.enrolment import Refused
from classroom.rosters.groups import LONGEST_NAME, MOST_GROUPS, USUAL_GROUPS, Draft


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def groups(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    """Adding or removing a group only draws the page again. Nothing changes until Save."""
    draft, problem = Draft(class_or_404(teacher, class_id)), ""
    try:
        if request.method != "POST":
            draft.take_suggestion(request.GET)
            for _number in range(0 if draft.groups else USUAL_GROUPS):
                draft.add_group()
        else:
            draft.take_form(request.POST)
            if "add" in request.POST:
                draft.add_group()
            elif place := request.POST.get("remove"):
                draft.groups = [group for at, group in enumerate(draft.groups) if str(at) != place]
            else:
                draft.save()
                messages.success(request, _("The groups are saved."))
                return redirect("planner:plan", class_id)
    except Refused as refused:
        problem = str(refused)
    rows = []
    for student in draft.roll:
        group = draft.group_of(student)
        was_in = student.group if student.group_id != (group.pk if group else None) else None
        choices = [(one.name, one is group) for one in draft.groups]
        rows.append((student, choices, group is None, was_in))
    context = {
        "school_class": draft.school_class,
        "groups": draft.groups,
        "rows": rows,
        "problem": problem,
        "is_unsaved": request.method == "POST" or "members" in request.GET,
        "has_room": len(draft.groups) < MOST_GROUPS,
        "longest_name": LONGEST_NAME,
    }
    return render(request, "rosters/groups.html", context)
