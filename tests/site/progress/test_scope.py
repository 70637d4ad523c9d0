from datetime import date

from calculators.reviews.models import CoachedPlayer
from tests.tournaments import gg_summary


def test_another_owners_student_is_not_found(visit, db):
    assert visit("/progress/").soup.h1.text == "Progress"
    student = CoachedPlayer.objects.create(owner="someone", name="Ana")
    assert visit(f"/progress/?player={student.code}").response.status_code == 404


def test_a_month_or_a_year_is_one_press_away(visit, monkeypatch):
    days = ("2025/12/31", "2026/01/31", "2026/02/01", "2026/02/28", "2026/03/01")
    visit("/review/").submit("#upload", history="".join(gg_summary(at, day=day) for at, day in enumerate(days, 1)))
    monkeypatch.setattr("django.utils.timezone.localdate", lambda: date(2026, 3, 15))
    links = visit("/progress/?until=2020-01-01&room=GGPoker").soup.select("#periods a")
    assert all("room=GGPoker" in link["href"] for link in links)
    counts = [visit(link["href"]).text("#all-tournaments") for link in links]
    assert counts == [f"All tournaments ({count})" for count in (1, 2, 4, 5)]
