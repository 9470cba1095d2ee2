import re

import pytest

from classroom.accounts.models import User
from classroom.cli import main
from tests.classroom.accounts.test_invitations import NEW_SCHOOL

pytestmark = pytest.mark.django_db(transaction=True)


def printed_path(capsys):
    return re.search(r"http://localhost:8123(\S+)", capsys.readouterr().out)[1]


def test_reset_password_prints_a_link_that_signs_the_last_admin_in(teacher, client, capsys):
    assert main(["reset-password", teacher.username.upper(), "--port", "8123"]) == 0
    client.post(printed_path(capsys), {"password": "another sample password"})
    assert client.get("/account/").context["request"].user == teacher


def test_reset_password_names_the_admins_when_the_username_is_forgotten_too(teacher, capsys):
    assert main(["reset-password", "nobody"]) == 2
    assert teacher.username in capsys.readouterr().err


def test_add_school_prints_a_link_for_a_separate_school(teacher, client, capsys):
    assert main(["add-school", "Sample Primary", "--port", "8123"]) == 0
    path = printed_path(capsys)
    assert 'value="Sample Primary"' in client.get(path).text
    client.post(path, NEW_SCHOOL)
    admin = User.objects.get(username="sample.teacher")
    assert admin.is_admin
    assert admin.school != teacher.school
    assert main(["add-school", " "]) == 2
