"""A check: one of the crew against a number."""

from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stage
from game.engagement.pools import pools
from game.scenes.base import Context
from game.scenes.encounter import cards
from game.scenes.encounter.approaches import draw_odds
from game.scenes.encounter.cards import Stakes
from game.scenes.encounter.happening import HappeningScene
from game.scenes.encounter.places import SIDE, TRAY
from game.scenes.encounter.tally import Marks
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.session import Session
from game.scenes.table import foot, preview
from game.scenes.table.gains import chips, crates_of, gains_of, promise_of
from game.text.catalogue import tr, tr_n
from game.text.sentences import say
from game.text.terms import signed, term
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.input.controls import OnPress, Options
from game.ui.input.tips import flick_tip
from game.ui.layout import Column, Custom, Icon, Node, Panel, Picture, Row, Text, inset
from game.ui.render import pictures
from game.ui.widgets import Button, Tip
from game.vocabulary.outcome import Outcome
from game.voyage.commands import Accept, AddPirateDice, Burn, Escalate, GoRound, Proceed, Throw
from game.voyage.dice import cargo
from game.voyage.economy.outcomes import coins_for_refill, doubled
from game.voyage.phases import checks, clashes
from game.voyage.phases.approaches import Chances
from game.voyage.state.phases import Checking

_CREW = Rect(SIDE.topleft, (SIDE.w, 138))
_CHOICES = Rect(SIDE.x, _CREW.bottom + 8, SIDE.w, SIDE.h - _CREW.h - 8)


