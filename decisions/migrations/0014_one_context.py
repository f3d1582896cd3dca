from typing import Any

from django.db import migrations


def join_contexts(apps: Any, schema_editor: Any) -> None:
    """As `decisions.domain.snapshot` joins them in a stored proposal, which so stays unedited."""
    sections = apps.get_model("decisions", "AdrSection").objects.filter(part="context")
    for section in sections.exclude(text="").select_related("decision"):
        decision, written = section.decision, section.text
        if written not in decision.context:
            is_held = decision.context in written
            decision.context = written if is_held else f"{written}\n\n{decision.context}"
            decision.save(update_fields=["context"])
    sections.update(text="")


class Migration(migrations.Migration):
    dependencies = [("decisions", "0013_comments_on_the_document")]

    operations = [migrations.RunPython(join_contexts, migrations.RunPython.noop)]
