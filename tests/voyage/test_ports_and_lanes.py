from dataclasses import replace

import pytest

from game.rules.chance import Stream
from game.vocabulary.fields import ContractKind, Profile, Stat
from game.voyage import commands as do
from game.voyage.economy import market, services
from game.voyage.phases import lanes, showdowns
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Briefing, Docked, Encountering, Fate
from game.voyage.state.ship import Contract
from tests.voyage.bench import WAY, Bench, encounter, fight, fitting, infested, level

BARGAINS = [{"kind": "price", "of": "buy", "percent": -50}, {"kind": "price", "of": "sell", "percent": 80}]


def hired(game, kind, port="b", due=5, **terms):
    contract = Contract("job", kind, port, due, 30, 1, **terms)
    return game.put(harbour=replace(game.view.position.harbour, contracts=(contract,))).do(do.Sign("job"))


@pytest.mark.parametrize("seed", range(30))
def test_trading_in_one_port_never_gains_coins(seed):
    game, chance = Bench(*BARGAINS, fitting("flip"), hold=["tea"] * 3, seed=seed), Stream(seed, "test")
    deal = Deal("one", "tea", 3, chance.between(1, 30), buying=seed % 2 == 0)
    game.put(harbour=replace(game.view.position.harbour, deal=deal))
    for _ in range(60):
        game.do(chance.pick([c for c in game.legal if not isinstance(c, do.Fly | do.Purchase)]))
        assert game.view.cargo["tea"] < 3 or game.ship.coins <= 100


def test_undo_restores_exactly():
    game = Bench(
        hold=["rum"],
        economy={"deals": 100},
        perks={"gear": {"price": 1, "reward_only": False, "effects": [{"kind": "health"}]}},
        recruits={"new": {"price": 1}},
        errands={"job": {"kind": "delivery"}},
        lord={"escorts": [{"name": "E", "profile": "tech", "price": 5}]},
    )
    before = game.member(injured=True).do(do.Fly("c")).voyage
    final = do.Fly | do.Haggle | do.Challenge | do.PayToll
    undoable = [c for c in game.legal if not isinstance(c, final) and c != do.Purchase(do.Service.RUMOUR)]
    assert len(undoable) > 10
    for command in undoable:
        assert game.do(command).voyage != before
        assert game.do(do.Undo()).voyage == before


@pytest.mark.parametrize(("markup", "paid"), [(0, [20, 20, 20]), (50, [20, 30, 40])])
def test_each_piece_of_gear_aboard_makes_the_next_dearer(markup, paid):
    gear = {name: {"price": 20, "reward_only": False} for name in "xyz"}
    game = Bench(economy={"gear_markup": markup}, perks=gear | {"gift": {}}).fit(perks=("own", "gift"))
    game.put(harbour=replace(game.view.position.harbour, gear=tuple(gear)))
    for name, price in zip(gear, paid, strict=True):
        purchase, coins = do.Purchase(do.Service.GEAR, name), game.ship.coins
        assert services.price_of(game.view, purchase) == price
        assert game.do(purchase).ship.coins == coins - price


def test_stock_runs_out_and_recovers():
    game = Bench(economy={"stock": 2, "slip": 20, "recovery_days": 1})
    first = market.ask(game.view, "tea")
    assert do.Buy("tea") not in game.do(do.Buy("tea"), do.Buy("tea")).legal
    assert market.ask(game.view, "tea") > first == market.ask(game.do(do.Fly("b"), do.Fly("a")).view, "tea")


@pytest.mark.parametrize("kind", ContractKind)
def test_contracts_are_posted_and_pay_only_in_time(kind):
    errands = {"job": {"kind": kind}}
    ports = {"b": {"makes": ["rum"], "wants": []}, "c": {"makes": ["rum"], "wants": []}}
    assert [c.kind for c in Bench(errands=errands, ports=ports).view.position.harbour.contracts] == [kind]
    terms = {"crates": 2, "good": "tea"} if kind == "procurement" else {"crates": 2 * (kind == "delivery")}
    for due, coins in ((2, 128), (1, 98)):
        game = hired(Bench(hold=["tea"] * 2), kind, due=due, **terms)
        assert game.view.sealed_crates == 2 * (kind == "delivery")
        safe = tuple(replace(lane, pirate=None) for lane in game.view.chart.lanes)
        game.put(chart=replace(game.view.chart, lanes=safe)).do(do.Fly("b"))
        assert (game.ship.coins, game.ship.contracts) == (coins, ())
        assert game.view.cargo["tea"] == (0 if kind == "procurement" and due == 2 else 2)


