"""A sector's map as the player sees it."""

import heapq
from dataclasses import dataclass, replace
from functools import cached_property

Routes = dict[str, tuple[int, tuple[str, ...]]]


@dataclass(frozen=True, slots=True)
class Stop:
    """A port's place on the map, from 0 to 100 each way, and what everyone knows of its trade."""

    x: int
    y: int
    makes: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lane:
    ends: tuple[str, str]
    days: int
    hazards: tuple[str, ...]
    risk: int = 0
    """The chance of pirates in percent, before news, escorts and perks."""
    pirate: str | None = None
    """Who lurks there."""
    beacon: bool = False

    def beyond(self, port: str) -> str:
        return self.ends[self.ends[0] == port]


@dataclass(frozen=True)
class Chart:
    stops: dict[str, Stop]
    lanes: tuple[Lane, ...]
    start: str
    gate: str

    def lanes_from(self, port: str) -> dict[str, Lane]:
        """By the port at the far end."""
        return self._lanes_by_port[port]

    @cached_property
    def _lanes_by_port(self) -> dict[str, dict[str, Lane]]:
        return {
            port: {lane.beyond(port): lane for lane in self.lanes if port in lane.ends} for port in self.stops
        }

    def with_lane(self, changed: Lane) -> "Chart":
        return replace(
            self, lanes=tuple(changed if lane.ends == changed.ends else lane for lane in self.lanes)
        )

    def routes(self, origin: str) -> Routes:
        """For each port, the fewest days to it and the ports on the way, itself last."""
        if origin not in self._routes_found:
            self._routes_found[origin] = self._search_from(origin)
        return dict(self._routes_found[origin])

    @cached_property
    def _routes_found(self) -> dict[str, Routes]:
        return {}

    def _search_from(self, origin: str) -> Routes:
        found: Routes = {}
        frontier: list[tuple[int, str, tuple[str, ...]]] = [(0, origin, ())]
        while frontier:
            days, port, way = heapq.heappop(frontier)
            if port not in found:
                found[port] = days, way
                for beyond, lane in self.lanes_from(port).items():
                    heapq.heappush(frontier, (days + lane.days, beyond, (*way, beyond)))
        return found
