"""Splitting players into tables. Players are ids here, already in a random order."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count, product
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
        if all(_place(player, seated, sizes, avoids) for player in hardest_first):
            return [table for table in seated if table]
    raise AssertionError("A table each always keeps players apart")


def _place(player: int, seated: list[list[int]], sizes: list[int], avoids: Mapping[int, set[int]]) -> bool:
    """At the emptiest table that suits them, or else in the seat of someone whom such a table does suit."""
    emptiest_first = sorted(zip(seated, sizes, strict=True), key=lambda pair: len(pair[0]) - pair[1])
    with_room = [table for table, size in emptiest_first if len(table) < size]
    for table in with_room:
        if avoids[player].isdisjoint(table):
            table.append(player)
            return True
    for table, other_table in product(with_room, seated):
        for other in other_table if other_table is not table else ():
            if avoids[other].isdisjoint(table) and avoids[player].isdisjoint(set(other_table) - {other}):
                other_table[other_table.index(other)] = player
                table.append(other)
                return True
    return False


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

    def new_number() -> int:
        return next(number for number in count(1) if number not in tables)

    # A few stragglers make tables larger than wanted, rather than sit alone.
    left_over = len(others) - sum(max(0, wanted - len(table)) for table in tables.values())
    for _ in range(int(left_over / wanted + 0.5)):
        tables[new_number()] = []
    for player in others:
        fitting = [
            n for n, table in tables.items() if len(table) < largest and avoids[player].isdisjoint(table)
        ]
        tables[min(fitting, key=lambda n: len(tables[n]), default=new_number())].append(player)
    return {number: table for number, table in sorted(tables.items()) if table}


def _avoids(apart: Iterable[tuple[int, int]]) -> dict[int, set[int]]:
    avoids = defaultdict(set)
    for one, other in apart:
        avoids[one].add(other)
        avoids[other].add(one)
    return avoids
