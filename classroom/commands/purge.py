"""Delete work that is older than each school chooses to keep. The server does this daily by itself."""

from argparse import ArgumentParser, Namespace

from classroom.commands import Problem, set_up_django


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--unattended",
        action="store_true",
        help="wait for an admin after a jump of the clock, or if there is unusually much to delete",
    )


def run(args: Namespace) -> int:
    set_up_django()
    from django.utils import timezone

    from classroom.ops import schema
    from classroom.ops.daily_purge import purge_unattended
    from classroom.ops.database import plain_failures
    from classroom.ops.retention import purge_as_asked, purge_every_school

    with plain_failures("The purge did not finish"):
        if schema.applied_migrations() != schema.known_migrations():
            raise Problem("This version has not used this database yet; run `hearhere serve` first.")
        purge_one = purge_unattended if args.unattended else purge_as_asked
        for school, deleted in purge_every_school(timezone.now(), purge_one).items():
            school.refresh_from_db()
            waiting = "Old work is waiting for an admin, at /school/data/" if school.purge_is_waiting else ""
            outcome = ". ".join(filter(None, [deleted, waiting])) or "Nothing was old enough to delete"
            print(f"{school.name}: {outcome}.")
    return 0
