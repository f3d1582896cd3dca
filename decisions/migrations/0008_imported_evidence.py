from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("decisions", "0007_reindex_imported_files")]

    operations = [
        migrations.AddField("evidence", "signed", models.TextField(blank=True)),
        migrations.AlterField(
            "evidence",
            "added_by",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
            ),
        ),
    ]
