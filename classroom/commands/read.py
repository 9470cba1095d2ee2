"""Print how a file would be imported, one JSON object a line, and save nothing."""

import argparse
import io
import json
import sys
from itertools import groupby
from pathlib import Path

import msgspec

from classroom.rosters.reading import questions, read_roster
from decks.cards import CARD_TYPES
from decks.reading import MAX_BYTES, Choice, Unreadable, read_cards
from decks.reading.choices import NO, QUESTION_KEYS, YES
from decks.reading.encodings import ENCODING, ENCODINGS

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
    parser.add_argument(
        "--read",
        action="append",
        default=[],
        type=_answer,
        metavar="KEY=ANSWER",
        help="switch to the other reading that a note offers, such as meanings=yes",
    )


def _answer(text: str) -> tuple[str, str]:
    key, _equals, answer = text.partition("=")
    keys = QUESTION_KEYS + questions.QUESTION_KEYS
    if key == ENCODING:
        if answer not in ENCODINGS:
            raise argparse.ArgumentTypeError(f"the encoding is one of {', '.join(ENCODINGS)}")
    elif key != questions.SHEET and (key not in keys or answer not in (YES, NO)):
        raise argparse.ArgumentTypeError(
            f"give sheet=NAME, encoding=NAME, or one of {', '.join(keys)}, then =yes or =no"
        )
    return key, answer


def run(args: argparse.Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        data = _load(args.file)
        reading = (
            read_roster(data, args.columns, dict(args.read))
            if args.kind == "roster"
            else read_cards(args.kind, data, args.columns, dict(args.read))
        )
    except Unreadable as refusal:
        print(refusal, file=sys.stderr)
        _print_choices(refusal.reading.choices)
        return REFUSED
    for note in reading.notes:
        print(note, file=sys.stderr)
    _print_choices(reading.choices)
    for group in reading.groups:
        print(f"Group “{group.name}”: {len(group.items)} of the cards.", file=sys.stderr)
    for row in reading.skipped:
        print(f"Skipped line {row.line} (“{row.text}”): {row.reason}", file=sys.stderr)
    for item in reading.items:
        print(json.dumps(msgspec.to_builtins(item), ensure_ascii=False))
    return 0


def _print_choices(choices: list[Choice]) -> None:
    for note, others in groupby(choices, key=lambda choice: choice.note):
        ways = "; ".join(f"{one.other_name} with --read {one.key}={one.other}" for one in others)
        print(note, ways, file=sys.stderr)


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
