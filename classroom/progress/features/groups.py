"""Students who share a need, in groups small enough to teach at a table."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from classroom.progress.features.evidence import Evidence, Finding, Profile
from classroom.progress.features.word_bank import pattern_in
from classroom.rosters.groups import suggestion_query
from classroom.rosters.models import Student
from decks.cards import Accent
from decks.spelling import FEATURES, Feature
from decks.spelling.word_sums import parts_of

SMALLEST, LARGEST = 3, 6
GROUPS_SHOWN = 6
WORDS_SHOWN = 5
RULES_OF_JOINING = ("suffix_double", "suffix_drop_e", "suffix_y_to_i")


class Member(NamedTuple):
    student: Student
    evidence: Evidence


@dataclass
class Group:
    key: str
    members: list[Member]
    is_whole_class: bool = False
    # Its number among the groups for this feature, if there are several.
    number: int = 0
    # Whether any of them has had this lesson's new words.
    was_taught: bool = False

    @property
    def feature(self) -> Feature:
        return FEATURES[self.key]

    @cached_property
    def words(self) -> list[str]:
        """The most missed."""
        missed = Counter(miss.key for member in self.members for miss in member.evidence.misses)
        return [word for word, _times in missed.most_common(WORDS_SHOWN)]

    @property
    def query(self) -> str:
        return urlencode({"member": [member.student.pk for member in self.members]}, doseq=True)

    @property
    def saving_query(self) -> str:
        name = f"{self.feature.label} {self.number or ''}"
        return suggestion_query([(name, [member.student for member in self.members])])


class Grouping(NamedTuple):
    # In teaching order, after any lesson for the whole class and any need that outlasted its lesson.
    groups: list[Group]
    # Untaught needs that one or two have, and the groups for which there is no room.
    others: list[Group]
    # Those who missed only two words, or have since learned the words that they missed.
    to_check: list[Group]
    has_evidence: bool


def grouping(profiles: dict[Student, Profile], accent: Accent) -> Grouping:
    groups, few, to_check = [], [], []
    taught = {key for profile in profiles.values() for key in profile.lessons}
    for key in FEATURES:
        members = members_with(profiles, key, Finding.NEED)
        if len(members) > max(LARGEST, len(profiles) / 2):
            groups.append(Group(key, members, is_whole_class=True))
        # Those whom a lesson left behind keep their place, however few they are.
        elif len(members) >= SMALLEST or (members and key in taught):
            groups += _split(key, members, accent)
        elif members:
            few.append(Group(key, members))
        if unsure := members_with(profiles, key, Finding.CHECK):
            to_check.append(Group(key, unsure))
    for group in groups:
        group.was_taught = any(group.key in profiles[member.student].lessons for member in group.members)
    groups.sort(key=lambda group: (not group.is_whole_class, not group.was_taught))
    has_evidence = any(profile.found(Finding.KNOWN) for profile in profiles.values())
    return Grouping(groups[:GROUPS_SHOWN], groups[GROUPS_SHOWN:] + few, to_check, has_evidence)


def members_with(profiles: dict[Student, Profile], key: str, finding: Finding) -> list[Member]:
    members = [Member(student, profile[key]) for student, profile in profiles.items()]
    return [member for member in members if member.evidence.finding == finding]


def patterns_missed(evidence: Iterable[Evidence], accent: Accent) -> list[str]:
    """The finer patterns within a feature, such as ai and igh, the most missed first."""
    missed = Counter(pattern_in(miss.key, one.feature, accent) for one in evidence for miss in one.misses)
    return [pattern for pattern, _times in missed.most_common() if pattern]


def endings_missed(evidence: Iterable[Evidence]) -> list[str]:
    """For a rule of joining: the endings in a third or more of the misses, the most missed first."""
    words = [miss.key for one in evidence if one.feature in RULES_OF_JOINING for miss in one.misses]
    missed = Counter(suffix.letters for word in words for suffix in parts_of(word).suffixes[-1:])
    return [ending for ending, times in missed.most_common() if 3 * times >= len(words)]


def _split(key: str, members: list[Member], accent: Accent) -> list[Group]:
    """Evenly, keeping together those who miss the same pattern, and then those with like scores."""
    if len(members) <= LARGEST:
        return [Group(key, members)]
    ranked = sorted(
        members, key=lambda one: (patterns_missed([one.evidence], accent)[:1], one.evidence.score.percent)
    )
    count = math.ceil(len(ranked) / LARGEST)
    edges = [len(ranked) * number // count for number in range(count + 1)]
    return [Group(key, ranked[edges[at] : edges[at + 1]], number=at + 1) for at in range(count)]
