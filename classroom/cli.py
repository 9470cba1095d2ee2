"""The `hearhere` command. Each subcommand is a module of `classroom.commands`."""

import argparse
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured

from classroom import commands


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="hearhere", description="Word games and spelling reports.")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        name = found.name.replace("_", "-")
        subcommand = subcommands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(subcommand)
        subcommand.set_defaults(run=module.run)
    try:
        args = parser.parse_args(arguments)
        return int(args.run(args))
    except (ImproperlyConfigured, commands.Problem) as problem:
        print(problem, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
