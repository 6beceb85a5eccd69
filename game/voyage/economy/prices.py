"""What each good usually costs at a port, which everyone knows."""

from functools import lru_cache

from game.content.level import Level
from game.content.places import Sector
from game.voyage.state.chart import Stop
from game.voyage.view import percent


def usual_prices(level: Level, sector: Sector, stop: Stop) -> dict[str, int]:
    """In hundredths of a coin."""
    return _usual_prices(level, sector.prices, stop.makes, stop.wants)


@lru_cache(maxsize=64)
def _usual_prices(level: Level, scale: int, makes: tuple[str, ...], wants: tuple[str, ...]) -> dict[str, int]:
    economy = level.economy
    rates = dict.fromkeys(wants, economy.wanted) | dict.fromkeys(makes, economy.made)
    return {
        name: percent(good.price * 100, scale, rates.get(name, economy.elsewhere))
        for name, good in level.goods.items()
    }
