"""Django's database store of sign-ins, with a quicker look-up."""

from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from classroom.queries import Compiled


@Compiled
def _stored(key: str, now: datetime) -> QuerySet[Session, str]:
    return Session.objects.filter(session_key=key, expire_date__gt=now).values_list("session_data", flat=True)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        if data := _stored.first(self.session_key or "", timezone.now()):
            return self.decode(data)
        # An unknown key is never adopted.
        self._session_key = None
        return {}
