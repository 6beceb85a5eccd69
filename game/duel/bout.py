"""A duel's state and steps: a showdown between two players, each with a rack and weapons."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.duel import racks
from game.duel.racks import Rack
from game.effects.table import Change, Throw
from game.engagement import forecast, passes, showdown
from game.engagement.conflict import Conflict, Stage, Stake
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Kind, Place, Socket
from game.engagement.party import Mount, Sides, with_party
from game.engagement.showdown import Contest
from game.rules.dice import D10
from game.vocabulary.fields import Profile

KNOCK_OUTS = 2


@dataclass(frozen=True)
class Bout:
    sides: Sides
    racks: tuple[Rack, ...]
    contest: Contest
    conflict: Conflict | None = None
    """None while the attacker chooses."""
    waiting: tuple[int, ...] = ()
    """Those who have yet to declare their pirate dice or, once the dice are down, to play them. In order."""
    before_move: "Bout | None" = None
    """What undo goes back to."""

    @classmethod
    def begin(cls, sides: Sides, rack: Rack, opener: int) -> "Bout":
        """Each socket's key is made its owner's own, as both may have the same."""
        armed = tuple(
            side._replace(mounts=tuple(mount._replace(key=f"{mount.key}:{player}") for mount in side.mounts))
            for player, side in enumerate(sides)
        )
        held = tuple(tuple(replace(one, key=f"{one.key}:{player}") for one in rack) for player in (0, 1))
        return cls(armed, held, Contest((KNOCK_OUTS, KNOCK_OUTS), opener))

    @property
    def victor(self) -> int | None:
        return showdown.victor(self.contest)

    @property
    def stage(self) -> Stage | None:
        return self.conflict.stage if self.conflict else None

    @property
    def turn(self) -> int:
        """Whose choice is awaited."""
        if self.waiting:
            return self.waiting[0]
        return passes.loser_of(self._conflict) if self.stage is Stage.ANSWERING else self.contest.attacker

    @property
    def has_last_word(self) -> bool:
        """Whether the dice are thrown, or counted, when this player is done."""
        return len(self.waiting) == 1

    @property
    def targets(self) -> list[Profile]:
        return showdown.targets(self.sides)

    @property
    def _conflict(self) -> Conflict:
        assert self.conflict
        return self.conflict

    def sockets(self, player: int) -> tuple[Socket, ...]:
        """The other's weapon in this conflict, and the player's own rack."""
        weapons = passes.weapon_sockets(self.conflict, self.sides, player) if self.conflict else []
        return *(replace(one, gain=one.weapon.loot) for one in weapons if one.weapon), *self.racks[player]

    @cached_property
    def hand(self) -> Hand:
        """Of the player whose turn it is, once the dice have landed."""
        judge = passes.judge(self._conflict, self.sides, self.turn)
        return Hand(self._conflict.table, self.sockets(self.turn), judge, D10, self.turn)

    def may_stake(self, pirate_dice: int) -> bool:
        return 0 <= pirate_dice <= self.sides[self.turn].party.pirate_dice

    def chance_if_escalated(self) -> float:
        """Of winning, for the player who may escalate, before any added dice or moves."""
        first_wins = float(forecast.to_the_end(*passes.escalate(self._conflict, self.sides)))
        return 1 - first_wins if self.turn else first_wins

    def attack(self, profile: Profile) -> "Bout":
        return self._at(passes.begin(self.sides, profile, self.turn), self.sides)

    def stake(self, pirate_dice: int) -> "Bout":
        return replace(self, conflict=passes.declare(self._conflict, self.turn, Stake(pirate_dice)))

    def hand_over(self) -> "Bout":
        """The first to declare, or to play, is done."""
        return replace(self, waiting=self.waiting[1:], before_move=None)

    def throw(self, face: Throw) -> tuple["Bout", list[Change]]:
        """Whoever is ahead plays first, so that the other has the last word. If level, the attacker does."""
        conflict, sides, thrown = passes.throw(self._conflict, self.sides, face)
        ahead = passes.referee(conflict, sides)(conflict.table).winner
        first = conflict.attacker if ahead is None else ahead
        return replace(self, conflict=conflict, sides=sides, waiting=(first, 1 - first)), thrown.changes

    def place(self, place: Place, face: Throw) -> tuple["Bout", list[Change]]:
        after, changes = self.hand.play(place, face)
        rack = tuple(socket for socket in after.sockets if socket.kind is Kind.FITTING)
        moved = replace(
            self,
            conflict=replace(self._conflict, table=after.table),
            racks=tuple(rack if player == self.turn else own for player, own in enumerate(self.racks)),
            before_move=None if self.hand.socket(place.socket).throws else self,
        )
        return moved, changes

    def count(self) -> tuple["Bout", list[tuple[int, Mount]]]:
        """Wrecks drop their loot, and weapons fire. Those that fired are returned, each with its owner."""
        conflict, sides = passes.count(self._conflict, self.sides)
        held, spent = list(self.racks), [0, 0]
        fired = [
            (owner, mount)
            for owner, side in enumerate(sides)
            for mount in side.armed(conflict.profile)
            if mount.weapon.fires and not side.party.health[conflict.profile].knocked_out
        ]
        for owner, side in enumerate(sides):
            wrecks = set(side.party.wrecked) - set(self.sides[owner].party.wrecked)
            spent[1 - owner] -= sum(m.weapon.loot.pirate_dice for m in side.mounts if m.key in wrecks)
        for owner, (_, weapon, _) in fired:
            if weapon.steals:
                spent[1 - owner] -= weapon.steals.pirate_dice
            if weapon.cracks:
                held[1 - owner] = racks.cracked(held[1 - owner])
        for player, side in enumerate(sides):
            lost = min(side.party.pirate_dice, spent[player])
            sides = with_party(sides, player, side.party.spending(lost))
        return replace(self, racks=tuple(held))._at(conflict, sides), fired

    def escalate(self) -> "Bout":
        return self._at(*passes.escalate(self._conflict, self.sides))

    def accept(self) -> "Bout":
        return self._at(passes.accept(self._conflict), self.sides)

    def next_attack(self) -> "Bout":
        return replace(self, conflict=None)

    def _at(self, conflict: Conflict, sides: Sides) -> "Bout":
        contest, held, attacker = self.contest, self.racks, conflict.attacker
        waiting: tuple[int, ...] = ()
        if conflict.stage is Stage.DECLARING:
            # Only those with pirate dice have anything to declare, but somebody must throw.
            able = (player for player in (attacker, 1 - attacker) if sides[player].party.pirate_dice)
            waiting = tuple(able) or (attacker,)
        elif conflict.stage is Stage.OVER:
            contest = showdown.record(contest, conflict, sides)
            if showdown.knocks_out(conflict, sides):
                held = tuple(map(racks.with_one_back, held))
        return Bout(sides, held, contest, conflict, waiting)
