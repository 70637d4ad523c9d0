import pytest

from calculators.solves.allowances import client_address, computing_time

pytestmark = pytest.mark.urls("tests.site.solves.routes")


@pytest.fixture(autouse=True)
def _one_minute(monkeypatch):
    monkeypatch.setattr("calculators.solves.allowances.time.time", lambda: 4_000_000_010.0)


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [("192.0.2.1:4711", "192.0.2.1"), ("[2001:db8::1]:4711", "2001:db8::"), ("[2001:db8::1]", "2001:db8::")],
)
def test_a_proxy_may_give_a_port(rf, settings, forwarded, address):
    settings.TRUSTED_PROXIES = 1
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address


def test_a_views_own_cpu_time_is_charged_and_in_the_end_refused(client, settings):
    settings.WORK_SECONDS = 0.25
    assert [client.get("/costly/").status_code for _ in range(3)] == [200, 200, 429]
    assert computing_time().used("127.0.0.1") >= 300
    assert client.get("/costly/", REMOTE_ADDR="192.0.2.1").status_code == 200


def test_past_its_time_an_address_keeps_quick_pages_but_not_large_fields(visit, api):
    computing_time().charge("127.0.0.1", 10**6)
    assert visit("/icm/").status == 200
    assert api("icm", stacks=[1000, 2000], payouts=[1]).status_code == 200
    refused = api("icm", stacks=list(range(1000, 3000)), payouts=[1])
    assert (refused.status_code, refused["Retry-After"]) == (429, "10")
