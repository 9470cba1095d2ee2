"""Print a one-time link that sets up another school and its first admin."""

from argparse import ArgumentParser, Namespace

from classroom.accounts.command_line import add_link_options, link_for, require_database
from classroom.commands import Problem, set_up_django


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the school's name")
    add_link_options(parser)


def run(args: Namespace) -> int:
    set_up_django()
    from classroom.accounts.forms import tidy_name
    from classroom.accounts.invitations import new_school_path
    from classroom.ops.database import plain_failures

    name = tidy_name(args.name)
    if not 1 <= len(name) <= 100:
        raise Problem("A school's name must have from 1 to 100 characters.")
    with plain_failures("No link was made"):
        require_database()
        link = link_for(new_school_path(name), args.port)
    print(f"Give this link to the admin of {name}. It works once, within a week:\n{link}")
    return 0
