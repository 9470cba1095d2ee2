"""A player's own move. The socket and the POST both end here."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError

from classroom.changes import announce
from classroom.play.locks import locked_session
from classroom.play.models import HeldWord, Player
from classroom.play.tables.locked_table import lock_table
from classroom.play.tables.people import person_with
from games.codec import UnreadableState
from games.models import Move as MoveRow
from games.rules.shared import ALREADY_IN, TOO_LATE, Held, Move, Refused, require
from games.rules.shared import gettext_noop as _

PAUSED = _("The game is paused. Try again when it starts.")
TOO_FAST = _("That was very fast! Wait a moment, then try again.")
LONGEST_TOKEN = 40
LONGEST_FIELD = 80
MOST_FIELDS = 24
RATE_WINDOW_SECONDS = 10

# Moves by player, in the current window only. Each worker counts for itself.
_moves_in_window: dict[int, Counter[int]] = {}


def submit(player_id: int, sent: Mapping[str, str]) -> None:
    """It raises `Refused`, with the game unchanged, unless the move counts.

    `table` and `step` say what is being answered, and `id` makes a repeat count once.
    """
    require(not _is_too_fast(player_id), TOO_FAST)
    fields = checked_fields(sent)
    table_id, step, token, kind = (fields.pop(name, "") for name in ("table", "step", "id", "kind"))
    require(0 < len(token) <= LONGEST_TOKEN)
    person = person_with(player_id)
    if person.table_id is None or table_id != str(person.table_id):
        raise Refused(TOO_LATE)
    try:
        with lock_table(person.table_id) as table:
            seat = table.before.seat_of(player_id)
            if seat is None or step != table.step.key:
                raise Refused(TOO_LATE)
            require(not table.paused_at, PAUSED)
            table.play(table.seated[seat], Move(kind, seat, fields), token)
    except (Refused, IntegrityError) as error:
        if MoveRow.objects.filter(table_id=person.table_id, author=player_id, token=token).exists():
            raise Refused(ALREADY_IN) from None
        if isinstance(error, Held):
            _keep_for_the_teacher(table.before.session_id, player_id, error)
        raise


def checked_fields(sent: Mapping[str, str]) -> dict[str, str]:
    fits = len(sent) <= MOST_FIELDS and all(len(text) <= LONGEST_FIELD for text in (*sent, *sent.values()))
    require(fits, _("That is too long. Try something shorter."))
    return {name: text.replace("\0", "") for name, text in sent.items()}


@contextmanager
def refusing_if_gone() -> Iterator[None]:
    try:
        yield
    except ObjectDoesNotExist:
        raise Refused(_("That game is no longer here. Go home to carry on.")) from None
    except UnreadableState:
        message = _("This table's game is damaged. The teacher can move its players to a new table.")
        raise Refused(message) from None


def status_of(refused: Refused) -> int:
    return 429 if str(refused) == TOO_FAST else 422


def _is_too_fast(player_id: int) -> bool:
    if (window := int(time.monotonic() // RATE_WINDOW_SECONDS)) not in _moves_in_window:
        _moves_in_window.clear()
    counts = _moves_in_window.setdefault(window, Counter())
    counts[player_id] += 1
    return bool(counts[player_id] > settings.MOVES_IN_TEN_SECONDS)


def _keep_for_the_teacher(session_id: int, player_id: int, held: Held) -> None:
    with locked_session(session_id) as session:
        player = Player.objects.get(pk=player_id)
        if not player.held_words.filter(word=held.word, prompt=held.prompt).exists():
            HeldWord.objects.create(player=player, word=held.word, prompt=held.prompt)
        announce("activity", session.activity_id or 0)
