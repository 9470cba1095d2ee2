"""Print a one-time link at which a teacher chooses a new password."""

from argparse import ArgumentParser, Namespace

from classroom.accounts.command_line import add_link_options, link_for, require_database
from classroom.commands import Problem, set_up_django


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME")
    add_link_options(parser)


def run(args: Namespace) -> int:
    set_up_django()
    from classroom.accounts.invitations import password_reset_path
    from classroom.accounts.models import User
    from classroom.accounts.passwords import plain_username
    from classroom.ops.database import plain_failures

    with plain_failures("No link was made"):
        require_database()
        teacher = User.objects.filter(username=plain_username(args.username)).first()
        if teacher is None:
            admins = (
                User.objects.filter(is_admin=True).order_by("username").values_list("username", flat=True)
            )
            raise Problem(f"No teacher has that username. The admins are: {', '.join(admins) or 'none yet'}.")
        if not teacher.is_active:
            raise Problem(f"{teacher.name} is deactivated; an admin can bring them back on the School page.")
        link = link_for(password_reset_path(teacher), args.port)
    print(f"{teacher.name} can choose a new password here, once, within a day:\n{link}")
    return 0
