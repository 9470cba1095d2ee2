"""What students did before there was a sky counts toward it."""

from typing import Any

from django.db import migrations

from classroom.rewards.history import award_past_work


def award(apps: Any, _editor: Any) -> None:
    award_past_work(apps)


class Migration(migrations.Migration):
    dependencies = [("rewards", "0001_initial"), ("practice", "0004_correct_stored_evidence")]
    operations = [migrations.RunPython(award, migrations.RunPython.noop)]
