"""What fights, showdowns, checks and haggles share: one conflict, from its dice to its result."""

from collections.abc import Iterable
from functools import partial

from game.engagement.conflict import Conflict, Stage
from game.scenes.base import Context
from game.scenes.combat import clash_cautions, clash_parts, commentary, console
from game.scenes.combat.arena import MIDDLE, TRAY, Arena, Banner
from game.scenes.combat.console import CONSOLE, LOWER, UPPER, Line, Odds, Readout
from game.scenes.combat.parties import draw_board
from game.scenes.combat.targets import Target, draw_targets
from game.scenes.parts.hints import Hint
from game.scenes.parts.throw_scene import ThrowScene
from game.scenes.session import Session
from game.ui import Action, Canvas, Point, Rect, theme, widgets
from game.ui.input.tips import flick_tip
from game.vocabulary.fields import Profile
from game.voyage.commands import Accept, AddPirateDice, Attack, Burn, Command, Escalate, Throw
from game.voyage.events import ConflictEnded, Escalated, Event, PassCounted
from game.voyage.phases import clashes
from game.voyage.view import View

_TRICKS = Rect(420, 597, 592, 84)
_BETWEEN_PASSES = 0.45


class ClashScene(ThrowScene):
    """A subclass says what is at stake, draws the scenery, and takes over when the conflict has ended."""

    odds_labels = ("Win", "Stalemate", "Lose")
    hint_at: Point
    """Where a hint hides nothing that a choice depends on."""
    raised = "it goes on to a knock-out"
    """What escalating does."""
    afterwards = ""
    """The comfort, if there is any, for a captain who is about to lose."""

    def __init__(self, context: Context, session: Session) -> None:
        self.foe = clashes.opponent(session.view)
        super().__init__(context, session, TRAY, split=self.foe is not None)
        self.arena = Arena(self, self.thrower, clash_parts.corners(self.view))
        self.targets: list[Target] = []
        """While there are any, they stand in the tray's place."""
        self.odds: Odds | None = None
        self._running = False
        self._burnable: dict[str, str] = {}
        self.on_view()
        conflict = self.conflict
        if conflict and conflict.stage in (Stage.ANSWERING, Stage.OVER) and not commentary.unrolled(conflict):
            self.arena.restore(conflict)

    @property
    def conflict(self) -> Conflict | None:
        return clashes.clash_of(self.view).conflict

    @property
    def stage(self) -> Stage | None:
        return self.conflict.stage if self.conflict else None

    @property
    def unopened(self) -> bool:
        """No die of this conflict has been thrown."""
        return self.conflict is None or not self.conflict.table

    @property
    def last_chance(self) -> bool:
        """Whether accepting defeat loses everything, so that the brass button had better escalate."""
        return False

    def goal(self, conflict: Conflict) -> str:
        """The heading before a throw."""
        raise NotImplementedError

    def stakes(self, conflict: Conflict, *, escalated: bool) -> tuple[str, str]:
        """What winning and losing bring."""
        raise NotImplementedError

    def ending(self) -> Readout:
        """For when no conflict is under way."""
        raise NotImplementedError

    def lessons(self) -> Iterable[clash_parts.Lesson]:
        """The hints that belong to this kind of conflict."""
        raise NotImplementedError

    def draw_scenery(self, canvas: Canvas) -> None:
        """The band above the tray."""
        raise NotImplementedError

    def draw_ways_on(self, canvas: Canvas) -> None:
        """The buttons for when no conflict is under way."""
        raise NotImplementedError

    def play_pass(self, conflict: Conflict) -> None:
        self.arena.play_pass(conflict)

    def play_end(self, conflict: Conflict) -> None:
        if conflict.winner is not None:
            self.timeline.call(partial(self.context.audio.play, "lose" if conflict.winner else "win"))

    def react(self, winner: int | None) -> None:
        """The foe gloats or sulks."""
        if self.foe and winner is not None:
            self.arena.speech = 1, self.foe.gloat if winner else self.foe.sulk

    def on_view(self) -> None:
        conflict, sides = self.conflict, clashes.sides_of(self.view)
        self.arena.show(conflict, sides)
        if (corners := clash_parts.corners(self.view))[0].foot != self.arena.corners[0].foot:
            self.arena.corners = corners
        if conflict and conflict.stage is Stage.DECLARING:
            self.odds = console.odds_of(conflict, sides, self.foe)
            self._burnable = clash_parts.crates(self.view, conflict)
            self._cautions = [
                *clash_cautions.cautions(self.view, conflict, self.odds, self.raised, self.afterwards)
            ]
            self.readout = self._before_throw(conflict)
            if burnt := conflict.stakes[0].burnt:
                self.arena.speech = 0, self.view.level.goods[burnt].burn_line
            elif self.arena.speech and self.arena.speech[0] == 0:
                self.arena.speech = None
        elif conflict and conflict.stage is Stage.ANSWERING:
            self._offer = clash_parts.escalation_offer(self.view, self._stake_lines(conflict, escalated=True))
            self.readout = self._answer(conflict)
        elif conflict and conflict.stage is Stage.LANDED:
            self.readout = Readout(
                self._heading(conflict), self._stake_lines(conflict, escalated=conflict.escalated)
            )
            self._offer = clash_parts.as_they_lie(self.view)
        else:
            self.readout = self.ending()
        self._run()

    def update(self, dt: float) -> bool:
        if self.offering:
            self.arena.pairing.tick_all()
        return super().update(dt)

    def play(self, before: View, event: Event) -> None:
        match event:
            case PassCounted(conflict):
                self.play_pass(conflict)
                if conflict.stage is Stage.DECLARING:
                    self.timeline.add(_BETWEEN_PASSES)
            case Escalated(side):
                self.arena.announce(self._escalated(side), 1.5 if side else 0.7, "lord" if side else "trick")
            case ConflictEnded(conflict):
                self.play_end(conflict)

    def send(self, command: Command) -> None:
        if command == Throw():
            self.arena.speech = None
        super().send(command)

    def hints(self) -> Iterable[Hint]:
        warned = self.stage is Stage.DECLARING and self.odds and self.odds.warning
        lessons = (
            *([clash_parts.PROFILES] if self.targets else []),
            *([clash_parts.ESCALATION] if warned or any(t.warning for t in self.targets) else []),
            *self.lessons(),
            *clash_parts.lessons(self.view, self.legal),
        )
        return (Hint(*lesson, self.hint_at) for lesson in lessons)

    def draw_speech(self, canvas: Canvas) -> None:
        """Between the ships, unless a hint is there."""
        if not self._hint():
            self.arena.draw_speech(canvas)

    @property
    def _aiming(self) -> bool:
        return bool(self.targets) and not self.busy

    def draw_sky(self, canvas: Canvas) -> None:
        canvas.backdrop((self, self._aiming, self.arena.panel_facts), self.draw_backdrop)

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        draw_board(canvas, CONSOLE)
        self.arena.draw_panels(canvas)
        if not self._aiming:
            self.thrower.draw_felt(canvas)

    def draw_scene(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        self.arena.draw_ships(canvas)
        if self._aiming:
            draw_targets(
                canvas, MIDDLE, self.targets, lambda p: self.does(Attack(p)), chosen=self.best_target
            )
        else:
            self.arena.draw_tray(canvas, self.touched(canvas), felt=False)
        self._draw_console(canvas)

    @property
    def best_target(self) -> Profile:
        return max((t for t in self.targets if not t.barred), key=lambda t: t.edge).profile

    def draw_button(
        self, canvas: Canvas, command: Command, label: str, tip: str, *, main: bool = True
    ) -> None:
        """The brass button, or the one above it."""
        press, options = self.does(command, f"{label}\n{tip}")
        options["hotkey"] = Action.PRIMARY if main else Action.ALT
        widgets.button(
            canvas,
            command,
            LOWER if main else UPPER,
            label,
            press,
            "brass" if main else "secondary",
            **options,
        )

    def draw_attack(self, canvas: Canvas) -> None:
        best = self.best_target
        self.draw_button(canvas, Attack(best), f"Use {best.title()}", "Attack where your odds are best.")

    def draw_instead(self, canvas: Canvas, conflict: Conflict) -> None:
        """What can be done in place of a single throw."""
        if conflict.escalated:
            tip = "Run to the end\nThrow on, adding no more dice. It pauses for tricks, and can be stopped."
            widgets.button(canvas, "run", UPPER, "Run to the end", self._run_on, hotkey=Action.ALT, tip=tip)

    def account(self, conflict: Conflict) -> str:
        return commentary.account(conflict, self.arena.corners, self.arena.parties)

    def notes(self) -> tuple[Line, ...]:
        return clash_parts.note_lines(clashes.clash_of(self.view).notes, self.view.level)

    def _draw_console(self, canvas: Canvas) -> None:
        conflict, thrown = self.conflict, bool(self.thrower.table) and self.thrower.tray.resting
        left: float = CONSOLE.x + 18
        if conflict and thrown and not self.targets:
            ours, theirs = self.arena.pairing.score(0), conflict.needed or self.arena.pairing.score(1)
            left = console.draw_score(canvas, ours, theirs, check=bool(conflict.needed))
        if self.busy:
            live = self.stage in (Stage.DECLARING, Stage.LANDED)
            console.draw_readout(
                canvas, self.readout, left, UPPER.x - 14 if thrown or not live else console.CHOICES.x - 12
            )
            if self.odds and live and not thrown:
                self._draw_odds(canvas, self.odds)
            self.draw_hurry(canvas, LOWER)
            if self._running:
                widgets.button(canvas, "stop", UPPER, "Stop", self._stop, hotkey=Action.ALT)
        elif conflict and self.offering:
            console.draw_readout(canvas, self._offer, left, _TRICKS.x - 8)
            self.draw_tricks(canvas, _TRICKS, LOWER)
        elif conflict and self.stage is Stage.DECLARING:
            self._draw_declaring(canvas, conflict, left)
        elif conflict and self.stage is Stage.ANSWERING:
            self._draw_answering(canvas, conflict, left)
        else:
            console.draw_readout(canvas, self.readout, left, UPPER.x - 14)
            self.draw_ways_on(canvas)

    def _draw_odds(self, canvas: Canvas, odds: Odds) -> None:
        console.draw_odds(canvas, odds, self.odds_labels, "This pass, tricks left out", "to win in the end")

    def _draw_declaring(self, canvas: Canvas, conflict: Conflict, left: float) -> None:
        assert self.odds
        stake = conflict.stakes[0]
        console.draw_readout(canvas, self.readout, left, console.CHOICES.x - 12)
        console.draw_pirate_dice(canvas, stake.pirate_dice, lambda change: self.does(AddPirateDice(change)))
        clash_parts.draw_crates(canvas, self.view, self._burnable, lambda good: self.does(Burn(good)))
        self._draw_odds(canvas, self.odds)
        clash_cautions.draw_cautions(canvas, self._cautions)
        self.draw_instead(canvas, conflict)
        tip = flick_tip(canvas.inputs) if Throw() in self.legal else "Too few dice to succeed."
        self.draw_button(canvas, Throw(), "Throw", tip)

    def _draw_answering(self, canvas: Canvas, conflict: Conflict, left: float) -> None:
        console.draw_readout(canvas, self.readout, left, 550)
        console.draw_readout(canvas, self._offer, 574, UPPER.x - 12, "offer")
        canvas.box((561, CONSOLE.y + 14, 2, CONSOLE.h - 28), theme.SLATE, radius=0)
        last = self.last_chance
        self.draw_button(canvas, Escalate(), "Escalate", self._offer.tip.partition("\n")[2], main=last)
        tip = "Lose the showdown." if last else "End the conflict here, and take the loss."
        self.draw_button(canvas, Accept(), "Accept defeat", tip, main=not last)

    def _stake_lines(self, conflict: Conflict, *, escalated: bool) -> tuple[Line, Line]:
        prize, loss = self.stakes(conflict, escalated=escalated)
        good, _, bad = self.odds_labels
        return (f"{good}: {prize}", theme.TEAL), (f"{bad}: {loss}", theme.CORAL)

    def _before_throw(self, conflict: Conflict) -> Readout:
        lines = self._stake_lines(conflict, escalated=conflict.escalated)
        if Throw() not in self.legal:
            told = f"Add dice first: these cannot make {conflict.needed} successes.", theme.BRASS
        elif conflict.escalated:
            told = clash_parts.until(conflict), theme.BRASS
        else:
            told = clash_parts.declared(self.view), theme.MIST
        tip = "The stakes\nThe loser also loses the margin in health, and a knock-out injures your crew."
        return Readout(self._heading(conflict), (told, *lines), tip=tip)

    def _heading(self, conflict: Conflict) -> str:
        return f"Escalated: pass {conflict.passes + 1}" if conflict.escalated else self.goal(conflict)

    def _answer(self, conflict: Conflict) -> Readout:
        loss = f"Accept: {self.stakes(conflict, escalated=False)[1]}"
        return Readout(
            "First pass lost", ((self.account(conflict), theme.CREAM), (loss, theme.CORAL)), theme.CORAL
        )

    def _escalated(self, side: int) -> Banner:
        who = f"{self.foe.name} escalates!" if side and self.foe else "You escalate!"
        return Banner(who, clash_parts.until(clashes.conflict_of(self.view)), theme.PLAYER_COLOURS[side])

    def _run_on(self) -> None:
        self._running = True
        self.send(Throw())

    def _stop(self) -> None:
        self._running = False

    def _run(self) -> None:
        self._running &= self.stage is Stage.LANDED or Throw() in self.legal
        if self._running and self.stage is Stage.DECLARING:
            self.timeline.add(0.25, end=self._throw_on)

    def _throw_on(self) -> None:
        if self._running:
            self.send(Throw())
