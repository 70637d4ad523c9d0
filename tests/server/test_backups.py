import gzip
import os
import resource
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from calculators.operations.backups import kept_models
from scripts.serving import COMMAND, serving
from tests.server.test_upgrade import restored
from tests.server.visitor import Visitor, manage


def backed_up_while_busy(data_dir, file, **settings):
    """The scenarios that were saved before the backup began."""
    done = threading.Event()

    def keep_saving(site):
        while not done.is_set():
            Visitor(site).save("During")

    with serving(data_dir, **settings) as site, ThreadPoolExecutor() as pool:
        saved = {title: Visitor(site).save(title) for title in (f"{file.name} ñ {number}" for number in range(5))}
        savers = [pool.submit(keep_saving, site) for _ in range(2)]
        backup = manage(data_dir, "backup", file, **settings)
        done.set()
    assert backup.returncode == 0, backup.stderr
    assert [saver.result() for saver in savers] == [None, None]
    return saved


@pytest.mark.slow
def test_a_busy_site_moves_from_sqlite_to_postgresql_and_back(tmp_path, postgres):
    old, new, again = (tmp_path / name for name in ("old", "new", "again"))
    admin = ("createsuperuser", "--noinput", "--username", "boss", "--email", "")
    assert manage(old, *admin).returncode == 0
    with closing(sqlite3.connect(old / "pokercalc.sqlite3")) as database, database:
        database.execute("DELETE FROM presets_preset WHERE name_en = '6-max Sit & Go'")

    saved = backed_up_while_busy(old, first := tmp_path / "first.jsonl.gz")
    assert manage(new, "restore", first, DATABASE_URL=postgres.url).returncode == 0
    assert "already holds" in manage(new, "restore", first, DATABASE_URL=postgres.url).stderr
    saved |= backed_up_while_busy(new, second := tmp_path / "second.jsonl.gz", DATABASE_URL=postgres.url)

    (cut := tmp_path / "cut.jsonl.gz").write_bytes(second.read_bytes()[:-20])
    assert "is damaged" in manage(again, "restore", cut).stderr
    assert manage(again, "restore", second).returncode == 0
    assert "already taken" in manage(again, *admin).stderr
    with serving(again) as site:
        pages = {title: Visitor(site).open(path).text for title, path in saved.items()}
    assert len(pages) == 10
    for title, page in pages.items():
        assert f"<h1>{title}</h1>" in page
        assert ("9-max Sit" in page, "6-max Sit" in page) == (True, False)


def assert_holds_the_first_releases_data(file):
    text = gzip.decompress(file.read_bytes()).decode("utf-8")
    assert all(kept in text for kept in ("Burbuja de Íñigo ♠", '"boss"', "change_preset", "9-max Sit & Go"))


@pytest.mark.slow
def test_a_backup_of_the_first_release_restores_and_is_written_again_in_utf_8_in_any_locale(tmp_path):
    restored(data := tmp_path / "data")
    file = tmp_path / "new.jsonl.gz"
    run = manage(data, "backup", file, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert run.returncode == 0, run.stderr
    assert_holds_the_first_releases_data(file)


@pytest.mark.slow
def test_a_backup_needs_no_room_in_the_data_folder(tmp_path):
    """No file may grow past 16 kB. That is enough for this backup, but half of what SQLite's readers share."""
    restored(data := tmp_path / "data")
    file = tmp_path / "new.jsonl.gz"
    run = subprocess.run(
        [COMMAND, "manage", "backup", file],
        env=os.environ | {"POKERCALC_DATA_DIR": str(data)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**14, 2**14)),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert_holds_the_first_releases_data(file)


def test_a_backup_keeps_what_is_stored_and_nothing_transient():
    apps = {model._meta.app_label for model in kept_models()}
    assert apps >= {"admin", "auth", "owners", "presets", "scenarios"}
    assert not apps & {"axes", "sessions", "jobs"}
