"""Bring everything back from a backup. The data that it replaces is saved first."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from classroom.commands import set_up_django


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `hearhere backup`")


def run(args: Namespace) -> int:
    set_up_django()
    from classroom.ops.archive.reading import open_backup
    from classroom.ops.archive.restoring import restore
    from classroom.ops.database import plain_failures

    with plain_failures("Nothing was restored"), open_backup(args.file.expanduser()) as backup:
        replaced = restore(backup)
    print(f"Restored the backup made on {backup.manifest.made_at:%Y-%m-%d at %H:%M} UTC.")
    if replaced:
        print(f"The data that it replaced is in {replaced}")
    return 0
