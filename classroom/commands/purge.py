"""Delete work that is older than each school chooses to keep. The server does this daily by itself."""

from argparse import ArgumentParser, Namespace

from classroom.commands import Problem, set_up_django


def add_arguments(parser: ArgumentParser) -> None:
    """It has none: each school's admin sets the period on the site."""


def run(args: Namespace) -> int:
    set_up_django()
    from django.utils import timezone

    from classroom.ops import schema
    from classroom.ops.database import plain_failures
    from classroom.ops.retention import purge_every_school

    with plain_failures("The purge did not finish"):
        if schema.applied_migrations() != schema.known_migrations():
            raise Problem("This version has not used this database yet; run `hearhere serve` first.")
        for school, deleted in purge_every_school(timezone.now()).items():
            print(f"{school.name}: {deleted or 'Nothing was old enough to delete'}.")
    return 0
