"""The route map: choose a port, read its card and set a course."""

from collections.abc import Iterator
from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.map import course_card
from game.scenes.map.course import course_to
from game.scenes.map.starmap import SHIP_WIDTH, Starmap
from game.scenes.parts import hud, port_words
from game.scenes.parts.hints import Hint, over_the_crew
from game.scenes.parts.ships import cargo_colours, draw_hawker
from game.scenes.port.docked import DockedScene
from game.scenes.session import Session
from game.ui import Action, Canvas, Device, Key, Press, Rect, theme, widgets
from game.ui.motion import pulse
from game.voyage.commands import Command, Fly
from game.voyage.map import planner


class RouteScene(DockedScene):
    def __init__(self, context: Context, session: Session, port: Scene) -> None:
        super().__init__(context, session)
        self._go_back = partial(context.stack.replace, port)
        self.course = course_to(self.view, planner.suggested_port(self.view))

    def on_view(self) -> None:
        super().on_view()
        self.map = Starmap(self.view, self.context.settings.large_text)

    def default_focus(self) -> Key:
        return "port", self.course.port

    def on_focus(self, key: Key) -> None:
        match key:
            case ("port", str(port)):
                self.course = course_to(self.view, port)

    def on_action(self, action: Action, press: Press) -> bool:
        if action not in (Action.PREV, Action.NEXT):
            return False
        ports = list(self.view.chart.routes(self.view.port))[1:]
        here = ports.index(self.course.port) if self.course.way else -1
        key = "port", ports[(here + (1 if action is Action.NEXT else -1)) % len(ports)]
        self.context.audio.play("focus")
        self.focus(key)
        self.on_focus(key)
        return True

    def way_to(self, command: Command) -> Key:
        if isinstance(command, Fly):
            return super().way_to(command) or ("port", command.port)
        return "back"

    def hints(self) -> Iterator[Hint]:
        yield over_the_crew(
            "map",
            "Pick a port and set a course: a tag by a planet shows what a crate of yours should gain there.",
        )
        if self.view.position.day > 1:
            yield over_the_crew(
                "deadline",
                f"Roam as you like, but be at {self.view.lord.name}’s gate by day {self.view.deadline}.",
            )

    def _press_planet(self) -> None:
        # A click only inspects. Keys and pads have inspected already, by moving the focus here.
        if self.context.inputs.device is Device.MOUSE:
            return
        if self.course.way:
            self.send(Fly(self.course.way[0]))
        else:
            self._go_back()

    def steady_facts(self) -> object:
        return self.course.port

    def draw_steady(self, canvas: Canvas) -> None:
        self.map.draw(canvas, self.course.way)
        self.map.draw_markets(canvas, self.course.port)
        course_card.draw_course(canvas, self.view, self.course)
        self._draw_news(canvas)
        hud.bottom_bar(canvas, self.view)

    def draw_scene(self, canvas: Canvas) -> None:
        view, plot = self.view, self.map.plot
        for port, radius in plot.radii.items():
            ring = plot.disc(port).inflate(-6, -6)
            if canvas.control(("port", port), ring, self._press_planet, radius + 2).lit:
                canvas.circle(ring.center, radius + 3, theme.CREAM, 2)
            look_at = partial(self.on_focus, ("port", port))
            canvas.control(("name", port), plot.labels[port], look_at, focusable=False)
        bob = pulse(canvas.ambient() / 2.4 % 1)
        westward = plot.centres[(*self.course.way, view.port)[0]][0] < plot.centres[view.port][0]
        centre = self.map.continue_option.move(0, 2 - 4 * bob).center
        heading = 172 if westward else 8
        draw_hawker(canvas, centre, SHIP_WIDTH, cargo_colours(view), flame=0.7 + 0.3 * bob, heading=heading)
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        back = 20, 574, 150, 36
        widgets.button(canvas, "back", back, "Port", self._go_back, "quiet", "arrow_left", hotkey=Action.BACK)
        if way := self.course.way:
            go, options = self.does(Fly(way[0]))
            label = "Fly first hop" if way[1:] else "Set course"
            widgets.button(canvas, "go", course_card.BUTTON, label, go, "brass", **options)
        else:
            widgets.button(canvas, "go", course_card.BUTTON, "Back to port", self._go_back, "brass")

    def _draw_news(self, canvas: Canvas) -> None:
        left = 184.0
        view = self.view
        items = [
            ("news", view.level.news[headline.news].title, port_words.news_tip(view, headline))
            for headline in view.position.headlines
        ]
        if pursuit := port_words.pursuit_notice(view):
            items.insert(0, ("skull", *pursuit))
        for place, (icon, title, tip) in enumerate(items):
            box = Rect(left, 576, canvas.measure(title, theme.SMALL_STRONG)[0] + 54, 32)
            canvas.box(box, theme.INK, theme.SLATE, radius=8)
            widgets.figure(canvas, box.inflate(-18, -6), icon, title, style=theme.SMALL_STRONG)
            canvas.explain(("news", place), box, tip)
            left = box.right + 10
