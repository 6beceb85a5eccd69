"""Nothing on the sector's screens is clipped or covered, whatever the map and the content."""

from dataclasses import replace
from itertools import cycle, islice

import pytest

from game.content.library import shipped
from game.rules.dice import Stamp
from game.scenes.map.briefing import BriefingScene
from game.scenes.map.starmap import Starmap
from game.scenes.port.cards import STAMP
from game.scenes.port.scene import PortScene
from game.scenes.rewards.scene import PromotionScene
from game.text.message import keyword, message
from game.ui import Device
from game.voyage.map.sectors import generate_sector
from game.voyage.start import new_voyage
from game.voyage.state.chart import Chart, Lane, Stop
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.phases import Briefing, Docked, Note, Promotion
from game.voyage.state.position import Headline
from game.voyage.state.ship import Contract, Crate
from game.voyage.view import View
from tests.scenes.harness import stage, with_ship
from tests.scenes.wordy import wordy, wordy_faults

LEVEL = shipped("core")
both_sizes = pytest.mark.parametrize("large", [False, True])


def placed(voyage, **changes):
    return replace(voyage, position=replace(voyage.position, **changes))


def in_sector(seed, number, level=LEVEL):
    sector, lord, chart, harbours = generate_sector(level, number, seed)
    voyage = new_voyage(level, seed, level.roster[0].id)
    start = chart.start
    return placed(
        voyage, sector=sector, lord=lord, chart=chart, route=(start,), harbour=harbours[start], phase=Docked()
    )


def some(entries, turn, count):
    return tuple(islice(cycle(entries), turn * count, (turn + 1) * count))


PAID = Note(
    message("cause.contract_done", kind=keyword("procurement")),
    (message("coins.gained", n=188), message("renown.gained", n=2)),
    True,
)


def laden(turn):
    """A busy port. Successive turns go through all the content."""
    voyage = in_sector(turn, turn % 3)
    chart, goods = voyage.position.chart, list(LEVEL.goods)
    contracts = tuple(
        Contract(errand.id, errand.kind, port, 12, 188, 2, 1, "core:fireworks")
        for errand, port in zip(some(LEVEL.errands.values(), turn, 4), chart.stops, strict=False)
    )
    harbour = replace(
        voyage.position.harbour,
        gear=some([perk.id for perk in LEVEL.perks.values() if perk.price], turn, 3),
        recruits=some(LEVEL.recruits, turn, 2),
        contracts=contracts[:2],
        deal=Deal(*some(LEVEL.dealers, turn, 1), goods[turn % len(goods)], 4, 38, bool(turn % 2)),
    )
    hold = tuple(Crate(good, 24) for good in some(goods, turn, 12 - turn % 4 * 3))
    return placed(
        with_ship(voyage, hold=hold, extensions=4, coins=999, contracts=contracts[2:]),
        harbour=harbour,
        day=1 + turn,
        headlines=tuple(Headline(news, 4) for news in some(LEVEL.news, turn, 2)),
        phase=Docked((PAID,) * (turn % 4)),
    )


def faults_after(app, *keys):
    for key in keys:
        app.press(key, Device.MOUSE)
    app.step([], 2)
    return app.text_faults()


def test_labels_never_collide():
    short = shipped("short")
    views = [View(LEVEL, in_sector(seed, seed % 3).position) for seed in range(24)]
    for view in (*views, View(short, in_sector(0, 0, short).position)):
        for port in list(view.chart.stops)[::4]:
            there = View(view.level, replace(view.position, route=(port,)))
            assert Starmap(there).plot.is_clear


def sixteen_ports():
    voyage = laden(0)
    now, goods = voyage.position, list(LEVEL.goods)
    ports = [now.chart.start, *(port for port in LEVEL.ports if port != now.chart.start)][:16]
    ports[0], ports[5] = ports[5], ports[0]
    stops = {
        port: Stop(n % 4 * 33, n // 4 * 33, some(goods, n, 4), some(goods, n + 7, 3))
        for n, port in enumerate(ports)
    }
    pairs = [(n, n + 1) for n in range(16) if n % 4 < 3] + [(n, n + 4) for n in range(12)]
    hazards, pirate = some(LEVEL.hazards, 0, 2), next(iter(LEVEL.pirates))
    lanes = tuple(Lane((ports[a], ports[b]), 1, hazards, 40, pirate) for a, b in pairs)
    harbour = replace(now.harbour, contracts=())
    chart = Chart(stops, lanes, ports[5], ports[-1])
    return placed(with_ship(voyage, contracts=()), chart=chart, harbour=harbour)


@pytest.mark.parametrize("turn", [*range(6), "sixteen ports"])
def test_a_busy_port_can_be_read(turn):
    app, session = stage(PortScene, sixteen_ports() if turn == "sixteen ports" else laden(turn), hints=True)
    assert faults_after(app) == []
    with wordy():  # The map measures the ports' names as it is built.
        assert wordy_faults(stage(PortScene, session.voyage, hints=True)[0]) == []
    assert faults_after(app, ("port", session.view.chart.gate)) == []
    if "more" in app.scene.controls:
        assert faults_after(app, "more") == []


def test_the_stamp_bench_can_be_read():
    voyage = laden(0)
    app, _ = stage(
        PortScene, placed(voyage, harbour=Harbour(voyage.position.harbour.prices, (), stamp=Stamp.COIN))
    )
    assert faults_after(app, STAMP) == []
    assert wordy_faults(app, 1.5) == []


@both_sizes
@pytest.mark.parametrize("lord", LEVEL.lords.values(), ids=lambda lord: lord.id)
def test_every_lord_can_be_read(lord, large):
    voyage = placed(in_sector(0, lord.tier - 1), lord=lord.id)
    assert (
        faults_after(
            stage(BriefingScene, placed(voyage, phase=Briefing()), text_scale=150 if large else 100)[0]
        )
        == []
    )
    late = placed(voyage, day=30)
    assert faults_after(stage(PortScene, late, text_scale=150 if large else 100, hints=True)[0], "gate") == []


@both_sizes
def test_every_perk_can_be_read(large):
    perks = [perk.id for perk in LEVEL.perks.values() if perk.price is None]
    voyage = in_sector(0, 0)
    for turn in range(len(perks) // 3 + 1):
        offer = placed(voyage, phase=Promotion(some(perks, turn, 3)))
        assert faults_after(stage(PromotionScene, offer, text_scale=150 if large else 100)[0]) == []
