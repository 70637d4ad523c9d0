import os
import subprocess

import psycopg
import pytest

from pokercalc import environment
from scripts.serving import COMMAND, free_port, serving
from tests.server.visitor import Visitor, manage

PRODUCTION = {"POKERCALC_ALLOWED_HOSTS": "example.org", "POKERCALC_HTTPS": "1", "POKERCALC_TRUSTED_PROXIES": "1"}


def test_the_documented_production_set_up_passes_djangos_checks(tmp_path):
    assert manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **PRODUCTION).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("POKERCALC_DEBUG", "ture"),
        ("POKERCALC_WORKERS", "0"),
        ("POKERCALC_WORKERS", "two"),
        ("POKERCALC_HTTPS", "1"),
        ("POKERCALC_DATA_DIR", f"{__file__}/data"),
        ("DATABASE_URL", "mysql://127.0.0.1/x"),
        ("DATABASE_URL", "postgres://me:hunter2/@127.0.0.1/x"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port/0"),
        ("REDIS_URL", "redis://127.0.0.1/0?colour=red"),
    ],
)
def test_a_bad_setting_stops_a_command_and_is_named(tmp_path, name, value):
    assert_names(name, manage(tmp_path, "check", **{name: value}))


def assert_names(cause, run):
    assert (run.returncode, cause in run.stderr) == (1, True), run.stderr
    assert "Traceback" not in run.stderr
    assert "hunter2" not in run.stderr


def start(data_dir, **settings):
    variables = os.environ | {"POKERCALC_DATA_DIR": str(data_dir)} | settings
    command = [COMMAND, "--port", str(free_port())]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)


@pytest.mark.slow
def test_a_database_that_cannot_be_used_is_named_with_its_own_reason(tmp_path, postgres):
    for url, reason in [(f"{postgres.url}x", "does not exist"), (f"{postgres.url}?colour=red", "colour")]:
        for run in start(tmp_path, DATABASE_URL=url), manage(tmp_path, "migrate", DATABASE_URL=url):
            assert_names("DATABASE_URL", run)
            assert reason in run.stderr.partition("DATABASE_URL")[2]


@pytest.mark.slow
def test_requests_share_their_connections_to_postgresql(tmp_path, postgres):
    with serving(tmp_path, DATABASE_URL=postgres.url, POKERCALC_WORKERS="1") as site:
        visitor = Visitor(site)
        link = visitor.save("Kept")
        with psycopg.connect(postgres.url, autocommit=True) as database:
            assert {visitor.open(link).status for _ in range(30)} == {200}
            assert database.execute("SELECT sum(sessions) FROM pg_stat_database").fetchone()[0] < 20


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://a%40b:p%2F+s@db:6432/x+y", {"USER": "a@b", "PASSWORD": "p/+s", "PORT": 6432, "NAME": "x+y"}),
        ("postgres://%2Frun%2FPostgres/site", {"HOST": "/run/Postgres", "NAME": "site"}),
        ("postgres://db/site?sslmode=require", {"OPTIONS": {"sslmode": "require"}}),
        ("postgres://db/site?currentSchema=poker", {"OPTIONS": {"options": "-c search_path=poker"}}),
        ("postgres://?service=site", {"NAME": "", "OPTIONS": {"service": "site"}}),
    ],
)
def test_every_spelling_of_a_database_url_is_read(monkeypatch, url, expected):
    monkeypatch.setenv("DATABASE_URL", url)
    assert environment.postgres("DATABASE_URL").items() >= expected.items()


@pytest.mark.slow
def test_a_secret_is_read_as_it_is(tmp_path):
    assert "'$HOME'" in manage(tmp_path, "diffsettings", POKERCALC_SECRET_KEY="$HOME").stdout
