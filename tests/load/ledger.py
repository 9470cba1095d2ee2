"""What was sent, to hold against what was stored."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Audit:
    # Acknowledged, but not in the database as sent.
    missing_moves: list = field(default_factory=list)
    missing_attempts: list = field(default_factory=list)
    # In the database twice, or never sent, or refused, or an attempt without its move.
    stray_moves: list = field(default_factory=list)
    stray_attempts: list = field(default_factory=list)


class Ledger:
    def __init__(self):
        self.flights = []
        self.errors = Counter()
        self.games_finished = 0

    def fail(self, why):
        self.errors[why] += 1

    def audit(self, stored):
        """`stored` is from `school.stored`. A move with no answer may be there or not, but never by half."""
        rows = Counter(_row(student_id, fields) for student_id, fields in stored["moves"])
        missing, attempts = [], Counter()
        for flight in self.flights:
            row = _row(flight.student.id, flight.fields)
            if rows[row] and not flight.is_refused:
                rows[row] -= 1
                if flight.typed:
                    attempts[flight.student.id, flight.typed] += 1
            elif flight.acknowledged:
                missing.append(flight)
        logged = Counter(map(tuple, stored["attempts"]))
        return Audit(
            missing, [*(attempts - logged).elements()], [*rows.elements()], [*(logged - attempts).elements()]
        )


def _row(student_id, fields):
    return student_id, *sorted(fields.items())
