"""The port's one big deal: take the price, or haggle over it."""

from dataclasses import dataclass

from game.content.cast import Dealer
from game.engagement import forecast
from game.engagement.pools import pools
from game.scenes.combat import console
from game.scenes.parts import port_words
from game.scenes.parts.port_words import describe_temper
from game.scenes.port.docked import DockedScene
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
    worth = f"{'' if near else 'Too far: '}{view.level.ports[port].name} pays {pays}."
    if not deal.buying:
        worth = f"The market pays {market.bid(view, deal.good)}, and less for each."
    opening = clashes.opening(dealer, sides, Profile.TRADER, 0)
    (ours, theirs), warning = pools(opening, sides), console.odds_of(opening, sides, dealer).warning
    good = view.level.goods[deal.good].name.lower()
    return Pitch(
        dealer,
        f"{'Sells' if deal.buying else 'Buys'} {deal.crates} {good} at {each} each",
        worth,
        each * deal.crates,
        f"At best {best} each, at worst {worst}",
        forecast.this_pass(opening, sides),
        f"Haggling commits you to the deal\nYour {port_words.hand_words(ours)} against "
        f"{port_words.hand_words(theirs)}. The margin moves the price; escalated, it ends at "
        f"{triumph} or {rout}. {warning or describe_temper(dealer.temper, view.level)[2]}",
    )


def draw_deal(scene: DockedScene, canvas: Canvas, box: Rect, pitch: Pitch) -> None:
    """All but its buttons."""
    canvas.box(box, theme.CREAM, radius=10)
    portrait, left = Rect(box.x + 8, box.y + 8, 76, 76), box.x + 94
    canvas.picture(pitch.dealer.art, portrait)
    canvas.explain("dealer", portrait, f"{pitch.dealer.name}\n“{pitch.dealer.hail}”")
    canvas.text(f"A deal · {pitch.dealer.name}", (left, box.y + 8, 290, 24), theme.LABEL, theme.DARK_BRASS)
    canvas.text(pitch.offer, (left, box.y + 32, 290, 27), theme.STRONG.sized(21), theme.INK)
    refusal = scene.refusal(TakeDeal())
    colour = theme.DARK_CORAL if refusal else theme.SLATE
    canvas.text(refusal or pitch.worth, (left, box.y + 60, 300, 24), theme.SMALL, colour)
    odds = Rect(box.x + 616, box.y + 6, box.w - 622, box.h - 12)
    canvas.box(odds, theme.INK, radius=8)
    canvas.text(pitch.swing, (odds.x + 8, odds.y + 6, odds.w - 16, 24), theme.SMALL, align="centre")
    bar = odds.x + 6, odds.y + 38, odds.w - 12, 32
    widgets.odds_bar(canvas, bar, [float(chance) for chance in pitch.odds], ("Win", "Tie", "Lose"))
    canvas.control("haggle odds", odds, None, tip=pitch.haggle_tip, focusable=False)


def draw_buttons(scene: DockedScene, canvas: Canvas, box: Rect, pitch: Pitch) -> None:
    take, options = scene.does(TakeDeal(), f"The whole deal, for {pitch.total} coins. {pitch.worth}")
    widgets.button(canvas, "take", (box.x + 400, box.y + 22, 100, 48), "Take it", take, "quiet", **options)
    haggle, options = scene.does(Haggle(), pitch.haggle_tip)
    widgets.button(canvas, "haggle", (box.x + 508, box.y + 22, 100, 48), "Haggle", haggle, "quiet", **options)
