"""Two players fight a showdown. Only the one whose turn it is has any buttons."""

import secrets
from collections.abc import Sequence
from functools import partial

from game.content.level import Level
from game.duel import racks
from game.duel.bout import Bout
from game.duel.crews import Crew
from game.engagement import passes, showdown
from game.engagement.conflict import Stage
from game.engagement.hand import advice
from game.engagement.hand.sockets import Place
from game.engagement.pools import pools
from game.rules.chance import Stream
from game.scenes.base import Context, Scene
from game.scenes.combat.stage.banner import Banner, Banners
from game.scenes.combat.stage.places import CREW, FOE, SCORE, TRAY
from game.scenes.combat.stage.ships import Ships
from game.scenes.combat.stage.vessel import vessel_of
from game.scenes.duel import corners, targets
from game.scenes.duel.bout_view import BoutView
from game.scenes.duel.corners import PLAYERS
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.table import foot, preview
from game.scenes.table.board import DiceBoard
from game.scenes.table.play import HandPlay
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Action, Canvas, Drag, Key, Point, Press, theme, widgets
from game.ui.cue import Cue, Tension
from game.ui.input.actions import DIRECTIONS
from game.vocabulary.fields import Profile

_TIME_TO_READ = 0.7


class BoutScene(Scene):
    """`bout` follows the playback: a step is shown once all that it queued has played."""

    bout: Bout
    players = 2

    def __init__(
        self, context: Context, level: Level, crews: Sequence[Crew], seed: int | None = None
    ) -> None:
        super().__init__(context)
        self._level, self._crews = level, crews
        self._chance = Stream(secrets.randbits(32) if seed is None else seed, "duel")
        self.board = DiceBoard(self, TRAY, level, split=True, keep_clear=SCORE)
        self._plays = [HandPlay(self, self.board, self._place) for _ in crews]
        self._banners = Banners(self)
        self._scores = 0, 0
        self.duels_won = [0, 0]
        self._begin(opener=0)

    @property
    def play(self) -> HandPlay:
        return self._plays[self.bout.turn]

    def update(self, dt: float) -> bool:
        return self.play.update(dt)

    def skip(self) -> None:
        self.board.skip()

    def default_focus(self) -> Key:
        return targets.best(self._view.targets) if self._view.targets else None

    def on_enter(self) -> None:
        self.play.carried = None

    def on_drag(self, drag: Drag) -> bool:
        if self.play.hand:
            return self.play.on_drag(drag)
        flick = self.board.flick(drag)
        if (
            flick is None
            or self.busy
            or self.bout.stage is not Stage.DECLARING
            or not self.bout.has_last_word
        ):
            return False
        self._throw(flick)
        return True

    def intercept(self, press: Press) -> bool:
        if press.action is Action.BACK and self.play.held:
            return self.play.on_action(Action.BACK)
        return press.action in DIRECTIONS and press.player != self.bout.turn and self.bout.victor is None

    def on_action(self, action: Action, press: Press) -> bool:
        if press.player == self.bout.turn:
            return self.play.on_action(action)
        if refused := action in (Action.PRIMARY, Action.CONFIRM) and not self.busy:
            self.effects.float_text(tr("Not your turn"), (CREW, FOE)[press.player].midtop, theme.CREAM)
            self.context.audio.play("refuse")
        return refused

    def cue(self) -> Cue:
        return Cue("lords", Tension.DRIVE)

    def draw(self, canvas: Canvas) -> None:
        bout, view, over = self.bout, self._view, self.bout.victor is not None
        aim = self.play.aim
        canvas.sky("duel")
        self._ships.draw(
            canvas, [aim.socket.key] if aim else (), bout.conflict.profile if bout.conflict else None
        )
        self.board.draw_felt(canvas)
        view.draw_top(canvas, None if self.busy or over else bout.turn)
        leave = self.context.stack.pop if over else self._ask
        box = 574, 7, 132, 39
        widgets.button(canvas, "crews", box, tr("Crews"), leave, "quiet", hotkey=Action.BACK, focusable=False)
        for player in (0, 1):
            view.draw_corner(canvas, player, self._plays, self._speech[player])
        view.draw_score(canvas, self.play, self._scores)
        foot.draw_undo(canvas, self._undo if bout.before_move and not self.busy else None, bout.turn)
        if self.busy:
            foot.draw_hurry(canvas, self.skip)
        else:
            self._draw_choices(canvas)
        self.play.draw(canvas)
        self._banners.draw(canvas)

    def _draw_choices(self, canvas: Canvas) -> None:
        bout, player = self.bout, self.bout.turn
        brass = partial(foot.draw_brass, canvas, player=player)
        if bout.victor is not None:
            foot.draw_brass(canvas, tr("Rematch"), partial(self._begin, 1 - bout.victor))
            foot.draw_second(canvas, tr("Leave"), self._leave, hotkey=Action.ALT)
            won = tr("{player} wins the duel", player=tr(PLAYERS[bout.victor]))
            preview.draw_caption(canvas, self.board, won, theme.PLAYER_COLOURS[bout.victor])
        elif bout.conflict is None:
            targets.draw_targets(canvas, self._view.targets, player, self._attack)
            aim = self.controls.focus(player)
            profile = (
                aim if isinstance(aim, Profile) and aim in bout.targets else targets.best(self._view.targets)
            )
            brass(tr("Attack"), partial(self._attack, profile), term(profile), focusable=False)
        elif bout.stage is Stage.DECLARING:
            if bout.may_stake(1):
                self._view.draw_stake(canvas, lambda dice: self._show(bout.stake(dice)))
            if bout.has_last_word:
                brass(tr("Throw"), self._throw, sound=None)
            else:
                brass(tr("Ready"), partial(self._show, bout.hand_over()))
        elif bout.stage is Stage.LANDED:
            label = tr("Fire") if bout.has_last_word else tr("Done")
            foot.draw_main_press(canvas, self.play, label, self._press_main, self._finish)
        elif bout.stage is Stage.ANSWERING:
            brass(tr("Give in"), lambda: self._show(bout.accept()))
            foot.draw_second(canvas, tr("Escalate"), self._escalate, hotkey=Action.ALT, player=player)
            preview.draw_caption(canvas, self.board, self._escalation, theme.CREAM)
        else:
            brass(tr("Your attack"), partial(self._show, bout.next_attack()))

    def _begin(self, opener: int) -> None:
        self._ships = Ships(self, [], corners.BERTHS, corners.SMALL_BERTHS)
        self._speech = [crew.pirate.hail for crew in self._crews]
        sides = tuple(crew.side for crew in self._crews)
        self._show(Bout.begin(sides, racks.deal(self._level, self._chance), opener))

    def _show(self, bout: Bout, still_to_play: Sequence[Place] | None = None) -> None:
        """`still_to_play` is the rest of a press of the brass button, after which the player is done."""
        if bout.stage is not Stage.LANDED or bout.turn != self.bout.turn:
            for player in (0, 1):
                self.focus(None, player)
        self.bout, conflict = bout, bout.conflict
        self._view = BoutView(bout, self._crews, self._level)
        self._ships.vessels = [
            vessel_of(crew.pirate.ship, side, stations=True)
            for crew, side in zip(self._crews, bout.sides, strict=True)
        ]
        for player, play in enumerate(self._plays):
            play.offer(bout.hand if bout.stage is Stage.LANDED and player == bout.turn else None, player)
        if conflict is None:
            self.board.lay_out()
        elif bout.stage is Stage.DECLARING:
            self.board.lay_out(*(side.dice for side in pools(conflict, bout.sides)))
        elif bout.stage is Stage.ANSWERING:
            chance = widgets.percent(bout.chance_if_escalated())
            self._escalation = (
                tr("A pirate die fights on to a knock-out: {chance} to win", chance=chance)
                if passes.escalation_price(conflict, bout.sides, bout.turn)
                else tr("Fight on to a knock-out, free: {chance} to win", chance=chance)
            )
        elif bout.stage is Stage.LANDED:
            self._scores = passes.referee(conflict, bout.sides)(conflict.table).scores
            if still_to_play is not None:
                self._play_out(still_to_play)
            elif not (bout.before_move or advice.calls_for_a_choice(bout.hand)):
                self.timeline.add(_TIME_TO_READ, end=self._finish)

    def _then(self, bout: Bout, still_to_play: Sequence[Place] | None = None) -> None:
        self.timeline.call(partial(self._show, bout, still_to_play))

    def _attack(self, profile: Profile) -> None:
        self._speech = ["", ""]
        self._show(self.bout.attack(profile))

    def _throw(self, flick: Point | None = None) -> None:
        bout, changes = self.bout.throw(self._chance.face)
        self._speech = ["", ""]
        self.board.throw(bout.hand.table, changes, flick)
        self._then(bout)

    def _place(self, place: Place, still_to_play: Sequence[Place] | None = None) -> None:
        bout, changes = self.bout.place(place, self._chance.face)
        self.board.move(place, bout.hand.table, changes)
        self._then(bout, still_to_play)

    def _undo(self) -> None:
        if earlier := self.bout.before_move:
            self.board.undo(earlier.hand.table)
            self._then(earlier)

    def _press_main(self) -> None:
        press, places = self.play.main
        self._place(places[0], None if press is advice.Press.SAVE else places[1:])

    def _play_out(self, places: Sequence[Place]) -> None:
        if places:
            self._place(places[0], places[1:])
        else:
            self._finish()

    def _finish(self) -> None:
        if self.bout.has_last_word:
            self._count()
        else:
            self.context.audio.play("focus", pan=0.5 - self.bout.turn)
            self._show(self.bout.hand_over())

    def _count(self) -> None:
        before, (bout, fired) = self.bout, self.bout.count()
        conflict, ships = bout.conflict, self._ships
        assert conflict
        for owner, side in enumerate(bout.sides):
            for key in side.party.wrecked[len(before.sides[owner].party.wrecked) :]:
                self._speech[owner] = self._crews[owner].pirate.yelp or ""
                ships.wreck(owner, key)
        if conflict.margin:
            ships.shoot(int(conflict.margin < 0), conflict.damage, conflict.profile)
        for owner, mount in fired:
            ships.discharge(owner, mount.key)
        if conflict.winner is None:
            self._banners.announce(Banner(tr("Stalemate"), colour=theme.CREAM), 0.8, "fail")
        elif showdown.knocks_out(conflict, bout.sides):
            ships.knock_out(1 - conflict.winner, conflict.profile)
            if bout.victor is None:
                line, colour = tr("Every fitting gets a use back."), theme.PLAYER_COLOURS[conflict.winner]
                self._banners.announce(Banner(tr("Knocked out!"), line, colour), sound="knockout")
        self.timeline.add(0.45 * (bout.stage is Stage.DECLARING))
        self._then(bout)
        if bout.victor is not None:
            self._crown(bout.victor)

    def _crown(self, victor: int) -> None:
        self.duels_won[victor] += 1
        self._ships.founder(1 - victor)
        said = [c.pirate.gloat if player == victor else c.pirate.sulk for player, c in enumerate(self._crews)]
        self.timeline.call(partial(setattr, self, "_speech", said))
        title, line = (
            tr("{player} wins!", player=tr(PLAYERS[victor])),
            corners.duels_won(self.duels_won[victor]),
        )
        self._banners.announce(Banner(title, line, theme.PLAYER_COLOURS[victor]), 2, "victory")

    def _escalate(self) -> None:
        player = self.bout.turn
        title, line = tr("{player} escalates!", player=tr(PLAYERS[player])), tr("It goes on to a knock-out.")
        self._banners.announce(Banner(title, line, theme.PLAYER_COLOURS[player]), 1, "lord")
        self._then(self.bout.escalate())

    def _ask(self) -> None:
        question, detail = tr("Break off the duel?"), tr("This showdown ends, and you pick crews again.")
        stack = self.context.stack
        stack.push(ConfirmScene(self.context, question, detail, stack.pop, tr("Break off"), tr("Fight on")))

    def _leave(self) -> None:
        self.context.stack.pop()
        self.context.stack.pop()
