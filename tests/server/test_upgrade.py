"""What release 1.0.0 (commit 7225539) left behind opens whole.

That release wrote both files in `release-1.0.0/`, after a browser had saved these scenarios and the admin had added the
preset "Home game", deleted "6-max Sit & Go" and made a group. Of its static files, the folder keeps only the manifest.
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


def unpacked(data_dir):
    with tarfile.open(RELEASE / "data.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 brought it
        archive.extractall(data_dir)


def restored(data_dir):
    run = manage(data_dir, "restore", BACKUP)
    assert run.returncode == 0, run.stderr


def rows(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def text(reply):
    assert reply.status == 200
    return " ".join(BeautifulSoup(reply.text, "lxml").body.get_text(" ").split())


@pytest.mark.parametrize("fill", [unpacked, restored])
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
