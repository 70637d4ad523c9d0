"""From the tournaments that were read to a visitor's stored reviews."""

from dataclasses import asdict, dataclass, field, replace

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext

from calculators.core.wording import word
from calculators.solves.allowances import Allowance, BusyError
from calculators.tableforms.hand_list import title
from pokercalc.engine import InputError
from pokercalc.readers.histories import Tournament

from .inputs import Settings
from .models import Review, ReviewedHand
from .work import HANDS_A_DAY, MAX_WAITING_REVIEWS

# It bounds what one address can add to the database.
STORED_HANDS = Allowance("stored hands", limit=HANDS_A_DAY.limit, seconds=HANDS_A_DAY.seconds)
_MOST_NOTES = 20


@dataclass
class Intake:
    owner: str
    client: str
    reviews: list[Review] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    busy: BusyError | None = None

    def take(self, tournaments: list[Tournament]) -> None:
        """One that is refused doesn't stop the rest."""
        for tournament in tournaments:
            try:
                with transaction.atomic():
                    self.reviews.append(self._brought_up_to_date(tournament) or self._new(tournament))
            except InputError as error:
                self._note(tournament, word(error))
            except BusyError as error:
                self.busy = error
                self._note(tournament, gettext("Too many hands came from your address today. Try again tomorrow."))
        if (more := len(self.notes) - _MOST_NOTES) > 0:
            self.notes[_MOST_NOTES:] = [gettext("More tournaments, not described here: {count}.").format(count=more)]

    def _note(self, tournament: Tournament, sentence: str) -> None:
        self.notes.append(f"{title(tournament)}: {sentence}")

    def _brought_up_to_date(self, tournament: Tournament) -> Review | None:
        """The same hands again, or their summary alone, add to the review that there is."""
        if not (tournament.hands or tournament.id):
            return None
        hands = [replace(hand, number=0) for hand in tournament.hands]
        for review in Review.objects.filter(owner=self.owner, tournament=tournament.id or "")[:_MOST_NOTES]:
            if not hands or hands == [replace(row.read(), number=0) for row in review.hands.only("review", "hand")]:
                old, new = review.known(), tournament.facts
                review.facts = asdict(old.filled_from(new) if hands else new.filled_from(old))
                review.replan()
                review.save(update_fields=["facts"])
                self._note(tournament, gettext("You had this review already. Anything new in the files is added."))
                return review
        return None

    def _new(self, tournament: Tournament) -> Review:
        if all(hand.hero is None for hand in tournament.hands):
            raise InputError("no_hero" if tournament.hands else "no_hands")
        waiting = ReviewedHand.objects.filter(review__owner=self.owner).exclude(graded=F("wanted"))
        if waiting.order_by().values("review").distinct().count() >= MAX_WAITING_REVIEWS:
            raise InputError("too_many_reviews", limit=MAX_WAITING_REVIEWS)
        STORED_HANDS.spend(self.client, len(tournament.hands))
        review = Review.objects.create_from(tournament, self.owner, given := self._remembered(tournament))
        if given != Settings():
            self._note(tournament, gettext("What you entered for the last tournament of this name is used. Check it."))
        return review

    def _remembered(self, tournament: Tournament) -> Settings:
        """Only for what the files don't hold, and never the finishing place or the look ahead."""
        facts = tournament.facts
        namesakes = Review.objects.filter(owner=self.owner, room=tournament.room, name=facts.name or "")
        for review in namesakes[:MAX_WAITING_REVIEWS] if facts.name else ():
            given = review.given().model_dump(exclude={"finish", "future_hands"}, exclude_defaults=True)
            if given and review.known().buy_in == facts.buy_in:
                held = {name for name, fact in vars(facts).items() if fact} | (
                    {"prize_pool"} if facts.payouts else set()
                )
                return Settings(**{name: value for name, value in given.items() if name not in held})
        return Settings()
