import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from scripts.serving import serving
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
    assert manage(again, "restore", cut).returncode != 0
    assert manage(again, "restore", second).returncode == 0
    assert "already taken" in manage(again, *admin).stderr
    with serving(again) as site:
        pages = {title: Visitor(site).open(path).text for title, path in saved.items()}
    assert len(pages) == 10
    for title, page in pages.items():
        assert f"<h1>{title}</h1>" in page
        assert ("9-max Sit" in page, "6-max Sit" in page) == (True, False)
