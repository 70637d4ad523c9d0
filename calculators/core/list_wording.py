"""Sentences for the codes of the readers of payout lists and stack lists."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from .text import Text

# Why a line was left out.
REASONS: dict[str, Text] = {
    "heading": _("a heading"),
    "title": _("a title or a note"),
    "no_figure": _("no amount on this line"),
    "fact": _("about the tournament, not a player"),
    "total": _("a total"),
    "pool": _("the prize pool"),
    "unpaid": _("a place with no prize"),
    "finished": _("a player who is out"),
    "no_stack": _("a name with no stack"),
    "switched_out": _("your choice"),
}
# Why a line that was read may not belong.
DOUBTS: dict[str, Text] = {
    "may_be_sum": _("one amount is the sum of all the others, so it may be a total"),
    "may_be_title": _("this line is longer than the others, so it may be a title"),
    "may_be_label": _("this name may be a label, not a player"),
}
_LEFT_OUT = _("“{text}” is left out: {reason}.")
_COUNTED = _("“{text}” is counted, but {reason}.")

LIST_SENTENCES: dict[str, Text] = {
    **{f"left_out_{code}": format_lazy(_LEFT_OUT, text="{text}", reason=why) for code, why in REASONS.items()},
    **{code: format_lazy(_COUNTED, text="{text}", reason=why) for code, why in DOUBTS.items()},
    "more_left_out": _("More lines left out: {count}."),
    "decimal_point": _("The point is read as the decimal mark in the whole list, even before three digits."),
    "decimal_comma": _("The comma is read as the decimal mark in the whole list, even before three digits."),
    "which_decimal_mark": _("Is the mark in “{text}” for decimals or thousands? The list doesn’t settle it."),
    "stack_or_total": _("“{text}” is the sum of the other stacks. Is it a player, or a total to leave out?"),
    "player_or_label": _("Is “{text}” a player, or a line to leave out?"),
    "may_be_prize": _("“{text}” has money where the others have chips. Is it a stack, or a prize to leave out?"),
    "may_be_pool": _("Is “{text}” the first prize, or the prize pool? Leave it out if it is the pool."),
    "list_too_long": _("This list is too long. Paste only the rows needed, {limit} at most."),
    "unclear_row": _("“{text}” can’t be read safely. Leave that row out, or write it like the others."),
    "broken_table": _("The cells of this table can’t be told apart. Look for a quotation mark that isn’t closed."),
    "row_against_header": _(
        "The cells of “{text}” don’t match the header. Look for a separator inside a name or a number."
    ),
    "total_differs": _("The rows add up to {found}, but the total given is {total}. Look for a missing row."),
    "may_be_total": _("“{text}” is the sum of the rows above it. Leave it out if it is a total, or give each place."),
    "several_structures": _(
        "This holds several structures, or more than one figure for a place. Keep just one column of prizes."
    ),
    "mixed_currencies": _("These prizes are in more than one currency. Use just one."),
    "prize_before_place": _("Put each place before its prize, like 1st: 50%."),
    "prize_not_cash": _("“{text}” is not just cash. Type what each prize is worth, or use “Seats” for a satellite."),
    "summary_unfinished": _(
        "This summary was saved before the tournament ended, so prizes are missing. Copy them from the lobby."
    ),
    "summary_cut_short": _("This summary stops near place {place}, and more places may be paid. Paste all of it."),
    "own_prize_only": _("This summary holds only your own prize. Copy the list of prizes from the lobby."),
    "own_prize_in_field": _(
        "This summary holds only your own result: place {place} of {entrants}, and a prize of {prize}. "
        "Copy the list of prizes from the lobby."
    ),
    "own_place_in_field": _(
        "This summary holds only your own result: place {place} of {entrants}. Copy the list of prizes from the lobby."
    ),
    "broken_summary": _("This tournament summary is cut short or damaged. Upload the whole file."),
    "structure_progressive": _(
        "This structure has progressive bounties, with {percent}% of each paid in cash. "
        "Only its prizes were read, so enter the bounties yourself."
    ),
    "structure_bounties": _(
        "This structure has bounties ({kind}). Only its prizes were read, so enter the bounties yourself."
    ),
    "broken_structure": _("This is not a whole HoldemResources structure, with “prizes” by place. Export it again."),
    "which_column": _("It isn’t clear which column holds the chips. Head just one “Chips”, or paste only that one."),
    "which_names": _("Which column holds the names?"),
    "several_numbers": _("“{text}” may be several numbers. Type just one here, with no spaces."),
    "unconfirmed": _("Check how this list was read, then press “Use this list”."),
    "no_stack": _("“{text}” has no stack. Add one, or leave that row out."),
    "two_numbers": _("“{text}” has more than one number that could be the stack. Write it like Ana: 25000."),
}
