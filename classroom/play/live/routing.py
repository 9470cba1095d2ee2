"""Sockets share their addresses with the polls that stand in for them."""

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from classroom.play.live.socket import NoSuchSocket, ScreenSocket

socket_patterns = [path("live/<slug:kind>/<int:pk>/", ScreenSocket.as_asgi())]
sockets = CookieMiddleware(URLRouter([*socket_patterns, re_path("", NoSuchSocket.as_asgi())]))
