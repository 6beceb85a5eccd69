"""The port's one big deal: take the price, or haggle over it."""

from dataclasses import dataclass

from game.content.cast import Dealer
from game.engagement import forecast
from game.engagement.pools import pools
from game.scenes.combat.matchups import pools_words
from game.scenes.combat.stage.score import draw_split
from game.scenes.parts import port_words
from game.scenes.parts.port_words import describe_temper
from game.scenes.port.docked import DockedScene
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme, widgets
from game.vocabulary.fields import Profile
from game.voyage.commands import Haggle, TakeDeal
from game.voyage.economy import market
from game.voyage.map import sales
from game.voyage.phases import clashes, haggles
from game.voyage.state.harbour import Deal
from game.voyage.view import View

HEIGHT = 92


@dataclass(frozen=True)
class Pitch:
    dealer: Dealer
    offer: str
    worth: str
    total: int
    swing: str
    odds: forecast.PassOdds
    haggle_tip: str


def pitch(view: View, deal: Deal) -> Pitch:
    dealer, sides = view.level.dealers[deal.dealer], haggles.sides(view, deal)
    each, best, worst, triumph, rout = (
        haggles.price(view, deal, margin)
        for margin in (
            0,
            *(way * most for most in (haggles.WIDEST_MARGIN, haggles.ESCALATED_MARGIN) for way in (1, -1)),
        )
    )
    near = [(port, quote) for port, _, quote in sales.markets(view, deal.good)]
    port, quote = near[0] if near else market.best_elsewhere(view, deal.good)
    pays = port_words.price_words(quote)
    where = view.level.ports[port].name
    if not deal.buying:
        worth = tr("The market pays {price}, and less for each.", price=market.bid(view, deal.good))
    elif near:
        worth = tr("{port} pays {price}.", port=where, price=pays)
    else:
        worth = tr("Too far: {port} pays {price}.", port=where, price=pays)
    opening = clashes.opening(dealer, sides, Profile.TRADER, 0)
    terms = {"crates": deal.crates, "good": view.level.goods[deal.good].name, "price": each}
    tip = (
        tr("Haggling commits you to the deal\nYour lead moves the price."),
        tr("Fought to a knock-out, it ends at {best} or {worst}.", best=triumph, worst=rout),
        pools_words(view, pools(opening, sides)),
        describe_temper(dealer.temper, view.level)[2],
    )
    return Pitch(
        dealer,
        tr("Sells {crates} × {good} at {price}", **terms)
        if deal.buying
        else tr("Buys {crates} × {good} at {price}", **terms),
        worth,
        each * deal.crates,
        tr("{best} at best, {worst} at worst", best=best, worst=worst),
        forecast.this_pass(opening, sides),
        " ".join(tip),
    )


def draw_deal(scene: DockedScene, canvas: Canvas, box: Rect, pitch: Pitch) -> None:
    """All but its buttons."""
    canvas.box(box, theme.CREAM, radius=10)
    portrait, left = Rect(box.x + 8, box.y + 8, 76, 76), box.x + 94
    canvas.picture(pitch.dealer.art, portrait)
    canvas.explain("dealer", portrait, f"{pitch.dealer.name}\n“{pitch.dealer.hail}”")
    canvas.text(pitch.dealer.name, (left, box.y + 8, 290, 24), theme.LABEL, theme.DARK_BRASS)
    canvas.text(pitch.offer, (left, box.y + 32, 290, 27), theme.STRONG.sized(21), theme.INK)
    refusal = scene.refusal(TakeDeal())
    colour = theme.DARK_CORAL if refusal else theme.SLATE
    canvas.text(refusal or pitch.worth, (left, box.y + 60, 300, 24), theme.SMALL, colour)
    odds = Rect(box.x + 616, box.y + 6, box.w - 622, box.h - 12)
    canvas.box(odds, theme.INK, radius=8)
    canvas.text(pitch.swing, (odds.x + 8, odds.y + 6, odds.w - 16, 24), theme.SMALL, align="centre")
    chance = tr("Win {chance}", chance=widgets.percent(float(pitch.odds.won)))
    canvas.text(chance, (odds.x + 8, odds.y + 30, odds.w - 16, 28), theme.BUTTON, align="centre")
    draw_split(canvas, Rect(odds.x + 10, odds.y + 62, odds.w - 20, 11), [float(part) for part in pitch.odds])
    canvas.control("haggle odds", odds, None, tip=pitch.haggle_tip, focusable=False)


def draw_buttons(scene: DockedScene, canvas: Canvas, box: Rect, pitch: Pitch) -> None:
    whole = tr_n("The whole deal, for {n} coin.", "The whole deal, for {n} coins.", pitch.total)
    take, options = scene.does(TakeDeal(), f"{whole} {pitch.worth}")
    widgets.button(
        canvas, "take", (box.x + 400, box.y + 22, 100, 48), tr("Take it"), take, "quiet", **options
    )
    haggle, options = scene.does(Haggle(), pitch.haggle_tip)
    widgets.button(
        canvas, "haggle", (box.x + 508, box.y + 22, 100, 48), tr("Haggle"), haggle, "quiet", **options
    )
