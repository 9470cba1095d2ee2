"""Print how a file would be imported, one JSON object a line, and save nothing."""

import argparse
import io
import json
import sys
from pathlib import Path

import msgspec

from classroom.rosters.reading import read_roster
from decks.cards import CARD_TYPES
from decks.reading import MAX_BYTES, Unreadable, read_cards

REFUSED = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=["roster", *CARD_TYPES], help="what the file holds")
    parser.add_argument("file", type=Path, help="a CSV, TSV, text, XLSX, XLS, ODS, DOCX or PDF file")
    parser.add_argument(
        "--columns",
        type=lambda roles: [role.strip() for role in roles.split(",")],
        metavar="ROLES",
        help="what each column holds, where the guess is wrong: last,first,,id ignores the third",
    )


def run(args: argparse.Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        data = _load(args.file)
        reading = (
            read_roster(data, args.columns)
            if args.kind == "roster"
            else read_cards(args.kind, data, args.columns)
        )
    except Unreadable as refusal:
        print(refusal, file=sys.stderr)
        return REFUSED
    for note in reading.notes:
        print(note, file=sys.stderr)
    for row in reading.skipped:
        print(f"Skipped line {row.line} (“{row.text}”): {row.reason}", file=sys.stderr)
    for item in reading.items:
        print(json.dumps(msgspec.to_builtins(item), ensure_ascii=False))
    return 0


def _load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable(f"{path} is a folder. Name a file inside it.")
        with path.open("rb") as file:
            # One byte past the limit is enough for the reader to refuse the file.
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Unreadable(f"{path} was not found. Check its name and folder.") from None
    except OSError as error:
        raise Unreadable(f"{path} cannot be opened: {error.strerror}.") from None
