from django.urls import path

from classroom.planner.views import groups, term, weeks

app_name = "planner"
urlpatterns = [
    path("classes/<int:class_id>/plan/", term.plan, name="plan"),
    path("classes/<int:class_id>/plan/add/", term.add_weeks, name="add_weeks"),
    path("classes/<int:class_id>/plan/routine/", term.routine, name="routine"),
    path("classes/<int:class_id>/plan/copy/", term.copy, name="copy"),
    path("classes/<int:class_id>/plan/release/", term.release, name="release"),
    path("classes/<int:class_id>/groups/suggest/", groups.suggest, name="suggest_groups"),
    path("holidays/<int:holiday_id>/remove/", term.remove_holiday, name="remove_holiday"),
    path("weeks/<int:week_id>/", weeks.week, name="week"),
    path("weeks/<int:week_id>/growth/", weeks.growth, name="growth"),
    path("weeks/<int:week_id>/change/", weeks.change, name="change"),
    path("weeks/<int:week_id>/lists/", weeks.change_lists, name="change_lists"),
]
