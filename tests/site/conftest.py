from functools import partial

import pytest

from tests.site.pages import Page


@pytest.fixture
def visit(client, db):
    return partial(Page.open, client)


@pytest.fixture
def api(client, db):
    return lambda route, **body: client.post(f"/api/v1/{route}", body, content_type="application/json")
