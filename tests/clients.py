from django.test import Client

from classroom.rosters.access import SESSION_KEY
from classroom.rosters.models import Student


def client_for(person, **options):
    """A test client that is signed in as this teacher or student."""
    client = Client(**options)
    if isinstance(person, Student):
        session = client.session
        session[SESSION_KEY] = [person.pk, person.card_salt]
        session.save()
    elif person is not None:
        client.force_login(person)
    return client
