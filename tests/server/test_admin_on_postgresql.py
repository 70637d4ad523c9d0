import re

import pytest

from scripts.serving import serving
from tests.server.visitor import Visitor, manage

pytestmark = pytest.mark.slow


def test_values_that_postgresql_cannot_hold_are_refused_with_the_cause(tmp_path, postgres):
    settings = {"DATABASE_URL": postgres.url, "POKERCALC_WORKERS": "1", "DJANGO_SUPERUSER_PASSWORD": "a long password"}
    assert manage(tmp_path, "createsuperuser", "--noinput", "--username=boss", "--email=", **settings).returncode == 0
    with serving(tmp_path, **settings) as site:
        visitor = Visitor(site)
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', visitor.open("/admin/login/").text)[1]
        form = {"csrfmiddlewaretoken": token, "password": "a long password", "next": "/admin/"}
        replies = [visitor.open("/admin/login/", form | {"username": "x" * 300})]
        assert "Log out" in visitor.open("/admin/login/", form | {"username": "boss"}).text
        replies += map(visitor.open, ["/admin/scenarios/scenario/?slug=%00", "/admin/presets/preset/?name_en=a%00"])
    assert [(reply.status, "can’t be stored" in reply.text) for reply in replies] == [(400, True)] * 3
