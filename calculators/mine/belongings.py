"""Every stored thing that has an owner, whichever app it is of."""

from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet


def _owned(owner: str) -> list[QuerySet[Any]]:
    kinds = (model for model in apps.get_models() if any(field.name == "owner" for field in model._meta.fields))
    return [model._default_manager.filter(owner=owner) for model in kinds]


def has_any(owner: str) -> bool:
    return any(rows.exists() for rows in _owned(owner))


@transaction.atomic
def hand_over(owner: str, to: str) -> None:
    for rows in _owned(owner):
        rows.update(owner=to)


@transaction.atomic
def delete_all(owner: str) -> None:
    for rows in _owned(owner):
        rows.delete()
