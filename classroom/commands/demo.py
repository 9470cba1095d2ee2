"""Try the site with a sample class, on this computer only. Nothing is kept."""

import os
from argparse import ArgumentParser, Namespace

from classroom.commands import set_up_django
from classroom.ops.options import add_site_options


def add_arguments(parser: ArgumentParser) -> None:
    add_site_options(parser)


def run(args: Namespace) -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.ops.demo.settings"
    set_up_django()
    from django.db import connection
    from django.utils import timezone

    from classroom.ops import server
    from classroom.ops.database import plain_failures
    from classroom.ops.demo.sample import make_sample_class
    from classroom.ops.upgrade import upgrade

    with server.listen("127.0.0.1", args.port) as listener:
        with plain_failures("The demo did not start"):
            upgrade()
            make_sample_class(timezone.now())
        connection.close()
        port = listener.getsockname()[1]
        print(f"The demo is at http://127.0.0.1:{port}")
        # A browser keeps separate cookies for each name.
        print(f"To be the teacher and a student at once, also open http://localhost:{port}")
        print("Press Ctrl+C to stop it. Nothing is kept.", flush=True)
        if not args.no_browser:
            server.open_browser(f"http://127.0.0.1:{port}")
        return server.run_server(listener)
