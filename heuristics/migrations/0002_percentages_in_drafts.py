import re
from decimal import Decimal

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FROM_0_TO_1 = re.compile(r"0?[.,]\d+|1([.,]0*)?")


def write_as_percentages(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The editor took shares from 0 to 1, and would now ask what each of them means."""
    for draft in apps.get_model("heuristics", "Draft").objects.all():
        fields, names = draft.fields, ["pass_mark"]
        for row in fields.get("facts", []):
            if fields.get(f"{row}-kind") == ["share"]:
                clauses = (name for name in fields if name.endswith("-fact"))
                names += [f"{row}-threshold", f"try-{row}"]
                names += [f"{e.removesuffix('fact')}value" for e in clauses if fields[e] == [row]]
        for name in fields.keys() & set(names):
            fields[name] = [_percentage(each.strip()) for each in fields[name]]
        draft.save()


def _percentage(typed: str) -> str:
    if not FROM_0_TO_1.fullmatch(typed):
        return typed
    return f"{(Decimal(typed.replace(',', '.')) * 100).normalize():f}%"


class Migration(migrations.Migration):
    dependencies = [("heuristics", "0001_initial")]

    operations = [migrations.RunPython(write_as_percentages, migrations.RunPython.noop)]
