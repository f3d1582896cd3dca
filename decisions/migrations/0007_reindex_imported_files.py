import hashlib
import re

from django.apps.registry import Apps
from django.contrib.postgres.search import SearchVector
from django.db import migrations
from django.db.models import Value

from decisions.domain import search_terms

INLINE_PICTURE = re.compile(r"data:image/[\w.+;=-]{1,100};base64,[\w+/=%-]*")


def digest_by_line(apps: Apps, schema_editor: object) -> None:
    """The digests ignored all spacing, and so an edit to a code block's indentation."""
    originals = apps.get_model("decisions", "Original").objects
    for pk, text in originals.values_list("id", "text").iterator(200):
        lines = "\n".join(text.lstrip("\ufeff").rstrip().splitlines())
        originals.filter(pk=pk).update(digest=hashlib.sha256(lines.encode()).hexdigest())


def date_answers(apps: Apps, schema_editor: object) -> None:
    triggers = apps.get_model("decisions", "Trigger").objects
    addenda = apps.get_model("decisions", "Addendum").objects
    for trigger in triggers.filter(readings__is_answered=True).distinct():
        said = f"The decision stands, though “{trigger.metric} is "
        if answer := addenda.filter(record=trigger.record_id, text__startswith=said).last():
            triggers.filter(pk=trigger.pk).update(answered_on=answer.added_on)
            trigger.readings.filter(taken_on__lt=answer.added_on).update(is_answered=True)


def unindex_pictures(apps: Apps, schema_editor: object) -> None:
    records = apps.get_model("decisions", "Record").objects
    terms = apps.get_model("decisions", "Term").objects
    for team_id in set(records.filter(body__contains=";base64,").values_list("team", flat=True)):
        used = set()
        for record in records.filter(team=team_id).prefetch_related("addenda").iterator(200):
            parts = [str(record.number or ""), record.title, *record.tags, *record.aliases]
            parts += [*record.deciders, *(each.text for each in record.addenda.all())]
            parts += [f"{each['name']} {each['text']}" for each in record.options]
            every = search_terms.split(INLINE_PICTURE.sub("", " ".join([*parts, record.body])))
            used.update(every)
            if ";base64," in record.body:
                vector = SearchVector(Value(" ".join(every)), config="english")
                records.filter(pk=record.pk).update(words=vector)
        known = terms.filter(team=team_id, kind="word").values_list("id", "text")
        terms.filter(pk__in=[pk for pk, text in known if text not in used]).delete()


class Migration(migrations.Migration):
    dependencies = [("decisions", "0006_imports_and_pictures")]

    operations = [
        migrations.RunPython(each, migrations.RunPython.noop)
        for each in (digest_by_line, date_answers, unindex_pictures)
    ]
