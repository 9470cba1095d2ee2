"""A class's settings: its name, code and teachers, and the end of its year."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import invitations
from classroom.accounts.access import teacher_required
from classroom.accounts.forms import ColleagueForm, InviteForm
from classroom.accounts.models import User
from classroom.accounts.pages import posted, show_link
from classroom.changes import announce
from classroom.rosters import teaching
from classroom.rosters.access import class_or_404
from classroom.rosters.enrolment import Refused
from classroom.rosters.forms import ClassForm
from classroom.rosters.models import ClassInvitation, SchoolClass, new_class_code


def done(request: HttpRequest, school_class: SchoolClass, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("rosters:settings", school_class.pk)


@teacher_required
def settings(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    colleagues = school_class.school.teachers.filter(is_active=True).exclude(pk=teacher.pk)
    not_teaching = colleagues.exclude(classes=school_class)
    details = ClassForm(teacher, school_class, posted(request, "details"))
    adding = ColleagueForm(not_teaching, _("Add a colleague"), posted(request, "add"), auto_id="add_%s")
    handing = ColleagueForm(colleagues, _("Hand it on to"), posted(request, "hand_on"), auto_id="hand_%s")
    invite = InviteForm(posted(request, "invite"))

    if details.is_valid():
        SchoolClass.objects.filter(pk=school_class.pk).update(**details.cleaned_data)
        teaching.announce_to_all(school_class)
        return done(request, school_class, _("Saved."))
    if adding.is_valid():
        colleague = adding.cleaned_data["colleague"]
        school_class.teachers.add(colleague)
        return done(request, school_class, _("%(name)s now teaches this class too.") % {"name": colleague})
    if handing.is_valid():
        successor = handing.cleaned_data["colleague"]
        teaching.hand_on(school_class, successor)
        messages.success(
            request, _("%(name)s now has %(class)s.") % {"name": successor, "class": school_class}
        )
        return redirect("/teach/")
    if invite.is_valid():
        link = ClassInvitation(school_class=school_class, made_by=teacher, label=invite.cleaned_data["label"])
        path = invitations.issue(link, "rosters:co_teach")
        title = _("Invitation for %(name)s") % {"name": link.label}
        back = reverse("rosters:settings", args=[class_id])
        return show_link(request, title, path, invitations.INVITATION_LIFE, back)

    context = {
        "school_class": school_class,
        "details": details,
        "adding": adding if not_teaching.exists() else None,
        "handing": handing if colleagues.exists() else None,
        "invite": invite,
        "teachers": school_class.teachers.order_by("name", "pk"),
        "links": invitations.still_open(school_class.invitations.all()),
    }
    return render(request, "rosters/settings.html", context)


@require_POST
@teacher_required
def new_code(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    while SchoolClass.objects.filter(code=school_class.code).exists():
        school_class.code = new_class_code()
    school_class.save(update_fields=["code"])
    announce("class", school_class.pk)
    message = _("The class code is now %(code)s. Pictures and QR codes still work.")
    return done(request, school_class, message % {"code": school_class.code})


@require_POST
@teacher_required
def archive(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    teaching.set_archived(school_class, True)
    return done(request, school_class, _("The class is archived. Its reports are still here."))


@require_POST
@teacher_required
def restore(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    teaching.set_archived(school_class, False)
    return done(request, school_class, _("The class is open again, and its cards work."))


@require_POST
@teacher_required
def remove_teacher(request: HttpRequest, teacher: User, class_id: int, teacher_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    leaver = get_object_or_404(school_class.teachers, pk=teacher_id)
    try:
        teaching.remove_teacher(school_class, leaver)
    except Refused as refused:
        messages.error(request, str(refused))
        return redirect("rosters:settings", class_id)
    messages.success(request, _("%(name)s no longer teaches this class.") % {"name": leaver})
    return redirect("/teach/") if leaver == teacher else redirect("rosters:settings", class_id)


@require_POST
@teacher_required
def cancel_invitation(
    request: HttpRequest, teacher: User, class_id: int, class_invitation_id: int
) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    get_object_or_404(school_class.invitations, pk=class_invitation_id).delete()
    return done(request, school_class, _("That link no longer works."))
