"""Sentences for the codes of the readers of payout lists and stack lists."""

from django.utils.translation import gettext_lazy as _

from .text import Text

LIST_SENTENCES: dict[str, Text] = {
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
    "no_stack": _("“{text}” has no stack. Add one, or leave that row out."),
    "two_numbers": _("“{text}” has more than one number that could be the stack. Write it like Ana: 25000."),
}
