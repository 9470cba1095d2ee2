from django.urls import path

from classroom.play.views import class_plan, dashboard, how_to_play, player, setup

app_name = "play"
urlpatterns = [
    path("play/<int:session_id>/move/", player.move, name="move"),
    path("live/<slug:kind>/<int:pk>/", player.poll, name="poll"),
    path("play/<int:session_id>/", player.game, name="game"),
    path("play/<int:session_id>/join/", player.join, name="join"),
    path("play/<int:session_id>/wake/", player.wake, name="wake"),
    path("play/<int:session_id>/exit-check/", player.exit_check, name="exit_check"),
    path("play/assignment/<int:assignment_id>/", player.homework, name="homework"),
    path("how-to-play/", how_to_play.how_to_play, name="games"),
    path("how-to-play/<slug:game>/", how_to_play.how_to_play, name="how_to_play"),
    path("how-to-play/<slug:game>/practice/", how_to_play.practice_round, name="practice_round"),
    path("games/<slug:game>/alone/", how_to_play.alone, name="alone"),
    path("classes/<int:class_id>/sessions/", setup.past_sessions, name="sessions"),
    path("classes/<int:class_id>/sessions/new/", setup.set_up, name="set_up"),
    path("classes/<int:class_id>/seating/", class_plan.seating, name="seating"),
    path("classes/<int:class_id>/words/", class_plan.words, name="words"),
    path("sessions/<int:session_id>/", dashboard.dashboard, name="dashboard"),
    path("sessions/<int:session_id>/projector/", dashboard.projector, name="projector"),
    path("sessions/<int:session_id>/control/", dashboard.control, name="control"),
    path("sessions/<int:session_id>/tables/<int:table_id>/", dashboard.table, name="table"),
    path("sessions/<int:session_id>/players/<int:player_id>/", dashboard.player, name="player"),
]
