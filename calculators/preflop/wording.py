"""Sentences for the codes of the solver with raises."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import PAGE_SENTENCES, SENTENCES

SENTENCES.update(
    not_a_move=_(
        "“{text}” is not a move. Write F to fold, C to check or call, R2.5 to raise to 2.5 bb, or A for all-in."
    ),
    no_such_line=_("This tree has no decision after “{line}”. A size, a stack or a seat may have changed."),
    line_twice=_("The moves after “{line}” are given twice."),
    fold_is_not_offered=_("On the line “{line}” a check is free, so folding is not offered."),
    betting_not_reopened=_(
        "On the line “{line}”, the all-in was less than a full raise, so a player who has acted can only call or fold."
    ),
    raise_too_small=_("On the line “{line}”, {move} is too small: the least raise is to {least} bb."),
    raise_is_all_in=_("On the line “{line}”, {move} is the whole stack of {stack} bb or more. Write A."),
    link_fold_is_not_offered=_("This link has {player} fold where a check is free, which is never offered."),
    link_betting_not_reopened=_(
        "This link has {player} raise after an all-in of less than a full raise. "
        "A player who has already acted can then only call or fold."
    ),
    link_raise_too_small=_("This link has {player} raise too little: the least raise there is to {least} bb."),
    no_way_all_in=_("The moves after “{line}” have no way to get all the chips in. Add A."),
    passive_move_needed=_("This page compares every move with {move}, so keep that one."),
    too_many_moves=_("A decision offers {limit} moves at most."),
    move_not_on_offer=_("{move} is not on offer after “{line}”. The moves there are {moves}."),
    hand_in_two_moves=_("{hand} is given to these moves more than 100% of the time in all."),
    size_out_of_range=_("This size lies between {least} and {most}, or is 0 for no such raise."),
    players_in_the_pot=_("From 2 to {most} players may enter a pot."),
    crowd_needs_lines=_("More than three players can be in only where “lines” names from 1 to {limit} decisions."),
    lines_from_whole_table=_(
        "With more than {limit} lines, they all come from one solve of the whole table, where a rare one is less exact."
    ),
    range_is_a_guess=_(
        "The solution hardly ever has {player} play “{move}”, so that range is a guess: the hands it costs least."
    ),
    tree_too_large=_("This tree has more than {limit} decisions. Offer fewer moves, or seat fewer players."),
    flops_checked_down=_("Flops are checked down, so position counts for nothing and these ranges call far too much."),
    one_opponent_each=_(
        "Give one opponent for each of the {count} seats: null, “typical”, or a player’s own frequencies."
    ),
    known_counts=_("A known player’s hands and moves are counts, from 0 to {limit}."),
    known_kind_twice=_("A known player has one kind of decision twice."),
    known_more_than_hands=_("A known player has more first decisions than hands. Give counts, and not percentages."),
    known_no_typical=_("The typical player’s counts can’t all be 0. Leave them out instead."),
    unknown_flop=_("The flop must be “played” or “checked”."),
)

# On a page these stand beside the row of their decision, which its label names.
PAGE_SENTENCES.update(
    no_such_line=_("This table has no such decision. A size, a stack or a seat may have changed."),
    line_twice=_("The moves of this decision are given twice."),
    fold_is_not_offered=_("A check is free here, so folding is not offered."),
    betting_not_reopened=_("The all-in was less than a full raise, so a player who has acted can only call or fold."),
    raise_too_small=_("That raise is too small: the least raise is to {least} bb."),
    raise_is_all_in=_("That raise is the whole stack of {stack} bb or more. Use the all-in instead."),
    no_way_all_in=_("These moves have no way to get all the chips in. Add A, the all-in."),
    move_not_on_offer=_("This move is no longer on offer here. Add it again, or empty this range."),
)
