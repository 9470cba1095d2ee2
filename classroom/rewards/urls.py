from django.urls import path

from classroom.rewards import views

app_name = "rewards"
urlpatterns = [
    path("sky/", views.sky, name="sky"),
    path("station/", views.our_station, name="our_station"),
    path("classes/<int:class_id>/station/", views.class_station, name="class_station"),
]
