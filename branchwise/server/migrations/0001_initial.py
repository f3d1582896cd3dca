from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("status", models.PositiveSmallIntegerField()),
                ("leads_to", models.TextField(blank=True)),
                ("day", models.DateField(auto_now_add=True)),
            ],
        ),
    ]
