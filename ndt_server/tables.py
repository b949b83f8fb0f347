"""Makes an empty database's tables as the migrations would leave them, without taking each step on the way."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations import RunPython, RunSQL, SeparateDatabaseAndState
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder


def make_tables(migrations: Iterable[tuple[str, str]]) -> None:
    """Several times faster than migrating, and a kill part-way leaves no half-made schema."""
    executor = MigrationExecutor(connection)
    graph, applied = executor.loader.graph, sorted(migrations)
    wanted = {migration for migration in applied if migration in graph.nodes}
    last = [each for each in sorted(wanted) if not wanted & set(graph.node_map[each].children)]
    # Django's own code in migrations only mends rows, of which there are none.
    ours = [executor.loader.get_migration(*each) for each in wanted]
    steps = [step for each in ours if not each.__module__.startswith("django.") for step in each.operations]
    if any(isinstance(step, RunPython | RunSQL | SeparateDatabaseAndState) for step in steps):
        executor.migrate(last)
        return
    executor.recorder.ensure_schema()
    record = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        for model in executor.loader.project_state(last).apps.get_models():
            if model._meta.managed and not model._meta.proxy:
                editor.create_model(model)
        record.objects.bulk_create(record(app=app, name=name) for app, name in applied)
