from django.urls import path

from classroom.play.views import learning, planning, playing, running, starting

app_name = "play"
urlpatterns = [
    path("play/<int:session_id>/move/", playing.move, name="move"),
    path("live/<slug:kind>/<int:pk>/", playing.poll, name="poll"),
    path("play/<int:session_id>/", playing.game, name="game"),
    path("play/<int:session_id>/join/", playing.join, name="join"),
    path("play/<int:session_id>/wake/", playing.wake, name="wake"),
    path("play/<int:session_id>/exit-check/", playing.exit_check, name="exit_check"),
    path("play/assignment/<int:assignment_id>/", playing.homework, name="homework"),
    path("how-to-play/", learning.how_to_play, name="games"),
    path("how-to-play/<slug:game>/", learning.how_to_play, name="how_to_play"),
    path("how-to-play/<slug:game>/practice/", learning.practice_round, name="practice_round"),
    path("games/<slug:game>/alone/", learning.alone, name="alone"),
    path("classes/<int:class_id>/sessions/", starting.past_sessions, name="sessions"),
    path("classes/<int:class_id>/sessions/new/", starting.set_up, name="set_up"),
    path("classes/<int:class_id>/seating/", planning.seating, name="seating"),
    path("classes/<int:class_id>/words/", planning.words, name="words"),
    path("sessions/<int:session_id>/", running.dashboard, name="dashboard"),
    path("sessions/<int:session_id>/projector/", running.projector, name="projector"),
    path("sessions/<int:session_id>/control/", running.control, name="control"),
    path("sessions/<int:session_id>/tables/<int:table_id>/", running.table, name="table"),
    path("sessions/<int:session_id>/players/<int:player_id>/", running.player, name="player"),
]
