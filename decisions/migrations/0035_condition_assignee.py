import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def assign_by_name(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A stored owner that is one member's name. The text stays as it was signed."""
    members = apps.get_model("accounts", "Membership").objects.filter(role__in=["admin", "member"])
    conditions = apps.get_model("decisions", "Condition").objects
    for pk, owner, team in conditions.values_list(
        "pk", "owner", "sign_off__proposal__decision__team"
    ):
        named = list(members.filter(team=team, user__name__iexact=owner))
        if len(named) == 1:
            conditions.filter(pk=pk).update(assignee=named[0].user_id)
    # The new column's index is built last, and PostgreSQL refuses that while checks are pending.
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [
        ("decisions", "0034_criteria_set_by_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="condition",
            name="assignee",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="condition",
            name="is_done",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.RunPython(assign_by_name, migrations.RunPython.noop),
    ]
