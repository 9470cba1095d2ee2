"""Two people claim one username at the same instant."""

import pytest
from django.urls import reverse

from classroom.accounts import invitations
from classroom.accounts.forms import ProfileForm
from classroom.accounts.models import School, User
from classroom.rosters.models import ClassInvitation
from tests.access.table import DETAILS, NEWCOMER
from tests.clients import client_for
from tests.factories import TeacherFactory


@pytest.mark.parametrize("page", ["welcome", "invitation", "co_teach", "account"])
def test_the_slower_one_is_asked_for_another_and_loses_nothing(teacher, school_class, monkeypatch, page):
    address = {
        "welcome": invitations.new_school_path("Sample School"),
        "invitation": invitations.invitation_path(teacher, "Sample"),
        "co_teach": invitations.issue(
            ClassInvitation(school_class=school_class, made_by=teacher), "rosters:co_teach"
        ),
        "account": reverse("accounts:account"),
    }[page]
    client = client_for(teacher if page == "account" else None)
    form = {"form": "profile", **NEWCOMER, **DETAILS}
    check = ProfileForm.clean_username

    def check_and_be_overtaken(self):
        username = check(self)
        TeacherFactory(school=teacher.school, username=username)
        return username

    with monkeypatch.context() as patch:
        patch.setattr(ProfileForm, "clean_username", check_and_be_overtaken)
        response = client.post(address, form)

    assert response.status_code == 200
    assert "Someone has that username." in response.text
    assert NEWCOMER["name"] in response.text
    assert (School.objects.count(), User.objects.count()) == (1, 2)
    assert client.post(address, form | {"username": "another"}).status_code == 302
    assert User.objects.get(username="another").name == NEWCOMER["name"]
