"""The cards of the contract board, the yard and the tavern."""

from pathlib import Path
from typing import NamedTuple

from game.effects.wording import counted
from game.scenes.sector.docked import DockedScene
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around
from game.voyage import contracts, services
from game.voyage.commands import Purchase, Service, Sign
from game.voyage.ship import Contract
from game.voyage.view import View

_ICONS = {Service.HOLD: "crate"}


class Ware(NamedTuple):
    command: Purchase | Sign
    icon: str | Path
    name: str
    text: str
    flavour: str
    label: str
    """What a press does, and for how much."""
    portrait: bool = False
    signed: bool = False


def offer_ware(view: View, offer: services.Offer) -> Ware:
    service, item = offer.command.service, offer.command.item
    name, text = services.describe_offer(view, offer.command)
    ware = Ware(
        offer.command, _ICONS.get(service, service.value), name, text, "", counted(offer.price, "coin")
    )
    match service:
        case Service.GEAR:
            return ware._replace(icon=view.level.perks[item].art, flavour=view.level.perks[item].text)
        case Service.RECRUIT:
            recruit = view.level.recruits[item]
            return ware._replace(icon=recruit.art, flavour=recruit.text, portrait=True)
        case Service.DRILL:
            return ware._replace(icon=item)
    return ware


def contract_ware(view: View, contract: Contract, days: dict[str, int]) -> Ware:
    signed = contract in view.ship.contracts
    away = f"{counted(days[contract.port], 'day')} away" if days[contract.port] else "This port"
    terms = contracts.describe_terms(contract, view.level)
    return Ware(
        Sign(contract.errand),
        contract.kind.value,
        f"{contract.kind.title()} · pays {contract.pay}",
        f"{terms}\n{away}, due by day {contract.due}. +{contract.renown} renown.",
        view.level.errands[contract.errand].text,
        "Signed" if signed else "Sign",
        signed=signed,
    )


def draw_ware(scene: DockedScene, canvas: Canvas, box: Rect, ware: Ware) -> None:
    width = box.w - 88
    flavour = canvas.measure(ware.flavour, theme.SMALL_FLAVOUR, width, 42)[1] if ware.flavour else 0
    needed = canvas.measure(ware.text, theme.BODY, width, box.h - 44 - flavour)[1]
    roomy = canvas.measure(ware.text, theme.SMALL, width)[1] + flavour < box.h - 44
    tip = "" if roomy else ware.flavour
    if isinstance(ware.command, Sign):
        tip = f"Pays in coins on docking there. Failing it costs {-contracts.FAILURE.renown} renown."
    if ware.signed:
        canvas.box(box, theme.INK, theme.TEAL)
        canvas.explain(("signed", ware.command), box, tip)
        accent, ink, quiet, live = theme.TEAL, theme.CREAM, theme.MIST, False
    else:
        send, options = scene.does(ware.command, tip)
        accent, ink, quiet = widgets.tile(canvas, ware.command, box, send, **options)
        live = options["enabled"]
    centre = box.x + 40, box.y + 42
    if ware.portrait:
        canvas.picture(Path(ware.icon), around(centre, 62))
    else:
        canvas.circle(centre, 29, theme.SLATE)
        canvas.icon(ware.icon, centre, 36, accent)
    tag = Rect(box.right - 104, box.y + 8, 96, 26)
    canvas.box(tag, theme.TEAL if live else None, radius=13)
    canvas.text(ware.label, tag, theme.SMALL_STRONG, theme.INK if live else accent, "centre")
    left = box.x + 80
    canvas.text(ware.name, (left, box.y + 7, tag.x - left - 4, 28), theme.BUTTON.sized(20), accent)
    canvas.text(
        ware.text, (left, box.y + 35, width, needed if roomy else box.h - 38), theme.BODY, ink, valign="top"
    )
    if roomy:
        foot = left, box.y + 38 + needed, width, min(42, box.h - 40 - needed)
        canvas.text(ware.flavour, foot, theme.SMALL_FLAVOUR, quiet, valign="top")
