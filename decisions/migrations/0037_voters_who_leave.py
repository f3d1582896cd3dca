from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def note_chosen_quorums(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    ballots = apps.get_model("decisions", "Ballot").objects
    ballots.exclude(quorum=F("electorate") / 2 + 1).update(chosen_quorum=F("quorum"))


class Migration(migrations.Migration):
    dependencies = [("decisions", "0036_conditions_still_due")]

    operations = [
        migrations.AddField("ballot", "chosen_quorum", models.PositiveIntegerField(null=True)),
        migrations.AddField(
            "vote", "is_excused", models.BooleanField(db_default=False, default=False)
        ),
        migrations.RunPython(note_chosen_quorums, migrations.RunPython.noop),
    ]
