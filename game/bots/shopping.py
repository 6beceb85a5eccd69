"""What the skilled bot buys in the yard and the tavern, and takes on gaining a rank."""

from game.bots import appraisal, stamping
from game.bots.worth import Worth
from game.content.cast import Escort
from game.effects.kinds import BonusD10
from game.rules.conflict import DICE_CAP
from game.rules.dice import Pool
from game.vocabulary.fields import Profile
from game.voyage.commands import BuyOff, Command, Purchase, RaiseStat, Service, TakePerk
from game.voyage.economy import services
from game.voyage.economy.stamping import price as stamp_price
from game.voyage.phases import arrival, lanes, showdowns
from game.voyage.view import CRATES_PER_EXTENSION


def best_promotion(worth: Worth) -> Command:
    def value(choice: Command) -> float:
        if isinstance(choice, RaiseStat):
            return appraisal.of_stat_point(worth, choice.stat)
        assert isinstance(choice, TakePerk)
        return appraisal.of_perk(worth, choice.perk)

    choices = arrival.promotion_choices(worth.view)
    if not worth.style.drafts:
        perks = [choice for choice in choices if isinstance(choice, TakePerk)]
        return worth.whim(f"promotion/{len(worth.view.ship.perks)}").choice(perks or choices)
    return max(choices, key=value)


def wants_rumour(worth: Worth) -> bool:
    """Once, where most ports nearby are unknown and there is time to use what is heard."""
    view, style = worth.view, worth.style
    if view.position.sightings or style.shuttles or not style.trades or worth.days_left < 3:
        return False
    price = services.price_of(view, Purchase(Service.RUMOUR))
    return price is not None and price < min(view.ship.coins, worth.day) / 5


def wants_beacon(worth: Worth, port: str, purse: float) -> bool:
    """It saves penalties and lent crates, but also any prize from a pirate."""
    view, price = worth.view, services.price_of(worth.view, Purchase(Service.BEACON, port))
    if price is None or price > purse:
        return False
    lane = view.chart.lanes_from(view.port)[port]
    happenings = lane.days * lanes.bustle(view, lane) / 100
    saved = happenings * (0.04 * worth.encounter + 0.5 * worth.crate * worth.style.lends_cargo)
    return saved - worth.of_pirates(lane) > price


def best_purchase(worth: Worth, purse: float, *, last_chance: bool) -> Command | None:
    """The best value for money. Before the last lord anything is better than coins."""
    view = worth.view
    if purse < 0:
        return None
    offers: list[tuple[Command, int, float]] = [
        (offer.command, offer.price, _of_service(worth, offer.command))
        for offer in services.offers(view)
        if offer.price <= purse
    ]
    stamp = view.position.harbour.stamp
    if stamp and stamp_price(view, stamp) <= purse and (place := stamping.best_place(worth, stamp)):
        offers.append((place[0], stamp_price(view, stamp), place[1]))
    if last_chance:
        for index, price in showdowns.escort_prices(view).items():
            escort = view.lord.escorts[index]
            if price <= purse:
                offers.append((BuyOff(index), price, _of_escort(worth, escort)))
        offers = [(command, price, value - _dice_lost(worth, price)) for command, price, value in offers]
    command, price, value = max(offers, key=lambda offer: offer[2] / (offer[1] + 1), default=(None, 0, 0.0))
    return command if value > (0 if last_chance else price) else None


def for_escorts(worth: Worth) -> int:
    """The coins to buy off those that are worth their price."""
    escorts, prices = worth.view.lord.escorts, showdowns.escort_prices(worth.view)
    return sum(price for index, price in prices.items() if _of_escort(worth, escorts[index]) > price)


def _of_escort(worth: Worth, escort: Escort) -> float:
    """The lord's dice beyond ten count for half."""
    under_cap = min(escort.dice, max(0, DICE_CAP - worth.view.lord.dice.by_profile()[escort.profile]))
    return worth.die * (escort.dice + under_cap) / 2


def _dice_lost(worth: Worth, price: int) -> float:
    """Some effects need a full purse."""
    if not any(effect.when and effect.when.coins for _, effect in worth.view.effects.all(BonusD10)):
        return 0.0
    now = worth.view.facts
    after = now._replace(coins=now.coins - price)
    return sum((worth.bonus_dice(p, now) - worth.bonus_dice(p, after)) * worth.dice[p] for p in Profile)


def _of_stamps(worth: Worth, profile: Profile, pool: Pool) -> float:
    return sum(stamping.of_holder(worth, stamp, profile.value) for die in pool for _, stamp in die.stamps)


def _of_service(worth: Worth, purchase: Purchase) -> float:
    view, item = worth.view, purchase.item
    match purchase.service:
        case Service.GEAR:
            return appraisal.of_perk(worth, item)
        case Service.HOLD:
            return appraisal.of_hold_space(worth, CRATES_PER_EXTENSION) * (worth.days_ahead > 2)
        case Service.DRILL:
            return worth.dice[Profile(item)]
        case Service.RECRUIT:
            recruit = view.level.recruits[item]
            member = view.ship.crew[recruit.profile]
            # Dice that could be drilled instead are worth no more than the drills.
            dice = (services.recruit_dice(view, item) - member.dice) * worth.dice[recruit.profile] * 0.8
            quirk = appraisal.of_having(worth, view.level.recruits[member.recruit])
            stamps = _of_stamps(worth, recruit.profile, recruit.pool(1))
            stamps -= _of_stamps(worth, recruit.profile, member.pool)
            return dice + stamps + appraisal.of_piece(worth, recruit) - quirk
        case Service.PIRATE_DIE:
            return worth.pirate_die
        case Service.SURGEON:
            return sum(worth.die for member in view.ship.crew.values() if member.injured)
        case Service.BEACON | Service.RUMOUR:
            return 0.0
