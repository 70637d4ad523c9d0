"""Sentences for the codes of cards and their reader."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(
    not_a_card=_("“{text}” is not a card. Give each one its rank and its suit (s, h, d or c), like Ah 10d 2c."),
    hand_size=_("A hand has two cards, and this has {count}."),
    board_size=_("A board has three, four or five cards, and this has {count}. Before the flop, leave it empty."),
    too_many_dead_cards=_("That is {count} dead cards, and the limit is {limit}."),
    empty_range=_("This has no hand in it. Give a hand like Ah Kd, or a range like QQ+ AK."),
    card_twice=_("{card} is used twice, and the deck has only one."),
    range_blocked=_("No hand is left in this range: each one needs a card that is on the board, dead or in a hand."),
    ranges_clash=_("These ranges can’t all be dealt at once, since they need the same cards. Widen one of them."),
)
