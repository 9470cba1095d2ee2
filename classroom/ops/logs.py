"""Log lines that say what failed and where in the code, but never with whose data.

Paths hold sign-in tokens, and an exception's message can quote a name or a typed word, so neither is written.
"""

import logging
import os
import traceback
from collections.abc import Iterator, Mapping

# These keep values out of their message templates. Other libraries format values straight in.
TRUSTED_LOGGERS = ("classroom.", "games.", "decks.", "uvicorn.", "psycopg.pool")


class PrivateHandler(logging.StreamHandler):  # type: ignore[type-arg]
    def handleError(self, record: logging.LogRecord) -> None:
        """Drop a line that cannot be written, as on a full disk. Python would print its raw values."""


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {describe(record)}"]
        if record.exc_info and record.exc_info[1]:
            for error in reversed(list(chain_of(record.exc_info[1]))):
                lines += [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
                lines.append(f"{type(error).__module__}.{type(error).__qualname__} {cause_of(error)}".strip())
        return "\n".join(lines)


def describe(record: logging.LogRecord) -> str:
    if request := getattr(record, "request", None):
        match = getattr(request, "resolver_match", None)
        route = f"/{match.route}" if match else "an unknown page"
        return f"{getattr(record, 'status_code', 'Error')} at {route}"
    # uvicorn reports a failed start-up as a message that holds the whole traceback.
    if record.name.startswith(TRUSTED_LOGGERS) and isinstance(record.msg, str):
        template = record.msg.partition("\n")[0]
        if not record.args or isinstance(record.args, Mapping):
            return template
        try:
            return template % tuple(map(without_text, record.args))
        except (TypeError, ValueError):
            return template
    return f"reported at {record.filename}:{record.lineno}"


def without_text(value: object) -> object:
    return value if isinstance(value, int | float) else f"<{type(value).__name__}>"


def chain_of(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def cause_of(error: BaseException) -> str:
    """The system's or the database's own code for the failure, such as SQLITE_FULL."""
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno)
    return str(getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or "")
