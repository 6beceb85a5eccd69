import json
import os
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from game.bots import BOTS, simulator
from game.bots.report import Report
from game.content.library import shipped
from game.voyage import engine
from game.voyage.commands import Undo
from game.voyage.view import View

SHORT = partial(shipped, "short")


def play(bot=None, seed=5):
    level = SHORT()
    return simulator.play(level, bot or BOTS["novice"](seed), seed, level.roster[seed % len(level.roster)].id)


def test_other_processes_play_the_same_voyages_with_the_captains_in_turn():
    told = []
    report = simulator.simulate(SHORT, "novice", 6, 5, progress=lambda *done: told.append(done))
    assert report.results == [play(seed=seed) for seed in range(5, 11)]
    assert set(Counter(result.captain for result in report.results).values()) == {2}
    assert told[-1] == (6, 6)
    figures = json.loads(json.dumps(report.as_json()))
    assert (figures["runs"], figures["errors"]) == (6, 0)
    assert figures["wins"] == sum(result.ending.startswith("triumph") for result in report.results)


@pytest.mark.parametrize(
    ("bot", "runs", "cause"), [("clever", 1, "no bot 'clever'"), ("novice", 0, "at least 1")]
)
def test_a_bad_request_names_its_cause(bot, runs, cause):
    with pytest.raises(ValueError, match=cause):
        simulator.simulate(SHORT, bot, runs, 0)


def test_notoriety_is_flown_and_one_that_the_level_lacks_is_refused():
    core = partial(shipped, "core")
    plain, hard = (simulator.simulate(core, "main-button", 1, 5, notoriety=step) for step in (0, 10))
    assert (hard.as_json()["notoriety"], hard.errors) == (10, [])
    assert hard.results != plain.results
    with pytest.raises(ValueError, match="has no notoriety 1"):
        simulator.simulate(SHORT, "novice", 1, 5, notoriety=1)


def test_a_refused_command_is_an_error_that_names_its_seed():
    class Stubborn:
        def choose(self, view):
            return Undo()

    report = Report("short", "stubborn", "normal", [play(Stubborn(), seed=77)], 0.0)
    assert (report.wins, report.as_json()["errors"]) == (0, 1)
    assert "seed 77" in report.as_text()


def test_an_endless_voyage_is_an_error(monkeypatch):
    monkeypatch.setattr(simulator, "MOST_COMMANDS", 5)
    assert "no ending" in play().error


def test_a_dead_end_is_an_error(monkeypatch):
    monkeypatch.setattr(engine, "legal", lambda view: [])
    assert "dead end" in play(BOTS["random"](1)).error


def test_a_negative_stock_is_an_error(monkeypatch):
    honest = engine.apply

    def overdraw(level, *arguments):
        step = honest(level, *arguments)
        position = replace(step.view.position, ship=replace(step.view.ship, coins=-1))
        return step._replace(view=View(level, position))

    monkeypatch.setattr(engine, "apply", overdraw)
    assert "-1 coins" in play().error


def die(view, command, step, counts):
    os._exit(1)


def test_a_worker_that_dies_is_reported_and_not_waited_for(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    with pytest.raises(simulator.WorkerLostError, match="after 0 voyages"):
        simulator.simulate(SHORT, "novice", 2, 5, watcher=die)


def test_the_pool_stays_within_what_windows_can_wait_on(monkeypatch):
    def pool(self, workers, *_):
        raise OverflowError(workers)

    monkeypatch.setattr("multiprocessing.context.SpawnContext.Pool", pool)
    with pytest.raises(OverflowError, match=r"^60$"):
        simulator.simulate(partial(shipped, "short"), "random", 10_000, 1, cores=128)
