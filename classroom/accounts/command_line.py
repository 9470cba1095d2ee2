"""What the commands that print a link share. Importing it does not need Django to be set up."""

from argparse import ArgumentParser

from django.conf import settings
from django.db import connection

from classroom.addresses import lan_host
from classroom.commands import Problem


def add_link_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="the site's port, if not 8000")


def require_database() -> None:
    if "accounts_invitation" not in connection.introspection.table_names():
        raise Problem(
            f"There is no site in {settings.DATA_DIR} yet; set HEARHERE_DATA, or run `hearhere serve`."
        )


def link_for(path: str, port: int) -> str:
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    here = f"http://localhost:{port}{path}"
    host = lan_host()
    return f"{here}\nFrom another device: http://{host}:{port}{path}" if host else here
