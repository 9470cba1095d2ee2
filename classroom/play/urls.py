from django.urls import URLPattern, path

from classroom.accounts.access import View
from classroom.play.views import class_plan, dashboard, how_to_play, player, setup
from classroom.practice.views.races import again_if_deleted


def route(address: str, view: View, name: str) -> URLPattern:
    """A teacher can delete a session or a student at any moment of any request."""
    return path(address, again_if_deleted(view), name=name)


app_name = "play"
urlpatterns = [
    route("play/<int:session_id>/move/", player.move, name="move"),
    route("live/<slug:kind>/<int:pk>/", player.poll, name="poll"),
    route("play/<int:session_id>/", player.game, name="game"),
    route("play/<int:session_id>/join/", player.join, name="join"),
    route("play/<int:session_id>/wake/", player.wake, name="wake"),
    route("play/<int:session_id>/exit-check/", player.exit_check, name="exit_check"),
    route("play/assignment/<int:assignment_id>/", player.homework, name="homework"),
    route("how-to-play/", how_to_play.how_to_play, name="games"),
    route("how-to-play/<slug:game>/", how_to_play.how_to_play, name="how_to_play"),
    route("how-to-play/<slug:game>/practice/", how_to_play.practice_round, name="practice_round"),
    route("games/<slug:game>/alone/", how_to_play.alone, name="alone"),
    route("classes/<int:class_id>/sessions/", setup.past_sessions, name="sessions"),
    route("classes/<int:class_id>/sessions/new/", setup.set_up, name="set_up"),
    route("classes/<int:class_id>/seating/", class_plan.seating, name="seating"),
    route("classes/<int:class_id>/words/", class_plan.words, name="words"),
    route("sessions/<int:session_id>/", dashboard.dashboard, name="dashboard"),
    route("sessions/<int:session_id>/projector/", dashboard.projector, name="projector"),
    route("sessions/<int:session_id>/control/", dashboard.control, name="control"),
    route("sessions/<int:session_id>/tables/<int:table_id>/", dashboard.table, name="table"),
    route("sessions/<int:session_id>/players/<int:player_id>/", dashboard.player, name="player"),
]
