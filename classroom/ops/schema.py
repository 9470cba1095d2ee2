"""Which migrations a database has, and the models as they stood at that point."""

from collections.abc import Collection
from typing import TypeAlias

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from classroom.commands import Problem

# Each is an app's label and a migration's name.
Migrations: TypeAlias = Collection[tuple[str, str]]


class NewerDatabase(Problem):
    pass


def known_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).disk_migrations)


def applied_migrations() -> set[tuple[str, str]]:
    applied = set(MigrationRecorder(connection).applied_migrations())
    if applied - known_migrations():
        raise NewerDatabase(
            "This database was last used by a newer version of Hear Here; install that version, "
            "or restore a backup made before the upgrade."
        )
    return applied


def models_after(applied: Migrations) -> dict[str, type[Model]]:
    """Every table by its model's label, including those behind many-to-many fields."""
    loader = MigrationLoader(None, replace_migrations=False)
    state = loader.project_state([key for key in sorted(applied) if not loader.graph.nodes[key].replaces])
    models = state.apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy
    }


def migrate(only: Migrations | None = None) -> None:
    """Apply what is missing, or `only` these."""

    def after_step(action: str, *_details: object) -> None:
        # PostgreSQL cannot alter a table with checks pending, as they are inside a restore's transaction.
        if action == "apply_success" and connection.in_atomic_block:
            connection.check_constraints()

    executor = MigrationExecutor(connection, after_step)
    newest = executor.loader.graph.leaf_nodes()
    plan = executor.migration_plan(newest)
    wanted = [(step, back) for step, back in plan if only is None or (step.app_label, step.name) in only]
    executor.migrate(newest, plan=wanted)
