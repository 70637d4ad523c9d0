import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="PresetGroup",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name_en", models.CharField(max_length=100, verbose_name="name in English")),
                ("name_es", models.CharField(max_length=100, verbose_name="name in Spanish")),
                (
                    "order",
                    models.PositiveIntegerField(default=0, help_text="Lower numbers come first.", verbose_name="order"),
                ),
            ],
            options={
                "verbose_name": "preset group",
                "verbose_name_plural": "preset groups",
                "ordering": ["order", "id"],
            },
        ),
        migrations.CreateModel(
            name="Preset",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name_en", models.CharField(max_length=100, verbose_name="name in English")),
                ("name_es", models.CharField(max_length=100, verbose_name="name in Spanish")),
                (
                    "order",
                    models.PositiveIntegerField(default=0, help_text="Lower numbers come first.", verbose_name="order"),
                ),
                (
                    "unit",
                    models.CharField(
                        choices=[("percent", "Percentages of the pool"), ("amount", "Amounts")],
                        default="percent",
                        max_length=10,
                        verbose_name="the prizes are",
                    ),
                ),
                ("payouts", models.JSONField(verbose_name="prizes")),
                ("shown", models.BooleanField(default=True, verbose_name="shown to players")),
                ("source", models.TextField(blank=True, max_length=1000, verbose_name="source")),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        to="presets.presetgroup",
                        verbose_name="preset group",
                    ),
                ),
            ],
            options={
                "verbose_name": "preset",
                "verbose_name_plural": "presets",
                "ordering": ["group__order", "group_id", "order", "id"],
            },
        ),
    ]
