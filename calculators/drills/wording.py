"""Sentences for the refusals of drills and homework."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(
    {
        "nothing_to_ask": _(
            "At these tables the solution hardly ever comes to such a decision. "
            "Choose more positions or kinds of decision, or another depth."
        ),
        "not_one_hand": _("“{text}” is not a hand. Write one like AKs, T9o or 77."),
        "not_a_combo": _("“{text}” is not two cards. After the flop suits matter, so write them like AhKd."),
        "combo_not_here": _("The player can’t hold {hand} here. Choose two cards of his range."),
        "set_closed": _("A student has answered this set, so its questions can’t be changed."),
        "set_full": _("A set holds {limit} questions at most, and this one has {count}."),
        "too_many_sets": _("You have {limit} sets, which is the limit. Delete one first."),
        "class_full": _("This set has {limit} students, which is the limit."),
        "not_a_name": _("A name needs a letter or a digit."),
        "name_used_here": _("Someone began with this name in this browser. If that was not you, add to the name."),
        "name_taken": _("Someone has this name already. Add to it, or go on in the browser where you began."),
    }
)
