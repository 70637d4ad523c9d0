"""Whatever is typed into a calculator or put in its link gets an answer or a refusal, never a failure."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calculators.core.calculator import CALCULATORS

ODD_TEXT = st.sampled_from(
    [
        *("", " ", "0", "1", "2", "7", "-1", "0.5", "0,000001", "1e12", "1e13", "1e308", "nan", "inf", "٣", "²", "\0"),
        *("5%", "200%", "0%", "3bb", "1/3", "1/0", "1,2,3", "0/0/5", "9" * 5000, "[" * 2000, "{}", "null", '"a"', "on"),
        *("<b>", "AA", "9:0,1", "chips", "1\n2\n3", "1 " * 40),
        *(
            "61",
            "1_1A_1A",
            "0_1A_2R.._3C_0A_1A",
            "99999",
            "2_0A:A:AA",
            "3_2A:A=zz",
            "A",
            '[{"0":"zz"}]',
            '{"seats":9,"player":8}',
        ),
    ]
)
many = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
pytestmark = pytest.mark.usefixtures("short_solves")


@pytest.mark.slow
@pytest.mark.parametrize("slug", CALCULATORS)
def test_any_text_in_any_field(visit, client, slug):
    page = visit(f"/{slug}/")
    fields = page.fields()
    buttons = [{button["name"]: button["value"]} for button in page.soup.select("#inputs button[name]")]

    @many
    @given(
        st.dictionaries(st.sampled_from(list(fields)), ODD_TEXT, min_size=1, max_size=3),
        st.just({}) | st.sampled_from(buttons or [{}]),
    )
    def post(typed, pressed):
        assert client.post(f"/{slug}/", fields | typed | pressed, follow=True).status_code in (200, 422)

    post()


@pytest.mark.slow
@pytest.mark.parametrize("slug", CALCULATORS)
@many
@given(data=st.data())
def test_any_value_in_any_link(client, db, slug, data):
    example = CALCULATORS[slug].example
    query = {
        name: ",".join(map(str, value)) if isinstance(value, tuple) else value
        for name, value in example.model_dump(exclude_defaults=True).items()
    }
    names = st.sampled_from([*type(example).model_fields, *CALCULATORS[slug].display.model_fields])
    query |= data.draw(st.dictionaries(names, ODD_TEXT, min_size=1, max_size=2))
    assert client.get(f"/{slug}/", query).status_code in (200, 422)


FULL = {
    "icm": "stacks=4,3,2&payouts=30,20&prize_pool=900&bounties=1,2,3&me=1",
    "deal": f"stacks={','.join(['5'] * 31)}&payouts=500,300",
    "push-fold": "stacks=900,700,500&small_blind=50&big_blind=100&payouts=65,35&first_row=1"
    '&locks={"player":2,"all_in":[0],"range":"QQ"}&review={"seats":3,"player":2,"all_in":[0],"played":"fold"}',
}


@pytest.mark.slow
@pytest.mark.parametrize("slug", CALCULATORS)
def test_any_button_with_any_argument_on_a_form_with_parts_missing(visit, client, slug):
    fields = visit(f"/{slug}/?{FULL.get(slug, '')}").fields()
    names = st.sampled_from(list(fields))
    hidden = st.sampled_from(
        [name for name in fields if re.search("FORMS|DELETE|display|decision|review|kept", name)] or list(fields)
    )
    actions = st.sampled_from([*CALCULATORS[slug].form.buttons, "language", "carry", "save", "download"])
    buttons = st.builds("{}:{}".format, actions, ODD_TEXT)

    @settings(max_examples=40)
    @given(
        st.sets(names, max_size=2),
        st.dictionaries(hidden | names, ODD_TEXT, max_size=2),
        st.dictionaries(st.sampled_from(["do", "show", "go"]), buttons, min_size=1),
    )
    def post(missing, changed, pressed):
        data = {name: text for name, text in fields.items() if name not in missing} | changed | pressed
        assert client.post(f"/{slug}/", data, headers={"HX-Request": "true"}).status_code in (200, 422)

    post()


@pytest.mark.parametrize("slug", CALCULATORS)
def test_any_button_with_no_form_at_all(client, db, slug):
    for button in CALCULATORS[slug].form.buttons:
        assert client.post(f"/{slug}/", {"do": button}).status_code == 422
