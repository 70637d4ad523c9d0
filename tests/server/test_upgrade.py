"""What releases 1.0.0 (commit 7225539) and 2.0.0 (commit 98b37ef) left behind opens whole.

Release 2.0.0 wrote both files in `release-2.0.0/`. One review in them has a player with a null character in his name.
Another, with half of a surrogate pair, is only in the data folder, since that release could not back it up.

Release 1.0.0 wrote both files in `release-1.0.0/`, after a browser had saved these scenarios and the admin had added
the preset "Home game", deleted "6-max Sit & Go" and made a group. Of its static files, each folder keeps only the
manifest.
"""

import gzip
import json
import re
import tarfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from scripts.serving import serving
from tests.server.visitor import Visitor, manage

RELEASE = Path(__file__).with_name("release-1.0.0")
BACKUP = RELEASE / "backup.jsonl.gz"
COOKIE = "scenarios=eIX9qRrEvEf9eh3pUAD1a4_VPNrlbUHg"
# The figures are those that 1.0.0 showed.
SCENARIOS = {
    "A raise on the flop": ("/s/cmcxcugn5ngpt3/", "33.3%", "+34.00", "+51.96"),
    "Nine-handed chart": ("/s/yaskgbd6y4f7c7/", "UTG+1 shoves", "20.4%"),
    "Three-way deal": ("/s/zdt5p7djv7v4rp/", "$238", "$392", "$253", "$882"),
    "Burbuja de Íñigo ♠": ("/s/j5nyt7bee29mpj/", "Cruz", "263.39", "137.58", "404.74"),
    "Knockout with a lock": ("/s/377psw9ar4jv3f/", "Dee", "156.18", "52.3%", "424.13"),
    "Bubble call": ("/s/cgqwugky6sum6r/", "2.3%", "−3.57%", "71.9%"),
    "Would you call?": ("/s/5vbe439zk8vaa4/?answer=fold", "A9o", "−3.57%"),
}
PRIVATE_LINK = "/s/cmcxcugn5ngpt3/private/2w3mp2m3va4mcyvc9mna3n8t3c/"


