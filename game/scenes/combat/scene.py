"""The one screen for fights, showdowns and haggles. A `Story` supplies what sets each apart."""

from collections.abc import Iterator
from functools import partial

from game.engagement import showdown
from game.engagement.conflict import Stage
from game.engagement.hand.hand import Result
from game.engagement.hand.sockets import Place
from game.scenes.base import Context
from game.scenes.combat import arming, attacks, brief, foe, wreck_lesson
from game.scenes.combat.exchange import Exchange
from game.scenes.combat.fight import FightStory
from game.scenes.combat.haggle import HaggleStory
from game.scenes.combat.model import CombatModel
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.showdown import ShowdownStory
from game.scenes.combat.stage import score
from game.scenes.combat.stage.banner import Banner, Banners
from game.scenes.combat.stage.crew import draw_crew, draw_health
from game.scenes.combat.stage.places import CREW, SCORE, TRAY
from game.scenes.combat.stage.portraits import mood_after
from game.scenes.combat.story import Stake, Story
from game.scenes.combat.ways import BOLD, Ways
from game.scenes.combat.weapons import draw_weapons
from game.scenes.parts.hints import Hint
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.scene import TableScene
from game.text.catalogue import tr
from game.ui import Action, Canvas, Key, Press, theme
from game.ui.input.controls import OnPress, Options
from game.ui.layout import Node
from game.vocabulary.fields import Profile
from game.voyage import events
from game.voyage.commands import Attack, Burn, Command, PayOff, PressOn, Proceed, Throw
from game.voyage.events import Event
from game.voyage.phases import clashes
from game.voyage.state.phases import Fighting, Haggling, Showdown
from game.voyage.view import View

_TIME_TO_SEE = 0.5
_HINT_AT = foot.RACK.center
"""The rack has no work until dice have landed, and the sky is full of ships."""


def _goes_on(view: View) -> bool:
    return isinstance(view.phase, Showdown) and showdown.victor(view.phase.contest) is None


