"""Sentences for the codes of the hand-history readers."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(
    history_unknown=_(
        "No hand history was recognised. Paste a whole hand, from its first line, from PokerStars, GGPoker, Winamax, "
        "888poker, partypoker, WPN, iPoker, CoinPoker, Betclic, Unibet, Ignition or PokerNow, or in Open Hand "
        "History or PHH format."
    ),
    history_too_many_hands=_("This file holds more than {limit} hands. Split it into smaller files."),
    too_many_summaries=_("These files hold more than {limit} summaries. Upload fewer at a time."),
    zip_broken=_("This zip is cut short or damaged. Make it again, or upload the files themselves."),
    zip_locked=_("This zip has a password or an unusual compression. Unpack it and upload the files."),
    zip_too_large=_("Unpacked, these files are more than the limit of {limit} MB. Upload fewer at a time."),
    zip_member_too_large=_("“{name}” in this zip is more than the limit of 5 MB for one file."),
    zip_too_many_files=_("That is more than the limit of {limit} files. Upload fewer at a time."),
    history_cash_game=_("This hand is from a cash game. Only tournament hands are read."),
    history_other_game=_(
        "This hand is not marked as no-limit hold’em. Omaha, stud, limit and other games are not read."
    ),
    history_cut_short=_("This hand is cut short. Copy it whole, from its first line to its last."),
    history_broken=_("This hand is cut short or damaged: it is not valid {format}."),
    history_field=_("“{name}” is missing from this hand, or holds the wrong kind or number of values."),
    history_line=_("This hand has a line that can’t be read: “{text}”."),
    history_amount=_("“{text}” in this hand can’t be read as an amount."),
    history_name=_("A name in this hand is empty or longer than {limit} characters."),
    history_seat_twice=_("This hand lists a seat or a player twice. Two hands may have run together."),
    history_no_seat=_("{name} plays in this hand but has no seat and stack in it."),
    history_blinds=_("The blinds of this hand are missing, or don’t fit the button and the seats."),
    history_level=_("A short stack posted all it had, and this hand doesn’t say what the whole blind or ante was."),
    history_forced_bets=_(
        "This hand has forced bets that the model doesn’t cover, such as a straddle, an extra blind, unequal antes "
        "or an all-in for everyone."
    ),
    history_turn=_("A move by {name} is missing or out of turn. The hand is cut short or damaged."),
    history_pot=_(
        "The pot of this hand doesn’t add up: it gives {stated}, and {put_in} went in. A line may be missing, "
        "such as the antes."
    ),
    history_chips=_("The chips that {name} puts in don’t fit the stack or the bet to call."),
)
