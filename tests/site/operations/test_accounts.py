from datetime import timedelta

from axes.models import AccessAttempt
from django.db.models import F


def test_repeated_failed_logins_are_locked_out(client, admin_user):
    statuses = [client.post("/admin/login/", {"username": "admin", "password": "no"}).status_code for _ in range(5)]
    assert statuses == [200] * 4 + [429]
    elsewhere = client.post("/admin/login/", {"username": "admin", "password": "password"}, REMOTE_ADDR="192.0.2.9")
    assert elsewhere.status_code == 429


def test_an_attempt_during_a_lockout_does_not_lengthen_it(client, admin_user):
    def log_in(password, minutes_later=0):
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes_later))
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    assert [log_in("no") for _ in range(5)][-1] == 429
    assert log_in("no", minutes_later=10) == 429
    assert log_in("password", minutes_later=6) == 302


def test_a_missing_permission_is_not_blamed_on_cookies(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    reply = client.get("/admin/presets/preset/")
    assert (reply.status_code, "lacks the permission" in reply.text, "need cookies" in reply.text) == (403, True, False)
