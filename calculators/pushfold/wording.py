"""Sentences for the solver's codes."""

from django.utils.translation import gettext_lazy as _

from calculators.shared.wording import SENTENCES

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
    deep_stacks=_(
        "Effective stacks here reach {depth} big blinds. Above about 20, all-in or fold is no longer the whole game: "
        "smaller raises do better with many hands, and they are not compared."
    ),
)
