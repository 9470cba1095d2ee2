"""Chance that follows from a table's secret seed, and so is the same in every version of Python."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    def __init__(self, *labels: object) -> None:
        self.prefix = "\x1f".join(map(str, labels))

    def roll(self, label: object) -> float:
        """From 0 up to 1, and always the same for the same label."""
        digest = blake2b(f"{self.prefix}\x1f{label}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def shuffled(self, items: Iterable[Item], name: Callable[[Item], object] = str) -> list[Item]:
        return sorted(items, key=lambda item: self.roll(name(item)))

    def pick(self, items: Sequence[Item], label: object = "pick") -> Item:
        return items[int(self.roll(label) * len(items))]
