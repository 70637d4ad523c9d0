"""What the queue stores. None of it is in a backup, since all of it expires."""

import pickle
from datetime import datetime, timedelta
from math import ceil

from django.db import models
from django.utils import timezone

from .calls import JobOutcome


def in_seconds(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


class State(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    ENDED = "ended"


class JobSet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobSet":
        return self.exclude(state=State.ENDED)

    def ended(self) -> "JobSet":
        return self.filter(state=State.ENDED, expires__gt=timezone.now())

    def outcome(self, key: str) -> JobOutcome | None:
        """One that can't be read is dropped, so that it is solved again."""
        stored = self.ended().filter(key=key).values_list("outcome", flat=True).first()
        if stored is None:
            return None
        try:
            return JobOutcome(*pickle.loads(stored))
        except Exception:  # damaged bytes can raise anything
            self.filter(key=key).delete()
            return None


class Job(models.Model):
    key = models.CharField(primary_key=True, max_length=64)  # of its Call
    release = models.CharField(max_length=16)
    queue = models.CharField(max_length=16)
    client = models.CharField(max_length=32)  # who asked first, and pays
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    starts = models.PositiveSmallIntegerField(default=0)  # a worker holds the job only while this is its own number
    heard = models.DateTimeField(default=timezone.now)  # when it was last queued, or its worker last reported
    expires = models.DateTimeField(db_index=True)  # it is wanted until then, or its outcome is kept until then
    progress = models.FloatField(default=0)
    seconds = models.FloatField(default=0)  # since it started
    # Both are pickled. They come last, so that SQLite reads the other columns without going through them.
    call = models.BinaryField()
    outcome = models.BinaryField(default=b"")

    objects = JobSet.as_manager()

    def __str__(self) -> str:
        return self.key

    @property
    def is_running(self) -> bool:
        return self.state == State.RUNNING

    @property
    def seconds_left(self) -> int | None:
        return ceil(self.seconds * (1 - self.progress) / self.progress) if 0.02 < self.progress < 1 else None


class Ticket(models.Model):
    """A request to the API that was answered 202. It is put to its route again once its job has ended."""

    key = models.CharField(primary_key=True, max_length=64)
    job = models.CharField(max_length=64)
    progress = models.FloatField()  # of the whole answer, when that job was asked for
    language = models.CharField(max_length=8)
    environ = models.JSONField()
    expires = models.DateTimeField(db_index=True)
    body = models.BinaryField()

    def __str__(self) -> str:
        return self.key


class Usage(models.Model):
    """How much of an allowance one client has used in one period."""

    key = models.CharField(primary_key=True, max_length=100)
    amount = models.BigIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
