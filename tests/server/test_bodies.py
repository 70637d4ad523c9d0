import http.client
import json
from contextlib import closing

import pytest

from scripts.serving import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def post_in_chunks(tmp_path_factory):
    def post(route, chunks):
        with closing(http.client.HTTPConnection(site.url.removeprefix("http://"), timeout=60)) as connection:
            connection.request("POST", f"/api/v1/{route}", iter(chunks))
            reply = connection.getresponse()
            return reply.status, json.load(reply)

    with serving(tmp_path_factory.mktemp("site"), POKERCALC_WORKERS="1") as site:
        yield post


def test_a_body_in_chunks_is_read_whole(post_in_chunks):
    assert post_in_chunks("bet", [b'{"pot": 10', b'0, "bet": 100}'])[1]["mdf"] == 0.5
    assert post_in_chunks("import/payouts", [b"50/3", b"0/20"])[1]["payouts"] == [50, 30, 20]


@pytest.mark.parametrize("megabytes", [6, 20])
def test_a_body_in_chunks_has_the_same_limit(post_in_chunks, megabytes):
    assert post_in_chunks("icm", [b" " * 2**20] * megabytes)[0] == 413
