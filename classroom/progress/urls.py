from django.urls import path

from classroom.progress.views import actions, classes, features, handouts, students

app_name = "progress"
urlpatterns = [
    path("classes/<int:class_id>/report/", classes.class_report, name="class_report"),
    path("classes/<int:class_id>/report/grid/", classes.grid, name="grid"),
    path("classes/<int:class_id>/report/features/", features.grid, name="features"),
    path("classes/<int:class_id>/report/features/<slug:feature>/", features.lesson, name="lesson"),
    path("classes/<int:class_id>/report/features/<slug:feature>/sort/", features.sort, name="sort"),
    path("students/<int:student_id>/report/features/<slug:feature>/", features.typed, name="feature_typed"),
    path("classes/<int:class_id>/report/typed/", classes.typed, name="typed"),
    path("classes/<int:class_id>/report/share/", handouts.share, name="share"),
    path("classes/<int:class_id>/report/parents/", handouts.parents, name="parents"),
    path("classes/<int:class_id>/report/worksheet/", handouts.worksheet, name="worksheet"),
    path("classes/<int:class_id>/report/export/", handouts.export, name="export"),
    path("classes/<int:class_id>/report/misses/", actions.use_misses, name="use_misses"),
    path("students/<int:student_id>/report/", students.student_report, name="student_report"),
    path("attempts/<int:attempt_id>/mark/", actions.change_mark, name="change_mark"),
]
