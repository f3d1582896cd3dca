from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decisions", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="annotation",
            name="is_outdated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="check",
            name="is_outdated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="check",
            name="is_ruling",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="record",
            name="is_survey_complete",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="score",
            name="is_outdated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="score",
            name="is_void",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="score",
            name="voters",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
