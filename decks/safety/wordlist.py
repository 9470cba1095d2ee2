"""The lists in `decks/data/rude-words.txt`, and whether plain letters spell something on them."""

import codecs
import re
from collections import defaultdict
from functools import cache
from itertools import groupby

from decks.known_words import is_common, is_word
from decks.wordtable import DATA

_ENDINGS = ("s", "es", "ed", "ing", "in", "er", "ers")
MASK = "*"


class RudeWords:
    def __init__(self, lists: dict[str, list[str]]) -> None:
        self.innocent = frozenset(lists["innocent"])
        self.phrases = frozenset(
            phrase.replace("_", " ") + s for phrase in lists["phrases"] for s in ("", "s")
        )
        words = {word + s for word in lists["words"] + lists["roots"] for s in ("", "s")}
        words.update(form for verb in lists["verbs"] for form in _verb_forms(verb))
        words.update(phrase.replace(" ", "") for phrase in self.phrases)
        self.words = frozenset(words - self.innocent)
        self.anywhere = re.compile("|".join(lists["anywhere"]))
        self.well_known = tuple(lists["well-known"])
        self._stems = tuple(lists["stems"])
        self._roots = re.compile("|".join(lists["roots"]))
        self._before, self._after = tuple(lists["before"]), tuple(lists["after"])
        self._by_squeezed: dict[str, list[str]] = defaultdict(list)
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in self.words:
            self._by_length[len(word)].append(word)
            self._by_squeezed[_squeezed(word)].append(word)

    def holds(self, letters: str) -> bool:
        """For one word in lower-case letters, perhaps with some masked."""
        if letters in self.innocent:
            return False
        if letters in self.words or letters.startswith(self._stems) or self.anywhere.search(letters):
            return True
        if MASK in letters:
            return self._is_masked(letters)
        # Beyond that, a real word or name is only itself, whatever it contains.
        if is_word(letters):
            return False
        forms = {letters, re.sub(r"(.)\1\1+", r"\1", letters), re.sub(r"(.)\1\1+", r"\1\1", letters)}
        return self._is_stretched(letters) or any(map(self._is_built_on_one, forms))

    def without_insult_part(self, letters: str) -> set[str]:
        """What is left after taking off a part such as "big" or "face"."""
        rests = {letters.removeprefix(part) for part in self._before}
        rests |= {letters.removesuffix(part + s) for part in self._after for s in ("", "s")}
        return rests - {letters}

    def _is_masked(self, letters: str) -> bool:
        if letters.startswith(MASK) and letters.count(MASK) > len(letters) / 2:
            return False
        words = self._by_length.get(len(letters), [])
        for at, char in enumerate(letters):
            if char != MASK:
                words = [word for word in words if word[at] == char]
        return bool(words)

    def _is_stretched(self, letters: str) -> bool:
        """Repeats may be added but not taken away, or "as" would be held."""
        runs = _run_lengths(letters)
        for word in self._by_squeezed.get(_squeezed(letters), ()):
            if all(typed >= listed for typed, listed in zip(runs, _run_lengths(word), strict=True)):
                # In a short word, one doubled letter is more often a slip than a disguise.
                return len(word) > 3 or max(runs) > 2
        return False

    def _is_built_on_one(self, letters: str) -> bool:
        if letters in self.words or self.anywhere.search(letters):
            return True
        for root in self._roots.finditer(letters):
            before, after = letters[: root.start()], letters[root.end() :]
            if self._is_part(before) and (self._is_part(after) or after in (*_ENDINGS, "y", "z")):
                return True
        return not self.words.isdisjoint(self.without_insult_part(letters))

    def _is_part(self, letters: str) -> bool:
        return not letters or letters in self._before or (len(letters) > 2 and is_common(letters))


@cache
def rude_words() -> RudeWords:
    lists: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in (DATA / "rude-words.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            entries = lists[line.strip("[]")] = []
        elif not line.startswith("#"):
            entries += codecs.decode(line, "rot13").split()
    return RudeWords(lists)


def _verb_forms(verb: str) -> set[str]:
    stems = {verb[:-1]} if verb.endswith("e") else {verb, verb + verb[-1]}
    return {verb, verb + "s"} | {stem + ending for stem in stems for ending in _ENDINGS[1:]}


def _squeezed(letters: str) -> str:
    return "".join(char for char, _ in groupby(letters))


def _run_lengths(letters: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(letters)]
