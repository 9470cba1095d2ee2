from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from classroom.accounts import invitations
from classroom.accounts.models import Invitation, School, User
from tests.clients import client_for
from tests.factories import PASSWORD, TeacherFactory

NEW_TEACHER = {"name": "Mx Sample", "username": " Sample.Teacher ", "password": PASSWORD}
NEW_SCHOOL = {**NEW_TEACHER, "school_name": "Sample Primary", "time_zone": "Europe/London"}


def shown_path(response):
    return urlsplit(response.context["link"])._replace(scheme="", netloc="").geturl()


def test_the_first_link_makes_an_admin_once_and_leads_to_a_class(db, client):
    path = invitations.first_teacher_path()
    assert client.post(path, NEW_SCHOOL).url == "/classes/new/"
    teacher = User.objects.get()
    assert (teacher.username, teacher.is_admin) == ("sample.teacher", True)
    assert teacher.school.time_zone == "Europe/London"
    assert client.get("/classes/new/").context["form"].initial["accent"] == "uk"
    assert Client().post(path, {**NEW_SCHOOL, "username": "other"}).status_code == 404
    assert invitations.first_teacher_path() is None


def test_a_fresh_first_link_replaces_the_old_one(db, client):
    old, new = invitations.first_teacher_path(), invitations.first_teacher_path()
    assert [client.get(path).status_code for path in (old, new)] == [404, 200]
    TeacherFactory()
    assert client.get(new).status_code == 404


@pytest.mark.parametrize(
    "fault",
    [
        {"password": "short"},
        {"password": "1234567890"},
        {"username": "two words"},
        {"username": "x" * 151},
        {"name": "\u200b"},
        {"time_zone": "../etc"},
        {"school_name": ""},
    ],
)
def test_a_mistake_saves_nothing_and_keeps_the_link(db, client, fault):
    path = invitations.first_teacher_path()
    assert "errorlist" in client.post(path, NEW_SCHOOL | fault).text
    assert not School.objects.exists()
    assert client.post(path, NEW_SCHOOL).status_code == 302


def test_an_invitation_joins_the_school_once_and_is_stored_hashed(teacher, client):
    path = shown_path(client_for(teacher).post("/school/", {"form": "invite", "label": "Sample"}))
    assert path.split("=")[1] not in str(list(Invitation.objects.values()))
    assert (
        "has that username" in client.post(path, {**NEW_TEACHER, "username": teacher.username.upper()}).text
    )
    client.post(path, NEW_TEACHER)
    joined = User.objects.get(username="sample.teacher")
    assert (joined.school, joined.is_admin) == (teacher.school, False)
    assert Client().get(path).status_code == 404


def test_a_link_that_two_people_opened_is_used_up_by_one(teacher):
    invitations.invitation_path(teacher, "Sample")
    first, second = Invitation.objects.get(), Invitation.objects.get()
    assert [invitations.use_up(first), invitations.use_up(second)] == [True, False]


def test_links_run_out_and_can_be_cancelled(teacher, outsider, client):
    path = invitations.invitation_path(teacher, "Sample")
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.get(path).status_code == 404

    path = invitations.invitation_path(teacher, "Sample")
    cancel = f"/school/links/{Invitation.objects.latest('pk').pk}/cancel/"
    assert client_for(outsider).post(cancel).status_code == 404
    assert client.get(path).status_code == 200
    client_for(teacher).post(cancel)
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("page", ["/welcome/", "/new-password/", "/co-teach/"])
def test_a_key_opens_only_its_own_kind_of_page(teacher, client, page):
    query = urlsplit(invitations.invitation_path(teacher, "Sample")).query
    assert client.get(f"{page}?{query}").status_code == 404
    assert client.get(f"{page}?key=%00").status_code == 404


def test_a_reset_link_sets_the_password_and_signs_other_devices_out(teacher, colleague, client):
    old_device = client_for(colleague)
    path = shown_path(client_for(teacher).post(f"/school/teachers/{colleague.pk}/reset-link/"))
    client.post(path, {"password": "another sample password"})
    colleague.refresh_from_db()
    assert colleague.check_password("another sample password")
    assert [device.get("/account/").status_code for device in (client, old_device)] == [200, 302]
    assert Client().get(path).status_code == 404
