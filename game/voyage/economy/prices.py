"""What each good usually costs at a port, which everyone knows."""

from game.content.level import Level
from game.content.places import Sector
from game.rules.scaling import percent
from game.voyage.state.chart import Stop


def usual_prices(level: Level, sector: Sector, stop: Stop) -> dict[str, int]:
    """In hundredths of a coin."""
    economy = level.economy
    rates = dict.fromkeys(stop.wants, economy.wanted) | dict.fromkeys(stop.makes, economy.made)
    return {
        name: percent(good.price * 100, sector.prices, rates.get(name, economy.elsewhere))
        for name, good in level.goods.items()
    }
