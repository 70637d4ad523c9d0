"""A made-up sit-and-go in PokerStars' format, and a zip to put files in."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def showdown(number, stacks, *remarks, tournament=200, level="I", minute=None):
    """The small blind shoves, and the big blind, who is last and no deeper, calls and loses."""
    *folders, (small, deep), (big, short) = stacks.items()
    assert deep >= short
    return "\n".join(
        [
            f"PokerStars Hand #{number}: Tournament #{tournament}, $5+$0.50 USD Hold'em No Limit - Level {level} "
            f"(10/20) - 2026/01/05 20:{number if minute is None else minute:02}:00 ET",
            f"Table '{tournament} 1' 9-max Seat #{max(len(folders), 1)} is the button",
            *(f"Seat {seat}: {name} ({chips} in chips)" for seat, (name, chips) in enumerate(stacks.items(), 1)),
            f"{small}: posts small blind 10",
            f"{big}: posts big blind 20",
            "*** HOLE CARDS ***",
            "Dealt to Dee [Ah 9d]",
            *(f"{name}: folds" for name, _ in folders),
            f"{small}: raises {short - 20} to {short}" + " and is all-in" * (deep == short),
            f"{big}: calls {short - 20} and is all-in",
            "*** FLOP *** [2c 7d Js]",
            "*** TURN *** [2c 7d Js] [3h]",
            "*** RIVER *** [2c 7d Js 3h] [Kc]",
            "*** SHOW DOWN ***",
            f"{small} collected {2 * short} from pot",
            *remarks,
            "*** SUMMARY ***",
            f"Total pot {2 * short} | Rake 0",
            "\n\n",
        ]
    )


def sit_and_go(tournament=200):
    return [
        showdown(
            1, {"Dee": 500, "Ana": 500, "Ben": 500}, "Ben finished the tournament in 3rd place", tournament=tournament
        ),
        showdown(
            2,
            {"Ana": 1000, "Dee": 500},
            "Dee finished the tournament in 2nd place and received $4.50.",
            "Ana wins the tournament and receives $10.50 - congratulations!",
            tournament=tournament,
        ),
    ]


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
