from datetime import timedelta
from itertools import count

import pytest
from django.core.cache import cache
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from calculators.drills.models import Homework
from calculators.owners.models import Owner, digest_of
from calculators.reviews.models import ProgressShare
from calculators.scenarios.models import Scenario
from tests.site.pages import Page

_titles = count(1)


class Browser:
    def __init__(self, cookie=""):
        self.client = Client()
        if cookie:
            self.client.cookies["scenarios"] = cookie

    def open(self, path="/scenarios/"):
        return Page.open(self.client, path)

    def save(self):
        self.open("/icm/").save(title=(title := f"Table {next(_titles)}"))
        return title

    def titles(self):
        return {link.text for link in self.open().soup.select(".scenario h2 a")}

    def link(self):
        return self.open().text("#private-link")

    def follow(self, link):
        self.open(link).submit("#bring")
        return self


def test_joining_a_third_browser_leaves_every_device_and_link_with_everything():
    first, third = Browser(), Browser()
    titles = {first.save(), third.save()}
    links = [first.link(), third.link()]
    second = Browser().follow(links[0]).follow(links[1])
    assert first.titles() == second.titles() == third.titles() == titles
    assert [Browser().follow(link).titles() for link in links] == [titles, titles]


def test_a_private_link_is_not_the_cookie():
    owner = Browser()
    owner.save()
    assert Browser(cookie=owner.link().split("/")[-2]).titles() == set()
    assert Browser().open(f"/scenarios/private/{owner.client.cookies['scenarios'].value}/").status == 404


def test_revoking_shuts_out_the_link_and_whoever_came_by_it():
    owner = Browser()
    title = owner.save()
    intruder = Browser().follow(link := owner.link())
    owner.open().submit("#revoke")
    assert (owner.titles(), intruder.titles(), Browser().open(link).status) == ({title}, set(), 404)
    assert Browser().follow(owner.link()).titles() == {title}


def store_one_of_each(browser):
    """The links that only their owner should have, and those that are handed out."""
    browser.save()
    scenario = Scenario.objects.latest("pk")
    homework = Homework.objects.create(owner=scenario.owner)
    browser.open("/progress/").submit("#share-progress", name="Eva")
    private = [scenario.private_url, homework.private_url, ProgressShare.objects.latest("pk").get_absolute_url()]
    return private, [scenario.get_absolute_url(), homework.get_absolute_url()]


def statuses(links):
    return [Browser().open(link).status for link in links]


def test_revoking_ends_the_private_links_that_an_intruder_could_have_copied():
    owner = Browser()
    private, handed_out = store_one_of_each(owner)
    strangers, _handed_out = store_one_of_each(Browser())
    assert statuses(private) == [200, 200, 200]
    owner.open().submit("#revoke")
    assert statuses(private) == [404, 404, 404]
    renewed = [Scenario.objects.earliest("pk").private_url, Homework.objects.earliest("pk").private_url]
    assert set(statuses(renewed + handed_out + strangers)) == {200}


@pytest.fixture
def of_release_2():
    """Its cookie was its private link."""
    cookie = "eIX9qRrEvEf9eh3pUAD1a4_VPNrlbUHg"
    title = Browser().save()
    Owner.objects.all().delete()
    Scenario.objects.update(owner=digest_of(cookie))
    call_command("migrate", verbosity=0)
    return cookie, title


def test_an_earlier_releases_cookie_and_link_work_until_they_are_revoked(of_release_2):
    cookie, title = of_release_2
    owner, link = Browser(cookie), f"/scenarios/private/{cookie}/"
    assert owner.titles() == Browser().follow(link).titles() == {title}
    assert cookie not in owner.link()
    owner.open().submit("#revoke")
    call_command("migrate", verbosity=0)
    assert (owner.titles(), Browser(cookie).titles(), Browser().open(link).status) == ({title}, set(), 404)


def test_after_deleting_everything_the_old_link_opens_nothing_that_another_device_stores(of_release_2):
    cookie, _title = of_release_2
    laptop, phone = Browser(cookie), Browser(cookie)
    links = [laptop.link(), f"/scenarios/private/{cookie}/"]
    laptop.open("/scenarios/delete/").submit("#delete")
    title = phone.save()
    assert [Browser().open(link).status for link in links] == [404, 404]
    assert (phone.titles(), laptop.titles(), Browser(cookie).titles()) == ({title}, set(), set())


def test_any_page_counts_as_coming_back():
    owner = Browser()
    owner.save()
    Owner.objects.update(seen=timezone.now() - timedelta(days=399))
    cache.clear()
    assert owner.open("/bets/").response.cookies["scenarios"]["max-age"] == 400 * 24 * 3600
    assert Owner.objects.get().seen > timezone.now() - timedelta(minutes=1)
    assert not Browser().open("/bets/").response.cookies
