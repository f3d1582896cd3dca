from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("research", "0002_waits_and_removed_sources")]

    operations = [
        migrations.RenameModel("Errand", "FetchJob"),
        migrations.AlterField(
            "FetchJob",
            "study",
            models.ForeignKey("research.study", models.CASCADE, related_name="fetch_jobs"),
        ),
    ]
