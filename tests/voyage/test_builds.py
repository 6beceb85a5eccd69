"""Stamps for sale, relics, the opening throw, a port's cards, and racks made by chance."""

import gzip
import random
from dataclasses import replace

import pytest

from game.content.effect_checks import idle_effects
from game.content.library import Library, shipped
from game.effects.triggers import Moment
from game.rules.chance import Stream
from game.rules.dice import Stamp
from game.saves.voyages import VOYAGE, resume
from game.vocabulary.fields import Profile, Stat
from game.voyage import builds, engine
from game.voyage import commands as do
from game.voyage.dice import rack
from game.voyage.economy import cards
from game.voyage.phases.approaches import Approaches
from game.voyage.start import new_voyage
from game.voyage.state.phases import Briefing, Docked, Encountering, Ended
from game.voyage.state.position import Charter
from game.voyage.state.ship import Crate
from game.voyage.turn import Turn
from game.voyage.view import View
from tests.voyage.bench import Bench, encounter, entry, fitting, level, showdown
from tests.voyage.pieces import grow, pieces, reloaded, spoils, stamped
from tools.freeze_saves import FROZEN

RELICS = {name: {"relic": True, "reward_only": False} for name in "wxyz"}


def selling(stamp, **changes):
    return Bench(economy={"stamps": {stamp: 10}}, sector={"bustle": 100}, **changes)


def test_a_stamp_goes_on_the_chosen_face_covers_what_was_there_and_is_thrown():
    game = selling("twice", hold=["tea"], goods={"tea": {"stamps": {5: "spill"}}})
    reloaded(game.do(do.BuyStamp("tea", 0, 5)))
    assert game.ship.coins == 90
    assert not any(isinstance(command, do.BuyStamp) for command in game.legal)
    assert Approaches(game.do(do.Fly("b")).view).pool(game.phase.stat)[-1].die.stamps == ((5, Stamp.TWICE),)
    assert game.roll([2, 2, 5]).phase.successes == 2


@pytest.mark.parametrize("holder", [Stat.WIT, Profile.TECH])
def test_one_die_of_a_pool_is_stamped_and_undo_takes_it_off(holder):
    game = selling("spark")
    before = game.ship
    ship = reloaded(game.do(do.BuyStamp(holder.value, 0, 1))).ship
    pool = ship.stat_dice[holder] if holder in ship.stat_dice else ship.crew[holder].pool
    assert [die.stamps for die in pool if die.stamps] == [((1, Stamp.SPARK),)]
    assert game.do(do.Undo()).ship == before


@pytest.mark.parametrize("place", [("wit", 0, 1), ("wit", 9, 6), ("wit", 0, 7), ("rum", 0, 6), ("?", 0, 6)])
def test_a_stamp_with_no_such_face_is_refused(place):
    with pytest.raises(engine.RefusedError):
        selling("twice").do(do.BuyStamp(*place))


def beaten(**changes):
    game = showdown({"kind": "damage", "amount": 5}, sector={"wins": 1}, **changes)
    while do.Proceed() not in game.legal:
        game.score(3, 0) if do.Throw() in game.legal else game.do(game.legal[0])
    return game.do(do.Proceed())


def test_a_beaten_lord_offers_three_relics_which_bring_no_rank():
    game = reloaded(beaten(perks=RELICS))
    assert len({command.perk for command in game.legal} & RELICS.keys()) == len(game.legal) == 3
    taken = game.legal[0]
    assert isinstance(reloaded(game.do(taken)).phase, Briefing)
    assert (game.ship.perks[-1], game.ship.rank, len(game.view.position.passed)) == (taken.perk, 0, 1)


def test_a_paid_lord_gives_one_relic_and_no_choice():
    game = reloaded(Bench(perks=RELICS).do(do.Fly("c"), do.PayToll()))
    (taken,) = game.legal
    assert isinstance(game.do(taken).phase, Briefing)
    assert game.ship.perks[-1] in RELICS


