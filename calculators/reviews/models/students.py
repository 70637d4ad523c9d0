"""A coach's students, the links by which they share their progress, and his notes on their hands."""

from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from calculators.owners.belongings import owner_locked_out

from .reviews import LONGEST_TEXT, Review, ReviewedHand, new_code


class CoachedPlayer(models.Model):
    """A student whose files his coach uploads. The coach's own tournaments have no such row."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    owner = models.CharField(max_length=64, db_index=True)
    name = models.CharField(_("name"), max_length=LONGEST_TEXT)

    class Meta:
        verbose_name = _("coached player")
        verbose_name_plural = _("coached players")

    def __str__(self) -> str:
        return self.name


class ProgressShare(models.Model):
    """A link by which a coach sees its owner's own tournaments. Revoking it deletes it."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    owner = models.CharField(max_length=64, db_index=True)
    name = models.CharField(_("name"), max_length=LONGEST_TEXT)  # the student's, as the coach sees it
    created = models.DateTimeField(_("made on"), auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("link to progress")
        verbose_name_plural = _("links to progress")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{reverse('progress')}?player={self.code}"

    def reviews(self) -> "models.QuerySet[Review]":
        """Nothing that may be a student's of his."""
        return Review.objects.filter(owner=self.owner, player=None, asks_player=False)


@receiver(owner_locked_out)
def _revoke_links_to_progress(owner: str, **_signal: object) -> None:
    """Such a link also shows every later upload, and nothing tells a coach who has it from an intruder."""
    ProgressShare.objects.filter(owner=owner).delete()


class KeptShare(models.Model):
    """A student's link, on the list of the coach who owns this row."""

    owner = models.CharField(max_length=64, db_index=True)
    share = models.ForeignKey(ProgressShare, models.CASCADE, related_name="kept")

    def __str__(self) -> str:
        return str(self.share)


class CoachNote(models.Model):
    """On a hand of a student who shared his progress. Its owner is the coach, and it outlasts the link."""

    owner = models.CharField(max_length=64, db_index=True)
    hand = models.ForeignKey(ReviewedHand, models.CASCADE, related_name="coach_notes")
    note = models.TextField(_("note"))
    written = models.DateTimeField(_("made on"), auto_now=True)

    class Meta:
        ordering = ["-written"]
        verbose_name = _("coach’s note")
        verbose_name_plural = _("coaches’ notes")

    def __str__(self) -> str:
        return self.note[:LONGEST_TEXT]
