"""Really deletes a student or a class, and leaves everyone else's records whole."""

from django.db import connection, transaction

from classroom.changes import announce
from classroom.play.erasure import forget_class, forget_student
from classroom.progress.models import Activity, LoggedDeck
from classroom.rosters.models import SchoolClass, Student


@transaction.atomic
def erase_student(student: Student) -> None:
    forget_student(student)
    announce("student", student.pk)
    announce("class", student.school_class_id)
    student.delete()
    scrub_after_commit()


@transaction.atomic
def erase_class(school_class: SchoolClass) -> None:
    activities = list(school_class.activities.values_list("pk", flat=True))
    forget_class(school_class)
    for student in school_class.students.all():
        announce("student", student.pk)
    announce("class", school_class.pk)
    school_class.delete()
    # A student who has moved on keeps their work, and its title with it.
    Activity.objects.filter(pk__in=activities, attempts=None).delete()
    LoggedDeck.forget_unused()
    scrub_after_commit()


def scrub_after_commit() -> None:
    transaction.on_commit(scrub, robust=True)


def scrub() -> None:
    """SQLite zeroes deleted rows, but its write-ahead log holds the old pages until it is emptied."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            waits = cursor.execute("PRAGMA busy_timeout").fetchone()[0]
            # Waiting for a backup to finish reading would hold up every move. The next purge tries again.
            cursor.execute("PRAGMA busy_timeout = 500")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                cursor.execute(f"PRAGMA busy_timeout = {waits}")
