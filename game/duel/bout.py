"""A duel's state and steps: a parley, then a showdown between two players. Nothing here draws."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.effects.table import Source, Thrown
from game.engagement import forecast, passes, showdown
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.party import Sides, with_party
from game.engagement.showdown import Contest
from game.rules import mark_roll
from game.rules.dice import D6
from game.vocabulary.fields import Profile

WINS_NEEDED = 2
# Three dice against two and two always settle it in one roll, at exactly even odds.
PARLEY_DICE, PARLEY_MARKS = 3, 2

Face = Callable[[int], int]


@dataclass(frozen=True, slots=True)
class Bout:
    sides: Sides
    speaker: int
    """Who rolls the parley."""
    parley: tuple[Thrown, ...] = ()
    contest: Contest | None = None
    conflict: Conflict | None = None
    """None while the attacker chooses."""
    attacker_declared: bool = False

    @property
    def over(self) -> bool:
        return self.victor is not None or showdown.deadlocked(self.sides)

    @property
    def victor(self) -> int | None:
        return showdown.victor(self.contest) if self.contest else None

    @property
    def turn(self) -> int:
        """Whose choice is awaited."""
        conflict = self.conflict
        if self.contest is None:
            return self.speaker
        if conflict is None or conflict.stage is Stage.OVER:
            return self.contest.attacker
        if conflict.stage is Stage.ANSWERING:
            return passes.loser_of(conflict)
        return 1 - conflict.attacker if self.attacker_declared else conflict.attacker

    @property
    def next_speaker(self) -> int:
        """The loser opens a rematch."""
        return 0 if self.victor is None else 1 - self.victor

    def may_stake(self, pirate_dice: int) -> bool:
        return 0 <= pirate_dice <= self.sides[self.turn].party.pirate_dice

    def chance_if_escalated(self) -> float:
        """Of winning, for the player who may escalate, before any added dice."""
        assert self.conflict
        first_wins = float(forecast.to_the_end(*passes.escalate(self.conflict, self.sides)))
        return 1 - first_wins if self.turn else first_wins

    def roll_parley(self, face: Face) -> "Bout":
        dice = tuple(Thrown(Source.STAT, D6, face(D6.sides)) for _ in range(PARLEY_DICE))
        tally = mark_roll([die.face for die in dice], needed=PARLEY_MARKS, allowed=PARLEY_MARKS)
        winner = self.speaker if tally.outcome == "won" else 1 - self.speaker
        sides = with_party(self.sides, winner, self.sides[winner].party.spending(-1))
        return Bout(sides, self.speaker, dice, Contest(WINS_NEEDED, winner))

    def next_attack(self) -> "Bout":
        return replace(self, conflict=None)

    def attack(self, profile: Profile) -> "Bout":
        return self._at(passes.begin(self.sides, profile, self.turn), self.sides)

    def stake(self, pirate_dice: int) -> "Bout":
        assert self.conflict
        return replace(self, conflict=passes.declare(self.conflict, self.turn, Stake(pirate_dice)))

    def declare(self) -> "Bout":
        return replace(self, attacker_declared=True)

    def throw(self, face: Face) -> "Bout":
        assert self.conflict
        return self._at(*passes.count(*passes.throw(self.conflict, self.sides, face)))

    def escalate(self) -> "Bout":
        assert self.conflict
        return self._at(*passes.escalate(self.conflict, self.sides))

    def accept(self) -> "Bout":
        assert self.conflict
        return self._at(passes.accept(self.conflict), self.sides)

    def _at(self, conflict: Conflict, sides: Sides) -> "Bout":
        assert self.contest
        contest = (
            showdown.record(self.contest, conflict, sides) if conflict.stage is Stage.OVER else self.contest
        )
        # An attacker with no pirate dice has nothing to declare.
        declared = not sides[conflict.attacker].party.pirate_dice
        return replace(self, sides=sides, contest=contest, conflict=conflict, attacker_declared=declared)
