from django.urls import path

from classroom.progress.views import classes, students

app_name = "progress"
urlpatterns = [
    path("classes/<int:class_id>/report/", classes.class_report, name="class_report"),
    path("students/<int:student_id>/report/", students.student_report, name="student_report"),
    path("my-words/", students.mine, name="mine"),
]