def test_the_last_lord_and_a_rank_bring_no_relic():
    assert isinstance(beaten(perks=RELICS, sectors=1).phase, Ended)
    assert Bench(perks=RELICS).fit(renown=30).do(do.Fly("b")).phase.perks == ()


@pytest.mark.parametrize("faces", [[6, 6], [2, 2]])
def test_a_first_voyage_opens_on_a_throw_and_then_docks_on_its_first_day(faces):
    game = Bench()
    game.voyage = new_voyage(game.level, 1, "one", charter=Charter(first_ever=True))
    assert isinstance(reloaded(game).do(do.Proceed()).phase, Encountering)
    reloaded(reloaded(reloaded(game).land(faces)).do(do.Mark())).do(do.Proceed())
    assert isinstance(game.phase, Docked)
    assert (game.view.position.day, game.view.position.route) == (1, ("a",))


def test_a_ship_is_named_for_its_largest_family():
    families = {name: {"ship_names": [f"The {name}"]} for name in ("fire", "ice")}
    perks = {"a": {"families": ["ice"]}, "b": {"families": ["fire"]}, "c": {"families": ["fire"]}}
    game = Bench(families=families, perks=perks)
    assert builds.ship_name(game.view) is None
    assert builds.ship_name(game.fit(perks=("own", *perks)).view) == "The fire"
    assert [piece.id for piece in builds.by_family(game.view)][:3] == ["b", "c", "a"]


@pytest.mark.parametrize(
    ("aboard", "knack", "dice"),
    [("a", None, 2), ("ab", "warm", 3), ("abc", "hot", 5), ("abxy", "warm", 3), ("abxyz", "cold", 4)],
)
def test_the_largest_family_gives_its_highest_knack_and_the_first_aboard_keeps_a_tie(aboard, knack, dice):
    game = encounter(
        families={"fire": {"knacks": {3: "hot", 2: "warm"}}, "ice": {"knacks": {2: "cold"}}},
        modifiers={
            name: {"effects": [{"kind": "d6", "amount": more}]}
            for more, name in enumerate(("warm", "cold", "hot"), 1)
        },
        perks={name: {"families": ["fire" if name in "abc" else "ice"]} for name in "abcxyz"},
    )
    reloaded(game.fit(perks=tuple(aboard)))
    assert game.view.knack == knack
    assert len(Approaches(game.view).pool(game.phase.stat)) == dice


@pytest.mark.parametrize("seed", range(5))
def test_an_offer_has_a_piece_of_the_largest_family_and_of_the_latest(seed):
    perks = {f"{family}{n}": {"families": [family]} for family in "abcdef" for n in range(6)}
    game = Bench(families={family: {} for family in "abcdef"}, perks=perks).fit(
        perks=("a0", "a1", "b0", "c0")
    )
    stock = [game.level.perks[perk] for perk in perks if perk not in game.ship.perks]
    assert {perk[0] for perk in builds.offer(game.view, stock, 2, Stream(seed, "perks"))} == {"a", "c"}


def taken_up(core, voyage, command):
    """Sells crates until the command is legal."""
    while engine.refusal(view := View(core, voyage.position), command):
        assert view.ship.hold, f"{command} can never be taken up"
        voyage = engine.apply(core, voyage, do.Sell(view.ship.hold[0].good)).voyage
    return engine.apply(core, voyage, command)


