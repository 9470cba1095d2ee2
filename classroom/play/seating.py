"""Splitting players into tables. Players are ids here, already in a random order."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from math import ceil
from typing import TypeAlias

Pairs: TypeAlias = Collection[tuple[int, int]]


def table_count(players: int, wanted: int, smallest: int, largest: int) -> int:
    """As near the wanted size as legal tables allow."""
    return max(ceil(players / largest), min(int(players / wanted + 0.5), players // smallest), 1)


def at_random(players: Sequence[int], tables: int, apart: Pairs = ()) -> list[list[int]]:
    """Tables that differ by one player at most. Keeping players apart may take more of them."""
    avoids = _avoids(apart)
    hardest_first = sorted(players, key=lambda player: -len(avoids[player]))
    for number in count(tables):
        base, extra = divmod(len(players), number)
        sizes = [base + (index < extra) for index in range(number)]
        seated: list[list[int]] = [[] for _ in sizes]
        for player in hardest_first:
            fitting = [
                i
                for i, table in enumerate(seated)
                if len(table) < sizes[i] and avoids[player].isdisjoint(table)
            ]
            if not fitting:
                break
            seated[max(fitting, key=lambda index: sizes[index] - len(seated[index]))].append(player)
        else:
            return [table for table in seated if table]
    raise AssertionError("A table each always keeps players apart")


def by_hand(
    players: Sequence[int], plan: Mapping[int, int], wanted: int, largest: int, apart: Pairs = ()
) -> dict[int, list[int]]:
    """By table number. Players with no place in the plan, or none left, join the smallest tables."""
    avoids = _avoids(apart)
    tables: dict[int, list[int]] = defaultdict(list)
    others = []
    for player in players:
        if player in plan and len(tables[plan[player]]) < largest:
            tables[plan[player]].append(player)
        else:
            others.append(player)
    for index, player in enumerate(others):
        # A last straggler may make a table larger than wanted, rather than sit alone.
        limit = largest if index == len(others) - 1 else wanted
        fitting = [
            n for n, table in tables.items() if len(table) < limit and avoids[player].isdisjoint(table)
        ]
        number = min(
            fitting, key=lambda n: len(tables[n]), default=next(n for n in count(1) if n not in tables)
        )
        tables[number].append(player)
    return dict(sorted(tables.items()))


def _avoids(apart: Iterable[tuple[int, int]]) -> dict[int, set[int]]:
    avoids = defaultdict(set)
    for one, other in apart:
        avoids[one].add(other)
        avoids[other].add(one)
    return avoids
