"""The game as a function of events and time. `loop` runs it in a window."""

import gc
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import pygame

from game.saves.settings import Settings
from game.saves.store import Store
from game.scenes.base import Context, Scene, Supervisor
from game.text.catalogue import in_use
from game.ui import Action, Canvas, Device, Key, Press
from game.ui.dice.preparations import preparations
from game.ui.input import gestures
from game.ui.input.inputs import RELABELLING, Pointer, Scroll, Signal, Typed
from game.ui.input.router import GUARD, Router
from game.ui.layout import HEIGHT, WIDTH
from game.ui.render import pictures
from game.ui.render.audit import HIGH_CONTRAST, LEAST_CONTRAST, DrawnText, text_faults
from game.ui.render.stage import FADE_SECONDS, Stage
from game.ui.window import start_video

AMBIENT_RATE = 20
AMBIENT_SHARE, SLOWEST_AMBIENT_RATE = 0.08, 8
"""Of a core. On a slow machine, what drifts on a screen left alone moves less often to keep within it."""
PATIENCE = 0.009
"""Seconds into a frame after which a screen that is fading in puts off the rest of its first drawing."""
_SHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED)
_HIDDEN = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


class App:
    """Needs no window. With `painting` off it draws nothing, but still knows every control.

    In `real_time` it watches the clock, and spreads slow work so that no one frame stalls.
    """

    def __init__(
        self,
        store: Store,
        first: Callable[[Context], Scene],
        size: tuple[int, int] = (WIDTH, HEIGHT),
        *,
        painting: bool = True,
        supervisor: Callable[[Context], Supervisor] | None = None,
        real_time: bool = False,
    ) -> None:
        start_video()
        self.context = Context(store)
        self.context.real_time = real_time
        self.context.inputs.read_layout()
        self.painting = painting
        self.minimised = False
        self.pointer_scale = 1.0
        self._router = Router(self.context.audio)
        self._stage = Stage(Canvas(pygame.Surface(size, depth=32), self.context.inputs), self.context.chrome)
        self._size, self._real_time = size, real_time
        self._applied: Settings | None = None
        self._painted_with = in_use(), pictures.edition()
        self._dirty = self._stale = True
        self._painted_at: float | None = None
        self._drift_every = 1 / AMBIENT_RATE
        self._scene_changed = False
        self.supervisor = supervisor(self.context) if supervisor else None
        self.context.stack.reset(first(self.context))
        self._catch_up()
        self._stage.update(FADE_SECONDS)
        self._lay_out()
        if real_time:
            self.context.chores += [*self._stage.preparations(), *preparations()]

    @property
    def scene(self) -> Scene:
        """The top one, with its controls up to date."""
        if not self.painting:
            self._lay_out()
        return self._top

    @property
    def _top(self) -> Scene:
        return self.context.stack.top

    @property
    def canvas(self) -> Canvas:
        return self._stage.canvas

    @property
    def fading(self) -> bool:
        return self._stage.fade > 0

    @property
    def busy(self) -> bool:
        """Whether a change of scene or the scene's own playback is still going on."""
        return self.fading or self._stage.unready or self._top.busy

    def draw_on(self, surface: pygame.Surface) -> None:
        """Use this surface from now on: the window's, or one of another size."""
        if surface is not self.canvas.surface or surface.size != self._size:
            self._size = surface.size
            self._stage.use(Canvas(surface, self.context.inputs))
            self._applied = None
            self._catch_up()

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """Let `dt` real seconds pass, then take the events. Says whether a new frame was painted."""
        ends = time.perf_counter() + PATIENCE if self._real_time else None
        with self._minded():
            self._advance(dt)
        for event in events:
            with self._minded():
                self._take(event)
        with self._minded():
            return self._show(ends)
        return False

    @contextmanager
    def _minded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.supervisor is None:
                raise
            self.supervisor.rescue(error)
            self._catch_up()

    def paint(self, ends: float | None = None) -> pygame.Surface:
        """Paint the whole frame now, whether or not it has changed."""
        self.canvas.drift = None if self._still else self._router.now
        self._dirty = self._stage.paint(self.context.stack.scenes, ends)
        self._stale, self._painted_at = self._stage.unready, self._router.now
        return self.canvas.surface

    def audit(self, *, painted: bool = True) -> list[DrawnText]:
        """The text on the frame's top scene."""
        return self._stage.audit(self.context.stack.scenes, painted=painted)

    def text_faults(self, *, painted: bool = True) -> list[str]:
        """The frame's clipped or overlapping text and, if it is painted, its faint text."""
        least = HIGH_CONTRAST if self.canvas.high_contrast else LEAST_CONTRAST
        return text_faults(self.audit(painted=painted), self.canvas.bounds, least)

    def press(self, key: Key, device: Device = Device.KEYBOARD) -> None:
        """Reach a control and press it through real events, as an unhurried player would."""
        self.step([], GUARD)
        for _ in range(len(list(self.scene.controls)) + 1):
            self._lay_out()
            events, pressed = gestures.toward(self.canvas, key, device)
            self.step(events, 0)
            if pressed:
                return
        raise LookupError(f"The focus never reached {key!r}.")

    @property
    def _still(self) -> bool:
        return self.context.settings.reduced_motion or self.context.settings.speed == "instant"

    def _touch(self) -> None:
        self._dirty = self._stale = True

    def _advance(self, dt: float) -> None:
        context = self.context
        context.audio.next_frame()
        self._router.now += dt
        self._scene_changed = False
        quiet = self._painted_at is not None and not (self.fading or self._stage.unready)
        if self._real_time and context.chores and quiet:
            context.chores.popleft()()
        self._dirty |= self._stage.update(dt)
        if self._router.notice_long_press(self._top):
            self._touch()
        self._dirty |= context.chrome.update(dt, self._top.controls, context.inputs.device)
        repeats = context.inputs.advance(dt)
        if self.supervisor and self.supervisor.update(dt):
            self._touch()
        self._catch_up()
        self._animate(dt * context.pace)
        for press in repeats:
            self._deliver(press)

    def _animate(self, dt: float) -> None:
        scene = self._top
        moving = scene.timeline.busy or scene.effects.busy or scene.glide.busy
        scene.timeline.update(dt)
        scene.effects.update(dt)
        scene.glide.update(dt)
        if scene.update(dt) or moving:
            self._touch()
        self._catch_up()

    def _catch_up(self) -> None:
        """Carry out what the scenes have asked for since the last call."""
        context = self.context
        leaving = context.stack.scenes[-1:]
        if context.stack.apply():
            for scene in leaving:
                self._router.let_go(scene)
                self._router.lift(scene)
            context.inputs.players = self._top.players
            instant = context.settings.speed == "instant"
            self._stage.begin_fade(0 if instant else FADE_SECONDS / context.pace, self.painting)
            self._scene_changed, self._applied = True, None
            if leaving and gc.collect not in context.chores:
                # A scene that has gone is all cycles, and the collector cannot see how large it is.
                context.chores.append(gc.collect)
        if cue := next(filter(None, (scene.cue() for scene in reversed(context.stack.scenes))), None):
            context.audio.music(cue)
        if self._top.turned_page:
            self._top.turned_page = False
            self._stage.begin_fade(self._stage.fade, self.painting)
        if context.settings.keys_by_label:
            context.change_settings(
                keys=context.inputs.positions_of(context.settings.keys), keys_by_label=False
            )
        # The canvas keeps backdrops, which may have words and pictures on them.
        if self._painted_with != (materials := (in_use(), pictures.edition())):
            self._painted_with, self._applied = materials, None
            self._stage.use(Canvas(self.canvas.surface, context.inputs))
        if context.settings is not self._applied:
            settings = self._applied = context.settings
            context.inputs.bind(settings.keys, settings.buttons)
            context.audio.set_volumes(settings.music, settings.effects)
            self.canvas.text_scale = settings.text_scale / 100
            self.canvas.high_contrast = settings.high_contrast
            self._top.effects.calm = settings.reduced_motion
            self._stage.forget()
            self._touch()

    def _lay_out(self) -> None:
        if self._stale:
            self._stale = False
            self._stage.lay_out(self._top)

    def _take(self, event: pygame.Event) -> None:
        inputs = self.context.inputs
        device = inputs.device
        signals = [self._in_units(signal) for signal in inputs.read(event)]
        if inputs.device is not device or event.type in RELABELLING:
            self._stage.forget()
            self._touch()
        if self.supervisor and self.supervisor.see(event, signals):
            self._touch()
            self._catch_up()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.context.quit()
        elif event.type in _SHOWN or event.type in _HIDDEN:
            self.minimised, self._dirty = event.type in _HIDDEN, True
        elif inputs.device is device or not any(map(self._misses_after_a_switch, signals)):
            for signal in signals:
                self._deliver(signal)

    def _misses_after_a_switch(self, signal: Signal) -> bool:
        """Some screens are laid out anew for a finger, whose first touch must not press something else."""
        if not (isinstance(signal, Pointer) and signal.device is Device.TOUCH):
            return False
        seen = self._top.controls.near(signal.position)
        self._lay_out()
        there = self._top.controls.near(signal.position)
        return (seen and seen.key) != (there and there.key)

    def _in_units(self, signal: Signal) -> Signal:
        if not isinstance(signal, Pointer):
            return signal
        across, down = self._size if signal.device is Device.TOUCH else (self.pointer_scale,) * 2
        x, y = signal.position
        return replace(signal, position=self.canvas.units((x * across, y * down)))

    def _deliver(self, signal: Signal) -> None:
        context, router, scene = self.context, self._router, self._top
        if isinstance(signal, Pointer):
            point = signal.position
            router.use(scene, signal.device)
            if signal.kind == "move":
                # Hovering can make do with the last frame's controls.
                if router.move(scene, point):
                    self._touch()
                return
        if self.fading:
            router.lift(scene)
            return
        # The end of a drag also goes by the last frame's controls, since its frame has a move to make.
        if not (router.dragging and isinstance(signal, Pointer) and signal.kind == "up"):
            self._lay_out()
        match signal:
            case Pointer(kind="down"):
                router.grip(scene, point)
            case Pointer():
                router.release(scene, point)
            case Scroll(steps):
                scene.on_scroll(steps)
            # The key that opened a scene is not the first letter typed into it.
            case Typed(text) if not self._scene_changed:
                scene.on_text(text)
            case Press(action=Action.FULLSCREEN):
                context.change_settings(fullscreen=not context.settings.fullscreen)
            case Press():
                router.press(scene, signal)
        self._touch()
        self._catch_up()
        self._animate(context.pace if context.settings.speed == "instant" else 0)

    def _show(self, ends: float | None) -> bool:
        context = self.context
        for notice in (*context.store.take_notices(), *context.inputs.take_notices()):
            context.toast(notice)
        self._dirty |= context.chrome.update(0, self._top.controls, context.inputs.device)
        drifted = self.canvas.drifting and self._router.now - (self._painted_at or 0) >= self._drift_every
        painted = (self._dirty or drifted) and self.painting and not self.minimised
        if painted:
            only_drifting, began = not self._dirty, time.perf_counter()
            self.paint(ends)
            if only_drifting and self._real_time:
                self._pace_drift(time.perf_counter() - began)
            if self._stage.unready:
                return True
        elif not self.painting and self.busy:
            return False  # Nobody sees this frame, so it is laid out only if a press or a driver asks.
        self._lay_out()
        if context.inputs.device.points and self._router.hover(self._top):
            self._touch()
        return painted

    def _pace_drift(self, seconds_taken: float) -> None:
        wanted = pygame.math.clamp(seconds_taken / AMBIENT_SHARE, 1 / AMBIENT_RATE, 1 / SLOWEST_AMBIENT_RATE)
        self._drift_every += (wanted - self._drift_every) / 4
