"""Plays and grades the simulated play: `python -m scripts.simulated_play`. Run it when a solver changes."""

import argparse
import os
import pickle
import tempfile
import time
from pathlib import Path

import django
from django.core.management import call_command

_CLIENT = "script"


def _grade_what_waits() -> None:
    """Does a worker's jobs in this process, so the grades are those that an upload would get."""
    from calculators.jobs.calls import Call
    from calculators.jobs.models import Job
    from calculators.reviews.work import queue_next_hands
    from pokercalc.engine.preflop import no_progress

    queue_next_hands(_CLIENT)
    while job := Job.objects.first():
        call = Call(*pickle.loads(job.call))
        assert call.deliver
        call.deliver(call.run(no_progress), _CLIENT, *call.arguments)  # which queues the next hands
        job.delete()


def _make(tournaments: int | None) -> None:
    from calculators.reviews.inputs import Settings
    from calculators.reviews.intake import store
    from calculators.reviews.models import SIMULATED_OWNER
    from calculators.simulated import shipped

    from .season import TOURNAMENTS, season

    reviews = []
    for tournament in season(tournaments or TOURNAMENTS):
        reviews.append(store(tournament, Settings(), SIMULATED_OWNER, _CLIENT))
        _grade_what_waits()
        print(f"{reviews[-1]}: {len(tournament.hands)} hands, {time.process_time():.0f} CPU seconds so far", flush=True)
    size = Path(str(shipped.FILE)).write_bytes(shipped.pack(reviews))
    print(f"{shipped.FILE.name}: {size} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.simulated_play", description=__doc__)
    parser.add_argument("--tournaments", type=int, help="play only this many, as a trial")
    tournaments = parser.parse_args().tournaments
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(POKERCALC_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="", OPENBLAS_NUM_THREADS="1")
        os.environ["DJANGO_SETTINGS_MODULE"] = "pokercalc.settings"
        os.environ.setdefault("NUMBA_CACHE_DIR", "")  # beside the source, so that the solver is not compiled again
        django.setup()
        call_command("migrate", verbosity=0)
        _make(tournaments)


if __name__ == "__main__":
    main()
