"""How long the site takes to refuse input that is huge, deeply nested or senseless, on every form and route."""

import json
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, worker_megabytes
from benchmarks.pages import fetch
from scripts.serving import serving

_SIZE = 1_400_000  # just under the limit of a list's box, past which nothing is read at all
_TEXTS = [(piece * _SIZE)[:_SIZE] for piece in ("9", "1 ", "1\n", "a\n", "[", "<a>", "a,1,", "1: 1\n", "-1\t")]
_FIELDS = {
    "/": ["anything"],
    "/icm/": [
        "rows-0-stack",
        "players-paste",
        "players-list",
        "prizes-payouts",
        "other-other_stacks",
        "history-history",
        "bounties-envelopes",
    ],
    "/deal/": ["rows-0-name", "rows-0-fixed", "prizes-payouts"],
    "/preflop/": ["sizes-open", "future-future_hands", "future-next_big_blind", "locks-0-range"],
    "/push-fold/": ["locks-0-range", "review-played", "display-decision", "blinds-big_blind"],
    "/charts/": ["table-stack"],
    "/bets/": ["bet-bet", "cards-calling_range"],
    "/equity/": ["cards-range1", "cards-board"],
    "/review/": ["history"],
    "/drills/": ["stage", "positions"],
    "/push-fold/collect/": ["hand", "note", "title"],
}
# Without its count, a formset reads none of its rows.
_ONE_ROW_EACH = "rows-TOTAL_FORMS=1&rows-INITIAL_FORMS=1&locks-TOTAL_FORMS=1&locks-INITIAL_FORMS=1"
_TOKEN = "x" * 32  # without one, a form that stores something is refused unread
_REFUSALS = (400, 413, 422)


def _requests() -> Iterator[tuple[str, bytes]]:
    for path, fields in _FIELDS.items():
        for field in fields:
            # Marks stay unescaped, or the limit on escapes would refuse these before any reader saw them.
            yield from ((f"{path}#{field}", f"{_ONE_ROW_EACH}&{field}={text}".encode()) for text in _TEXTS)
    yield from (("/icm/", b"history-history=" + b"%5B" * escapes) for escapes in (399_000, 2_000_000))
    values: list[object] = [
        [1] * 190_000,
        [1] * 1_500_000,
        ["x"] * 900_000,
        [[]] * 1_000_000,
        {str(key): 1 for key in range(300_000)},
    ]
    lists = dict.fromkeys(("icm", "deal", "pushfold", "preflop", "bet"), "stacks") | {"equity": "ranges"}
    for route, key in lists.items():
        bodies = [json.dumps({key: value}) for value in values] + [json.dumps(values[-1]), "[" * 5_000_000]
        yield from ((f"/api/v1/{route}", body.encode()) for body in bodies)
    yield from (("/api/v1/review", json.dumps({"history": text}).encode()) for text in _TEXTS)
    for route in ("hands", "payouts"):
        yield from (
            (f"/api/v1/import/{route}", (text * 3).encode()) for text in [*_TEXTS, "PokerStars Hand #1:\n" * 80_000]
        )


def measure() -> Iterator[Figure]:
    times, accepted = [], set[str]()
    with (
        tempfile.TemporaryDirectory() as data_dir,
        serving(Path(data_dir), POKERCALC_WORKERS="1", POKERCALC_WORK_SECONDS="600") as site,
    ):
        fetch(f"{site.url}/push-fold/")  # starting up is no part of a refusal
        for path, body in _requests():
            started = time.perf_counter()
            headers = {"Cookie": f"csrftoken={_TOKEN}", "X-CSRFToken": _TOKEN}
            try:
                urllib.request.urlopen(urllib.request.Request(site.url + path, body, headers), timeout=60).close()
                accepted.add(path)
            except urllib.error.HTTPError as refusal:
                refusal.read()
                accepted.update([path] * (refusal.code not in _REFUSALS))
            times.append((1000 * (time.perf_counter() - started), path, body[:16].decode()))
        slowest, path, start = max(times)
        yield Figure(
            f"Fields and routes that fail to refuse, in {len(times)} requests", len(accepted), "", 0, " ".join(accepted)
        )
        yield Figure("Slowest refusal", slowest, "ms", 1000, f"`{path}`, `{start!r}`")
        yield Figure("Peak memory of the worker and its solver process", worker_megabytes(site), "MB", 300)
