"""One attempt at a job. The solve has a thread of its own, while this one reports on it and uses the database."""

import logging
import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor, wait

from django.db.models import F
from django.utils import timezone

from .allowances import GRADING_TIME, RECENT_GRADING, solving_time
from .asking import SHORT_SECONDS, enqueue
from .calls import Call, JobOutcome
from .models import Job, State, in_seconds
from .queues import Queue
from .refusals import BusyError

MOST_CRASHES = 3
_LONGEST_SHORT_SECONDS = 3 * SHORT_SECONDS  # of CPU time, after which a job starts again as a long one
_HEARTBEAT_SECONDS = 0.25
_OUTCOME_SECONDS = 3600
_FAILURE_SECONDS = 60
# Every solve gives way to the pages, and those of a later queue to those of an earlier one.
_NICENESS = {Queue.SHORT: 10, Queue.LONG: 14, Queue.BACKGROUND: 19}

logger = logging.getLogger("django.jobs")


class _Stopped(BaseException):
    """Ends a solve from its `progress`, past any `except Exception` in it."""


class _Attempt:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.row = Job.objects.filter(key=job.key, state=State.RUNNING, starts=job.starts)
        self.fraction = 0.0
        self.must_stop = False
        self.started = time.monotonic()
        self.cpu_started = time.process_time()
        self.charged = 0  # milliseconds

    def outcome(self, call: Call) -> JobOutcome | None:
        """None where it was stopped."""
        # Linux lowers only the calling thread, so the one that holds the database's lock is never starved.
        niceness = max(_NICENESS[Queue(self.job.queue)], os.getpriority(os.PRIO_PROCESS, 0))
        with ThreadPoolExecutor(1, initializer=os.setpriority, initargs=(os.PRIO_PROCESS, 0, niceness)) as solver:
            solving = solver.submit(call.run, self._report)
            try:
                while wait([solving], _HEARTBEAT_SECONDS).not_done:
                    self._beat()
            finally:
                self.must_stop = True  # the solve must stop even where the database went away
        self._charge()
        error = solving.exception()
        if error:
            return None if isinstance(error, _Stopped) else _failure(error)
        return solving.result()

    def _report(self, fraction: float) -> None:
        if self.must_stop:
            raise _Stopped
        self.fraction = min(max(float(fraction), 0), 1)

    def _beat(self) -> None:
        now = timezone.now()
        seconds = time.monotonic() - self.started
        is_wanted = self.row.filter(expires__gt=now).update(heard=now, progress=self.fraction, seconds=seconds)
        if self._used - self.charged > 1000:
            self._charge()
        self.must_stop |= not is_wanted or self.is_too_long

    @property
    def _used(self) -> int:
        return round(1000 * (time.process_time() - self.cpu_started))

    @property
    def is_too_long(self) -> bool:
        return self.job.queue == Queue.SHORT and self._used > 1000 * _LONGEST_SHORT_SECONDS

    def _charge(self) -> None:
        cost = self._used - self.charged
        self.charged += cost
        is_grading = self.job.queue == Queue.BACKGROUND
        allowances = [GRADING_TIME, RECENT_GRADING] if is_grading else [solving_time()]
        for allowance in allowances:
            allowance.charge(self.job.client, cost)


def _failure(error: BaseException) -> JobOutcome:
    logger.error("A job failed.", exc_info=error)
    return JobOutcome(error=RuntimeError("The job failed, and its worker has logged why."))


def run(key: str) -> None:
    """A key can be in a queue more than once, or outlast its readers. Only one worker gets to run it."""
    now = timezone.now()
    waiting = Job.objects.filter(key=key, state=State.WAITING, expires__gt=now)
    if not waiting.update(state=State.RUNNING, starts=F("starts") + 1, heard=now):
        return
    job = Job.objects.get(key=key)
    attempt = _Attempt(job)
    try:
        call = Call(*pickle.loads(job.call))
    except Exception:  # damaged bytes can raise anything, and whoever still waits will ask again
        attempt.row.delete()
        return
    given_up = JobOutcome(error=BusyError(503, _FAILURE_SECONDS, "crashes"))
    outcome = given_up if job.starts > MOST_CRASHES else attempt.outcome(call)
    if outcome is None:
        _put_back(attempt)
    elif call.deliver:
        call.deliver(outcome, job.client, *call.arguments)
        attempt.row.delete()
    else:
        has_failed = isinstance(outcome.error, BusyError | RuntimeError)
        expires = in_seconds(_FAILURE_SECONDS if has_failed else _OUTCOME_SECONDS)
        attempt.row.update(state=State.ENDED, call=b"", outcome=pickle.dumps(outcome), expires=expires)


def _put_back(attempt: _Attempt) -> None:
    """A job that was stopped is no longer wanted, or has proved to be a long one."""
    attempt.row.filter(expires__lte=timezone.now()).delete()
    attempt.job.queue = Queue.LONG if attempt.is_too_long else attempt.job.queue
    if attempt.row.update(state=State.WAITING, queue=attempt.job.queue, starts=F("starts") - 1, progress=0):
        enqueue(attempt.job)
