"""All that an owner has, whichever app it is of."""

from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import Model, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from calculators.jobs.chores import every

from .models import LONGEST_ABSENCE, Device, Owner, PrivateLink, digest_of, new_token

owners_joined = Signal()  # with `owner`, who now has what both had
owner_locked_out = Signal()  # with `owner`: each app ends the ways in that its own rows have


def _kinds() -> list[type[Model]]:
    return [model for model in apps.get_models() if any(field.name == "owner" for field in model._meta.fields)]


def _owned(owner: str) -> list[QuerySet[Any]]:
    return [model._default_manager.filter(owner=owner) for model in _kinds()]


def has_any(owner: str) -> bool:
    first, *others = (rows.order_by().values("owner") for rows in _owned(owner))
    return first.union(*others, all=True).exists()


def private_token(owner: str) -> str:
    links = PrivateLink.objects.filter(holder=owner).exclude(token="").order_by("digest")
    if not links.exists():
        token = new_token()
        PrivateLink.objects.create(digest=digest_of(token), token=token, holder_id=owner)
    return links[0].token


@transaction.atomic
def join(owner: str, other: str) -> None:
    """The devices and links of both then find what both had."""
    if owner != other:
        for rows in _owned(owner):
            rows.update(owner=other)
        for ways_in in (Device, PrivateLink):
            ways_in.objects.filter(holder=owner).update(holder=other)
        Owner.objects.filter(pk=owner).delete()
        owners_joined.send(Owner, owner=other)


@transaction.atomic
def lock_out(owner: str) -> None:
    """Ends every way in that someone who once had a private link could still have.

    He may have added a device, copied the keys on the owner's pages, or made himself a link to the owner's progress.
    """
    for ways_in in (Device, PrivateLink):
        ways_in.objects.filter(holder=owner).delete()
    owner_locked_out.send(Owner, owner=owner)


def renew_keys(rows: QuerySet[Any]) -> None:
    """Gives each row a new `key`, so that its old private link opens nothing."""
    key = rows.model._meta.get_field("key")
    renewed = [rows.model(pk=pk, key=key.get_default()) for pk in rows.values_list("pk", flat=True)]
    rows.bulk_update(renewed, ["key"], batch_size=200)


@transaction.atomic
def delete_all(owner: str) -> None:
    for rows in _owned(owner):
        rows.delete()
    Owner.objects.filter(pk=owner).delete()


@every(seconds=24 * 3600)
def forget_owners_of_nothing() -> None:
    gone = Owner.objects.filter(seen__lt=timezone.now() - LONGEST_ABSENCE)
    for model in _kinds():
        gone = gone.exclude(id__in=model._default_manager.values("owner"))
    gone.delete()


@transaction.atomic
def give_every_row_an_owner() -> None:
    """Up to release 2.0.0 a row named the digest of a cookie, and the private link was that cookie."""
    for model in _kinds():
        unknown = model._default_manager.exclude(owner__in=Owner.objects.values("id")).order_by()
        for digest in list(unknown.values_list("owner", flat=True).distinct()):
            owner = Owner.objects.create(id=digest)
            Device.objects.create(digest=digest, holder=owner)
            PrivateLink.objects.create(digest=digest, holder=owner)
