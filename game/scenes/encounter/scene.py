"""An Action Roll on screen: an encounter on a lane, or the parley with a lord."""

from collections.abc import Iterator
from itertools import groupby

from game.effects.table import Thrown
from game.engagement.conflict import Stage
from game.scenes.base import Context
from game.scenes.encounter import encounter_lenders as lenders
from game.scenes.encounter import encounter_outcome as outcome
from game.scenes.encounter.encounter_card import CARD, draw_card
from game.scenes.encounter.encounter_sheet import Sheet, dice_count
from game.scenes.encounter.encounter_tally import TallyBoard
from game.scenes.parts.hints import Hint
from game.scenes.parts.throw_scene import ThrowScene
from game.scenes.parts.throwing import Waiting, livery
from game.scenes.session import Session
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.input.tips import flick_tip
from game.ui.render import pictures
from game.voyage.commands import Proceed, Throw
from game.voyage.events import Event, RollMarked
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering
from game.voyage.view import View

_TALLY = Rect(430, 66, 830, 52)
_TRAY = Rect(430, 128, 830, 340)
_PANEL = Rect(430, 480, 830, 226)
_CAPTION = Rect(446, 485, 798, 26)
_LENDERS = Rect(444, 513, 802, 104)
_NOTES = Rect(444, 492, 802, 128)
_ODDS = Rect(446, 619, 560, 82)
_BUTTON = Rect(1022, 632, 224, 62)
_FOOT = Rect(446, 632, 560, 62)
_OVER_THE_APPROACHES = CARD.centerx, CARD.centery + 80
_OVER_THE_POOL = _TRAY.centerx, _TRAY.y + 74
_NAMED_DICE = 6
_HINTS = {
    "action_roll": "Pick an approach, lend it cargo and throw. Successes are marked first: fill their row "
    "and you win, whatever else you rolled.",
    "roll_again": "Your marks stay, and you roll again on a different stat.",
    "fewer_dice": "Fewer dice can be likelier to win in the end: they mark fewer failures, "
    "so you may last to another roll.",
    "lend": "Your cargo is your dice: press a good below to throw its die too.",
}
_AS_IT_LIES = {
    "won": ("As they lie, you win", theme.TEAL),
    "lost": ("As they lie, you lose", theme.CORAL),
    "open": ("As they lie, you roll again", theme.CREAM),
}


