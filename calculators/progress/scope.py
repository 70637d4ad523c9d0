"""Whose progress is on show, and over which dates, rooms and buy-ins."""

from dataclasses import dataclass
from datetime import date, timedelta
from urllib.parse import urlencode

from django import forms
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import number_field, one_line
from calculators.core.forms import NotedForm
from calculators.core.text import Text
from calculators.owners.visitors import Visitor
from calculators.reviews.models import SIMULATED_OWNER, CoachedPlayer, ProgressShare, Review


@dataclass(frozen=True)
class PlayerHistory:
    """The owner's own tournaments, or those that he keeps for one of his students."""

    owner: str
    player: CoachedPlayer | None = None
    key: str = ""  # what names it in an address
    is_shared: bool = False  # someone other than its owner is looking, so nothing can be changed
    shared_as: str = ""  # the name that the student gave with his link

    @property
    def name(self) -> str:
        """The student's. It is empty for the visitor's own history."""
        return self.player.name if self.player else self.shared_as

    @property
    def is_simulated(self) -> bool:
        return self.owner == SIMULATED_OWNER

    @property
    def shows_opponents(self) -> bool:
        """Real ones are named only to the history's owner."""
        return self.is_simulated or not self.is_shared

    @property
    def condition(self) -> Q:
        """For reviews. One that waits to be told whose it is counts for nobody."""
        return Q(owner=self.owner, player=self.player, asks_player=False)

    def url_of(self, review: Review) -> str:
        if self.is_simulated:
            return review.share_url
        if self.is_shared:
            return reverse("student-review", args=[self.key, review.pk])
        return review.get_absolute_url()


def history_of(request: HttpRequest) -> PlayerHistory:
    """The one place that says whose hands a visitor may see."""
    owner = Visitor(request).owner
    key = one_line(request.GET.get("player", "")).lower()
    if not key:
        return PlayerHistory(owner)
    if key == SIMULATED_OWNER:
        return PlayerHistory(SIMULATED_OWNER, key=key, is_shared=True, shared_as=gettext("Simulated play"))
    if player := CoachedPlayer.objects.filter(owner=owner, code=key).first():
        return PlayerHistory(owner, player, key)
    if link := ProgressShare.objects.filter(code=key).first():
        return PlayerHistory(link.owner, None, key, is_shared=True, shared_as=link.name)
    raise Http404


class ScopeForm(NotedForm):
    since = forms.DateField(label=_("From"), required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label=_("To"), required=False, widget=forms.DateInput({"type": "date"}))
    room = forms.ChoiceField(label=_("Room"), required=False)
    least_buy_in = number_field(_("Buy-in from"))
    most_buy_in = number_field(_("Buy-in up to"))


_LOOKUPS = {
    "since": "played__gte",
    "until": "played__lte",
    "room": "room",
    "least_buy_in": "buy_in__gte",
    "most_buy_in": "buy_in__lte",
}


class Scope:
    def __init__(self, request: HttpRequest) -> None:
        self.history = history_of(request)
        self.form = ScopeForm(request.GET)
        rooms = Review.objects.filter(self.history.condition).order_by("room").values_list("room", flat=True).distinct()
        room_field = self.form.fields["room"]
        assert isinstance(room_field, forms.ChoiceField)
        room_field.choices = [("", _("Any")), *((room, room) for room in rooms)]
        self.form.is_valid()
        self._chosen = {name: value for name, value in self.form.cleaned_data.items() if value not in (None, "")}

    @property
    def condition(self) -> Q:
        """For reviews."""
        return self.history.condition & Q(**{_LOOKUPS[name]: value for name, value in self._chosen.items()})

    @property
    def is_narrowed(self) -> bool:
        return bool(self._chosen)

    @property
    def reviews(self) -> QuerySet[Review]:
        """One for each tournament. Its summary may have come without hands."""
        return Review.objects.filter(self.condition, counted_in=None)

    @property
    def query(self) -> dict[str, str]:
        typed = {name: self.form.typed(name) for name in self._chosen}
        return typed | ({"player": self.history.key} if self.history.key else {})

    @property
    def periods(self) -> list[tuple[Text, str]]:
        """Links to the usual spans of dates, which are slow to pick on a phone. The other choices stay."""
        this_month = timezone.localdate().replace(day=1)
        end_of_last_month = this_month - timedelta(days=1)
        spans: list[tuple[Text, dict[str, date]]] = [
            (_("This month"), {"since": this_month}),
            (_("Last month"), {"since": end_of_last_month.replace(day=1), "until": end_of_last_month}),
            (_("This year"), {"since": this_month.replace(month=1)}),
            (_("All dates"), {}),
        ]
        others = {name: text for name, text in self.query.items() if name not in ("since", "until")}
        return [(name, f"{reverse('progress')}?{urlencode(others | dates)}") for name, dates in spans]

    def url(self, name: str = "progress", /, **more: object) -> str:
        """Another page about the same tournaments."""
        return f"{reverse(name)}?{urlencode(self.query | more)}".rstrip("?")
