"""The site's routes, and two that sign anyone in."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.views.decorators.http import require_POST

from classroom import urls
from classroom.accounts.devices import sign_in_teacher
from classroom.accounts.models import User
from classroom.rosters.models import Student
from classroom.rosters.sign_in import sign_in


@require_POST
def try_as_teacher(request: HttpRequest) -> HttpResponse:
    sign_in_teacher(request, User.objects.filter(is_active=True).earliest("pk"))
    return redirect("/teach/")


@require_POST
def try_as_student(request: HttpRequest) -> HttpResponse:
    # The visitor may have removed or erased some, as the teacher.
    student = Student.objects.filter(removed_at=None, school_class__archived_at=None).order_by("pk").first()
    if student is None:
        raise Http404
    sign_in(request, student)
    return redirect("/home/")


urlpatterns = [
    path("demo/teacher/", try_as_teacher, name="demo_teacher"),
    path("demo/student/", try_as_student, name="demo_student"),
    *urls.urlpatterns,
]
handler400, handler403 = urls.handler400, urls.handler403
handler404, handler500 = urls.handler404, urls.handler500
