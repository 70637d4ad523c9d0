from django.db import migrations, models

import calculators.scenarios.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Scenario",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "code",
                    models.CharField(
                        default=calculators.scenarios.models.new_code, max_length=32, unique=True, verbose_name="code"
                    ),
                ),
                ("key", models.CharField(default=calculators.scenarios.models.new_key, max_length=32)),
                ("owner", models.CharField(db_index=True, max_length=64)),
                ("slug", models.CharField(max_length=32, verbose_name="calculator")),
                ("version", models.PositiveSmallIntegerField(default=1)),
                ("inputs", models.JSONField(verbose_name="inputs")),
                ("title", models.CharField(blank=True, max_length=120, verbose_name="title")),
                ("note", models.TextField(blank=True, verbose_name="note")),
                ("asks", models.BooleanField(default=False, verbose_name="asks first")),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="saved on")),
            ],
            options={
                "verbose_name": "scenario",
                "verbose_name_plural": "scenarios",
                "ordering": ["-id"],
            },
        ),
    ]
