from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Subquery
from django.utils import timezone


def assign_those_still_due(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Nobody could mark a condition as met before, so one whose day has passed waits on nobody."""
    conditions, today = apps.get_model("decisions", "Condition").objects, timezone.localdate()
    conditions.filter(due_on__lt=today).update(assignee=None)
    own = apps.get_model("decisions", "SignOff").objects.filter(pk=OuterRef("sign_off"))
    author = Subquery(own.values("proposal__submitted_by"))
    conditions.filter(due_on__gte=today, assignee=None).update(assignee=author)


class Migration(migrations.Migration):
    dependencies = [("decisions", "0035_condition_assignee")]

    operations = [migrations.RunPython(assign_those_still_due, migrations.RunPython.noop)]
