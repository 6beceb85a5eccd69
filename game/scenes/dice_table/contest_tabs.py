"""The d10 tabs: a conflict of two to four parties, and a check."""

from functools import partial

from game.evening import contests, seating
from game.evening.facts import Pass
from game.evening.history import Change
from game.evening.limits import MOST_PARTIES
from game.evening.state import Contest, Evening, Stage
from game.rules.conflict import CHECK_DIFFICULTIES, DICE_CAP
from game.scenes.dice_table import party_view, words
from game.scenes.dice_table.arena import STRIP, Arena
from game.scenes.dice_table.bench import Bench
from game.scenes.dice_table.contest_console import ContestConsole
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.parts import GAP, RIGHT, ROW, figure, number_row
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, Point, Rect, theme
from game.ui.layout import Column, Fit, Icon, Node, Panel, Row, Spacer, Text
from game.ui.widgets import Button, Tile, Tip
from game.vocabulary.fields import PROFILES, Profile


class _ContestBench(Bench):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._build_arena()

    def contest_of(self, evening: Evening) -> Contest:
        raise NotImplementedError

    def draw_choices(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def contest(self) -> Contest:
        return self.contest_of(self.desk.shown)

    @property
    def can_throw(self) -> bool:
        return contests.can_throw(self.desk.shown, self.contest)

    def _build_arena(self) -> None:
        self.arena = Arena(self.scene, len(self.contest.seats))
        self.throwers = self.arena.throwers

    def show(self) -> None:
        evening, contest = self.desk.shown, self.contest
        places = range(len(contest.seats))
        if len(self.throwers) != len(places):
            self._build_arena()
            self.scene.turn_page()
        self.arena.set_out([contests.health(evening, contest, place) for place in places], contest.needed)
        if contest.last and contest.stage is not Stage.DECLARING:
            self.arena.leave_lying(contest.last)
        else:
            pools = contests.pools(evening, contest)
            self.arena.lay_out([(pools.get(at, 0), contests.added(evening, contest, at)) for at in places])
        self._console = ContestConsole(self.desk, contest, self.throw)

    def throw(self, flick: Point | None = None) -> None:
        after = contests.throw(self.desk.shown, self.contest, self.desk.face)
        self.desk.record(Change.THROW, after)
        played = self.contest_of(after)
        assert played.last
        self.arena.throw(played.last, flick)
        self.scene.timeline.call(partial(self._count, played.last, played.stage))

    def _count(self, played: Pass, stage: Stage) -> None:
        self.arena.count(played)
        if stage is Stage.DECLARING:  # The next pool takes the dice away, so let the table read them first.
            self.scene.timeline.add(0.6)
        self.scene.timeline.call(self.desk.catch_up)

    def draw(self, canvas: Canvas) -> None:
        contest = self.contest
        self.draw_choices(canvas)
        for place, health in enumerate(self.arena.health):
            panel, box = party_view.PartyPanel(self.desk, contest, place), self.arena.panels[place]
            facts = contest, self.desk.shown[contest.seats[place].who], health
            canvas.steady(("party", place), box, facts, partial(panel.draw, canvas, box, health))
            self._caption(place).draw(canvas, self.arena.captions[place])
        self._console.draw(canvas)
        self.arena.draw(canvas)

    def _caption(self, place: int) -> Node:
        evening, contest, thrower = self.desk.shown, self.contest, self.throwers[place]
        counted = contest.last if contest.stage is not Stage.DECLARING else None
        if thrower.dice and all(one.tray.resting for one in self.throwers):
            leads = counted is not None and counted.winner == place
            return party_view.score_caption(place, self.arena.pairing.score(place), leads=leads)
        if counted or place not in contests.standing(evening, contest):
            return party_view.idle_caption(evening, contest, place)
        chance = None if contest.needed else self._console.chances.get(place)
        return party_view.pool_caption(evening, contest, place, chance)

    def draw_strip(self, canvas: Canvas, last: Node | None = None) -> None:
        facts = self.contest.profile, len(self.contest.seats)
        row = Row(*map(self._profile_tile, PROFILES), last, gap=GAP)
        canvas.steady("profiles", STRIP, facts, partial(row.draw, canvas, STRIP))

    def _profile_tile(self, profile: Profile) -> Node:
        chosen = profile is self.contest.profile
        icon = Icon(profile.value, 22, theme.BRASS if chosen else theme.MIST)
        return Tile(
            profile,
            Row(icon, Text(term(profile), theme.SMALL_STRONG), gap=6, justify="centre"),
            lambda: self.desk.set_up(seating.choose_profile(self.desk.shown, self.contest, profile)),
            chosen,
            padding=(8, 4),
            grow=1,
        )


def _rulings_note() -> Node:
    note = Panel(Text(tr("Our rulings"), theme.SMALL_STRONG, theme.BRASS, "centre"), (12, 4), radius=10)
    return Tip("rulings", note, "\n".join(words.rulings()))


def _rulings() -> Node:
    heading, *lines = words.rulings()
    rulings = (Text(line, theme.BODY, theme.MIST) for line in lines)
    return Panel(Column(Text(heading, theme.LABEL, theme.BRASS), *rulings, gap=6, justify="centre"), (20, 6))


class ConflictBench(_ContestBench):
    def contest_of(self, evening: Evening) -> Contest:
        return evening.conflict

    def draw_choices(self, canvas: Canvas) -> None:
        parties = len(self.contest.seats)
        self.draw_strip(canvas, self._add_button() if parties < MOST_PARTIES else _rulings_note())
        if 2 < parties < MOST_PARTIES:
            cell = self.arena.cells[-1]
            vacant = Rect(cell.topleft, (self.arena.panels[-1].right - cell.x, cell.h))
            canvas.steady("rulings", vacant, None, lambda: _rulings().draw(canvas, vacant))

    def _add_button(self) -> Node:
        def add() -> None:
            self.desk.set_up(seating.add_party(self.desk.shown))

        tip = tr("A conflict has two to four parties.")
        return Button("add party", tr("Add party"), add, "quiet", height=ROW, tip=tip)


class CheckBench(_ContestBench):
    def contest_of(self, evening: Evening) -> Contest:
        return evening.check

    def draw_choices(self, canvas: Canvas) -> None:
        self.draw_strip(canvas)
        canvas.steady("grades", RIGHT, self.contest.needed, lambda: self._grades().draw(canvas, RIGHT))

    def _grades(self) -> Node:
        needed = self.contest.needed
        tiles = (
            Tile(
                grade,
                Fit(
                    Row(
                        Text(tr(words.GRADES[grade]), theme.STRONG.sized(21), grow=1),
                        figure("tick", number, theme.TEAL),
                    )
                ),
                partial(self._need, number),
                number == needed,
                height=68,
            )
            for grade, number in CHECK_DIFFICULTIES.items()
        )
        heading = Text(tr("Difficulty"), theme.HEADING, theme.MIST, "centre", height=48)
        own = number_row(
            "needed", tr("Successes needed"), tr("In one pass."), needed, range(1, DICE_CAP + 1), self._need
        )
        return Panel(Column(heading, *tiles, Spacer(), own, gap=GAP), 8)

    def _need(self, needed: int) -> None:
        self.desk.set_up(seating.set_needed(self.desk.shown, needed), "needed")