class EncounterScene(ThrowScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, _TRAY)
        self.board = TallyBoard(self, self.thrower, _TALLY)
        self.sheet = Sheet(self.view)
        self.ending: outcome.Ending | None = None
        self._cracked: set[str] = set()
        self._as_it_lies = "open"
        if not self.sheet.approaches.encounter:
            self.music = "combat"
        self.on_view()

    @property
    def phase(self) -> Encountering:
        return self.view.during(Encountering)

    def on_view(self) -> None:
        phase = self.phase
        self._cracked = set(phase.cracked)
        if phase.stage is Stage.OVER:
            # The sheet stays as it stood for the last throw, before any reward changed its prices.
            allows = max(self.sheet.approaches.allows, phase.failures) if phase.won else phase.failures
            self._end(outcome.ending_of(self.view, self.sheet))
        elif phase.stage is Stage.LANDED:
            approaches = Approaches(self.view)
            allows = max(approaches.allows, phase.failures + 1)
            self._as_it_lies = encounters.tally(approaches, phase.dice).outcome
        else:
            self.sheet = Sheet(self.view)
            allows = self.sheet.approaches.allows
            emblem = pictures.icon(phase.stat.value)
            self.thrower.lay_out(Waiting(die.source, die.lender, emblem) for die in self.sheet.pool)
        self.board.show(self.sheet.card.needs, allows, phase.successes, phase.failures)

    def play(self, before: View, event: Event) -> None:
        if isinstance(event, RollMarked):
            self.tricks = []
            self.board.mark(event.tally, self._crack if self.sheet.cracks else None)

    def hints(self) -> Iterator[Hint]:
        phase, sheet = self.phase, self.sheet
        if self.offering:
            text = "A trick changes the ringed dice before they count; its charges come back in port."
            yield Hint("trick", text, _OVER_THE_APPROACHES)
        if phase.stage is not Stage.DECLARING:
            return
        lendable = any(loan.lender.is_cargo and not loan.lent and not loan.harms for loan in sheet.loans)
        due = {"roll_again": phase.rolls, "fewer_dice": sheet.fewer_is_better, "lend": lendable}
        for name, text in _HINTS.items():
            if due.get(name, True):
                yield Hint(name, text, _OVER_THE_POOL, wide=True)

    def draw_sky(self, canvas: Canvas) -> None:
        canvas.backdrop(self, self._draw_backdrop)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        widgets.card(canvas, CARD)
        widgets.panel(canvas, _PANEL)
        self.thrower.draw_felt(canvas)

    def draw_scene(self, canvas: Canvas) -> None:
        choosing = self.phase.stage is Stage.DECLARING and not self.busy
        draw_card(canvas, self, self.sheet, choosing=choosing)
        self.board.draw(canvas)
        if self.ending:
            self._draw_ending(canvas, self.ending)
        else:
            self._draw_choices(canvas)
            self._draw_tray(canvas, choosing)
        if self.busy:
            self.draw_hurry(canvas, _BUTTON)
        elif choosing:
            press, options = self.does(Throw(), flick_tip(canvas.inputs))
            options["sound"] = None
            widgets.button(
                canvas, "throw", _BUTTON, f"Throw {len(self.sheet.pool)}", press, "brass", "d6", **options
            )
        elif self.ending:
            press, options = self.does(Proceed())
            label = "Fly on" if self.sheet.approaches.encounter else "Showdown"
            widgets.button(canvas, "proceed", _BUTTON, label, press, "brass", **options)

    def _draw_tray(self, canvas: Canvas, choosing: bool) -> None:
        sheet, thrower = self.sheet, self.thrower
        if choosing:
            reading = widgets.pill(canvas, (_TRAY.centerx, _TRAY.bottom - 8), sheet.reading)
            canvas.explain("reading", reading, sheet.reading_tip)
            self._name_the_dice(canvas)
        thrower.draw_dice(canvas, self.touched(canvas))
        if choosing and (self.phase.rolls or sheet.chosen.short):
            kept = f"Roll {self.phase.rolls + 1}: your marks stay." if self.phase.rolls else ""
            short = "Too few dice to win yet: the approach that finishes gives the reward."
            words = f"{kept} {short}".strip() if sheet.chosen.short else kept
            widgets.pill(canvas, (_TRAY.centerx, _TRAY.y + 12), words, (), theme.CREAM, None, theme.INK)
        for index in range(len(thrower.dice) * self.offering):
            thrower.draw_badge(canvas, index)
        self.board.draw_dice(canvas)

    def _name_the_dice(self, canvas: Canvas) -> None:
        """Under a pool that stands in one row, who lent what."""
        pool, tray = self.sheet.pool, self.thrower.tray
        if len(pool) > _NAMED_DICE:
            return
        names = {loan.lender.id: loan.lender.name for loan in self.sheet.loans}
        for lender, run in groupby(range(len(pool)), lambda index: pool[index].lender):
            spots = [tray.spot(index) for index in run]
            (first, y, radius), last = spots[0], spots[-1][0]
            box = Rect(first - radius * 1.05, y + radius + 16, last - first + radius * 2.1, 44)
            canvas.box((box.x + 8, box.y - 6, box.w - 16, 2), theme.MIST, radius=1, alpha=110)
            name = names[lender] if lender else self.phase.stat.title()
            canvas.text(name, box, theme.SMALL_STRONG, theme.CREAM, "centre", "top")

    def _draw_choices(self, canvas: Canvas) -> None:
        if self.offering:
            text, colour = _AS_IT_LIES[self._as_it_lies]
            canvas.text(
                "The dice are not counted yet: you may play a trick.",
                _CAPTION,
                theme.SMALL_STRONG,
                theme.MIST,
            )
            canvas.text(text, _FOOT, theme.HEADING.sized(32), colour)
            self.draw_tricks(canvas, _LENDERS, _BUTTON)
            return
        canvas.text(lenders.caption(self.sheet), _CAPTION, theme.SMALL_STRONG, theme.MIST)
        lenders.draw_lenders(canvas, self, self.sheet, _LENDERS, self._cracked)
        self._draw_odds(canvas)

    def _draw_odds(self, canvas: Canvas) -> None:
        won, again, lost, in_the_end = self.sheet.chances
        head, bar = Rect(_ODDS.topleft, (_ODDS.w, 26)), Rect(_ODDS.x, _ODDS.y + 27, _ODDS.w, 31)
        label = canvas.text("This roll", head, theme.LABEL, theme.MIST)
        canvas.text("leaving tricks out", (label.right + 10, head.y, 170, head.h), theme.SMALL, theme.MIST)
        final = canvas.text(
            f"{widgets.percent(in_the_end)} to win in the end", head, theme.STRONG, align="right"
        )
        tip = (
            "In the end\nThis roll and any that follow, if you build the best pool each time, cargo included."
        )
        canvas.explain("in the end", final, tip)
        widgets.odds_bar(canvas, bar, [float(won), float(again), float(lost)])
        exact = f"Exactly {won} to win, {again} to roll again and {lost} to lose, with no trick played."
        canvas.explain("odds", bar, f"This roll of {dice_count(len(self.sheet.pool))}\n{exact}")
        canvas.text(self.sheet.warning, (_ODDS.x, bar.bottom + 1, _ODDS.w, 23), theme.SMALL, theme.CORAL)

    def _draw_ending(self, canvas: Canvas, ending: outcome.Ending) -> None:
        share = self.timeline.progress("ending")
        share = 1 if share is None or self.effects.calm else share
        outcome.draw_verdict(canvas, ending, _TRAY, share)
        if ending.goes_on:
            widgets.figure(canvas, _FOOT, "book", ending.postscript, style=theme.STRONG)
        else:
            canvas.text(ending.postscript, _FOOT, theme.BODY, theme.MIST)
        outcome.draw_notes(canvas, ending, _NOTES, share)

    def _crack(self, die: Thrown, at: Point) -> None:
        name = next((loan.lender.name for loan in self.sheet.loans if loan.lender.id == die.lender), None)
        self.context.audio.play("crack", 1 if name else 0.5)
        self.effects.burst(
            at, livery(self.view.level, die.source, die.lender).body, 22 if name else 8, 110, 60
        )
        self.effects.float_text(
            f"A 1 cracks {name}" if name else "Critical", (at[0], at[1] - 40), theme.CREAM
        )
        if die.lender:
            self._cracked.add(die.lender)
            self.effects.shake(6)

    def _end(self, ending: outcome.Ending) -> None:
        self.ending = ending
        self.timeline.add(0.9, "ending", start=self._sound_the_ending)

    def _sound_the_ending(self) -> None:
        won, purse = self.phase.won, any(note.concerns("coins") for note in self.phase.notes)
        self.context.audio.play("win" if won else "lose")
        if purse:
            self.context.audio.play("coin")
        for colour in (theme.BRASS, theme.TEAL, theme.CREAM) if won else ():
            self.effects.burst((_TRAY.x + 170, _TRAY.centery), colour, 16, 260, 110)
        if not won and not self.phase.safe:
            self.effects.shake(7)
