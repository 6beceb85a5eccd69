"""What a captain in port can work out: where goods pay, what lends a die, and the odds against a foe."""

from functools import lru_cache
from typing import NamedTuple

from game.content.level import Level, in_play
from game.effects.wording import counted, signed
from game.engagement import forecast, passes
from game.engagement.conflict import Conflict
from game.engagement.party import Sides
from game.engagement.pools import Hand, hands
from game.rules.copying import changed
from game.vocabulary.fields import Profile, Stat
from game.voyage.economy import market
from game.voyage.economy.market import Quote
from game.voyage.state.chart import Chart
from game.voyage.state.position import Headline
from game.voyage.view import View

_USUALLY = 2 / 3


@lru_cache(maxsize=64)
def lenders(level: Level, hazard: str) -> frozenset[str]:
    """The goods that can be justified in most of a hazard's encounters."""
    asked = [
        {tag for stat in Stat for tag in encounter.approach(stat).tags}
        for encounter in in_play(level.encounters)
        if encounter.hazard == hazard
    ]
    return frozenset(
        good.id
        for good in level.goods.values()
        if asked and sum(not tags.isdisjoint(good.tags) for tags in asked) >= _USUALLY * len(asked)
    )


def days_from(chart: Chart, origin: str) -> dict[str, int]:
    return {port: days for port, (days, _) in chart.routes(origin).items()}


def quote_on_arrival(view: View, port: str, good: str) -> Quote:
    """A guess leaves out any news that will be over by the time the ship could be there."""
    quote, now = market.quote(view, port, good), view.position
    if quote.age is not None or not now.headlines:
        return quote
    arrival = now.elapsed + view.chart.routes(view.port)[port][0]
    lasting = tuple(headline for headline in now.headlines if headline.until >= arrival)
    return market.quote(view.at(changed(now, headlines=lasting)), port, good)


class Sale(NamedTuple):
    """What a good aboard should fetch somewhere."""

    good: str
    crates: int
    quote: Quote
    gain: int
    """On the first crate."""


def sales(view: View, port: str) -> list[Sale]:
    """The most profitable first."""
    found = []
    for good, crates in view.cargo.items():
        quote = quote_on_arrival(view, port, good)
        found.append(Sale(good, crates, quote, quote.price - market.average_paid(view, good)))
    return sorted(found, key=lambda sale: -sale.gain * sale.crates)


def profit(view: View, port: str) -> int:
    """From selling there only what gains."""
    return sum(sale.gain * sale.crates for sale in sales(view, port) if sale.gain > 0)


def price_words(quote: Quote) -> str:
    return f"about {quote.price}" if quote.age is None else str(quote.price)


def age_words(quote: Quote) -> str:
    if quote.age is None:
        return "a guess"
    return f"seen {counted(quote.age, 'day')} ago" if quote.age else "seen today"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def news_changes(view: View, headline: Headline) -> str:
    news = view.level.news[headline.news]
    changes = [f"{view.level.goods[good].name} {signed(change)}%" for good, change in news.prices.items()]
    changes += [f"Pirate risk {signed(news.pirates)}%"] if news.pirates else []
    return ", ".join(changes)


def news_tip(view: View, headline: Headline) -> str:
    news = view.level.news[headline.news]
    days = counted(headline.until - view.position.elapsed + 1, "day")
    return f"{news.title}\n{news.text}\n{news_changes(view, headline) or 'It will be talked of'} for {days}."


def pursuit(view: View) -> tuple[str, str] | None:
    """Why a teaching sector's first lanes have no pirates and its second all do: a headline and a tip."""
    stage = len(view.position.route) if view.sector.primer else 0
    return {
        1: ("No pirate has spotted you yet", "A head start\nYour first lane is clear, whichever you take."),
        2: (
            "A pirate is on your tail",
            "Spotted\nAny lane without a beacon means a fight. After that, each has its own risk.",
        ),
    }.get(stage)


class Matchup(NamedTuple):
    ours: Hand
    theirs: Hand
    odds: forecast.PassOdds


def matchup(conflict: Conflict, sides: Sides) -> Matchup:
    ours, theirs = hands(conflict, sides)
    return Matchup(ours, theirs, forecast.this_pass(conflict, sides))


def bare_matchup(sides: Sides, profile: Profile, attacker: int) -> Matchup:
    """Before either side adds pirate dice."""
    return matchup(passes.begin(sides, profile, attacker), sides)


def hand_words(hand: Hand) -> str:
    parts = ", ".join(f"{part.reason} {signed(part.dice).removeprefix('+')}" for part in hand.parts)
    capped = f"; {len(hand.pool)} after the ten-dice cap" if len(hand.pool) != hand.size else ""
    return f"{counted(hand.size, 'die', 'dice')} ({parts}{capped})"
