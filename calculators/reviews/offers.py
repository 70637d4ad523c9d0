"""What a review could be graded at, but only once its owner agrees. One press applies an offer."""

import math
from dataclasses import dataclass
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.payouts import is_about_100

from .inputs import Basis, Settings, check_entered, usual_ladder
from .models import Review
from .namesakes import last_entered

_PRIZES_SHOWN = 4


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    changes: dict[str, Any]  # to the settings
    detail: str = ""

    def take(self, review: Review, client: str) -> None:
        """May raise InputError, as where another day's entries are fewer than this day's finishing place."""
        given = review.given().model_copy(update=self.changes)
        if "entrants" in self.changes:
            check_entered(given, review.known(), review.last_hand().seated)
        review.settings = given.model_dump(mode="json")
        review.replan(client)


def offers(review: Review, basis: Basis) -> list[Offer]:
    """No hand is read for these."""
    facts = review.known()
    given = review.given()
    if any(notice.code == "may_be_cash" for notice in basis.notices):
        return [
            Offer("tournament", gettext("It is a tournament"), {"game": "tournament"}),
            Offer("cash", gettext("It is a cash game"), {"game": "cash"}),
        ]
    if given.game == "cash":
        return [Offer("tournament", gettext("It is a tournament"), {"game": "tournament"})]
    found = _from_namesake(review)
    is_kind_known = facts.knockout or given.bounty_cash_share is not None
    if not is_kind_known and any(notice.code == "bounties_estimated" for notice in basis.notices):
        detail = gettext("The files don’t say which kind of knockout this is, so it is taken to be progressive.")
        found.append(Offer("plain", gettext("It is a plain knockout"), {"bounty_cash_share": 1}, detail))
    if basis.sources.get("prizes") != "unknown":
        return found
    if facts.payouts:
        pool = math.fsum(facts.payouts) if is_about_100(facts.payouts) else None  # or they would be percentages
        changes = {"payouts": facts.payouts, "prize_pool": pool, "currency": ""}
        found.append(Offer("deal", gettext("Use these amounts"), changes, _word_prizes(facts.payouts)))
    if ladder := usual_ladder(given.over(facts), given.prize_pool):
        found.append(Offer("usual", gettext("Estimate the prizes"), {"usual_ladder": True}, _word_prizes(ladder)))
    return found


def _from_namesake(review: Review) -> list[Offer]:
    if not (found := last_entered(review)):
        return []
    namesake, changes = found
    detail = gettext("Entered for {tournament}, reviewed on {date}: {figures}").format(
        tournament=namesake, date=date_format(namesake.created), figures=_word_settings(Settings(**changes))
    )
    return [Offer(f"namesake-{namesake.pk}", gettext("Use the same here"), changes, detail)]


def _word_prizes(payouts: tuple[float, ...]) -> str:
    return gettext("{prizes} · paid: {places} · total: {total}").format(
        prizes=figures.amounts(payouts, most=_PRIZES_SHOWN),
        places=figures.amount(len(payouts)),
        total=figures.amount(round(math.fsum(payouts), 2)),
    )


def _word_settings(given: Settings) -> str:
    share = given.bounty_cash_share
    known = [
        (gettext("prize pool: {figure}"), given.prize_pool),
        (gettext("entrants: {figure}"), given.entrants),
        (gettext("starting stack: {figure}"), given.starting_stack),
        (gettext("bounty: {figure}"), given.bounty),
        (gettext("paid at a knockout: {figure}%"), share and 100 * share),
    ]
    parts = [words.format(figure=figures.amount(figure)) for words, figure in known if figure is not None]
    return " · ".join([_word_prizes(given.payouts), *parts] if given.payouts else parts)
