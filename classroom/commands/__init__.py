"""A module for each subcommand, with `add_arguments(parser)` and `run(args)`.

All are imported for `--help`, so each imports models only inside `run`, after `set_up_django()`.
"""

import os


class Problem(Exception):
    """Stops the command with one plain sentence."""


def set_up_django() -> None:
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    django.setup()
