"""A showdown between two equal crews that play alike, to measure what opening it is worth."""

from game.content.cast import Attacks, Spends, Temper
from game.effects.active import ActiveEffects
from game.engagement import passes, showdown, temper
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Side, Sides, full_party
from game.rules.chance import Stream
from game.vocabulary.fields import PROFILES

_CREW = dict(zip(PROFILES, (7, 6, 6, 5), strict=True))
_PIRATE_DICE = 3
_TEMPER = Temper.model_construct(attacks=Attacks.WOUNDED, spends=Spends.ESCALATED)


def opener_wins(seed: int) -> bool:
    """With plain dice, no weapons and no rack, to two knock-outs."""
    chance, contest = Stream(seed, "dice"), showdown.Contest((2, 2), attacker=0)
    sides: Sides = (Side(full_party(_CREW, _PIRATE_DICE, ActiveEffects())),) * 2
    while showdown.victor(contest) is None:
        attacker = contest.attacker
        own, target = sides[attacker].party, sides[1 - attacker].party
        profile = temper.choose_attack(_TEMPER, own, target, showdown.targets(sides), chance)
        conflict, sides = _fight(passes.begin(sides, profile, attacker), sides, chance)
        contest = showdown.record(contest, conflict, sides)
    return showdown.victor(contest) == 0


def _fight(conflict: Conflict, sides: Sides, chance: Stream) -> tuple[Conflict, Sides]:
    while conflict.stage is not Stage.OVER:
        if conflict.stage is Stage.DECLARING:
            for side in (0, 1):
                conflict = passes.declare(conflict, side, temper.choose_stake(_TEMPER, conflict, sides, side))
            conflict, sides = passes.count(*passes.throw(conflict, sides, chance.face)[:2])
        elif temper.will_escalate(_TEMPER, conflict, sides, passes.loser_of(conflict)):
            conflict, sides = passes.escalate(conflict, sides)
        else:
            conflict = passes.accept(conflict)
    return conflict, sides
