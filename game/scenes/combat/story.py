"""What sets a fight, a showdown and a haggle apart on their one screen."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from game.engagement.conflict import Conflict
from game.engagement.hand.hand import Result
from game.scenes.combat.foe import Corner
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.stage.ships import Ships
from game.text.message import Message
from game.ui import Canvas
from game.vocabulary.fields import Profile
from game.voyage.commands import Command
from game.voyage.events import Event
from game.voyage.view import View

Stake = tuple[Message | str, ...]
"""Messages are shown as icons, and words as they are."""


class Way(NamedTuple):
    """A button. With no command it opens the choice of attacks."""

    command: Command | None
    label: str
    tip: str


class Story(Protocol):
    @property
    def ships(self) -> Ships | None: ...

    @property
    def corner(self) -> Corner: ...

    @property
    def fills_screen(self) -> bool:
        """Whether `draw_over` hides all else just now."""

    def open(self, view: View) -> None:
        """Queues the foe's entrance."""

    def on_view(self, view: View) -> None: ...

    def title(self, view: View) -> str: ...

    def stakes(
        self, view: View, profile: Profile, *, attacking: bool, escalated: bool
    ) -> tuple[Stake, Stake]:
        """What winning and losing bring."""

    def settled(self, view: View, outlook: Outlook) -> Stake:
        """What firing now would win or lose outright."""

    def price_of_giving_in(self, view: View, conflict: Conflict) -> Stake: ...

    def ways_on(self, view: View) -> tuple[Way, Way | None]:
        """Once a conflict is over: the brass button, and the bolder choice."""

    def lessons(self, view: View, *, choosing: bool) -> Iterable[tuple[str, str]]:
        """Hints, each with its permanent id."""

    def play(self, before: View, after: View, event: Event) -> None:
        """Queues whatever this kind of conflict adds to an event."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        """What stands still behind the stage."""

    def draw(self, canvas: Canvas, result: Result | None) -> None:
        """The band above the tray. `result` is what the dice would come to."""

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever covers the rest of the screen."""
