"""The form in which a player gives or corrects a tournament's result."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field, text_field
from calculators.core.forms import NotedForm
from calculators.reviews.forms import noting_mistakes
from calculators.reviews.inputs import sign_of
from calculators.reviews.models import Review
from calculators.reviews.results import TypedResult
from calculators.tableforms.inputs import MAX_CURRENCY_LENGTH
from pokercalc.engine import check_amount
from pokercalc.readers.numbers import currency_in

_AMOUNTS = ("paid", "prize", "bounties")


class ResultForm(NotedForm):
    """An empty field leaves the matter to the files, whose figure is its placeholder."""

    paid = number_field(_("Paid for all entries"))
    prize = number_field(_("Prize, with tickets"))
    bounties = number_field(_("Bounties, apart from the prize"))
    currency = text_field(_("Currency sign"), limit=MAX_CURRENCY_LENGTH)
    is_left_out = forms.BooleanField(label=_("Leave it out of the results"), required=False)

    def __init__(self, review: Review, data: Any = None) -> None:
        self.review = review
        self._in_files = review.result_in_files()
        typed = TypedResult.model_validate(review.typed_result)
        initial = typed.model_dump() | {name: figures.typed(getattr(typed, name)) for name in _AMOUNTS}
        super().__init__(data, initial=initial, auto_id=f"result-{review.pk}-%s")
        for name in _AMOUNTS:
            self.fields[name].widget.attrs["placeholder"] = figures.typed(getattr(self._in_files, name))
        self.fields["currency"].widget.attrs["placeholder"] = self._in_files.currency

    @property
    def figures(self) -> list[forms.BoundField]:
        return [self[name] for name in (*_AMOUNTS, "currency")]

    def clean(self) -> None:
        if self.errors:
            return
        with noting_mistakes(self):
            for name in _AMOUNTS:
                check_amount(self.cleaned_data[name] or 0, name)
        if not (self.errors or self.cleaned_data["is_left_out"]):
            for name in self._in_files.lacking:
                if self.cleaned_data[name] is None:
                    self.add_error(name, gettext("The files don’t say. Type the amount, or 0."))
        if not self.errors:
            self._clean_currency()

    def _clean_currency(self) -> None:
        """A sign may be typed with any amount. The files' figures are kept only in the files' currency."""
        written = [self.cleaned_data["currency"], *(currency_in(self.typed(name)) for name in _AMOUNTS)]
        signs = {sign_of(sign) for sign in written if sign}
        keeps_a_figure = any(self.cleaned_data[name] is None and getattr(self._in_files, name) for name in _AMOUNTS)
        if keeps_a_figure and self._in_files.currency:
            signs.add(self._in_files.currency)
        if len(signs) > 1:
            sentence = gettext("These amounts are in {signs}. Type all of them in one currency.")
            self.add_error("currency", sentence.format(signs=", ".join(sorted(signs))))
        else:
            self.cleaned_data["currency"] = "".join(signs - {self._in_files.currency})

    def save(self) -> None:
        self.review.type_result(TypedResult(**self.cleaned_data))
