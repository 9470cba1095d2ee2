"""Works out the features of stored attempts. Marks, kinds and what was typed stay as they are."""

from collections import defaultdict
from functools import cache
from typing import Any

from django.db import migrations
from django.db.models import Case, TextField, Value, When
from django.db.models.functions import Cast, Coalesce

from classroom.progress.review import review_word
from decks.cards import Accent
from decks.spelling import judge

ROWS_AT_A_TIME = 20_000
# Under any SQLite's limit on a statement's parameters.
IDS_AT_A_TIME = 900


def work_out_features(apps: Any, _editor: Any) -> None:
    attempts = apps.get_model("progress", "Attempt").objects
    rows = attempts.exclude(typed="").order_by("pk")
    # A card matters only for its twins.
    card = Case(
        When(kind="twin", then=Cast("card", TextField())), default=Value(""), output_field=TextField()
    )
    accent = Coalesce("school_class__accent", "student__school_class__accent")
    # A class spells the same few words in the same few ways, so most have been judged already.
    features = cache(features_in)
    last = 0
    while batch := list(
        rows.filter(pk__gt=last).values_list("pk", "word", "typed", card, accent)[:ROWS_AT_A_TIME]
    ):
        alike = defaultdict(list)
        for pk, *spelling in batch:
            alike[features(*spelling)].append(pk)
        for (known, missed), ids in alike.items():
            for start in range(0, len(ids), IDS_AT_A_TIME):
                some = attempts.filter(pk__in=ids[start : start + IDS_AT_A_TIME])
                some.update(known_features=known, missed_features=missed)
        last = batch[-1][0]


def features_in(word: str, typed: str, card_text: str, accent: Accent) -> tuple[str, str]:
    spellings = review_word(word, card_text).card.spellings if card_text else ()
    verdict = judge(word, typed, [twin for twin in spellings if twin != word], accent)
    return " ".join(verdict.known), " ".join(verdict.features)


class Migration(migrations.Migration):
    dependencies = [("progress", "0003_features")]
    operations = [migrations.RunPython(work_out_features, migrations.RunPython.noop)]
