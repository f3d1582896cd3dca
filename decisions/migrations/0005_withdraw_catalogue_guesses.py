"""The first release passed and failed must-haves by their wording. This takes those answers back.

A failure stays as a doubt, so that its option is not recommended before someone has looked.
Recorded decisions and stored proposals stay as they were signed.
"""

from typing import Any

from django.db import migrations
from django.db.models import F


def withdraw(apps: Any, schema_editor: Any) -> None:
    checks = apps.get_model("decisions", "Check")
    said = checks.objects.filter(origin="catalogue").exclude(node__decision__phase="recorded")
    latest = {
        (each.node_id, each.must_have_id): each
        for each in said.select_related("node").order_by("id")
    }
    guesses = [each for each in latest.values() if _is_a_guess(each)]
    checks.objects.bulk_create(
        (
            checks(
                node_id=each.node_id,
                node_version=each.node_version,
                must_have_id=each.must_have_id,
                origin="catalogue",
                result="unknown" if each.result == "fail" else "",
                reason=f"It may not meet this. {each.reason}" if each.result == "fail" else "",
            )
            for each in guesses
        ),
        batch_size=1000,
    )
    changed = {each.node.decision_id for each in guesses}
    decisions = apps.get_model("decisions", "Decision").objects.filter(pk__in=changed)
    decisions.update(revision=F("revision") + 1)


def _is_a_guess(check: Any) -> bool:
    """These two reasons were given only for a topic's own option, on its own must-have."""
    listed = (f"{check.node.name} meets this.", f"{check.node.name} does not meet this.")
    return check.result in ("pass", "fail") and check.reason not in listed


class Migration(migrations.Migration):
    dependencies = [("decisions", "0004_hashed_links_and_removed_gates")]

    operations = [migrations.RunPython(withdraw, migrations.RunPython.noop)]
