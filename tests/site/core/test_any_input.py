"""Whatever is typed into a calculator or put in its link gets an answer or a refusal, never a failure."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calculators.core.calculator import CALCULATORS

ODD_TEXT = st.sampled_from(
    [
        *("", " ", "0", "1", "2", "7", "-1", "0.5", "0,000001", "1e12", "1e13", "1e308", "nan", "inf", "٣", "²", "\0"),
        *("5%", "200%", "0%", "3bb", "1/3", "1/0", "1,2,3", "0/0/5", "9" * 5000, "[" * 2000, "{}", "null", '"a"', "on"),
        *("<b>", "AA", "9:0,1", "chips", "1\n2\n3", "1 " * 40),
    ]
)
many = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("slug", CALCULATORS)
@many
@given(data=st.data())
def test_any_text_in_any_field(visit, client, slug, data):
    page = visit(f"/{slug}/")
    typed = page.fields()
    typed |= data.draw(st.dictionaries(st.sampled_from(list(typed)), ODD_TEXT, min_size=1, max_size=3))
    if button := data.draw(st.none() | st.sampled_from(page.soup.select("#inputs button[name]") or [None])):
        typed[button["name"]] = button["value"]
    assert client.post(f"/{slug}/", typed, follow=True).status_code in (200, 422)


@pytest.mark.parametrize("slug", CALCULATORS)
@many
@given(data=st.data())
def test_any_value_in_any_link(client, db, slug, data):
    example = CALCULATORS[slug].example
    query = {
        name: ",".join(map(str, value)) if isinstance(value, tuple) else value
        for name, value in example.model_dump(exclude_defaults=True).items()
    }
    names = st.sampled_from(list(type(example).model_fields))
    query |= data.draw(st.dictionaries(names, ODD_TEXT, min_size=1, max_size=2))
    assert client.get(f"/{slug}/", query).status_code in (200, 422)
