"""Sentences for the solver's codes."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(
    no_big_blind=_("The big blind must be above zero."),
    blinds_swapped=_("The small blind is larger than the big blind. Are they swapped?"),
    unknown_model=_("The model must be “icm” or “chips”."),
    nothing_to_play_for=_("These prizes leave nothing to play for: no place left pays more than the last."),
    too_many_short_stacks=_(
        "{count} players are all-in from posting or hold no more than {limit}, a big blind and an ante. "
        "The pot could be four-way, and the solver stops at three players in."
    ),
    not_converged=_("The solver reached its cap on work with an error of {error} mbb. Treat close hands with care."),
    bounty_draws_a_crowd=_(
        "The bounty on {player} is worth more than that stack, so a real table may call four or more ways. "
        "The model stops at three players in: take the ranges against it as rough."
    ),
    never_goes_in=_("In this solution {player} never goes all-in there, so that all-in is read as QQ+ or AK."),
    no_such_decision=_("This table has no such decision. Clear this lock."),
    locked_twice=_("This decision is locked twice."),
    bad_strategy=_("A strategy has a frequency from 0 to 1 for each of the 169 hands."),
    not_a_hand=_("“{text}” is not a hand or a run of hands. Write them like 22+, A5s-A2s, KTo+ or 15%."),
    range_share=_("In “{text}”, write a frequency from 0 to 1, like AJo:0.5, or a percentage up to 100%."),
    range_described=_(
        "This range starts with {stated}%, but the hands after that make {found}%. "
        "Remove the percentage, or the comma after it if you mean both."
    ),
    range_at_fraction=_("“{text}” could be a percentage or a fraction. Write it like QQ@50% or QQ:0.5."),
    range_decimal_comma=_("“{text}” has a comma, which separates hands. In a range, write decimals with a point."),
    deep_stacks=_(
        "Effective stacks here reach {depth} big blinds. Above about 20, all-in or fold is no longer the whole game: "
        "smaller raises do better with many hands, and they are not compared."
    ),
)
