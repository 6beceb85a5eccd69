"""Where the parts of a duel go, for one state of it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.level import Level
from game.duel.bout import KNOCK_OUTS, Bout
from game.duel.crews import Crew
from game.engagement import forecast
from game.engagement.conflict import Stage
from game.engagement.hand.sockets import Kind
from game.scenes.combat.stage import score
from game.scenes.combat.stage.crew import draw_crew
from game.scenes.combat.stage.places import SCORE, TRAY
from game.scenes.combat.stage.portraits import mood_after
from game.scenes.duel import corners, targets
from game.scenes.table.play import HandPlay
from game.scenes.table.rack import draw_rack
from game.text.catalogue import tr, tr_n
from game.ui import Action, Canvas, theme, widgets
from game.ui.layout import Icon, Panel, Row, Text, around
from game.ui.widgets import Button


class BoutView:
    def __init__(self, bout: Bout, crews: Sequence[Crew], level: Level) -> None:
        self._bout, self._crews, self._level = bout, crews, level
        self._stations = [corners.stations(*pair, level) for pair in zip(crews, bout.sides, strict=True)]
        self._sockets = [bout.sockets(player) for player in (0, 1)]
        self.targets = [] if bout.conflict else targets.targets_of(bout)
        self._chances: tuple[float, ...] = ()
        if bout.conflict and bout.stage is Stage.DECLARING:
            self._chances = targets.chances_for(bout.turn, forecast.this_pass(bout.conflict, bout.sides))

    def draw_top(self, canvas: Canvas, acting: int | None) -> None:
        bout = self._bout
        widgets.hud_bar(canvas, "top", 53)
        for player, side in enumerate(bout.sides):
            cue = corners.cue_of(bout) if player == acting else None
            corners.draw_plate(canvas, player, side.party.pirate_dice, cue)
        rule = tr_n("{n} knock-out wins.", "{n} knock-outs win.", KNOCK_OUTS)
        score.draw_knock_outs(canvas, (640, 82), bout.contest, rule)

    def draw_corner(self, canvas: Canvas, player: int, plays: Sequence[HandPlay], speech: str) -> None:
        """`plays` has each player's hand. At most one of them is live."""
        bout, conflict, level = self._bout, self._bout.conflict, self._level
        ahead, at_risk = conflict.winner if conflict and bout.stage is not Stage.DECLARING else None, 0
        if result := plays[bout.turn].result:
            ahead = {1: bout.turn, -1: 1 - bout.turn}.get(result.standing)
            at_risk = result.taken if player == bout.turn else result.dealt
        mood, profile = mood_after(ahead, player), conflict.profile if conflict else None
        corners.draw_face(canvas, player, self._crews[player], level, mood, speech)
        draw_crew(canvas, corners.STATIONS[player], self._stations[player], profile, mood, player, at_risk)
        for socket in self._sockets[1 - player]:
            if socket.kind is Kind.WEAPON:
                corners.draw_weapon(canvas, player, socket, plays[1 - player], level)
        rack = corners.RACKS[player]
        canvas.box(rack.inflate(10, 10), None, theme.PLAYER_COLOURS[player], radius=14)
        draw_rack(canvas, self._sockets[player], level, plays[player], box=rack)

    def draw_score(self, canvas: Canvas, play: HandPlay, counted: Sequence[int]) -> None:
        """The chance until the dice are down, and then the score, which follows the move being looked at."""
        conflict, table = self._bout.conflict, play.board.table
        if conflict and table:
            scores, aim = counted, play.aim
            if result := play.result:
                scores = (result.ours, result.theirs)[:: -1 if self._bout.turn else 1]
                table = aim.after.table if aim and aim.after else self._bout.hand.table
            thrown = (sum(die.successes for die in dice) for dice in table)
            blocked = [max(0, all_told - left) for all_told, left in zip(thrown, scores, strict=True)]
            score.draw_score(canvas, SCORE, conflict.profile, scores, blocked)
        elif self._chances:
            tip = tr("For {player}, before any move.", player=tr(corners.PLAYERS[self._bout.turn]))
            score.draw_chance(canvas, SCORE, self._chances, tip)

    def draw_stake(self, canvas: Canvas, stake: Callable[[int], object]) -> None:
        """On the rim of the declaring player's half of the tray."""
        bout, player = self._bout, self._bout.turn
        assert bout.conflict
        added = bout.conflict.stakes[player].pirate_dice
        fewer, more = (
            Button(
                ("pirate dice", change),
                "",
                partial(stake, added + change),
                "quiet",
                icon,
                height=40,
                hotkey=hotkey,
                enabled=bout.may_stake(added + change),
                rapid=True,
                player=player,
            )
            for change, icon, hotkey in ((-1, "minus", Action.PREV), (1, "plus", Action.NEXT))
        )
        count = Icon("pirate_die", 26, theme.BRASS), Text(f"+{added}", theme.NUMBER, grow=1)
        box = around((TRAY.x + TRAY.w * (0.25 + 0.5 * player), TRAY.bottom - 18), 196, 52)
        Panel(Row(fewer, *count, more, gap=10), 6, theme.INK, theme.BRASS).draw(canvas, box)
