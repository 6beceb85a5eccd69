"""The sentences that the port, the map and the gate share."""

from game.content.cast import Temper
from game.content.level import Level
from game.effects.base import describe_effects
from game.engagement.pools import SidePool
from game.engagement.temper import habits
from game.scenes.parts.plurals import counted
from game.text.sentences import say
from game.text.terms import signed
from game.vocabulary.fields import Profile
from game.voyage.commands import Purchase, Service
from game.voyage.economy import contracts, market, services
from game.voyage.economy.market import Quote
from game.voyage.map import threats
from game.voyage.map.threats import Pursuit
from game.voyage.state.position import Headline
from game.voyage.state.ship import Contract
from game.voyage.view import CRATES_PER_EXTENSION, View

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


def hand_words(hand: SidePool) -> str:
    parts = ", ".join(f"{say(part.reason)} {signed(part.dice).removeprefix('+')}" for part in hand.parts)
    capped = f"; {len(hand.pool)} after the ten-dice cap" if len(hand.pool) != hand.size else ""
    return f"{counted(hand.size, 'die', 'dice')} ({parts}{capped})"


def describe_offer(view: View, purchase: Purchase) -> tuple[str, str]:
    """Its name, and what it does."""
    level, item, crew = view.level, purchase.item, view.ship.crew
    match purchase.service:
        case Service.GEAR:
            return level.perks[item].name, describe_effects(level.perks[item].effects, level)
        case Service.HOLD:
            return (
                "A bigger hold",
                f"Room for {view.capacity + CRATES_PER_EXTENSION} crates, up from {view.capacity}.",
            )
        case Service.BEACON:
            return (
                f"Beacon to {level.ports[item].name}",
                "The lane’s encounters are Safe, and pirates keep off.",
            )
        case Service.RECRUIT:
            recruit = level.recruits[item]
            ours = crew[recruit.profile].dice
            swap = f"{recruit.profile.title()} {services.recruit_dice(view, item)}, in place of your {ours}."
            return recruit.name, f"{swap} {describe_effects(recruit.effects, level)}".strip()
        case Service.DRILL:
            dice = crew[Profile(item)].dice
            return f"Drill your {item.title()}", f"From {dice} dice to {dice + 1}, for good."
        case Service.PIRATE_DIE:
            return (
                "A pirate die",
                "Spend it in a fight: one more d10 on one throw, or a second chance after losing.",
            )
        case Service.SURGEON:
            return "The surgeon", "Treats every injury, giving back the lost dice."
        case Service.RUMOUR:
            ports = counted(len(market.within_earshot(view)), "port")
            return (
                "A rumour",
                f"Today’s prices at {ports} nearby. Makes your trades so far final.",
            )


def describe_terms(contract: Contract, level: Level) -> str:
    return say(contracts.terms(contract), level)


def describe_temper(temper: Temper, level: Level) -> list[str]:
    return [say(habit, level) for habit in habits(temper)]
