import json
from typing import Any

from django.db import migrations, models


def drop_findings_with_no_source(apps: Any, schema_editor: Any) -> None:
    """They could be restored after their source was removed, and then counted as verified."""
    for study in apps.get_model("research", "Study").objects.iterator():
        notebook = json.loads(study.notebook_json)
        held = set(study.sources.values_list("pk", flat=True))
        orphans = [
            each
            for each in notebook.get("findings", [])
            if each["citation"]["source_id"] not in held and not each.get("is_dropped")
        ]
        for each in orphans:
            each["is_dropped"] = True
        if orphans:
            study.notebook_json = json.dumps(notebook)
            study.save(update_fields=["notebook_json"])


class Migration(migrations.Migration):
    dependencies = [("research", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="errand",
            name="waits",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.RunPython(drop_findings_with_no_source, migrations.RunPython.noop),
    ]
