"""Reads a class list, keeping only names and ids. It runs without Django."""

from classroom.rosters.reading.columns import ROLES
from classroom.rosters.reading.results import RosterRow
from classroom.rosters.reading.roster import read_roster
from classroom.rosters.reading.students import MAX_ID, MAX_NAME

__all__ = ["MAX_ID", "MAX_NAME", "ROLES", "RosterRow", "read_roster"]
