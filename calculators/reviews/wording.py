"""Sentences for the codes of reviews."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES
from calculators.ranges.verdicts import UNGRADED

SENTENCES.update(
    review_too_long=_("A review takes {limit} hands at most. Leave out this tournament’s earliest hands."),
    one_tournament=_("This holds {count} tournaments. Send one at a time."),
    no_hero=_("These hands don’t say which player you are, so there is nothing to grade."),
    no_such_hand=_("No hand has the id “{text}”."),
    cards_unknown=_("The history doesn’t show your cards."),
    percentages_not_whole=_("These percentages add up to {percent}, not 100. Give every place that is paid."),
    too_many_reviews=_("{limit} of your reviews are still being graded. Add this one when some are done."),
    no_whole_hand=_("This link doesn’t hold a whole hand. Paste the hand’s history here."),
    against_the_rules=UNGRADED["against_the_rules"],
    not_solved=_("The server failed to solve this hand."),
    prizes_unknown=_("The prizes are not known, so the grading is in chips. Near the money that can be far off."),
    field_unknown=_(
        "The size of the field is not known, so the prizes can’t be used and the grading is in chips. "
        "Give the entries and the starting stack, or the players left in the last hand."
    ),
    field_estimated=_("A history shows one table, so the number of players left at each hand is an estimate."),
    field_is_the_table=_("No chips came to this table or left it, so it is taken to be the whole field."),
    looks_ahead=_(
        "The grading looks ahead, to whose blind comes next, where the whole field is at the table: "
        "in {count} of {total} hands."
    ),
    bounties_left_out=_("Bounties are left out until the prizes are known in money."),
    bounties_estimated=_(
        "The history shows no bounties, so they are an estimate: each head starts at {bounty}, "
        "and grows as players go out."
    ),
    bounties_plain=_("This is a plain knockout, so each head is taken to be worth {bounty}, all paid at once."),
    bounty_unknown=_(
        "This is a knockout, and the history shows no bounties. What was the starting bounty? "
        "Until you say, the grading is in chips."
    ),
    one_hand=_(
        "How many players were left? One hand doesn’t show it. Until you say, this table is taken to be everyone."
    ),
    finish_unseen=_(
        "The history doesn’t show the player going out, so the place doesn’t say how many were left in its last hand."
    ),
    rebuys_unknown=_(
        "This tournament sold rebuys or add-ons, so the chips in play are not known and the grading is in chips. "
        "Give the entries, the starting stack and the chips that those added, or the players left in the last hand."
    ),
    rebuys_estimated=_("The chips from rebuys and add-ons are an estimate. Give them if you know them."),
    prizes_of_a_deal=_(
        "The amounts in the files look like a deal, and not like the prizes that were played for. "
        "Until you give the prizes or accept these, the grading is in chips."
    ),
    prizes_estimated=_(
        "The prizes are an estimate: a usual ladder for this many entries. So is every figure in money, "
        "and the real bubble may have come earlier or later."
    ),
    prizes_of_a_namesake=_("The prizes are those entered for another tournament of this name in the same upload."),
    two_currencies=_(
        "The prizes are in {prizes} and the bounties in {bounties}. "
        "Until you give the prizes in {bounties} too, the grading is in chips."
    ),
    may_be_cash=_("Is this a tournament or a cash game? The file doesn’t say. Until you do, the grading is in chips."),
    cash_game=_("This is a cash game, so the grading is in chips. The rake is not counted."),
    place_beyond_entries=_("Nobody finishes in place {place} of {entries} entries. Correct one of the two."),
    more_left_than_entries=_("That is more than the tournament’s {entries} entries."),
    fewer_entries_than_seats=_("That is fewer than the {count} players at the table."),
    too_many_students=_("Your list has room for {limit} students. Take one off it first."),
    no_mistakes=_("These tournaments have no graded mistake to ask about."),
    preset_and_prizes=_("Choose a preset or type the prizes, but not both."),
    ladder_needs_entries=_("To estimate the prizes, give the number of entries."),
    ladder_needs_pool=_("To estimate the prizes, give the prize pool, or the whole buy-in with its fee and bounty."),
)

# The notices that wait for an answer, so that the form opens at them.
QUESTIONS = {
    "prizes_unknown",
    "prizes_of_a_deal",
    "field_unknown",
    "rebuys_unknown",
    "bounty_unknown",
    "two_currencies",
    "one_hand",
}
