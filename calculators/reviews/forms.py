"""The forms of reviews."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import (
    TextFilesField,
    list_field,
    note_field,
    number_field,
    read_count,
    read_percent,
    text_field,
)
from calculators.core.forms import NotedForm
from calculators.core.payouts import PAYOUTS_HELP, is_about_100, spell_payouts
from calculators.core.wording import word, word_shapes
from calculators.jobs.asking import current_client
from calculators.presets.models import Preset, shown_preset, shown_presets
from calculators.ranges.verdicts import GRADE_NAMES
from calculators.tableforms.inputs import MAX_CURRENCY_LENGTH
from calculators.tableforms.prizes import word_structure
from pokercalc.engine import InputError, blaming
from pokercalc.readers.histories import TextFile
from pokercalc.readers.numbers import currency_in
from pokercalc.readers.payouts import Payouts, read_payouts
from pokercalc.readers.text import MAX_FILE_BYTES

from .inputs import HandSettings, Settings, Task, check_entered, check_players_left
from .models import MAX_NOTE_LENGTH, Review, ReviewedHand
from .namesakes import PRIZES
from .players import PlayerForm
from .situations import ALL_KIND_NAMES, ALL_STREET_NAMES, DEPTHS, POSITIONS


@contextmanager
def noting_mistakes(form: forms.Form) -> Iterator[None]:
    """A refusal ends the block, and stands beside the field that it names."""
    try:
        yield
    except InputError as error:
        form.add_error(error.field if error.field in form.fields else None, word(error))
    except ValidationError as error:
        for key, sentences in word_shapes(error).items():
            form.add_error(key if key in form.fields else None, sentences[0])


class UploadForm(PlayerForm):
    history = list_field(
        _("Paste the hands of a tournament"),
        limit=MAX_FILE_BYTES,
        rows=4,
        help_text=_("Add the tournament’s summary if you have it, since it may hold the prizes and the entrants."),
    )
    file = TextFilesField()
    hero = forms.Field(label=_("Which player are you?"), required=False)

    first_choices = (("", _("Go by the screen name")),)

    def texts(self) -> list[TextFile]:
        pasted = self.cleaned_data["history"]
        return [*self.cleaned_data["file"], *([TextFile(gettext("Pasted text"), pasted)] if pasted else [])]


class SettingsForm(NotedForm):
    """An empty field leaves the matter to the files, whose figure is its placeholder."""

    payouts = list_field(_("Prizes, from first place down"), help_text=PAYOUTS_HELP)
    preset = number_field(_("Preset"), read_count)
    usual_ladder = forms.BooleanField(
        label=_("With no prizes, estimate them from the entries and the buy-in"), required=False
    )
    prize_pool = number_field(_("Prize pool, if the prizes are percentages"))
    currency = text_field(_("Currency sign"), limit=MAX_CURRENCY_LENGTH)
    buy_in = number_field(_("Buy-in, with fee and bounty"))
    entrants = number_field(_("Entries, with re-entries"), read_count)
    starting_stack = number_field(_("Starting stack"))
    extra_chips = number_field(_("Chips from all rebuys and add-ons"))
    finish = number_field(_("Finishing place"), read_count)
    players_left = number_field(_("Players left in the last hand"), read_count)
    bounty = number_field(_("Starting bounty"))
    bounty_cash_share = number_field(_("Share of a bounty paid at once"), read_percent)
    future_hands = forms.BooleanField(
        label=_("Look one hand ahead once the whole field is at the table"), required=False
    )

    _FIGURES = ("buy_in", "entrants", "starting_stack", "extra_chips", "finish", "bounty")

    def __init__(self, review: Review, data: Any = None) -> None:
        given = review.given()
        facts = review.known()
        self.review = review
        self.notices: list[str] = []
        self._structure: Payouts | None = None  # the prizes as they were read, which may come with bounties
        self._last = review.last_hand()
        are_shares = given.prize_pool is not None and not math.isclose(math.fsum(given.payouts), given.prize_pool)
        initial = given.model_dump(include={"currency", "usual_ladder"})
        initial |= {name: figures.typed(getattr(given, name)) for name in ("prize_pool", *self._FIGURES)}
        initial["payouts"] = spell_payouts(given.payouts, "%" * are_shares)
        initial["players_left"] = figures.typed(self._last.given().players_left)
        initial["future_hands"] = bool(given.future_hands)
        if given.bounty_cash_share is not None:
            initial["bounty_cash_share"] = f"{figures.typed(figures.tidy(given.bounty_cash_share * 100))}%"
        super().__init__(data, initial=initial)

        self.has_files_prizes = bool(facts.payouts) and not facts.was_deal
        placeholders = {name: figures.typed(getattr(facts, name)) for name in self._FIGURES}
        placeholders["entrants"] = figures.typed(facts.all_entries or facts.entrants)
        placeholders["payouts"] = figures.amounts(facts.payouts or ()) if self.has_files_prizes else ""
        placeholders["currency"] = facts.currency or ""
        placeholders["bounty_cash_share"] = "100%" if facts.knockout == "plain" else "50%"
        for name, placeholder in placeholders.items():
            self.fields[name].widget.attrs["placeholder"] = placeholder

    @cached_property
    def presets(self) -> list[Preset]:
        return shown_presets()

    def _preset_prizes(self, number: int) -> dict[str, Any]:
        """A preset takes the place of the prizes that were in the box, but not of any that were just typed."""
        if not (preset := shown_preset(number)):
            raise InputError("preset_gone", "preset")
        if self.typed("payouts") and self.typed("payouts").split() != self.initial["payouts"].split():
            raise InputError("preset_and_prizes", "preset")
        if preset.unit == Preset.Unit.PERCENT:
            return {"payouts": preset.payouts, "prize_pool": self.cleaned_data["prize_pool"]}
        pool = math.fsum(preset.payouts) if is_about_100(preset.payouts) else None
        return {"payouts": preset.payouts, "prize_pool": pool}

    def _prizes(self) -> dict[str, Any]:
        text = self.cleaned_data["payouts"]
        pool = self.cleaned_data["prize_pool"]
        if pool == 0:
            raise InputError("empty_pool", "prize_pool")
        if self.cleaned_data["preset"]:
            return self._preset_prizes(self.cleaned_data["preset"])
        if not text:
            if self.cleaned_data["usual_ladder"]:
                return {"usual_ladder": True, "prize_pool": pool}
            if pool is not None:
                raise InputError("required", "payouts")
            return {}
        with blaming("payouts"):
            read = read_payouts(text)
            self._structure = read
            if pool and not math.isclose(math.fsum(read.prizes), pool):
                read = read_payouts(text, of_pool=True)
        total = math.fsum(read.prizes)
        self.notices = word_structure(read)
        if pool and not math.isclose(total, pool):
            if read.unit == "amount":
                raise InputError("pool_with_amounts", "prize_pool", total=total)
        elif pool or currency_in(text):  # amounts, which only a pool tells from percentages where they make 100
            return {"payouts": read.prizes, "prize_pool": total if is_about_100(read.prizes) else None}
        if read.unit == "percent" and not is_about_100(read.prizes):
            raise InputError("percentages_not_whole", "payouts", percent=total)
        return {"payouts": read.prizes, "prize_pool": pool}

    def _currency(self) -> str:
        """A sign that is typed with the prizes comes first."""
        signs = [currency_in(self.typed(name)) for name in ("prize_pool", "payouts")]
        return next(filter(None, [*signs, self.cleaned_data["currency"], currency_in(self.typed("buy_in"))]), "")

    def _cash_share(self) -> float | None:
        if self._structure and self._structure.cash_share is not None:
            return self._structure.cash_share
        percent = self.cleaned_data["bounty_cash_share"]
        return None if percent is None else percent / 100

    def _settings(self) -> Settings:
        cleaned = self.cleaned_data
        prizes = self._prizes()
        return Settings(
            **prizes,
            **{name: cleaned[name] for name in self._FIGURES},
            currency=self._currency(),
            bounty_cash_share=self._cash_share(),
            game=self.review.given().game,
            future_hands=int(cleaned["future_hands"]),
        )

    def save(self) -> None:
        review = self.review
        given = self._settings()
        count = self.cleaned_data["players_left"]
        check_entered(given, review.known(), self._last.seated)
        check_players_left(count, given.over(review.known()))
        self._last.set(self._last.given().model_copy(update={"players_left": count}))
        if given.model_dump(include=PRIZES) != review.given().model_dump(include=PRIZES):
            review.prizes_from = ""
        review.settings = given.model_dump(mode="json")
        review.replan(current_client())


class HandForm(NotedForm):
    players_left = number_field(_("Players left"), read_count)

    def __init__(self, row: ReviewedHand, task: Task, seats: Sequence[str], data: Any = None) -> None:
        """`seats` names those whose bounty can be given."""
        given = row.given()
        initial = {f"bounty_{seat}": figures.typed(bounty) for seat, bounty in enumerate(given.bounties)}
        super().__init__(data, initial=initial | {"players_left": figures.typed(given.players_left)})
        self.row = row
        self._names = [f"bounty_{seat}" for seat in range(len(seats))]
        self.fields["players_left"].widget.attrs["placeholder"] = figures.typed(task.players_left)
        for name, who, head in zip(self._names, seats, task.spot.bounties or (0,) * len(seats), strict=False):
            self.fields[name] = number_field(who, placeholder=figures.typed(head))

    def bounties(self) -> list[forms.BoundField]:
        return [self[name] for name in self._names]

    def save(self) -> None:
        bounties = tuple(self.cleaned_data[name] for name in self._names) or self.row.given().bounties
        bounties = bounties if any(bounty is not None for bounty in bounties) else ()
        count = self.cleaned_data["players_left"]
        review = self.row.review
        check_players_left(count, review.given().over(review.known()))
        self.row.set(HandSettings(players_left=count, bounties=bounties))
        review.replan(current_client())


class NoteForm(NotedForm):
    note = note_field(_("Note on this hand"), limit=MAX_NOTE_LENGTH, rows=2)

    def __init__(self, row: ReviewedHand, data: Any = None) -> None:
        self.row = row
        super().__init__(data, initial={"note": self.stored()})

    def stored(self) -> str:
        return self.row.note

    def store(self, note: str) -> None:
        self.row.note = note
        self.row.save(update_fields=["note"])

    @property
    def version(self) -> str:
        """Of the stored note. A page posts the one that it was drawn with, so an older tab is found out."""
        return sha256(self.stored().encode()).hexdigest()[:16]

    def save(self) -> None:
        note = self.cleaned_data["note"] or ""
        if self.data.get("version", self.version) != self.version and note != self.stored():
            sentence = gettext("This note was changed in another tab, to “{note}”. Save again to replace that.")
            self.add_error("note", sentence.format(note=self.stored()))
            return
        self.store(note)


class FilterForm(forms.Form):
    grade = forms.ChoiceField(
        label=_("Grade"),
        required=False,
        choices=[
            ("", _("No routine folds")),
            ("all", _("All hands")),
            ("graded", _("With a verdict")),
            *reversed(GRADE_NAMES.items()),
            ("none", _("No verdict")),
        ],
    )
    street = forms.ChoiceField(
        label=_("Street"),
        required=False,
        choices=[("", _("Any")), *ALL_STREET_NAMES.items(), ("after", _("After the flop"))],
    )
    depth = forms.ChoiceField(
        label=_("Effective stack"),
        required=False,
        choices=[("", _("Any")), *((str(most), name) for most, name in DEPTHS.items())],
    )
    position = forms.ChoiceField(
        label=_("Position"), required=False, choices=[("", _("Any")), *((name, name) for name in POSITIONS)]
    )
    kind = forms.ChoiceField(
        label=_("Kind of decision"), required=False, choices=[("", _("Any")), *ALL_KIND_NAMES.items()]
    )

    def chosen(self) -> dict[str, str]:
        """A value that is not on offer filters nothing."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}
