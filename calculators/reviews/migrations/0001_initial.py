import django.db.models.deletion
from django.db import migrations, models

import calculators.reviews.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "code",
                    models.CharField(
                        default=calculators.reviews.models.new_code, max_length=32, unique=True, verbose_name="code"
                    ),
                ),
                ("share_code", models.CharField(blank=True, db_index=True, max_length=32)),
                ("owner", models.CharField(db_index=True, max_length=64)),
                ("version", models.PositiveSmallIntegerField(default=1)),
                ("name", models.CharField(blank=True, max_length=200, verbose_name="name")),
                ("room", models.CharField(max_length=40, verbose_name="room")),
                ("tournament", models.CharField(blank=True, max_length=200, verbose_name="tournament")),
                ("facts", models.JSONField()),
                ("settings", models.JSONField()),
                ("is_saved", models.BooleanField(default=False, verbose_name="saved")),
                ("shows_names", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True, db_index=True, verbose_name="made on")),
            ],
            options={
                "verbose_name": "review",
                "verbose_name_plural": "reviews",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="ReviewedHand",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("hand", models.JSONField()),
                ("settings", models.JSONField(default=dict)),
                ("note", models.TextField(blank=True, verbose_name="note")),
                ("priority", models.PositiveSmallIntegerField(default=0)),
                ("wanted", models.CharField(max_length=32)),
                ("graded", models.CharField(blank=True, max_length=32)),
                ("decisions", models.JSONField(default=list)),
                ("grids", models.JSONField(default=list)),
                ("all_in", models.JSONField(blank=True, null=True)),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="hands", to="reviews.review"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("graded", models.F("wanted")), _negated=True),
                        fields=["review"],
                        name="pending_hands",
                    )
                ],
                "constraints": [models.UniqueConstraint(fields=("review", "number"), name="one_hand_for_each_number")],
            },
        ),
    ]
