import pytest
from django.test import Client

from classroom.accounts.models import User
from classroom.rosters.access import signed_in_student
from classroom.rosters.models import Student
from tests.classroom.accounts.test_invitations import NEW_TEACHER, shown_path
from tests.clients import client_for


@pytest.fixture
def post(teacher, school_class):
    desk = client_for(teacher)
    return lambda page="settings", **data: desk.post(f"/classes/{school_class.pk}/{page}/", data)


def test_name_and_accent(post, school_class):
    post(form="details", name="Year 4", accent="uk")
    school_class.refresh_from_db()
    assert (school_class.name, school_class.accent) == ("Year 4", "uk")


def test_a_new_code_ends_the_old_one_and_signs_nobody_out(post, student, client):
    device, old = client_for(student), student.school_class.code
    post("new-code")
    student.school_class.refresh_from_db()
    assert [client.get(f"/join/{code}/").status_code for code in (old, student.school_class.code)] == [
        404,
        200,
    ]
    assert signed_in_student(device.session) == student


def test_an_archived_class_is_closed_until_it_is_restored(post, student, client, announced):
    names = f"/join/{student.school_class.code}/"
    post("archive")
    assert ("student", student.pk) in announced
    assert client.get(names).status_code == 404
    assert "is archived" in post("students", first="Ava").text
    assert Student.objects.count() == 1
    post("restore")
    assert client.get(names).status_code == 200


def test_colleagues_are_added_and_removed_but_one_teacher_stays(
    post, school_class, teacher, colleague, outsider
):
    post(form="add", colleague=outsider.pk)
    post(f"teachers/{teacher.pk}/remove")
    assert list(school_class.teachers.all()) == [teacher]
    post(form="add", colleague=colleague.pk)
    post(f"teachers/{teacher.pk}/remove")
    assert list(school_class.teachers.all()) == [colleague]


def test_handing_on_gives_the_successor_everything(post, student, teacher, colleague, client, announced):
    link = shown_path(post(form="invite", label="Sample"))
    post(form="hand_on", colleague=colleague.pk)
    page = f"/students/{student.pk}/edit/"
    assert [client_for(person).get(page).status_code for person in (teacher, colleague)] == [404, 200]
    assert ("teacher", teacher.pk) in announced
    assert client.get(link).status_code == 404


def test_an_invitation_makes_a_new_co_teacher_once(post, school_class, client):
    link = shown_path(post(form="invite", label="Sample"))
    client.post(link, NEW_TEACHER)
    joined = User.objects.get(username="sample.teacher")
    assert (joined.school, joined.is_admin) == (school_class.school, False)
    assert client.get(f"/classes/{school_class.pk}/students/").status_code == 200
    assert Client().get(link).status_code == 404


def test_only_a_teacher_of_the_same_school_accepts_with_their_account(post, teacher, colleague, outsider):
    link = shown_path(post(form="invite", label="Sample"))
    assert client_for(outsider).post(link).status_code == 404
    client_for(teacher).post(link)
    client_for(colleague).get(link)
    assert not colleague.classes.exists()
    client_for(colleague).post(link)
    assert colleague.classes.count() == 1


def test_an_invitation_can_be_cancelled(post, school_class, client):
    link = shown_path(post(form="invite", label="Sample"))
    post(f"invitations/{school_class.invitations.get().pk}/cancel")
    assert client.get(link).status_code == 404
