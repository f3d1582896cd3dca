from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def place_comments_on_cells(apps: Any, schema_editor: Any) -> None:
    comments = apps.get_model("decisions", "Comment").objects.using(schema_editor.connection.alias)
    comments.exclude(criterion=None).update(part="comparison")


class Migration(migrations.Migration):
    dependencies = [
        ("decisions", "0012_pictures"),
    ]

    operations = [
        migrations.AddField(
            model_name="comment",
            name="after_passage",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="comment",
            name="before_passage",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="comment",
            name="part",
            field=models.CharField(default="options", max_length=20),
        ),
        migrations.AddField(
            model_name="comment",
            name="passage",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="comment",
            name="revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="comment",
            name="option",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decisions.node",
            ),
        ),
        migrations.CreateModel(
            name="CommentUse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("for", "Reason for"),
                            ("against", "Reason against"),
                            ("fact", "Fact"),
                            ("evidence", "Evidence"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "comment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uses",
                        to="decisions.comment",
                    ),
                ),
                (
                    "criterion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decisions.criterion",
                    ),
                ),
                (
                    "evidence",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decisions.evidence",
                    ),
                ),
                (
                    "option",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decisions.node",
                    ),
                ),
                (
                    "reason",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decisions.reason",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.RunPython(place_comments_on_cells, migrations.RunPython.noop),
    ]
