"""A saved scenario. What it shows is written once and never changed."""

import hashlib

from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.calculator import CALCULATORS, Calculator
from calculators.core.inputs import Display, Inputs
from calculators.owners.belongings import owner_locked_out, renew_keys

# A new input with a default keeps the version. Any other change takes a new one, a step in `Scenario.opened` that
# upgrades the old, and stored examples under tests/site/scenarios/.
FORMAT_VERSION = 1
MAX_TITLE_LENGTH = 120
MAX_NOTE_LENGTH = 5000

# No look-alikes, since a link may be read out at a table. Fourteen of these make 69 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 14


def new_code() -> str:
    return get_random_string(_CODE_LENGTH, _LETTERS)


def code_for(request: bytes) -> str:
    """A code that the same request always gets, so that sending it twice saves once."""
    number = int.from_bytes(hashlib.sha256(request).digest())
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_CODE_LENGTH))


def new_key() -> str:
    return get_random_string(26, _LETTERS)


class Scenario(models.Model):
    code = models.CharField(_("code"), max_length=32, unique=True, default=new_code)
    key = models.CharField(max_length=32, default=new_key)  # of the private link
    owner = models.CharField(max_length=64, db_index=True)
    slug = models.CharField(_("calculator"), max_length=32)
    version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    inputs = models.JSONField(_("inputs"))
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH, blank=True)
    note = models.TextField(_("note"), blank=True)
    asks = models.BooleanField(_("asks first"), default=False)
    created = models.DateTimeField(_("saved on"), auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("scenario")
        verbose_name_plural = _("scenarios")

    def __str__(self) -> str:
        return self.title or str(self.calculator.title)

    def get_absolute_url(self) -> str:
        return reverse("scenario", args=[self.code])

    @property
    def private_url(self) -> str:
        return reverse("private", args=[self.code, self.key])

    @property
    def calculator(self) -> Calculator:
        return CALCULATORS[self.slug]

    @property
    def summary(self) -> list[str]:
        """What tells it from others that have no title."""
        inputs, display = self.opened()
        stacks = figures.amounts(getattr(inputs, "stacks", ()), 4)
        return [*filter(None, (getattr(display, "hand", ""), stacks)), *inputs.summary()]

    def opened(self) -> tuple[Inputs, Display]:
        return self.calculator.load(self.inputs)


@receiver(owner_locked_out)
def _renew_private_links(owner: str, **_signal: object) -> None:
    renew_keys(Scenario.objects.filter(owner=owner))
