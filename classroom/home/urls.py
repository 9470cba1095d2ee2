from django.urls import path

from classroom.home import student, teacher

app_name = "home"
urlpatterns = [
    path("home/", student.home, name="student"),
    path("teach/", teacher.home, name="teacher"),
]
