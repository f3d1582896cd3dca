from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("decisions", "0008_imported_evidence")]

    operations = [
        migrations.RenameModel("Hearing", "GateReview"),
        migrations.RenameModel("Seat", "GateMember"),
        migrations.RenameModel("Wording", "AdrSection"),
        migrations.AlterField(
            "GateReview",
            "proposal",
            models.ForeignKey("decisions.proposal", models.CASCADE, related_name="gate_reviews"),
        ),
        migrations.AlterField(
            "GateMember",
            "gate",
            models.ForeignKey("decisions.gate", models.CASCADE, related_name="gate_members"),
        ),
        migrations.AlterField(
            "AdrSection",
            "decision",
            models.ForeignKey("decisions.decision", models.CASCADE, related_name="adr_sections"),
        ),
    ]
