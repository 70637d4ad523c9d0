import pickle
from collections import deque
from functools import partial

import pytest

from calculators.jobs import asking, running
from calculators.jobs.calls import Call
from pokercalc.engine.preflop import solver
from tests.site.pages import Page


class Worker:
    """Stands in for the queues and their workers: it runs each job, in order, before its asker goes on."""

    def __init__(self):
        self.keys = deque()
        self.is_paused = False

    def queue(self, key, priority):
        self.keys.append(key)
        if not self.is_paused:
            self.work()

    def work(self, jobs=float("inf")):
        was_paused, self.is_paused = self.is_paused, True  # a job may queue others
        try:
            while self.keys and (jobs := jobs - 1) >= 0:
                running.run(self.keys.popleft())
        finally:
            self.is_paused = was_paused


_run = Call.run
_outcomes = {}  # pickled, by the key of the call


def _run_once(call, progress, monkeypatch):
    """Many tests ask for the same solve. Its outcome depends on its key alone, as the site itself takes for granted."""
    if monkeypatch._setattr:  # the test has patched something, which may change the solve or count it
        return _run(call, progress)
    if call.key not in _outcomes:
        _outcomes[call.key] = pickle.dumps(_run(call, progress))
    return pickle.loads(_outcomes[call.key])


@pytest.fixture(autouse=True)
def worker(db, monkeypatch):
    stand_in = Worker()
    with pytest.MonkeyPatch.context() as patch:  # its own, since a test may undo those that it has made
        patch.setattr(asking, "task", lambda _queue: stand_in.queue)
        # On a site a solve gives way to every other process. Here that would stall the tests on a busy machine.
        patch.setattr(running, "_NICENESS", dict.fromkeys(running._NICENESS, 0))
        patch.setattr(Call, "run", lambda call, progress: _run_once(call, progress, monkeypatch))
        yield stand_in


@pytest.fixture
def visit(client, db):
    return partial(Page.open, client)


@pytest.fixture
def api(client, db):
    return lambda route, **body: client.post(f"/api/v1/{route}", body, content_type="application/json")


@pytest.fixture
def short_solves(monkeypatch):
    """For a test that solves tables with raises, and none for its figures."""
    solve = solver.solve_tree
    monkeypatch.setattr(
        solver, "solve_tree", lambda tree, precision, *rest: solve(tree, precision._replace(max_iterations=1), *rest)
    )
