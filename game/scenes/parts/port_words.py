"""The sentences that the port, the map and the gate share."""

from game.effects.wording import counted, signed
from game.engagement.pools import Hand
from game.voyage.economy.market import Quote
from game.voyage.map import threats
from game.voyage.map.threats import Pursuit
from game.voyage.state.position import Headline
from game.voyage.view import View

_PURSUIT = {
    Pursuit.UNSEEN: (
        "No pirate has spotted you yet",
        "A head start\nYour first lane is clear, whichever you take.",
    ),
    Pursuit.SPOTTED: (
        "A pirate is on your tail",
        "Spotted\nAny lane without a beacon means a fight. After that, each has its own risk.",
    ),
}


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


def pursuit_notice(view: View) -> tuple[str, str] | None:
    """A headline and a tip."""
    stage = threats.pursuit(view)
    return _PURSUIT[stage] if stage else None


def hand_words(hand: Hand) -> str:
    parts = ", ".join(f"{part.reason} {signed(part.dice).removeprefix('+')}" for part in hand.parts)
    capped = f"; {len(hand.pool)} after the ten-dice cap" if len(hand.pool) != hand.size else ""
    return f"{counted(hand.size, 'die', 'dice')} ({parts}{capped})"
