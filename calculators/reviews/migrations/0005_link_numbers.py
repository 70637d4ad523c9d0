from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("reviews", "0004_progress"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="link_numbers",
            field=models.JSONField(default=list),
        ),
    ]
