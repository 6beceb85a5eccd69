"""The working copy of a voyage while one command is applied."""

from dataclasses import replace
from typing import Any

from game.content.level import Level
from game.effects import hooks
from game.rules.chance import Stream
from game.rules.copying import changed
from game.vocabulary.fields import Profile
from game.voyage.events import Event, Met, Noted, VoyageEnded
from game.voyage.state.phases import Ended, Fate, Note, Notes
from game.voyage.state.position import Voyage
from game.voyage.view import View


class Turn:
    def __init__(self, level: Level, voyage: Voyage, view: View | None = None) -> None:
        self.level = level
        self.view = view or View(level, voyage.position)
        self.secrets, self._shared_draws = voyage.secrets, voyage.secrets.draws
        self.events: list[Event] = []
        self._notes: list[Note] = []

    @property
    def voyage(self) -> Voyage:
        return Voyage(self.view.position, self.secrets)

    def stream(self, name: str) -> Stream:
        if self.secrets.draws is self._shared_draws:  # Most commands draw nothing, and need no copy.
            self.update_secrets(draws=dict(self._shared_draws))
        return Stream(self.secrets.seed, name, self.secrets.draws)

    def update(self, **changes: Any) -> None:
        self.view = self.view.at(changed(self.view.position, **changes))

    def update_phase(self, **changes: Any) -> None:
        self.update(phase=changed(self.view.phase, **changes))

    def update_ship(self, **changes: Any) -> None:
        self.update(ship=changed(self.view.ship, **changes))

    def update_harbour(self, **changes: Any) -> None:
        self.update(harbour=changed(self.view.position.harbour, **changes))

    def update_member(self, profile: Profile, **changes: Any) -> None:
        crew = self.view.ship.crew
        self.update_ship(crew=crew | {profile: changed(crew[profile], **changes)})

    def update_secrets(self, **changes: Any) -> None:
        self.secrets = changed(self.secrets, **changes)

    def earn(self, coins: int) -> None:
        self.update_ship(coins=self.view.ship.coins + coins)

    def rest_crew(self) -> None:
        """A breather, or a day (C8)."""
        for profile, member in self.view.ship.crew.items():
            if member.health.wounded:
                self.update_member(profile, health=member.health.rested())

    def fit_health(self) -> None:
        """Brings the crew's full health into line with what is aboard, keeping their wounds."""
        for profile, member in self.view.ship.crew.items():
            health, most = member.health, hooks.most_health(self.view.kit, profile)
            if most != health.most:
                points = health.points and max(1, health.points + most - health.most)
                self.update_member(profile, health=replace(health, points=points, most=most))

    def take_perk(self, perk: str) -> None:
        self.update_ship(perks=(*self.view.ship.perks, perk))
        self.fit_health()

    def meet(self, kind: str, content_id: str) -> None:
        self.update(met=(*self.view.position.met, f"{kind}/{content_id}"))
        self.events.append(Met(kind, content_id))

    def least_met(self, kind: str, ids: list[str]) -> list[str]:
        """So that nothing repeats while something unseen remains."""
        met = self.view.position.met
        seen, prefix = set(met), f"{kind}/"
        if unseen := [content_id for content_id in ids if prefix + content_id not in seen]:
            return unseen
        times = {content_id: met.count(prefix + content_id) for content_id in ids}
        fewest = min(times.values(), default=0)
        return [content_id for content_id in ids if times[content_id] == fewest]

    def note(self, cause: str, effect: str, *, welcome: bool) -> None:
        self._notes.append(Note(cause, effect, welcome))
        self.events.append(Noted(self._notes[-1]))

    def take_notes(self) -> Notes:
        notes, self._notes = tuple(self._notes), []
        return notes

    def end(self, fate: Fate) -> None:
        self.update(phase=Ended(fate, self.secrets.seed))
        self.events.append(VoyageEnded(fate))
