from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def note_chosen_quorums(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    ballots = apps.get_model("decisions", "Ballot").objects
    ballots.exclude(quorum=F("electorate") / 2 + 1).update(chosen_quorum=F("quorum"))


def excuse_those_gone(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    staying = apps.get_model("accounts", "Membership").objects.exclude(role="viewer")
    ballots = apps.get_model("decisions", "Ballot").objects
    for ballot in ballots.filter(closed_at=None, is_anonymous=False):
        able = staying.filter(team=ballot.decision.team_id).values("user")
        uncast = ballot.votes.filter(answer__isnull=True)
        if gone := uncast.exclude(voter__in=able).update(is_excused=True):
            left = ballot.electorate = ballot.electorate - gone
            ballot.quorum = max(1, min(ballot.chosen_quorum or left // 2 + 1, left))
            ballot.save()


class Migration(migrations.Migration):
    dependencies = [("decisions", "0036_conditions_still_due")]

    operations = [
        migrations.AddField("ballot", "chosen_quorum", models.PositiveIntegerField(null=True)),
        migrations.AddField(
            "vote", "is_excused", models.BooleanField(db_default=False, default=False)
        ),
        migrations.RunPython(note_chosen_quorums, migrations.RunPython.noop),
        migrations.RunPython(excuse_those_gone, migrations.RunPython.noop),
    ]
