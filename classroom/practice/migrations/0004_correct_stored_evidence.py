"""Counts stored work by today's rulings, wherever the log shows what happened.

What was typed, and any mark that a teacher has changed, stay as they are.
"""

from bisect import bisect_left
from collections import defaultdict
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

import msgspec
from django.db import migrations

from classroom.progress.review import standing_fields
from decks.cards import HomophoneSet
from decks.clues import clues_for, words_in
from decks.sounds import homophones
from decks.spelling import judge
from decks.text import normalise

JUST_SEEN = timedelta(minutes=10)
# A question is stamped a moment before its attempt.
SAME_ANSWER = timedelta(seconds=30)

verdict_on = lru_cache(maxsize=4096)(judge)


def correct_each_student(apps: Any, _editor: Any) -> None:
    attempts = apps.get_model("progress", "Attempt").objects
    standings = apps.get_model("progress", "Standing")
    for student in apps.get_model("rosters", "Student").objects.select_related("school_class"):
        history = History(apps, student)
        history.count_first_tries()
        history.count_skips()
        history.mark_again()
        student.standings.all().delete()
        rows = standing_fields(attempts.filter(student=student))
        standings.objects.bulk_create(standings(**fields) for fields in rows)


class History:
    def __init__(self, apps: Any, student: Any) -> None:
        self.model, self.student = apps.get_model("progress", "Attempt"), student
        self.attempts = list(student.attempts.order_by("at", "pk"))
        self.ruled_on = set(student.attempts.exclude(changes=None).values_list("pk", flat=True))
        asked = apps.get_model("practice", "Question").objects.filter(drill__student=student, try_number=1)
        asked = asked.exclude(answered_at=None).select_related("drill__activity")
        self.questions = list(asked.order_by("answered_at"))
        # When feedback put each word on the student's screen.
        self.shown: dict[str, list[datetime]] = defaultdict(list)
        feedback = [(one.at, one.word, one.prompt) for one in self.attempts]
        feedback += [(one.answered_at, one.word, "") for one in self.skipped()]
        for at, word, clues in sorted(feedback):
            for shown in {normalise(word), *words_in(clues)}:
                self.shown[shown].append(at)

    def skipped(self) -> list[Any]:
        return [question for question in self.questions if question.outcome == "passed"]

    def was_just_seen(self, word: str, at: datetime) -> bool:
        times = self.shown[normalise(word)]
        return bisect_left(times, at) > bisect_left(times, at - JUST_SEEN)

    def count_first_tries(self) -> None:
        """Those that were logged as aided for want of a clue, or for letter tiles."""
        by_answer = defaultdict(list)
        for question in self.questions:
            by_answer[question.drill.activity_id, question.typed].append(question)
        changed = []
        for attempt in self.attempts:
            if attempt.evidence != "aided" or attempt.aid not in ("no_clue", "tiles"):
                continue
            alike = by_answer[attempt.activity_id, attempt.typed]
            question = next((one for one in alike if abs(attempt.at - one.answered_at) < SAME_ANSWER), None)
            other_word = wrote_another_word(attempt, question)
            if other_word is None and attempt.aid == "no_clue":
                continue
            attempt.aid = attempt.aid.replace("no_clue", "")
            if self.was_just_seen(attempt.word, attempt.at):
                attempt.aid = "just_seen"
            else:
                attempt.evidence = "recalled"
            if other_word and attempt.pk not in self.ruled_on:
                attempt.other_word = attempt.voided = True
            changed.append(attempt)
        self.model.objects.bulk_update(changed, ["evidence", "aid", "other_word", "voided"], batch_size=200)

    def count_skips(self) -> None:
        skips = []
        for question in self.skipped():
            activity, at = question.drill.activity, question.answered_at
            seen = self.was_just_seen(question.word, at)
            entry = msgspec.convert(question.card_data, HomophoneSet).entry_for(question.word)
            same_word = [one for one in self.attempts if one.key == normalise(question.word) and one.deck_id]
            skips.append(
                self.model(
                    student=self.student,
                    school_class_id=activity.school_class_id if activity else self.student.school_class_id,
                    deck_id=activity.deck_id if activity else same_word[0].deck_id if same_word else None,
                    activity=activity,
                    source=question.drill.source,
                    at=at,
                    word=question.word,
                    card=question.card_data,
                    prompt=clues_for(entry).prompt,
                    didnt_know=True,
                    correct=False,
                    evidence="aided" if seen else "recalled",
                    aid="just_seen" if seen else "",
                )
            )
        self.model.objects.bulk_create(skips)

    def mark_again(self) -> None:
        """For `volcano.`, `cafe` and the other country's spelling."""
        changed = []
        for attempt in self.attempts:
            if attempt.kind in ("right", "twin") or attempt.pk in self.ruled_on:
                continue
            verdict = verdict_on(attempt.word, attempt.typed, (), self.student.school_class.accent)
            if verdict.kind in ("right", "other_country"):
                attempt.correct, attempt.kind, attempt.pattern = verdict.correct, verdict.kind, ""
                changed.append(attempt)
        self.model.objects.bulk_update(changed, ["correct", "kind", "pattern"], batch_size=200)


def wrote_another_word(attempt: Any, question: Any) -> bool | None:
    """Such a try was logged as a right spelling of the word written. None where the log cannot tell."""
    if question:
        return normalise(question.word) != normalise(attempt.word)
    twins = len(attempt.card["words"]) - 1
    if attempt.kind != "right":
        return False
    if attempt.source == "game":
        # The challenge showed one twin, and asked for another.
        return None if twins > 1 else False
    if attempt.aid == "no_clue" and attempt.prompt:
        return True
    return None if twins or homophones(attempt.word) else False


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_stamp_stored_work")]
    operations = [migrations.RunPython(correct_each_student)]
