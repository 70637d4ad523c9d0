"""What a consumer does now and then. Any app can add a chore."""

from collections.abc import Callable

from django.db.models.functions import Length
from django.utils import timezone

from .asking import enqueue
from .calls import release
from .models import Job, State, Ticket, Usage, in_seconds

Chore = Callable[[], None]

CHORES: dict[Chore, float] = {}  # with the seconds between their runs
SILENT_SECONDS = 5
_MOST_OUTCOME_BYTES = 256 * 2**20


def every(seconds: float) -> Callable[[Chore], Chore]:
    """Each consumer runs the chore, so running it twice must do no harm."""

    def register(chore: Chore) -> Chore:
        CHORES[chore] = seconds
        return chore

    return register


@every(seconds=1)
def queue_silent_jobs_again() -> None:
    """Such a job has lost its worker, or its key may have gone with a queue."""
    silent = Job.objects.unfinished().filter(release=release(), heard__lt=in_seconds(-SILENT_SECONDS))
    for job in silent.filter(expires__gt=timezone.now()).defer("call", "outcome"):
        silent.filter(key=job.key).update(state=State.WAITING)
        enqueue(job)
        Job.objects.unfinished().filter(key=job.key).update(heard=timezone.now())


@every(seconds=5)
def delete_what_has_expired() -> None:
    for model in (Job, Ticket, Usage):
        expired = model.objects.filter(expires__lt=timezone.now())
        if expired.exists():  # unlike deleting, looking takes no lock
            expired.delete()
    total = 0
    for key, size in Job.objects.ended().order_by("-expires").values_list("key", Length("outcome")):
        total += size
        if total > _MOST_OUTCOME_BYTES:
            Job.objects.filter(key=key).delete()
