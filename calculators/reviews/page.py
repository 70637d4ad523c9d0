"""What a review's address has on show: the filters, one page of the list, and the open hand."""

from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import QueryDict
from django.utils.functional import cached_property

from .forms import FilterForm, HandForm, NoteForm, SettingsForm
from .graph import Graph, stack_graph
from .leaks import Leaks
from .moving import WhoseForm
from .offers import Offer, offers
from .panel import Panel
from .report import Entry, Place, Report
from .totals import PackedTotals

_PAGE_LENGTH = 100


class ReviewPage:
    def __init__(self, report: Report, query: QueryDict) -> None:
        self.report = report
        self.filter_form = FilterForm(query)
        self.filters = self.filter_form.chosen()
        self.chosen = report.entry(query.get("hand", ""), query.get("decision", ""))
        listed = report.listed(self.filters)
        page_number: int | str | None = query.get("page")
        if self.chosen and self.chosen.place in listed:
            page_number = listed.index(self.chosen.place) // _PAGE_LENGTH + 1
        self.places = Paginator(listed, _PAGE_LENGTH).get_page(page_number)
        self.entries = report.entries(self.places)
        self.entry = self.chosen
        # While grades arrive the worst hand keeps changing, so none opens by itself.
        if self.entry is None and self.entries and not report.waiting:
            self.entry = self.entries[0]
        # A hand that the filters leave out stands before the list's first.
        at = listed.index(self.entry.place) if self.entry and self.entry.place in listed else -1
        self.previous = self.query_of(listed[at - 1]) if at > 0 else ""
        self.next = self.query_of(listed[at + 1]) if at + 1 < len(listed) else ""
        self.panel = Panel(self.entry) if self.entry else None
        self.list_query = urlencode(self.filters)
        self.entry_query = self.query_of(self.entry.place) if self.entry else ""
        self.query = self.entry_query if self.chosen else urlencode(self.filters | {"page": self.places.number})

    def query_of(self, place: Place) -> str:
        decision = {"decision": place.decision} if place.decision else {}
        return urlencode(self.filters | {"hand": self.report.review.link_number(place.number)} | decision)

    @property
    def rows(self) -> list[tuple[Entry, str]]:
        return [(entry, self.query_of(entry.place)) for entry in self.entries]

    @property
    def has_hand(self) -> bool:
        """False while the panel waits for a grade."""
        return bool(self.entry and self.entry.row.is_graded)

    @property
    def wants(self) -> str:
        """The part of the open hand that a poll is to draw again, as a key of its query."""
        if not (self.entry and self.has_hand):
            return "wants_hand"
        return "" if self.entry.row.is_finished else "wants_streets"

    @cached_property
    def graph(self) -> Graph:
        return stack_graph(self.report)

    @cached_property
    def leaks(self) -> Leaks:
        return Leaks([PackedTotals.of(self.report.review.listed.all())])

    @cached_property
    def offers(self) -> list[Offer]:
        return offers(self.report.review, self.report.basis)

    @cached_property
    def question(self) -> WhoseForm | None:
        review = self.report.review
        return WhoseForm(review) if review.asks_player and not self.report.shared else None

    @cached_property
    def settings_form(self) -> SettingsForm:
        return SettingsForm(self.report.review)

    @cached_property
    def hand_form(self) -> HandForm:
        return self.hand_form_with(None)

    def hand_form_with(self, data: QueryDict | None) -> HandForm:
        assert self.entry
        assert self.panel
        takes_bounties = self.report.basis.in_money and not self.report.in_percent
        return HandForm(self.entry.row, self.entry.task, self.panel.seats if takes_bounties else (), data)

    @cached_property
    def note_form(self) -> NoteForm:
        assert self.entry
        return NoteForm(self.entry.row)