@pytest.mark.parametrize("seed", range(40))
def test_with_a_full_hold_every_card_can_be_taken_up_and_they_differ(seed):
    core, chance = shipped("core"), random.Random(seed)
    turn = Turn(core, new_voyage(core, seed, chance.choice(core.roster).id))
    goods = chance.sample(sorted(core.goods), 3)
    turn.update_ship(
        coins=seed, hold=tuple(Crate(chance.choice(goods), 1) for _ in range(turn.view.capacity))
    )
    turn.update(phase=Docked(), day=1 + seed % 8)
    turn.update_harbour(dealer=next(iter(core.dealers)))
    cards.deal_out(turn)
    view, harbour = turn.view, turn.view.position.harbour
    wanted = [
        *(do.Purchase(do.Service.GEAR, gear) for gear in harbour.gear),
        *(do.Purchase(do.Service.RECRUIT, recruit) for recruit in harbour.recruits),
        *(do.Sign(contract.errand) for contract in harbour.contracts),
    ]
    assert len(wanted) + bool(harbour.deal) + bool(harbour.stamp) <= cards.CARDS
    assert not harbour.deal or do.TakeDeal() in engine.legal(view)
    for command in wanted:
        taken_up(core, turn.voyage, command)
    for key in ("kind", "port"):
        assert len({getattr(contract, key) for contract in harbour.contracts}) == len(harbour.contracts)
    for contract in harbour.contracts:
        arrives = view.position.day + view.chart.routes(view.port)[contract.port][0]
        assert arrives <= contract.due
        assert arrives + view.chart.routes(contract.port)[view.chart.gate][0] <= view.deadline


@pytest.mark.parametrize("name", ["docked", "docked-trading", "promotion"])
def test_a_port_from_the_first_release_keeps_its_offers_and_all_can_be_done(name):
    data = gzip.decompress((FROZEN / "voyage-1" / f"{name}.json.gz").read_bytes())
    game = Bench()
    game.level, game.voyage, _ = resume(VOYAGE.decode(data), Library(None))
    harbour = game.view.position.harbour
    assert harbour.gear or harbour.recruits or harbour.contracts
    assert harbour.dealer == (harbour.deal and harbour.deal.dealer)
    for command in game.legal:
        reloaded(game.fork().do(command))


def chance_piece(chance):
    pick = chance.choice
    gain = {pick(("coins", "days", "pirate_dice", "crates", "uses", "momentum", "renown")): pick((1, 1, 3))}
    per = {"per": {"of": pick(("kinds", "alike", "empty", "pirate_dice"))}} if chance.random() < 0.3 else {}
    source, move = (
        pick(("stat", "cargo", "crew")),
        pick(("flip", "clone", "split", "reroll", "keep", "promote")),
    )
    first = pick(
        (
            spoils(pick(list(Moment)), gain, every=pick((1, 1, 2)), **per),
            spoils(pick(("docked", "fitting_used", "landed", "changed")), gain),
            fitting(move, each_throw=chance.random() < 0.3),
            fitting(pick(("cancel", "fuse", "clone"))),
            fitting("gauge", gain=gain, holds=1),
            stamped(pick(list(Stamp)), *chance.sample(range(1, 7), 3), source=source),
            {"kind": "lucky", "source": source, "faces": [1, 2, 3]},
            {"kind": pick(("d6", "d10", "block", "armour", "allowance")), **per},
        )
    )
    effects = [first, grow(pick(list(Moment)), most=9)] if chance.random() < 0.4 else [first]
    return [first] if any(idle_effects(entry("perk", effects=effects))) else effects


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(s, marks=pytest.mark.slow) for s in range(8, 200))]
)
def test_every_throw_and_voyage_ends_for_a_player_who_never_stops(seed):
    """They make every move that there is, and never make for the gate."""
    chance = random.Random(seed)
    perks = pieces(**{f"p{n}": chance_piece(chance) for n in range(12)})
    game = Bench(on=level(perks=perks, sector={"bustle": 100, "checks": 30, "days": 4}, sectors=1), seed=seed)
    lanes = tuple(replace(lane, risk=30) for lane in game.view.chart.lanes)
    game.put(chart=replace(game.view.chart, lanes=lanes)).fit(perks=tuple(perks))
    for step in range(4000):
        if not (legal := [command for command in game.legal if command != do.Undo()]):
            return
        keenest = (do.Place, do.Escalate, do.Throw, do.Fly, do.Challenge, object)
        wanted = next(found for kind in keenest if (found := [c for c in legal if isinstance(c, kind)]))
        game.do(chance.choice(wanted))
        assert len(game.view.position.used) <= rack.MAX_MOVES + len(perks) + 2
        if step % 25 == 0:
            reloaded(game)
    pytest.fail("the voyage never ended")
