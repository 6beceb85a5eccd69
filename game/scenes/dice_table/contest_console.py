"""What the console says and offers during a conflict or a check."""

from collections.abc import Callable
from fractions import Fraction

from game.evening import cast, contests, odds, seating
from game.evening.history import Change
from game.evening.state import Contest, Stage
from game.scenes.dice_table import console, words
from game.scenes.dice_table.console import Chance
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.looks import SEAT_COLOURS
from game.scenes.dice_table.parts import ROW
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Action, Canvas, theme
from game.ui.layout import Node
from game.ui.widgets import Button, percent


class ContestConsole:
    """For one moment of a contest, so that its odds are worked out once."""

    def __init__(self, desk: Desk, contest: Contest, throw: Callable[[], object]) -> None:
        self._desk, self._evening, self._contest, self._throw = desk, desk.shown, contest, throw
        self._can_throw = contests.can_throw(desk.shown, contest)
        self.chances = odds.this_pass(desk.shown, contest) if self._can_throw else {}
        self._end = odds.to_the_end(desk.shown, contest) if self._can_throw or contest.waiting else {}

    def draw(self, canvas: Canvas) -> None:
        console.draw_console(canvas, self._readout(), self._odds(), *self._buttons(canvas))

    def _name(self, place: int) -> str:
        return words.name(self._contest.seats[place].who)

    def _readout(self) -> Node:
        contest, last = self._contest, self._contest.last
        if last and contest.stage is not Stage.DECLARING:
            return console.readout(
                words.headline(last), (words.account(last), theme.CREAM), (self._question(), theme.BRASS)
            )
        heading = tr("Escalated: pass {number}", number=contest.passes + 1) if last else tr("First pass")
        if not self._can_throw:
            return console.readout(heading, (self._obstacle(), theme.CORAL))
        if last:
            return console.readout(heading, (words.account(last), theme.CREAM))
        if contest.needed:
            rule = tr("6 or more succeeds. Reach the number, or take the shortfall as damage.")
        else:
            rule = tr("6 or more succeeds. Most successes wins, and the margin comes off a loser’s health.")
        return console.readout(heading, (rule, theme.MIST))

    def _obstacle(self) -> str:
        contest, profile = self._contest, term(self._contest.profile)
        if (alone := contests.unopposed(self._evening, contest)) is not None:
            return tr(
                "Only {name} can use {profile}, and wins without a roll.",
                name=self._name(alone),
                profile=profile,
            )
        if contests.standing(self._evening, contest):
            return tr("Too few dice to reach {needed} successes.", needed=contest.needed)
        return tr(
            "{profile} is knocked out, and cannot be used until it is back to 2 health.", profile=profile
        )

    def _question(self) -> str:
        if not self._contest.waiting:
            return ""
        place = self._contest.waiting[0]
        if place not in self._end:
            return tr("{name} may accept that, or spend a pirate die to escalate.", name=self._name(place))
        return tr(
            "{name} may accept that, or spend a pirate die to escalate, with {percent} to come out on top.",
            name=self._name(place),
            percent=percent(float(self._end[place])),
        )

    def _odds(self) -> Node | None:
        if not self.chances:
            return None
        rest = 1 - sum(self.chances.values(), Fraction(0))
        place, end = next(iter(self._end.items()), (0, None))
        ending = percent(float(end or 0))
        if self._contest.needed:
            both = [Chance(tr("Succeed"), 1 - rest, theme.TEAL), Chance(tr("Fail"), rest, theme.CORAL)]
            return console.odds(both, both, tr("{percent} if played to the end", percent=ending), end)
        level = Chance(tr("Stalemate"), rest, theme.MIST)
        first, *others = (Chance(self._name(at), one, SEAT_COLOURS[at]) for at, one in self.chances.items())
        if end is None:
            return console.odds([first, *others, level], [level], tr("A shared lead hurts nobody."), None)
        line = tr("{percent} for {name} if fought to the end", percent=ending, name=self._name(place))
        return console.odds([first, level, *others], [level], line, end)

    def _buttons(self, canvas: Canvas) -> list[Node | None]:
        desk, evening, contest = self._desk, self._evening, self._contest
        if desk.scene.busy:
            return [console.hurry_button(desk.scene)]
        if contest.waiting:
            return self._answers()
        over = contest.stage is Stage.OVER
        restart = console.restart_button(
            lambda: desk.change(Change.RESTART, seating.restart(evening, contest)),
            over=over,
            tip=tr("Characters keep their wounds. Extras come back whole."),
        )
        if over:
            return [self._breather(), restart]
        main = console.throw_button(canvas, self._throw, enabled=self._can_throw)
        if contests.unopposed(evening, contest) is not None:
            main = Button("walkover", tr("Walkover"), self._walk_over, "brass", height=ROW)
        return [restart if contest.passes else None, main]

    def _answers(self) -> list[Node | None]:
        desk, evening, contest = self._desk, self._evening, self._contest

        def answer(escalate: bool) -> Callable[[], None]:
            return lambda: desk.change(Change.ANSWER, contests.answer(evening, contest, escalate=escalate))

        able = contests.may_escalate(evening, contest, contest.waiting[0])
        return [
            Button(
                "escalate",
                tr("Escalate"),
                answer(True),
                "danger",
                height=ROW,
                hotkey=Action.ALT,
                enabled=able,
            ),
            Button("accept", tr("Accept"), answer(False), "brass", height=ROW),
        ]

    def _breather(self) -> Node | None:
        parties = [seat.who for seat in self._contest.seats]
        if not cast.wounded(self._evening, parties):
            return None

        def rest() -> None:
            self._desk.change(Change.BREATHER, cast.breather(self._evening, parties))

        tip = tr("Those who took part regain 2 health in each profile.")
        return Button("breather", tr("Breather"), rest, height=ROW, hotkey=Action.ALT, tip=tip)

    def _walk_over(self) -> None:
        self._desk.change(Change.THROW, contests.walk_over(self._evening, self._contest))
