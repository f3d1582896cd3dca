from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("research", "0001_initial")]

    operations = [
        migrations.AddField(model_name="source", name="warning", field=models.TextField(blank=True))
    ]
