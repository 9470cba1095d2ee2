"""The options that `serve` and `demo` share."""

from argparse import ArgumentParser
from collections.abc import Callable

from classroom.commands import Problem


def add_site_options(parser: ArgumentParser) -> None:
    port = whole_number("--port", 0, 65535)
    parser.add_argument("--port", type=port, default=8000, metavar="N", help="default 8000; 0 takes any")
    parser.add_argument("--no-browser", action="store_true", help="do not open the site in a browser")


def whole_number(option: str, least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise Problem(f"{option} must be a whole number from {least} to {most}.")
        return int(text)

    return convert