def test_an_escort_draws_pirates_and_is_lost_with_the_fight():
    game = hired(Bench(), ContractKind.ESCORT)
    assert lanes.pirate_risk(game.view, game.view.chart.lanes[0]) > 0
    assert (
        not hired(infested(), ContractKind.ESCORT).do(do.Fly("b")).score(0, 1).do(do.Accept()).ship.contracts
    )


def test_news_moves_prices():
    quiet, loud = (
        Bench(economy={"news": n}, news={"prices": {"rum": 100}}).do(do.Fly("b")) for n in (0, 100)
    )
    assert market.bid(loud.view, "rum") == pytest.approx(2 * market.bid(quiet.view, "rum"), abs=1)


def test_each_rank_earned_gives_one_choice():
    game = Bench(economy={"ranks": [1, 1, 9]}, perks={"new": {"reward_only": False}})
    assert do.TakePerk("new") not in game.fit(renown=2).do(do.Fly("b"), do.TakePerk("new")).legal
    assert isinstance(game.do(do.RaiseStat(Stat.WIT)).phase, Docked)
    assert (game.ship.perks, game.ship.stats[Stat.WIT]) == (("own", "new"), 3)


def test_a_beacon_keeps_pirates_off():
    assert fight().conflict
    assert infested().do(do.Purchase(do.Service.BEACON, "b"), do.Fly("b")).view.port == "b"


def test_no_encounter_repeats_while_one_is_unseen_and_a_story_goes_on():
    opener = dict.fromkeys(Stat, WAY | {"win": {"leads_to": "sequel"}})
    game = encounter(encounters={"one": opener, "sequel": {"sequel": True}, "x": {}, "y": {"hazard": "far"}})
    met = []
    for port in "abababababa":
        met.append(game.phase.encounter)
        game.roll([6, 6]).do(do.Proceed(), do.Fly(port))
    plain = [name for name in met if name != "sequel"]
    assert sorted(plain[:3]) == sorted(plain[3:6]) == ["one", "x", "y"]
    assert met.index("sequel") > met.index("one")


def test_the_toll_opens_every_gate_but_the_last():
    game = Bench().do(do.Fly("c"), do.PayToll())
    assert (game.phase, game.ship.coins) == (Briefing(), 78)
    assert do.PayToll() not in game.do(do.Proceed(), do.Fly("c")).legal


def test_past_the_deadline_the_lord_waits_with_more_dice():
    game = Bench().put(day=12).do(do.Fly("b"))
    assert do.Challenge() in game.legal and not any(isinstance(c, do.Fly | do.PayToll) for c in game.legal)
    assert set(showdowns.sides(game.view)[1].party.dice.values()) == {4}


def test_an_escort_bought_off_takes_its_dice_home():
    game = Bench(lord={"escorts": [{"name": "E", "profile": "tech", "dice": 2, "price": 5}]}).do(do.Fly("c"))
    assert showdowns.sides(game.view)[1].party.dice[Profile.TECH] == 5
    assert showdowns.sides(game.do(do.BuyOff(0)).view)[1].party.dice[Profile.TECH] == 3


def test_bankruptcy_comes_only_when_cargo_cannot_cover_the_fee():
    assert Bench().fit(coins=1).do(do.Fly("b")).phase.fate is Fate.BANKRUPT
    assert isinstance(Bench(hold=["rum"], economy={"appetite": 1}).fit(coins=0).do(do.Fly("b")).phase, Docked)


def test_a_forced_sale_keeps_the_prices_it_began_with():
    bulk = {"kind": "price", "of": "sell", "percent": 100, "when": {"alike": 2}}
    on = level(bulk, sector={"fee": 80}, economy={"scatter": 0, "wanted": 100})
    assert isinstance(Bench(on=on, hold=["rum"] * 2).fit(coins=0).do(do.Fly("b")).phase, Docked)


def test_a_lane_flown_before_is_quieter_either_way():
    game = Bench(sector={"bustle": 100, "flown_bustle": 0})
    assert isinstance(game.put(route=("a", "b", "a")).do(do.Fly("b")).phase, Docked)
    assert isinstance(game.do(do.Fly("a")).phase, Docked)
    assert isinstance(game.put(route=("a",)).do(do.Fly("b")).phase, Encountering)


@pytest.mark.parametrize("seed", range(10))
def test_a_voyage_meets_an_encounter_before_its_first_pirate(seed):
    game = infested(sector={"bustle": 100}, seed=seed).do(do.Fly("b"))
    assert isinstance(game.phase, Encountering)
