"""The log of exports, erasures and changed marks."""

from classroom.accounts.models import AuditEntry, User


def audit(teacher: User, action: AuditEntry.Action, detail: str) -> None:
    """Name students in `detail` by number only."""
    AuditEntry.objects.create(
        school_id=teacher.school_id, teacher=teacher, action=action, detail=detail[:200]
    )
