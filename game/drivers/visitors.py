"""A day's crowd at the booth: visitors who play, mash every input, and walk away on any screen."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial

import pygame

from game.app import App
from game.booth import countdown
from game.booth.books import BoothFiles
from game.booth.config import Setup
from game.booth.farewell import FarewellScene
from game.booth.host import BoothHost
from game.booth.knock import CORNER_SECONDS, PANEL_BUTTONS, PANEL_KEYS
from game.booth.panel import PanelScene
from game.booth.presence import DRIFT_BELIEVED
from game.bots import BOTS
from game.content.languages import spoken
from game.drivers.mashing import mash, tilt
from game.drivers.player import Player, StuckError
from game.saves.store import Store
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.session import Aside
from game.scenes.voyage import VoyageScene
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine

FRAME = 0.5
"""Game seconds between painted frames."""
_OPENING = datetime(2030, 6, 1, 9)
_LONGEST_SLIDE = 120
_MOST_PRESSES = 1500


class _Hurried(App):
    """Takes every event, but paints only every `FRAME`."""

    seconds = 0.0
    frames = 0
    _next_frame = 0.0

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        self.seconds += dt
        self.painting = self.seconds >= self._next_frame
        if painted := super().step(events, dt):
            self.frames += 1
            self._next_frame = self.seconds + FRAME - 1e-6
            # The real loop does these too, and they include sweeping up the scenes that have gone.
            if self.context.chores:
                self.context.chores.popleft()()
        return painted


class Crowd:
    def __init__(self, books: BoothFiles, setup: Setup, seed: int) -> None:
        self.visits: Counter[str] = Counter()
        self.seen: set[str] = set()
        self.abandoned: Counter[str] = Counter()
        self.switches = 0
        self.stuck: list[str] = []
        self._chance = random.Random(seed)
        self._patience = setup.config.idle_seconds + countdown.SECONDS + 2
        self.stand = BoothHost(books, setup, seed=seed, clock=self._clock)
        self.app = _Hurried(Store(None), self.stand.first_scene, supervisor=self.stand.supervise)
        self._language = spoken()

    def _clock(self) -> datetime:
        return _OPENING + timedelta(seconds=self.app.seconds)

    def visit(self) -> None:
        """The attract loop runs for a while, and then somebody comes and goes."""
        kinds: dict[str, Callable[[], None]] = {
            **{f"{device} player": partial(self._play, device) for device in Device},
            "masher": self._mash,
            "duellist": self._duel,
            "operator": self._operate,
        }
        # Each kind comes once before chance takes over, so that a short soak meets them all.
        unmet = [kind for kind in kinds if not self.visits[kind]]
        kind = (
            self._chance.choice(unmet)
            if unmet
            else self._chance.choices(list(kinds), (3, 3, 3, 3, 4, 2, 1))[0]
        )
        self.visits[kind] += 1
        try:
            self._watch(self._chance.expovariate(1 / 30))
            kinds[kind]()
            self._walk_away()
        except StuckError as error:
            self.stuck.append(f"{self._clock():%H:%M}, {kind}: {error}")
            self.stand.go_home()
            self.app.step([], FRAME)

    @property
    def _screen(self) -> str:
        name = type(self.app.scene).__name__.removesuffix("Scene")
        if not self.stand.attracting:
            self.seen.add(name)
        return name

    def _pass(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.app.step([], FRAME)

    def _watch(self, seconds: float) -> None:
        scene, since = self.app.scene, self.app.seconds
        for _ in range(round(seconds / FRAME)):
            self.app.step([], FRAME)
            if self.app.scene is not scene:
                scene, since = self.app.scene, self.app.seconds
            elif self.app.seconds - since > _LONGEST_SLIDE:
                raise StuckError(f"the attract loop stood still on {self._screen}")

    def _wake(self, device: Device) -> None:
        tap = {
            Device.MOUSE: gestures.click(self.app.canvas, (self._chance.uniform(0, 1280), 400)),
            Device.TOUCH: gestures.touch(self.app.canvas, (self._chance.uniform(0, 1280), 400)),
            Device.KEYBOARD: gestures.key("g"),
            Device.GAMEPAD: gestures.pad_button("a"),
        }
        self.app.step(tap[device], 0)
        self._pass(1)
        if self.stand.attracting:
            raise StuckError(f"a press on the {device} did not start a run")

    def _loses_interest(self) -> bool:
        """Likeliest on the kinds of screen that have been abandoned least."""
        screen = self._screen
        return self.stand.attracting or self._chance.random() < 0.3 / (1 + 4 * self.abandoned[screen]) ** 2

    @property
    def _anyone_finished(self) -> bool:
        return "Farewell" in self.seen

    def _play(self, device: Device) -> None:
        self._wake(device)
        chance, player = self._chance, Player(self.app, device)
        if not self.switches or chance.random() < 0.3:
            player.press("language")
            self.switches += 1
        bot = BOTS[chance.choice(("novice", "novice", "random"))](chance.getrandbits(32))
        for _ in range(_MOST_PRESSES):
            if self._loses_interest() and (self.stand.attracting or self._anyone_finished):
                return
            player.wait()
            self._pass(chance.choice((0, 1, 2, 4)))
            scene = self.app.scene
            if isinstance(scene, VoyageScene) and engine.legal(scene.session.view):
                if chance.random() < 0.04 and (aside := chance.choice(list(Aside))) in scene.controls:
                    player.press(aside)
                else:
                    player.give(scene.session, bot.choose(scene.session.view))
            elif isinstance(scene, NameEntryScene):
                full = len(scene.name) == 3
                player.press(
                    chance.choice(("done", "done", "erase")) if full else ("letter", chance.choice("ABKSZ"))
                )
            elif isinstance(scene, FarewellScene):
                player.press(chance.choice(("leave", "leave", "again")))
            elif scene.players == 2 and device is Device.GAMEPAD:
                # A lone pad plays only one side of a duel, and the keyboard plays both.
                self._browse(Player(self.app, Device.KEYBOARD))
            else:
                self._browse(player)

    def _browse(self, player: Player, avoiding: object = None) -> None:
        """Presses something, and most often whatever leads on."""
        controls = self.app.scene.controls
        keys = [c.key for c in controls if c.enabled and c.on_press and c.focusable and c.key != avoiding]
        if not keys:
            raise StuckError(f"{self._screen} has nothing to press")
        leads = [key for key in keys if controls[key].hotkey is Action.PRIMARY or controls.has_focus(key)]
        player.press(self._chance.choice(leads if leads and self._chance.random() < 0.7 else keys))

    def _duel(self) -> None:
        device = self._chance.choice((Device.KEYBOARD, Device.MOUSE, Device.TOUCH))
        self._wake(device)
        player = Player(self.app, device)
        player.press("duel")
        for _ in range(150):
            player.wait()
            if self._loses_interest():
                return
            self._pass(1)
            self._browse(player)

    def _knock(self, device: Device) -> None:
        held = {
            Device.KEYBOARD: [gestures.key(names[0]) for names in PANEL_KEYS],
            Device.GAMEPAD: [gestures.pad_button(name) for name in PANEL_BUTTONS],
        }
        if device.points:
            by_touch = device is Device.TOUCH
            downs, ups = gestures.drag_frames(self.app.canvas, (9, 9), (9, 9), by_touch=by_touch, moves=0)
        else:
            downs, ups = map(list, zip(*held[device], strict=True))
        self.app.step(downs, 0)
        self._pass(CORNER_SECONDS + 1)
        self.app.step(ups, 0)

    def _operate(self) -> None:
        pin = self.stand.setup.config.pin
        device = self._chance.choice(list(Device)) if pin else Device.KEYBOARD
        player = Player(self.app, device)
        self._knock(device)
        for key in (*(("digit", digit) for digit in pin), "open") if pin else ():
            player.press(key)
        if not isinstance(self.app.scene, PanelScene):
            raise StuckError(f"the operator's panel did not open by {device}")
        for _ in range(self._chance.randrange(6)):
            player.wait()
            if self._loses_interest():
                return
            self._browse(player, avoiding="quit")

    def _mash(self) -> None:
        held: list[list[pygame.Event]] = []
        for _ in range(self._chance.randrange(50, 700)):
            begin, end = mash(self._chance, self.app.canvas)
            held.insert(self._chance.randint(0, len(held)), end)
            ended = held.pop() if len(held) > self._chance.randrange(4) else []
            self.app.step([*begin, *ended], self._chance.choice((0, 0.02, 0.1, 0.2, 0.5)))
        self.app.step([event for end in held for event in end], 0)

    def _walk_away(self) -> None:
        """Sometimes leaving a key held down, a stick drifting or the table shaking."""
        if self.app.context.quitting:
            raise StuckError("a visitor closed the game")
        if self.stand.attracting:
            return
        screen = self._screen
        self.abandoned[screen] += 1
        down, up = gestures.key(self._chance.choice(("down", "space", "j")))
        mess = self._chance.choice(("none",) * 5 + ("key", "stick", "table"))
        self.app.step([down] if mess == "key" else [], 0)
        for second in range(self._patience + (DRIFT_BELIEVED if mess == "stick" else 0)):
            noise = {
                "key": [pygame.Event(pygame.TEXTINPUT, text="j")],
                "stick": [tilt(25_000 if second % 4 == 0 else 9_000)],
                "table": gestures.point_at(self.app.canvas, (640 + second % 5, 360)),
            }
            self.app.step(noise.get(mess, []), 1)
            if self.stand.attracting:
                break
        self.app.step([up, tilt(0)], 0)
        if not self.stand.attracting:
            raise StuckError(f"{screen} was left (mess: {mess}), and the attract loop never came back")
        if spoken() != self._language:
            raise StuckError(f"{screen} was left, and the stand's language never came back")
