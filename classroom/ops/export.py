"""Everything that is stored about a student, as plain data."""

from typing import Any

from django.db.models import CASCADE, Model, QuerySet

from classroom.play.erasure import export_student
from classroom.rosters.models import SchoolClass, Student

# Games are shared with classmates, so `play` picks out the student's own part.
SHARED_APPS = ("play", "games")
# Sign-in cards are derived from it.
SECRET_FIELDS = ("card_salt",)


def student_record(student: Student) -> dict[str, Any]:
    this_student = Student.objects.filter(pk=student.pk)
    return {
        "student": rows_of(this_student)[0],
        "class": student.school_class.name,
        **owned_by(this_student),
        **export_student(student),
    }


def class_record(school_class: SchoolClass) -> dict[str, Any]:
    return {
        "class": school_class.name,
        "teachers": [teacher.name for teacher in school_class.teachers.order_by("name")],
        "activities": rows_of(school_class.activities.all()),
        "students": [student_record(student) for student in school_class.students.all()],
    }


def owned_by(owners: QuerySet[Any]) -> dict[str, list[dict[str, Any]]]:
    """Whatever erasing them would delete. It follows the models, so a new table is never left out."""
    tables = {}
    for relation in owners.model._meta.related_objects:
        model: type[Model] = relation.related_model
        if relation.on_delete is CASCADE and model._meta.app_label not in SHARED_APPS:
            rows = model._base_manager.filter(**{f"{relation.field.name}__in": owners})
            tables[str(model._meta.verbose_name_plural).replace(" ", "_")] = rows_of(rows)
            tables |= owned_by(rows)
    return tables


def rows_of(rows: QuerySet[Any]) -> list[dict[str, Any]]:
    fields = [field.attname for field in rows.model._meta.concrete_fields if field.name not in SECRET_FIELDS]
    return list(rows.order_by("pk").values(*fields))
