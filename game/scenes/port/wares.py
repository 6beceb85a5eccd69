"""The cards of the contract board, the yard and the tavern."""

from pathlib import Path
from typing import NamedTuple

from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import describe_offer, describe_terms
from game.scenes.port.docked import DockedScene
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around, columns
from game.voyage.commands import Purchase, Service, Sign
from game.voyage.economy import contracts, services
from game.voyage.map import sales, timetable
from game.voyage.state.ship import Contract
from game.voyage.view import View

_ICONS = {Service.HOLD: "crate"}
_TAKEN = {Service.GEAR: "Fitted", Service.RECRUIT: "Hired"}


class Ware(NamedTuple):
    command: Purchase | Sign
    icon: str | Path
    name: str
    text: str
    flavour: str
    label: str
    """What a press does, and for how much."""
    portrait: bool = False
    taken: bool = False
    warning: str = ""


def in_their_places(before: list[Ware], now: list[Ware]) -> list[Ware]:
    """What is on offer now, in the old order, with a receipt where something has been bought."""
    receipts = {
        ware.command: ware._replace(label=_TAKEN.get(ware.command.service, "Done"), taken=True)
        if isinstance(ware.command, Purchase)
        else ware
        for ware in before
    }
    return list((receipts | {ware.command: ware for ware in now}).values())


def offer_ware(view: View, offer: services.Offer) -> Ware:
    service, item = offer.command.service, offer.command.item
    name, text = describe_offer(view, offer.command)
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
        case Service.BEACON:
            return ware._replace(name=view.level.ports[item].name)
    return ware


def _source(view: View, contract: Contract) -> str:
    """Where the crates for a procurement are to be had."""
    if not contract.good or view.cargo[contract.good] >= contract.crates:
        return ""
    if (nearest := sales.nearest_maker(view, contract.good)) is None:
        return ""
    return " Sold here." if nearest == view.port else f" Sold at {view.level.ports[nearest].name}."


def contract_ware(view: View, contract: Contract, days: dict[str, int]) -> Ware:
    signed = contract in view.ship.contracts
    away = f"{counted(days[contract.port], 'day')} away" if days[contract.port] else "This port"
    terms = describe_terms(contract, view.level) + _source(view, contract)
    at_gate = timetable.day_at_gate(view, contract.port)
    too_late = f"Too far: you reach the gate on day {at_gate} of {view.deadline}."
    return Ware(
        Sign(contract.errand),
        contract.kind.value,
        f"{contract.kind.title()} · pays {contract.pay}",
        f"{terms}\n{away}, due by day {contract.due}. +{contract.renown} renown.",
        view.level.errands[contract.errand].text,
        "Signed" if signed else "Sign",
        taken=signed,
        warning=too_late if at_gate > view.deadline else "",
    )


def draw_ware(scene: DockedScene, canvas: Canvas, box: Rect, ware: Ware) -> None:
    width = box.w - 88
    flavour = canvas.measure(ware.flavour, theme.SMALL_FLAVOUR, width, 42)[1] if ware.flavour else 0
    needed = canvas.measure(ware.text, theme.BODY, width, box.h - 44 - flavour)[1]
    roomy = canvas.measure(ware.text, theme.SMALL, width)[1] + flavour < box.h - 44
    tip = "" if roomy else ware.flavour
    if isinstance(ware.command, Sign):
        tip = f"Pays in coins on docking there. Failing it costs {-contracts.FAILURE.renown} renown."
    if ware.taken:
        canvas.box(box, theme.INK, theme.TEAL)
        canvas.explain(ware.command, box, tip or ware.flavour or ware.text)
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
    if ware.warning:
        canvas.text(ware.text, (left, box.y + 33, width, box.h - 58), theme.BODY, ink, valign="top")
        canvas.text(ware.warning, (left, box.bottom - 26, width, 22), theme.SMALL_STRONG, theme.CORAL)
        return
    canvas.text(
        ware.text, (left, box.y + 35, width, needed if roomy else box.h - 38), theme.BODY, ink, valign="top"
    )
    if roomy:
        foot = left, box.y + 38 + needed, width, min(42, box.h - 40 - needed)
        canvas.text(ware.flavour, foot, theme.SMALL_FLAVOUR, quiet, valign="top")


def draw_beacons(scene: DockedScene, canvas: Canvas, box: Rect, beacons: list[Ware]) -> None:
    """One card, with a button for each lane."""
    canvas.box(box, theme.NIGHT, theme.SLATE)
    canvas.circle((box.x + 40, box.centery), 29, theme.SLATE)
    canvas.icon("beacon", (box.x + 40, box.centery), 36, theme.BRASS)
    room = Rect(box.x + 80, box.y + 8, box.w - 90, 28)
    price = next((f" · {beacon.label} a lane" for beacon in beacons if not beacon.taken), "")
    title = canvas.text(f"Beacons{price}", room, theme.BUTTON.sized(20), theme.BRASS)
    canvas.text(beacons[0].text, (title.right + 16, room.y, room.right - title.right - 16, room.h))
    cells = columns((room.x, box.y + 44, room.w, 38), max(4, len(beacons)), 6)
    for beacon, cell in zip(beacons, cells, strict=False):
        if beacon.taken:
            canvas.box(cell, theme.INK, theme.TEAL)
            canvas.text(beacon.name, cell.inflate(-12, -4), theme.LABEL, theme.TEAL, "centre")
            canvas.explain(beacon.command, cell, f"The lane to {beacon.name} has its beacon.")
        else:
            send, options = scene.does(beacon.command, f"A beacon on the lane to {beacon.name}.")
            widgets.button(canvas, beacon.command, cell, beacon.name, send, **options)
