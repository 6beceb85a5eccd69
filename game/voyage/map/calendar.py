"""What a passing day does: wounds close, markets recover and news breaks."""

from game.content.level import in_play
from game.engagement.conflict import Stage
from game.voyage.economy.market import recover
from game.voyage.state.phases import Clash, Phase, Showdown
from game.voyage.state.position import Headline
from game.voyage.turn import Turn

MAX_HEADLINES = 2


def _under_fire(phase: Phase) -> bool:
    if isinstance(phase, Showdown):
        return True
    return isinstance(phase, Clash) and bool(phase.conflict and phase.conflict.stage is not Stage.OVER)


def pass_day(turn: Turn) -> None:
    now, economy = turn.view.position, turn.level.economy
    elapsed = now.elapsed + 1
    turn.update(
        day=now.day + 1,
        elapsed=elapsed,
        headlines=tuple(headline for headline in now.headlines if headline.until >= elapsed),
    )
    # A day that is lost under fire closes no wound, or it would undo a knock-out.
    if not _under_fire(now.phase):
        turn.rest_crew()
    if elapsed % economy.recovery_days == 0:
        turn.update(harbour=recover(now.harbour))
        turn.update_secrets(
            harbours={port: recover(harbour) for port, harbour in turn.secrets.harbours.items()}
        )


def hear_news(turn: Turn, days: int) -> None:
    """News is heard on docking, so that it never changes a lane that is already being flown."""
    now, chance = turn.view.position, turn.stream("news")
    running = [headline.news for headline in now.headlines]
    fresh = turn.least_met("news", [news.id for news in in_play(turn.level.news) if news.id not in running])
    if fresh and len(running) < MAX_HEADLINES and chance.happens(turn.level.economy.news * days):
        news = turn.level.news[chance.pick(fresh)]
        turn.update(headlines=(*now.headlines, Headline(news.id, now.elapsed + news.days)))
        turn.meet("news", news.id)
