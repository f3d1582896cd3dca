from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_append_only_events")]

    operations = [
        migrations.AddField("token", "expires_at", models.DateTimeField(null=True)),
        migrations.RenameField("invitation", "token", "digest"),
        migrations.AlterField("invitation", "digest", models.CharField(max_length=64, unique=True)),
        migrations.RunSQL(
            [
                # A table with checks still to run could not be indexed afterwards.
                "SET CONSTRAINTS ALL IMMEDIATE",
                "UPDATE accounts_invitation"
                " SET digest = encode(sha256(convert_to(digest, 'UTF8')), 'hex')",
                "SET CONSTRAINTS ALL DEFERRED",
            ]
        ),
    ]