class CheckScene(HappeningScene):
    def __init__(self, context: Context, session: Session) -> None:
        self._check = checks.check_of(session.view)
        super().__init__(context, session, self._check.art, Marks(self._check.needs), 10)
        self.stage.beside_paragraph = is_paragraph(self._check.text, self._check.won, self._check.lost)
        self._chances: Chances | None = None
        self.begin(() if self.conflict.stage is Stage.DECLARING else self.conflict.table)

    @property
    def conflict(self) -> Conflict:
        return clashes.conflict_of(self.view)

    @property
    def declaring(self) -> bool:
        return self.conflict.stage is Stage.DECLARING and not self.throwing

    def on_view(self) -> None:
        view, conflict, sockets = self.view, self.conflict, clashes.sockets(self.view)
        sides, marks = clashes.sides_of(view), Marks(self._check.needs)
        if conflict.stage is Stage.DECLARING:
            self._chances = Chances(*forecast.this_pass(conflict, sides))
            self.board.lay_out(pools(conflict, sides)[0].dice, emblem=pictures.icon(conflict.profile.value))
            self.stage.standing = 0
        elif conflict.stage is Stage.LANDED:
            marks = self.marks
        else:
            self.stage.standing = -1 if conflict.winner else 1
            if self.board.table:
                successes = sum(die.successes for die in self.board.table[0])
                marks = marks._replace(successes=successes, standing=self.stage.standing)
            else:
                self.board.tray.clear()
            sockets = self.with_prizes_closed(sockets) if conflict.stage is Stage.OVER else sockets
        if conflict.stage is Stage.ANSWERING:
            self._price = passes.escalation_price(conflict, sides, 0)
            self._fought_out = forecast.to_the_end(*passes.escalate(conflict, sides))
        self.marks, self.sockets = marks, sockets
        self._stakes = checks.stakes(view, escalated=conflict.escalated)
        win = doubled(self._check.win) if conflict.escalated else self._check.win
        self._prize = promise_of(self._stakes[0], coins_for_refill(view, win), view.level)
        super().on_view()

    def draw_scene(self, canvas: Canvas) -> None:
        conflict, check, declaring = self.conflict, self._check, self.declaring
        self.draw_table(canvas)
        burnable = [command.good for command in self.legal if isinstance(command, Burn)]
        burning = conflict.stakes[0].burnt
        self.draw_hold(canvas, self._burn, bright=burnable if declaring else None, burning=burning)
        if conflict.stage is Stage.OVER:
            self._draw_ending(canvas)
            return
        twist = tr("Double stakes, until you pass or drop") if conflict.escalated else ""
        cards.draw_story(canvas, check.title, check.text, twist, self._row(tr("Lose"), self._stakes[1]))
        self._draw_crew(canvas)
        if declaring:
            self._draw_declaring(canvas, burnable)
        elif conflict.stage is Stage.ANSWERING and not self.busy:
            self._draw_answering(canvas)

    def _row(self, label: str, outcome: Outcome, colour: theme.Colour = theme.CORAL) -> Stakes:
        level = self.view.level
        return Stakes(label, gains_of(outcome.parts(), level), say(outcome.parts(), level), colour)

    def _burn(self, good: str) -> tuple[OnPress, Options] | None:
        if not self.declaring or Burn(good) not in self.legal:
            return None
        dice = self.view.level.economy.burn_dice
        return self.does(Burn(good), tr_n("Burn a crate for {n} die.", "Burn a crate for {n} dice.", dice))

    def _draw_crew(self, canvas: Canvas) -> None:
        profile, level = self.conflict.profile, self.view.level
        member, chances = self.view.ship.crew[profile], self._chances if self.declaring else None
        recruit, health = level.recruits[member.recruit], member.health

        def pips(canvas: Canvas, box: Rect) -> None:
            widgets.pips(
                canvas,
                (box.x, box.y, min(box.w, 22 * health.most), 12),
                health.points,
                health.most,
                theme.DARK_TEAL,
            )

        shown = self.glide("chance", float(chances.won), 0.3) if chances else 0
        head = Row(
            Picture(recruit.art, width=60, height=60),
            Column(
                Text(term(profile), theme.BUTTON, theme.INK),
                Custom(pips, height=12),
                gap=3,
                justify="centre",
                grow=1,
            ),
            Text(widgets.percent(shown), theme.NUMBER.sized(32), theme.INK) if chances else None,
            gap=10,
        )
        bar = Custom(lambda canvas, box: draw_odds(canvas, box, chances), height=15) if chances else None
        prize = self._prize
        canvas.box(_CREW, theme.CREAM, theme.BRASS, line=3)
        Column(head, chips(prize.gains, "cream", 20), bar, gap=5, justify="centre").draw(
            canvas, inset(_CREW, 12, 6)
        )
        tip = tr(
            "{name}\nHealth {health} of {most}: each success short costs 1. Passing wins {reward}.",
            name=recruit.name,
            health=health.points,
            most=health.most,
            reward=prize.words,
        )
        canvas.explain("crew", _CREW, tip)
        canvas.keep_clear(_CREW)

    def _draw_declaring(self, canvas: Canvas, burnable: list[str]) -> None:
        conflict, price = self.conflict, checks.way_round(self.view)
        detour = tr("Go round") if self._check.way_round and not conflict.escalated else tr("Give up")
        rows = (
            self._pirate_dice() if self.view.ship.pirate_dice else None,
            self._fuel() if burnable else None,
            cards.stakes_row("way round", self._row(detour, price, theme.MIST)) if price else None,
        )
        if any(rows):
            Panel(Column(*rows, gap=6, justify="centre"), (12, 6), theme.NIGHT, radius=10).draw(
                canvas, _CHOICES
            )
        canvas.keep_clear(inset(TRAY, 30, 50))
        if conflict.stakes[0].burnt in cargo.promised(self.view):
            preview.draw_caption(canvas, self.board, tr("A contract needs this!"), theme.BRASS)
        note = "" if Throw() in self.legal else tr("Too few dice")
        self.draw_brass(canvas, tr("Throw"), Throw(), note, flick_tip(canvas.inputs))
        if price:
            press, options = self.does(GoRound(), say(price.parts(), self.view.level))
            foot.draw_second(canvas, detour, press, **options)

    def _pirate_dice(self) -> Node:
        def step(change: int, icon: str, hotkey: Action, tip: str) -> Node:
            press, options = self.does(AddPirateDice(change), tip)
            options.update({"hotkey": hotkey, "rapid": True})
            return Button(("pirate dice", change), "", press, "quiet", icon, height=42, **options)

        return Row(
            Icon("pirate_die", 28, theme.BRASS),
            Text(tr("Pirate dice"), theme.LABEL, grow=1),
            step(-1, "minus", Action.PREV, tr("Take a pirate die back.")),
            Text(str(self.conflict.stakes[0].pirate_dice), theme.HEADING, align="centre", width=24),
            step(1, "plus", Action.NEXT, tr("Add a pirate die. Once thrown, it is gone.")),
            gap=6,
            align="centre",
        )

    def _fuel(self) -> Node:
        burnt, level = self.conflict.stakes[0].burnt, self.view.level
        if burnt:
            words = Row(
                Text(tr("Burning"), theme.LABEL), chips([crates_of(level, burnt, signed(-1), -1)]), gap=10
            )
        else:
            words = Row(Text(tr("Burn a crate below"), theme.LABEL, theme.MIST))
        tip = tr("Press a bright crate in the hold. It is burnt with the throw, for dice with its stamps.")
        return Tip("burning", Row(Icon("flame", 28, theme.CORAL), words, gap=6), tip)

    def _draw_answering(self, canvas: Canvas) -> None:
        prize, loss = checks.stakes(self.view, escalated=True)
        head = Row(
            Text(tr("Escalate"), theme.BUTTON, theme.BRASS),
            Icon("pirate_die", 22, theme.CORAL),
            Text(signed(-self._price), theme.NUMBER, theme.CORAL, grow=1),
            Text(widgets.percent(float(self._fought_out)), theme.NUMBER.sized(28)),
            gap=8,
        )
        rows = (
            cards.stakes_row("doubled prize", self._row(tr("Win"), prize, theme.TEAL)),
            cards.stakes_row("doubled loss", self._row(tr("Lose"), loss)),
        )
        Panel(Column(head, *rows, gap=6, justify="centre"), (12, 6), theme.NIGHT, radius=10).draw(
            canvas, _CHOICES
        )
        self.draw_brass(canvas, tr("Accept"), Accept())
        tip = tr("Throw again for double stakes, until you pass or are knocked out.")
        press, options = self.does(Escalate(), tip)
        options["hotkey"] = Action.ALT
        foot.draw_second(canvas, tr("Escalate"), press, **options)

    def _draw_ending(self, canvas: Canvas) -> None:
        phase, check = self.view.during(Checking), self._check
        won = phase.conflict.winner == 0
        story = check.text if phase.went_round else check.won if won else check.lost
        cards.draw_story(canvas, check.title, story, "", None)
        verdict = tr("Went round") if phase.went_round else tr("Won") if won else tr("Lost")
        self.draw_result(canvas, cards.result_card(verdict, won, phase.notes, self.view.level))
        self.draw_brass(canvas, tr("Fly on"), Proceed())
