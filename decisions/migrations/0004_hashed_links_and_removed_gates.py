from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("decisions", "0003_recount_open_decisions")]

    operations = [
        migrations.AddField("gate", "is_removed", models.BooleanField(default=False)),
        migrations.AddField(
            "signer", "link_digests", ArrayField(models.CharField(max_length=64), default=list)
        ),
        migrations.RunSQL(
            [
                # A table with checks still to run could not be altered afterwards.
                "SET CONSTRAINTS ALL IMMEDIATE",
                "UPDATE decisions_signer"
                " SET link_digests = ARRAY[encode(sha256(convert_to(token, 'UTF8')), 'hex')]",
                "SET CONSTRAINTS ALL DEFERRED",
            ]
        ),
        migrations.RemoveField("signer", "token"),
        migrations.AddIndex("signer", GinIndex(fields=["link_digests"], name="signer_by_link")),
        migrations.RemoveConstraint("signer", "asked_once"),
        migrations.AddConstraint(
            "signer",
            models.UniqueConstraint(fields=["proposal", "user"], name="teammate_asked_once"),
        ),
        migrations.AddConstraint(
            "signer",
            models.UniqueConstraint(
                fields=["proposal", "email"],
                condition=models.Q(user=None),
                name="outsider_asked_once",
            ),
        ),
    ]