def unpacked(data_dir, release=RELEASE):
    with tarfile.open(release / "data.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 brought it
        archive.extractall(data_dir)


def restored(data_dir, release=RELEASE):
    run = manage(data_dir, "restore", release / "backup.jsonl.gz")
    assert run.returncode == 0, run.stderr


def rows(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def text(reply):
    assert reply.status == 200
    return " ".join(BeautifulSoup(reply.text, "lxml").body.get_text(" ").split())


@pytest.mark.parametrize("fill", [unpacked, pytest.param(restored, marks=pytest.mark.slow)])
def test_the_first_releases_scenarios_presets_account_and_cookie_still_work(tmp_path, fill):
    fill(tmp_path)
    with serving(tmp_path, POKERCALC_WORKERS="1") as site:
        assert manage(tmp_path, "backup", again := tmp_path / "again.jsonl.gz").returncode == 0
        assert [row for row in rows(BACKUP) if row not in rows(again)] == []

        reader = Visitor(site)
        assert "−3.57%" not in text(reader.open("/s/5vbe439zk8vaa4/"))  # it still asks first
        for title, (link, *figures) in SCENARIOS.items():
            page = text(reader.open_solved(link))
            assert [each for each in (f"Note on {title} Segunda línea", *figures) if each not in page] == []
        assert "A raise on the flop" in text(reader.open(PRIVATE_LINK))
        presets = text(reader.open("/icm/"))
        assert [name in presets for name in ("Home game", "9-max Sit", "6-max Sit")] == [True, True, False]

        owner = Visitor(site)
        owner.opener.addheaders.append(("Cookie", COOKIE))
        listed = text(owner.open("/scenarios/"))
        assert [title for title in (*SCENARIOS, "Of another browser") if title in listed] == list(SCENARIOS)

        admin = Visitor(site)
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', admin.open("/admin/login/").text)[1]
        form = {"csrfmiddlewaretoken": token, "username": "boss", "password": "a long password"}
        assert "Of another browser" in text(admin.open("/admin/login/?next=/admin/scenarios/scenario/", form))
        assert admin.open("/admin/reviews/review/").status == 200


SECOND = RELEASE.with_name("release-2.0.0")
SECOND_COOKIE = "IJ9oYjT0mV2e2A0taXaV1OvWjiZ4Kh7m"
# The figures are those that 2.0.0 showed.
OPEN_TO_ALL = {
    "/s/zv98trptays8bt/": ("Ciega grande ♠", "Defend"),
    "/review/shared/fccharnxh7yb8txtfu95/": ("$2.20", "4 of 4 decisions graded", "Never fold these"),
    "/homework/fde398u54n3era/": ("Week one", "Your name"),
    "/homework/fde398u54n3era/private/4rut3tdbbghmyx2jvmft9maft9/": ("Eva 1 / 1",),
}
OPEN_TO_THE_OWNER = {
    "/review/3ex7m68wzr4nrxwnf7e6/?hand=2": ("$2.20", "Blunder: Call is best", "Ben"),
    "/review/62tubhnnc5zefw5mqjfa/?hand=1": ("Bob\N{REPLACEMENT CHARACTER}",),
    "/review/": ("4 / 4",),
    "/progress/": ("Too tight",),
    "/drills/s9anewfddj3uve/?hand=1": ("Heads-up", "Your play"),
    "/scenarios/": ("Ciega grande ♠", "Week one"),
}
WITH_A_SURROGATE = "/review/zkkdfyx89grv2pbczjs5/?hand=1"


# These changed their format. The pages above show what they hold, as does tests/site/upgrades/test_release_2.py.
REWRITTEN = {"version", "wanted", "graded", "grids", "data"}


def values_in(backup):
    """Every value in every row, however deep, with the path to it."""

    def walk(path, value):
        if not isinstance(value, dict | list):
            yield (*path, value)
            return
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk((*path, key), part)

    found = set()
    for row in rows(backup):
        for name in row["fields"].keys() - REWRITTEN:
            found.update(walk((row["model"], row["pk"], name), row["fields"][name]))
    return found


def assert_holds_the_second_releases_data(site):
    with_cookie, by_link = Visitor(site), Visitor(site)
    with_cookie.opener.addheaders.append(("Cookie", f"scenarios={SECOND_COOKIE}"))
    by_link.submit(f"/scenarios/private/{SECOND_COOKIE}/")
    for visitor, pages in (
        (Visitor(site), OPEN_TO_ALL),
        (with_cookie, OPEN_TO_THE_OWNER),
        (by_link, OPEN_TO_THE_OWNER),
    ):
        for path, parts in pages.items():
            page = text(visitor.open_solved(path))
            assert [part for part in parts if part not in page] == [], path
    return with_cookie


@pytest.mark.parametrize("fill", [pytest.param(unpacked, marks=pytest.mark.slow), restored])
def test_the_second_releases_reviews_drills_homework_cookie_and_link_still_work(tmp_path, fill):
    fill(tmp_path, SECOND)
    with serving(tmp_path, POKERCALC_WORKERS="1") as site:
        owner = assert_holds_the_second_releases_data(site)
        assert owner.open(WITH_A_SURROGATE).status == (200 if fill is unpacked else 404)
        assert manage(tmp_path, "backup", again := tmp_path / "again.jsonl.gz").returncode == 0
    assert values_in(SECOND / "backup.jsonl.gz") - values_in(again) == {
        ("reviews.reviewedhand", 5, "hand", "names", 1, "Bob\0"),  # which PostgreSQL could not hold
        # This default was stored where nothing was typed, and is now left empty.
        ("reviews.review", 1, "settings", "bounty_cash_share", 0.5),
        ("reviews.review", 2, "settings", "bounty_cash_share", 0.5),
    }


@pytest.mark.slow
def test_the_second_releases_folder_is_backed_up_before_it_is_migrated_and_restores_to_postgresql(tmp_path, postgres):
    unpacked(tmp_path / "old", SECOND)
    backup = manage(tmp_path / "old", "backup", file := tmp_path / "old.jsonl.gz")
    assert backup.returncode == 0, backup.stderr
    restore = manage(tmp_path, "restore", file, DATABASE_URL=postgres.url)
    assert restore.returncode == 0, restore.stderr
    with serving(tmp_path, POKERCALC_WORKERS="1", DATABASE_URL=postgres.url) as site:
        assert "Bob?" in text(assert_holds_the_second_releases_data(site).open(WITH_A_SURROGATE))
