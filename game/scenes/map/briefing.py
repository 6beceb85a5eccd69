"""On entering a sector: its travel poster, its terms and its lord."""

from game.effects.base import describe_effects
from game.scenes.base import Context
from game.scenes.map.postcard import draw_postcard
from game.scenes.parts.hull import draw_built_ship
from game.scenes.parts.modifiers import rule_row
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.parts.port_words import describe_temper
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.scenes.table import foot
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import Align, Column, Grid, Icon, Node, Panel, Picture, Row, Text
from game.ui.motion import lerp, pulse
from game.ui.widgets import Tip
from game.vocabulary.fields import Profile
from game.voyage.commands import Proceed
from game.voyage.phases import showdowns
from game.voyage.phases.arrival import docking_fee

_POSTER = Rect(16, 64, 704, 556)
_PICTURE = Rect(28, 76, 680, 400)
_RULE = Rect(38, 330, 660, 138)
_WORDS = Rect(40, 480, 656, 134)
_FLAGSHIP = Rect(740, 64, 520, 266)
_LORD = Rect(736, 334, 528, 286)
# With the largest text.
_LOW_PICTURE, _TALL_RULE, _TALL_WORDS = (
    Rect(28, 76, 680, 350),
    Rect(38, 216, 660, 202),
    Rect(28, 428, 680, 188),
)
_SMALL_FLAGSHIP, _TALL_LORD = Rect(850, 58, 300, 140), Rect(736, 200, 528, 420)
_TERMS = Rect(16, 632, 1024, 78)


class BriefingScene(SteadyScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._foe = showdowns.sides(self.view)[1].party
        self.glide("entrance", float(self.effects.calm))

    def draw_scene(self, canvas: Canvas) -> None:
        view, entrance = self.view, self.glide("entrance", 1, 1.4)
        bob = pulse(canvas.ambient() / 2.4 % 1)
        with canvas.clipped(self._picture_box(canvas)):
            at = lerp(-110, 150, entrance), lerp(160, canvas.grown(196, 150), entrance) - 6 * bob
            draw_built_ship(canvas, view, at, 210, flame=0.8 + 0.4 * bob, heading=-8)
        flagship = canvas.grown_box(_FLAGSHIP, _SMALL_FLAGSHIP)
        canvas.picture(view.lord.ship, flagship.move((1 - entrance) * 600, 5 * bob - 5))
        go, options = self.does(Proceed())
        foot.draw_brass(canvas, tr("Fly in"), go, **options)

    def draw_steady(self, canvas: Canvas) -> None:
        view, sector = self.view, self.view.sector
        canvas.glow(_FLAGSHIP.center, 260, theme.CORAL, 90)
        widgets.card(canvas, _POSTER)
        draw_postcard(canvas, view, view.level.ports[view.port], self._picture_box(canvas))
        if (sectors := len(view.level.manifest.sectors)) > 1:
            words = tr("Sector {number} of {count}", number=len(view.position.passed) + 1, count=sectors)
            widgets.pill(canvas, (_PICTURE.right - 130, _PICTURE.y + 30), words)
        words_box, taken = canvas.grown_box(_WORDS, _TALL_WORDS), self._taken_by_words(canvas)
        Column(
            Text(sector.name, theme.HUGE.sized(52), theme.INK, "centre"),
            Text(sector.text, theme.FLAVOUR, theme.SLATE, "centre"),
            justify="centre",
        ).draw(canvas, words_box.union(words_box.move(0, -taken)))
        if sector.rule:
            rule = Panel(rule_row(view.level.modifiers[sector.rule], view), (14, 6), border=theme.BRASS)
            Align(rule, "stretch", "end").draw(canvas, canvas.grown_box(_RULE, _TALL_RULE).move(0, -taken))
        self._lord().draw(canvas, canvas.grown_box(_LORD, _TALL_LORD))
        cells = (
            Tip(
                ("term", icon),
                Panel(Row(Icon(icon, 28, theme.BRASS), Text(words, theme.BUTTON, grow=1), gap=12), (18, 6)),
                tip,
            )
            for icon, words, tip in self._terms()
        )
        Grid(cells, 3, gap=10).draw(canvas, _TERMS)

    def _taken_by_words(self, canvas: Canvas) -> float:
        """From the picture's height."""
        return canvas.grown(80, 120) if is_paragraph(self.view.sector.text) else 0

    def _picture_box(self, canvas: Canvas) -> Rect:
        box = canvas.grown_box(_PICTURE, _LOW_PICTURE)
        return Rect(box.topleft, (box.w, box.h - self._taken_by_words(canvas)))

    def _lord(self) -> Node:
        view, lord = self.view, self.view.lord
        spare = tr_n("Has {n} pirate die.", "Has {n} pirate dice.", self._foe.pirate_dice)
        habits = "\n".join((lord.name, spare, *describe_temper(lord.temper, view.level)))
        face = Picture(lord.art, width=104, height=104)
        hail = Column(
            Text(lord.name, theme.HEADING.sized(31)), Text(lord.hail, theme.FLAVOUR, theme.MIST), grow=1
        )
        rule = Column(
            Text(lord.signature, theme.BUTTON, theme.BRASS),
            Text(describe_effects(lord.effects, view), theme.STRONG),
            grow=1,
        )
        dice = Grid(map(self._dice, Profile), len(Profile), gap=6)
        return Panel(Column(Row(Tip("lord", face, habits), hail, gap=14), rule, dice, gap=8), (16, 12))

    def _dice(self, profile: Profile) -> Node:
        theirs = self._foe.dice[profile]
        tip = tr(
            "{role}\n{theirs} dice, escorts included, to your {ours}. Health {health}.",
            role=term(profile),
            theirs=theirs,
            ours=self.view.party.dice[profile],
            health=self._foe.health[profile].most,
        )
        figure = Row(
            Icon(profile.value, 24, theme.CORAL), Text(str(theirs), theme.HEADING), gap=8, justify="centre"
        )
        return Tip(("lord", profile), Panel(figure, 4, theme.NIGHT, None, 8), tip)

    def _terms(self) -> list[tuple[str, str, str]]:
        view, toll, lord = self.view, showdowns.toll(self.view), self.view.lord.name
        fight = tr_n(
            "The gate\nA fight with {lord} is won by {n} knock-out.",
            "The gate\nA fight with {lord} is won by {n} knock-outs.",
            view.sector.wins,
            lord=lord,
        )
        late = tr("The deadline\nAfter that, {lord} comes to find you, with more dice.", lord=lord)
        fee = tr("Docking fee\nIn coins, at every port that you call at.")
        return [
            ("day", tr("Gate by day {day}", day=view.deadline), late),
            ("swords", tr("No toll: a fight"), fight)
            if toll is None
            else ("gate", tr("Pay {toll}, or fight", toll=toll), fight),
            ("anchor", tr("Docking fee {coins}", coins=docking_fee(view)), fee),
        ]
