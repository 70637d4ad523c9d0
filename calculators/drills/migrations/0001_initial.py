import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import calculators.scenarios.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Homework",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "code",
                    models.CharField(
                        default=calculators.scenarios.models.new_code, max_length=32, unique=True, verbose_name="code"
                    ),
                ),
                ("key", models.CharField(default=calculators.scenarios.models.new_key, max_length=32)),
                ("owner", models.CharField(db_index=True, max_length=64, verbose_name="browser")),
                ("title", models.CharField(blank=True, max_length=120, verbose_name="title")),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="made on")),
            ],
            options={
                "verbose_name": "homework set",
                "verbose_name_plural": "homework sets",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "code",
                    models.CharField(
                        default=calculators.scenarios.models.new_code, max_length=32, unique=True, verbose_name="code"
                    ),
                ),
                ("owner", models.CharField(db_index=True, max_length=64, verbose_name="browser")),
                ("choice", models.JSONField()),
                ("seed", models.PositiveIntegerField()),
                ("table", models.PositiveIntegerField(default=0)),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="made on")),
            ],
            options={
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Spot",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("version", models.PositiveSmallIntegerField(default=1)),
                ("data", models.JSONField()),
                ("used", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("hand", models.CharField(max_length=3)),
                ("place", models.PositiveSmallIntegerField()),
                ("note", models.TextField(blank=True)),
                (
                    "homework",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="drills.homework"
                    ),
                ),
                ("spot", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="drills.spot")),
            ],
            options={
                "ordering": ["place", "id"],
            },
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("hand", models.CharField(max_length=3)),
                ("owner", models.CharField(db_index=True, max_length=64, verbose_name="browser")),
                ("streak", models.PositiveSmallIntegerField(default=0)),
                ("due", models.DateTimeField(default=django.utils.timezone.now)),
                ("spot", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="drills.spot")),
            ],
            options={
                "verbose_name": "mistake",
                "verbose_name_plural": "mistakes",
                "ordering": ["due", "id"],
            },
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("owner", models.CharField(db_index=True, max_length=64, verbose_name="browser")),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "homework",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="students", to="drills.homework"
                    ),
                ),
            ],
            options={
                "verbose_name": "student",
                "verbose_name_plural": "students",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("hand", models.CharField(max_length=3)),
                ("move", models.CharField(blank=True, max_length=32)),
                (
                    "grade",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("best", "Best play"),
                            ("close", "Close"),
                            ("mistake", "Mistake"),
                            ("blunder", "Blunder"),
                        ],
                        max_length=8,
                    ),
                ),
                ("loss_bb", models.FloatField(default=0)),
                ("number", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=16)),
                ("answered", models.DateTimeField(null=True)),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attempts", to="drills.round"
                    ),
                ),
                ("spot", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="drills.spot")),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("round", "number"), name="one_attempt_for_each_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("move", models.CharField(blank=True, max_length=32)),
                (
                    "grade",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("best", "Best play"),
                            ("close", "Close"),
                            ("mistake", "Mistake"),
                            ("blunder", "Blunder"),
                        ],
                        max_length=8,
                    ),
                ),
                ("loss_bb", models.FloatField(default=0)),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="answers", to="drills.question"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="answers", to="drills.student"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("student", "question"), name="the_first_answer_counts")
                ],
            },
        ),
    ]
