"""Discounted CFR, with the players learning in turn, and its result read out as a solution."""

from collections.abc import Callable, Iterator
from math import ceil

import numpy as np

from ..arrays import Floats
from ..cards.deck import COMBO_CARDS, beside
from ..table.notation import action_order
from .passes import BEST, LEARN, PLAY, TINY
from .solution import PostflopDecision
from .spot import TIE, PostflopSpot, pot_payoffs, pot_worth
from .streets import ExactStreet, Layout, Pass, Players
from .tree import Forest, PostflopBetting

_FIRST_LOOK = 20  # iterations
_SHORTEST_ROUND, _LONGEST_ROUND = 5, 25  # a look also corrects a rough river, which must not lag far behind
_LEAST_WORTH = 1e-6  # of the most that a player can win or lose. A satellite's runaway leader gains nothing by a pot


class PostflopLearner:
    def __init__(self, spot: PostflopSpot, betting: PostflopBetting, forests: list[Forest], ranges: Floats) -> None:
        self.betting = betting
        self.forest = forests[0]
        self.players = Players(ranges, list(betting.locks.values()))
        as_it_stands, all_in = pot_payoffs(spot, np.array([0, spot.effective_stack]))
        self.baseline = as_it_stands[:, TIE]
        self.unit = np.maximum(pot_worth(spot), _LEAST_WORTH * np.ptp(all_in, axis=1).max() + 1e-300)
        layouts = [Layout(forest, spot, self.baseline, self.unit) for forest in forests]
        self.street = ExactStreet(layouts, self.players, spot.cards, is_first=True)
        for line, strategy in betting.locks.items():
            node = self.forest.nodes[self.forest.lines.index(line)]
            self.street.regrets[node["player"]][_slots(node)] = strategy[:, self.players.combos[node["player"]]]
        self.deals = float(ranges[0] @ beside(ranges[1]))  # the weight of all pairs of hands that fit together
        self.iterations = 0
        self._played: list[tuple[Floats, Floats]] = []  # by player, the last run with the average strategies

    def solve(self, target: float, most_iterations: int, progress: Callable[[float], None]) -> float:
        """Learns until the error is down to `target`, in percent of the pot's worth, and gives that error."""
        until = _FIRST_LOOK
        finish = 4 * _FIRST_LOOK
        while True:
            while self.iterations < max(min(until, most_iterations), 1):
                self._iterate()
                progress(min(self.iterations / min(finish, max(most_iterations, 1)), 0.99))
            error = self._error()
            if error <= target or self.iterations >= most_iterations:
                return error
            # The error falls about as the iterations to the power of 2. A look costs two, so aim at the end.
            finish = ceil(self.iterations * (error / max(target, 1e-6)) ** 0.5)
            until = int(np.clip(finish, self.iterations + _SHORTEST_ROUND, self.iterations + _LONGEST_ROUND))

    def _run(self, this: Pass) -> tuple[Floats, Floats]:
        return self.street.run(self.players.weights[1 - this.learner][None], this)

    def _iterate(self) -> None:
        """Later iterations count for far more in the average, and early regrets fade."""
        kept = self.iterations**1.5 / (self.iterations**1.5 + 1)
        self.iterations += 1
        for learner in (0, 1):
            self._run(Pass(learner, LEARN, counts=self.iterations**3, kept=kept))

    def _error(self) -> float:
        gains = []
        self._played = []
        for player, weights in enumerate(self.players.weights):
            values, reach = self._run(Pass(player, PLAY))
            self._played.append((values.astype(float), reach.astype(float)))
            best, _reach = self._run(Pass(player, BEST))
            gains.append(weights @ (best[0] - self._played[player][0][0]) / self.deals)
        return max(100 * float(np.mean(gains)), 0)

    def equity(self) -> Floats:
        means = [
            weights @ values[0] for weights, (values, _reach) in zip(self.players.weights, self._played, strict=True)
        ]
        equity: Floats = self.baseline + self.unit * np.array(means) / self.deals
        return equity

    def decisions(self) -> Iterator[PostflopDecision]:
        """As of the last look at the error."""
        forest = self.forest
        numbers = np.flatnonzero(forest.nodes["children"]).tolist()
        for number in sorted(numbers, key=lambda at: list(map(action_order, forest.lines[at]))):
            yield self._decision(number)

    def _decision(self, number: int) -> PostflopDecision:
        node = self.forest.nodes[number]
        line = self.forest.lines[number]
        player = int(node["player"])
        own = self.players.combos[player]
        rivals = self.players.combos[1 - player]
        values, rival_reach = self._played[player]
        own_reach = self._played[1 - player][1][node["row"][player]]
        faced = np.zeros(len(COMBO_CARDS))
        faced[rivals] = rival_reach[node["row"][1 - player]]
        met = beside(faced)[own]
        children = slice(node["first_child"], node["first_child"] + node["children"])
        # Where a combo meets none of the rival's, its values are only the noise of sums that cancel.
        worth = values[children] / np.where(met > 1e-6 * faced.sum(), met, np.inf)
        played = np.maximum(self.street.played[player][_slots(node)].astype(float), TINY)
        deals = own_reach * np.maximum(met, 0) + 1e-300
        return PostflopDecision(
            line="-".join(line),
            player=player,
            actions=tuple(each[-1] for each in self.forest.lines[children]),
            strategy=self.betting.locks[line][:, own] if node["is_locked"] else _without_slips(played / played.sum(0)),
            value=self.baseline[player] + self.unit[player] * worth,
            hand_reach=own_reach,
            held=deals / deals.sum(),
            reach=min(float(deals.sum() / self.deals), 1),
            locked=bool(node["is_locked"]),
        )


def _slots(node: np.void) -> slice:
    return slice(node["first_slot"], node["first_slot"] + node["children"])


def _without_slips(strategy: Floats) -> Floats:
    kept = np.where(strategy < 1e-4, 0, strategy)
    tidy: Floats = kept / kept.sum(0)
    return tidy
