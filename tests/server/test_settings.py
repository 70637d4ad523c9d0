import pytest

from tests.server.visitor import manage

PRODUCTION = {"POKERCALC_ALLOWED_HOSTS": "example.org", "POKERCALC_HTTPS": "1", "POKERCALC_TRUSTED_PROXIES": "1"}


def test_the_documented_production_set_up_passes_djangos_checks(tmp_path):
    assert manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **PRODUCTION).returncode == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [("POKERCALC_DEBUG", "maybe"), ("POKERCALC_WORKERS", "0"), ("DATABASE_URL", "mysql://x"), ("POKERCALC_HTTPS", "1")],
)
def test_a_bad_setting_stops_the_site_and_is_named(tmp_path, name, value):
    run = manage(tmp_path, "check", **{name: value})
    assert (run.returncode, name in run.stderr) == (1, True)
