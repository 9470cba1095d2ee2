"""Reads a class list, keeping only names and ids. It runs without Django."""

from classroom.rosters.reading.columns import ROLES
from classroom.rosters.reading.students import MAX_ID, MAX_NAME, RosterRow, read_roster

__all__ = ["MAX_ID", "MAX_NAME", "ROLES", "RosterRow", "read_roster"]
