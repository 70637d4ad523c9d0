"""What a decision is called."""

from django.utils.translation import gettext


def decision_title(player: str, rivals: list[str]) -> str:
    titles = (gettext("{player} shoves"), gettext("{player} calls {0}"), gettext("{player} overcalls {0} and {1}"))
    return titles[len(rivals)].format(*rivals, player=player)
