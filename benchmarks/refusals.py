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
    "icm": [
        "rows-0-stack",
        "players-paste",
        "players-list",
        "prizes-payouts",
        "other-other_stacks",
        "history-history",
        "bounties-envelopes",
    ],
    "deal": ["rows-0-name", "rows-0-fixed", "prizes-payouts"],
    "push-fold": ["locks-0-range", "review-played", "display-decision", "blinds-big_blind"],
    "charts": ["table-stack"],
    "bets": ["bet-bet"],
    "equity": ["cards-range1", "cards-board"],
}
# Without its count, a formset reads none of its rows.
_ONE_ROW_EACH = "rows-TOTAL_FORMS=1&rows-INITIAL_FORMS=1&locks-TOTAL_FORMS=1&locks-INITIAL_FORMS=1"


def _requests() -> Iterator[tuple[str, bytes]]:
    for slug, fields in _FIELDS.items():
        for field in fields:
            # Marks stay unescaped, or the limit on escapes would refuse these before any reader saw them.
            yield from ((f"/{slug}/#{field}", f"{_ONE_ROW_EACH}&{field}={text}".encode()) for text in _TEXTS)
    yield from (("/icm/", b"history-history=" + b"%5B" * escapes) for escapes in (399_000, 2_000_000))
    values: list[object] = [
        [1] * 190_000,
        [1] * 1_500_000,
        ["x"] * 900_000,
        [[]] * 1_000_000,
        {str(key): 1 for key in range(300_000)},
    ]
    for route in ("icm", "deal", "pushfold", "bet"):
        bodies = [json.dumps({"stacks": value}) for value in values] + [json.dumps(values[-1]), "[" * 5_000_000]
        yield from ((f"/api/v1/{route}", body.encode()) for body in bodies)
    for route in ("hands", "payouts"):
        yield from (
            (f"/api/v1/import/{route}", (text * 3).encode()) for text in [*_TEXTS, "PokerStars Hand #1:\n" * 80_000]
        )


def measure() -> Iterator[Figure]:
    times, accepted = [], 0
    with (
        tempfile.TemporaryDirectory() as data_dir,
        serving(Path(data_dir), POKERCALC_WORKERS="1", POKERCALC_WORK_SECONDS="600") as site,
    ):
        fetch(f"{site.url}/push-fold/")  # starting up is no part of a refusal
        for path, body in _requests():
            started = time.perf_counter()
            try:
                urllib.request.urlopen(site.url + path, body, timeout=60).close()
                accepted += 1
            except urllib.error.HTTPError as refusal:
                refusal.read()
                accepted += refusal.code >= 500
            times.append((1000 * (time.perf_counter() - started), path, body[:16].decode()))
        slowest, path, start = max(times)
        yield Figure(f"Not refused with a 4xx, of {len(times)} requests", accepted, "", 0)
        yield Figure("Slowest refusal", slowest, "ms", 1000, f"`{path}`, `{start!r}`")
        yield Figure("Peak memory of the worker and its solver process", worker_megabytes(site), "MB", 300)
