"""Duels played by a simple, sensible policy, to measure whether they are fair."""

from game.content.level import Level
from game.duel import racks
from game.duel.bout import Bout
from game.duel.crews import Crew, crews
from game.effects.table import Throw
from game.engagement.conflict import Stage
from game.engagement.hand import advice
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Place
from game.rules.chance import Stream


def opener_share(level: Level, duels: int) -> float:
    """How often the first to attack wins, when each of the level's crews in turn meets itself."""
    roster = crews(level)
    mirrors = (roster[number % len(roster)] for number in range(duels))
    return sum(spar(level, crew, crew, number) == 0 for number, crew in enumerate(mirrors)) / duels


def spar(level: Level, opener: Crew, other: Crew, seed: int) -> int:
    """The winner: 0 is the opener."""
    chance = Stream(seed, "duel")
    bout = Bout.begin((opener.side, other.side), racks.deal(level, chance), 0)
    while bout.victor is None:
        bout = step(bout, chance.face)
    return bout.victor


def step(bout: Bout, face: Throw) -> Bout:
    ours, theirs = (bout.sides[player].party for player in (bout.turn, 1 - bout.turn))
    if bout.conflict is None:
        leads = {
            p: ours.dice[p] - theirs.dice[p] + (ours.health[p].points - theirs.health[p].points) / 2
            for p in bout.targets
        }
        return bout.attack(max(leads, key=leads.__getitem__))
    match bout.stage:
        case Stage.DECLARING:
            # One pirate die is kept back to escalate with.
            bout = bout.stake(int(ours.pirate_dice > (not bout.conflict.escalated)))
            return bout.throw(face)[0] if bout.has_last_word else bout.hand_over()
        case Stage.LANDED:
            if move := _next_move(bout.hand):
                return bout.place(move, face)[0]
            return bout.count()[0] if bout.has_last_word else bout.hand_over()
        case Stage.ANSWERING:
            return bout.escalate() if bout.chance_if_escalated() >= 0.5 else bout.accept()
    return bout.next_attack()


def _next_move(hand: Hand) -> Place | None:
    """What the main button would do and, when behind, a throw again of a die that is no help."""
    if places := advice.main_press(hand).places:
        return places[0]
    for socket in hand.sockets if hand.result.standing <= 0 else ():
        dice = hand.table[hand.side_for(socket)]
        for place in hand.placements(socket, distinct=True) if socket.throws else ():
            if all(dice[index].failed != socket.on_their_dice for index in place.dice):
                return place
    return None