class CombatScene(TableScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, TRAY, split=True, keep_clear=SCORE.inflate(150, 0))
        self._banners, self.reactions = Banners(self), foe.Reactions()
        self.story = self._story_of(self.view)
        if self.story.ships:
            self.story.ships.jumps = self.shows.jumps
        self.exchange = Exchange(self, self.story, self.reactions)
        self._ways = Ways(self, self.story, self._choose)
        self._outlook: Outlook | None = None
        self._page = False, False
        conflict = clashes.clash_of(self.view).conflict
        counted = conflict.table if conflict and conflict.stage is not Stage.DECLARING else ()
        if not (conflict and (conflict.table or conflict.stage is Stage.OVER)):
            self.story.open(self.view)
        self.begin(counted)
        if conflict and conflict.stage is Stage.OVER:
            self.reactions.to_end(self.model.foe, conflict.winner, goes_on=_goes_on(self.view))
        elif not (conflict and conflict.table):
            self.reactions.line = self.model.foe.hail

    def on_view(self) -> None:
        model = self.model = CombatModel(self.view)
        self.story.on_view(self.view)
        self.exchange.on_view(model)
        self.choosing = model.conflict is None
        if model.profile and model.stage is Stage.DECLARING:
            arming.lay_out(self.board, model.pools, model.profile, self.view.ship.momentum)
        elif not (model.conflict and model.conflict.table):
            self.board.lay_out()
        super().on_view()
        hand, settings = self.play.hand, self.context.settings
        if hand or model.stage in (Stage.DECLARING, None):
            self._outlook = model.outlook(hand) if hand else None
        untaught = settings.hints and wreck_lesson.LESSON not in settings.taught
        self._lesson = wreck_lesson.first_wreck(hand) if hand and untaught else None

    def send(self, command: Command) -> None:
        weapons = {socket.key for socket in self.model.weapons}
        if self._lesson and isinstance(command, Place) and command.socket in weapons:
            self.context.change_settings(taught=(*self.context.settings.taught, wreck_lesson.LESSON))
        super().send(command)

    def play_back(self, before: View, events: list[Event]) -> None:
        match self.session.commands[-1]:
            case PayOff():
                self.reactions.to_end(self.model.foe, 1)
            case Throw() | Attack() | PressOn() | Proceed():
                self.reactions.to_end(self.model.foe, None)
        super().play_back(before, events)

    def play_event(self, before: View, event: Event) -> None:
        model, timeline = self.model, self.timeline
        match event:
            case events.PassCounted():
                self.focus(None)
                self.exchange.count(model)
                self.shows.come_from(self.story.ships.spot(1, 0.5) if self.story.ships else SCORE.center)
                timeline.add(_TIME_TO_SEE * (event.conflict.stage is Stage.DECLARING))
            case events.WeaponFired(key):
                self.exchange.discharge(model, key)
            case events.Escalated(side):
                title = tr("{name} fights on!", name=model.foe.name) if side else tr("You fight on!")
                banner = Banner(title, tr("Until somebody is knocked out."), theme.PLAYER_COLOURS[side])
                self._banners.announce(banner, 1.5 if side else 0.8, "lord" if side else "trick")
            case events.ConflictEnded(conflict):
                goes_on = _goes_on(self.session.view)
                timeline.call(partial(self.reactions.to_end, model.foe, conflict.winner, goes_on=goes_on))
                if conflict.winner is not None:
                    timeline.call(partial(self.context.audio.play, "lose" if conflict.winner else "win"))
                self.shows.come_from(SCORE.center)
            case events.LordChanged():
                line = clashes.lord_as_fought(self.session.view).hail
                timeline.call(partial(setattr, self.reactions, "line", line))
            case _:
                super().play_event(before, event)
        self.story.play(before, self.session.view, event)

    def update(self, dt: float) -> bool:
        # Not in `draw`: the move being looked at depends on controls that are not yet there.
        shown, aim, hand = self._outlook, self.play.aim, self.play.live
        if hand:
            self._outlook = self.model.outlook((aim and aim.after) or hand)
        self.play.lesson = wreck_lesson.words(self.context.inputs.device) if self._lesson else ""
        page = self.story.fills_screen, self.choosing and not self.busy
        if page != self._page:
            self._page = page
            self.turn_page()
        return super().update(dt) or self._outlook is not shown

    def hints(self) -> Iterator[Hint]:
        lessons = list(self.story.lessons(self.view, choosing=self.choosing))
        if self.model.stage is Stage.DECLARING:
            lessons.append(("clash", tr("Each 6 or more scores. The higher score wins.")))
        return (Hint(*lesson, _HINT_AT) for lesson in lessons)

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or (BOLD if isinstance(command, Attack) else None)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.BACK and self.choosing and self.model.conflict and not self.busy:
            self._choose()
            return True
        return super().on_action(action, press)

    def draw_sky(self, canvas: Canvas) -> None:
        canvas.backdrop(self, self._draw_backdrop)

    def draw_scene(self, canvas: Canvas) -> None:
        model, hand, outlook = self.model, self.play.hand, self._outlook
        looming = outlook.result if outlook and hand and not self.exchange.counted else None
        self.story.draw(canvas, outlook.result if outlook and hand else None)
        draw_weapons(canvas, model, self.play, self.story.ships)
        self._draw_parties(canvas, looming)
        told = outlook if hand else None
        facts = model, told, self.choosing, self.busy and not hand
        canvas.steady(
            "brief", brief.brief_box(canvas).inflate(8, 40), facts, partial(self._draw_brief, canvas, told)
        )
        burnt = model.conflict.stakes[0].burnt if model.conflict else None
        arming_now = model.stage is Stage.DECLARING and self.view is self.session.view
        self.draw_hold(canvas, self._burn, bright=model.fuels if arming_now else None, burning=burnt)
        if self.choosing and not self.busy:
            canvas.steady("attacks", TRAY, model, partial(self._draw_attacks, canvas))
        elif arming_now:
            asked = self.play.looked_at == "chance"  # The tip can take a while to work out.
            score.draw_chance(canvas, SCORE, model.chances, model.about_chances if asked else "")
            arming.draw_ledge(canvas, model, self.does)
            arming.draw_limits(canvas, model)
            arming.explain_fuels(canvas, model)
        elif outlook and model.profile and self.board.table:
            scores = outlook.result.ours, outlook.result.theirs
            score.draw_score(canvas, SCORE, model.profile, scores, outlook.blocked)
        self.draw_foot(canvas, model.sockets, tr("Fire") if self.story.ships else tr("Settle"))
        if not self.busy and not hand:
            self._ways.draw(canvas, model, choosing=self.choosing)

    def draw(self, canvas: Canvas) -> None:
        if self.story.fills_screen:
            canvas.backdrop((self, "entrance"), self._draw_dark_sky)
            self.story.draw_over(canvas)
            foot.draw_hurry(canvas, self.skip)
            return
        super().draw(canvas)
        if self._lesson:
            wreck_lesson.draw_lesson(canvas, self.play, self._lesson)
        self._banners.draw(canvas)
        self.story.draw_over(canvas)

    def _story_of(self, view: View) -> Story:
        if isinstance(view.phase, Fighting):
            return FightStory(self, view)
        return (
            HaggleStory(self, view)
            if isinstance(view.phase, Haggling)
            else ShowdownStory(self, self._banners)
        )

    def _draw_dark_sky(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        canvas.veil(theme.INK, 110)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        self.story.draw_backdrop(canvas)
        self.board.draw_felt(canvas)

    def _draw_parties(self, canvas: Canvas, looming: Result | None) -> None:
        """`looming` is what the dice would come to, until they are counted."""
        model, health = self.model, self.exchange.health
        corner = self.story.corner.grown(canvas, model.foe, self.reactions.line)
        active, ahead = None if self.choosing else model.profile, self.reactions.ahead
        if looming:
            ahead = 0 if looming.wrecks else {1: 0, 0: None, -1: 1}[looming.standing]
        crew = [row._replace(health=health[0]) if row.profile is active else row for row in model.crew]
        draw_crew(canvas, CREW, crew, active, mood_after(ahead, 0), at_risk=looming.taken if looming else 0)
        foe.draw_foe(canvas, corner, model.foe, mood_after(ahead, 1), self.reactions.line, model.about_foe)
        if model.spare_dice:
            foe.draw_spare_dice(canvas, corner, model.spare_dice)
        if active:
            draw_health(canvas, corner.health, health[1], theme.CORAL, looming.dealt if looming else 0)

    def _draw_brief(self, canvas: Canvas, outlook: Outlook | None) -> None:
        model, view, conflict = self.model, self.view, self.model.conflict
        title, rows = self.story.title(view), list[Node | None]()
        escalated = bool(conflict and conflict.escalated and model.stage is not Stage.OVER)
        if model.stage is Stage.OVER:
            news = () if self.choosing else brief.news_rows(clashes.clash_of(view).notes, view.level)
            rows = [*news, self._ways.bold(model, choosing=self.choosing)]
        elif outlook and (outlook.result.standing or outlook.gains or outlook.losses):
            rows = brief.outlook_rows(outlook, self.story.settled(view, outlook), view.level)
        elif conflict:
            answering, attacking = model.stage is Stage.ANSWERING, conflict.attacker == 0
            stakes = self.story.stakes(
                view, conflict.profile, attacking=attacking, escalated=escalated or answering
            )
            rows = [*brief.stake_rows(stakes, view.level)]
            if answering:
                title, rows = tr("Fight on?"), [*rows, self._ways.escalation(model)]
        brief.draw_brief(canvas, title, rows, escalated)

    def _draw_attacks(self, canvas: Canvas) -> None:
        matchups, best = self.model.matchups, self.model.best_attack.profile
        attacks.draw_attacks(canvas, matchups, best, self._attack_stakes, self.view, self.legal, self.does)

    def _attack_stakes(self, profile: Profile) -> tuple[Stake, Stake]:
        return self.story.stakes(self.view, profile, attacking=True, escalated=False)

    def _burn(self, good: str) -> tuple[OnPress, Options] | None:
        return self.does(Burn(good)) if good in self.model.fuels else None

    def _choose(self) -> None:
        """Opens the choice of attacks, or closes it."""
        self.choosing = not self.choosing
        if self.choosing:
            self.board.lay_out()
            self.focus(("attack", self.model.best_attack.profile))
        elif table := clashes.conflict_of(self.view).table:
            self.board.show(table)
