"""Runs a library on a file in a process of its own, with limits on its time and memory.

A small PDF can unpack to gigabytes, and a damaged PDF or XLS file can send its library round in circles.
No check beforehand finds every such file, and a thread of the server could not be stopped.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import msgspec

from decks.reading import limits
from decks.reading.results import Unreadable
from decks.translation import gettext as _

T = TypeVar("T")

_OUT_OF_MEMORY = 3
_PROJECT_ROOT = Path(__file__).parents[3]


def run_in_child(function: Callable[[bytes], T], data: bytes, result_type: type[T]) -> T:
    """`function` is at the top level of its module, and returns what JSON can hold."""
    program = f"from {__name__} import serve; serve({function.__module__!r}, {function.__name__!r})"
    path = os.pathsep.join(filter(None, [str(_PROJECT_ROOT), os.environ.get("PYTHONPATH")]))
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-c", program],
            input=data,
            capture_output=True,
            timeout=limits.MAX_SECONDS,
            env={**os.environ, "PYTHONPATH": path},
        )
    except subprocess.TimeoutExpired:
        raise _too_complex() from None
    if child.returncode == _OUT_OF_MEMORY:
        raise _too_complex()
    child.check_returncode()
    return msgspec.json.decode(child.stdout, type=result_type)


def serve(module: str, function: str) -> None:
    """The child's side: bytes in, JSON out."""
    # Windows has no limit on memory, and macOS refuses this one. There the time limit stands alone.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (limits.MAX_MEMORY_BYTES, limits.MAX_MEMORY_BYTES))
    try:
        result = getattr(import_module(module), function)(sys.stdin.buffer.read())
    except Exception as error:
        # Libraries wrap what goes wrong in errors of their own.
        if isinstance(error, MemoryError) or isinstance(error.__context__, MemoryError):
            sys.exit(_OUT_OF_MEMORY)
        raise
    sys.stdout.buffer.write(msgspec.json.encode(result))


def _too_complex() -> Unreadable:
    return Unreadable(
        _("This file is too complex to read, or is damaged. Copy the list from it and paste it instead.")
    )
