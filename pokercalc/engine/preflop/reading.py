"""A solved subgame's arrays, read out as a solution."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..problems import Notice
from ..table.notation import action_order
from .equilibrium import Standing
from .misplays import Losses
from .solution import PreflopDecision, PreflopSolution, TerminalGroup
from .subgame import Subgame

# A decision is not settled where play comes to it too rarely, or where a hand that is not rare there gives up too much.
_LEAST_REACH = 1e-4
_MOST_GIVEN_UP = 0.05  # big blinds
_RARE_HAND = 0.05  # of the reach of the commonest hand


def solution_of(subgame: Subgame, found: Standing, notices: tuple[Notice, ...]) -> PreflopSolution:
    """The subgame's evaluator must hold the values of that strategy."""
    equity = subgame.baseline + subgame.big_blind * subgame.evaluator.values.by_seat[subgame.start]
    decisions = {decision.line: decision for decision in _decisions(subgame, found.strategy)}
    terminals = tuple(_terminals(subgame))
    return PreflopSolution(subgame.spot, decisions, tuple(equity.tolist()), found.error_mbb, notices, terminals)


def _decisions(subgame: Subgame, strategy: Floats) -> Iterator[PreflopDecision]:
    tree = subgame.tree
    nodes = subgame.nodes
    evaluator = subgame.evaluator
    decisions = np.flatnonzero(tree.children)
    gains = evaluator.action_values() * np.float32(subgame.big_blind)
    losses = Losses.of(tree, decisions[subgame.start :], strategy, evaluator.values)

    own_reach = np.ones((len(nodes), len(HANDS)), np.float32)  # [node, hand], of the player whose action led there
    earlier = tree.last_action[np.arange(len(nodes)), tree.player]
    for node in decisions.tolist():
        own_reach[tree.actions_at(node)] = own_reach[earlier[node]] * strategy[tree.actions_at(node)]
    is_settled = _is_settled(subgame, strategy, losses, own_reach[earlier])

    for node in sorted(decisions[subgame.start :].tolist(), key=lambda at: list(map(action_order, nodes[at].line))):
        line, state, actions, _parent = nodes[node]
        yield PreflopDecision(
            line="-".join(line),
            player=state.seat,
            actions=actions,
            strategy=subgame.given.get(node, strategy[tree.actions_at(node)]),
            gain=gains[tree.actions_at(node)],
            baseline=float(subgame.baseline[state.seat]),
            hand_reach=own_reach[earlier[node]],
            reach=float(evaluator.ranges.reach[node]),
            realisation=_realisation(subgame, node),
            locked=node in subgame.given,
            is_settled=bool(is_settled[node]),
            margin=float(losses.margin[node] * subgame.big_blind),
        )


def _is_settled(subgame: Subgame, strategy: Floats, losses: Losses, hand_reach: Floats) -> Floats:
    """[node]: whether this solve can be trusted at the decision."""
    decisions = np.flatnonzero(subgame.tree.children)
    given_up = np.zeros_like(strategy)
    if decisions.size:
        given_up[decisions] = np.add.reduceat(losses.by_action * strategy, subgame.tree.first_child[decisions])
    is_counted = (hand_reach >= _RARE_HAND * hand_reach.max(1, keepdims=True)) & subgame.is_free[:, None]
    is_settled = ((given_up * is_counted).max(1) <= _MOST_GIVEN_UP) & (subgame.evaluator.ranges.reach >= _LEAST_REACH)
    is_settled[subgame.start] = True  # no solve would do better
    return np.asarray(is_settled)


def _realisation(subgame: Subgame, decision: int) -> Floats | None:
    """Of a call, if those behind put in no more."""
    tree = subgame.tree
    actions = subgame.nodes[decision].actions
    if "C" not in actions or not subgame.flops:
        return None
    node = tree.first_child[decision] + actions.index("C")
    while tree.children[node]:
        node = tree.first_child[node]
    return subgame.flops.realisation(node, tree.player[decision])


def _terminals(subgame: Subgame) -> Iterator[TerminalGroup]:
    for group, chances in zip(subgame.groups, subgame.corrector.chances, strict=True):
        lines = ["-".join(subgame.nodes[node].line) for node in group.terminals.tolist()]
        payoff = subgame.baseline + subgame.big_blind * group.payoff
        yield TerminalGroup(lines, group.members, group.layering.beaten_by, chances, payoff)
