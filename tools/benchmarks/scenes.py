"""The real screens, each put up at its fullest at 1920×1080."""

from collections.abc import Callable
from functools import partial

from game.app import App
from game.bots import BOTS
from game.content.fields import Profile
from game.content.level import in_play
from game.content.library import FULL_VOYAGE, Library, shipped
from game.drivers.gallery import after, changed, laden, under_way
from game.drivers.player import Player
from game.engagement.party import Party
from game.saves.store import Store
from game.scenes.base import Context, Scene
from game.scenes.home import Home
from game.scenes.session import Aside, Session
from game.ui import Device, Key
from game.voyage import encounters, engine, fights
from game.voyage.commands import Lend
from game.voyage.phases import Briefing, Fighting, Promotion
from game.voyage.start import new_voyage
from game.voyage.state import Voyage
from game.voyage.turn import Turn
from game.voyage.view import View

SIZE = (1920, 1080)
LEVEL = shipped(FULL_VOYAGE)

First = Callable[[Context], Scene]


def title(context: Context) -> Scene:
    return Home(context, Library(None)).title()


def showing(voyage: Voyage) -> First:
    def first(context: Context) -> Scene:
        home = Home(context, Library(None))
        home.show(Session(home, LEVEL, voyage))
        context.stack.apply()
        return context.stack.top

    return first


def put_up(first: First, *presses: Key) -> App:
    app = App(Store(None), first, SIZE)
    player = Player(app, Device.KEYBOARD)
    player.wait()
    for key in presses:
        player.press(key)
        player.wait()
    return app


def port() -> Voyage:
    return laden(LEVEL, seed=1)


def encounter() -> Voyage:
    """With every die that the hold can lend."""
    begin = partial(encounters.begin, encounter=in_play(LEVEL.encounters)[0].id, safe=False)
    voyage = changed(LEVEL, under_way(LEVEL, port()), begin)
    return after(LEVEL, voyage, *map(Lend, LEVEL.goods))


def combat() -> Voyage:
    """Ten dice a side, with both ships holed and smoking."""

    def arm(turn: Turn) -> None:
        for profile in Profile:
            turn.update_member(profile, dice=10, health=turn.view.ship.crew[profile].health.hurt(2))
        fights.begin(turn, next(pirate for pirate in in_play(LEVEL.pirates) if not pirate.effects))
        foe = turn.view.during(Fighting).foe
        health = {profile: health.hurt(health.points - 2) for profile, health in foe.health.items()}
        turn.update_phase(foe=Party(dict.fromkeys(Profile, 10), health, foe.pirate_dice))

    return changed(LEVEL, under_way(LEVEL, port()), arm)


def _ended() -> Voyage:
    voyage, bot = new_voyage(LEVEL, 1, LEVEL.roster[0].id), BOTS["skilled"](1)
    view = View(LEVEL, voyage.position)
    while engine.legal(view):
        voyage, view, _ = engine.apply(LEVEL, voyage, bot.choose(view), view)
    return voyage


def _in_port(**changes: object) -> First:
    return showing(changed(LEVEL, port(), lambda turn: turn.update(**changes)))


def without_throws() -> dict[str, Callable[[], App]]:
    ended = _ended()
    return {
        "title": lambda: put_up(title),
        "captain": lambda: put_up(title, "new"),
        "settings": lambda: put_up(title, "settings"),
        "records": lambda: put_up(title, "records"),
        "briefing": lambda: put_up(_in_port(phase=Briefing())),
        "port": lambda: put_up(_in_port()),
        "map": lambda: put_up(_in_port(), "map"),
        "gate": lambda: put_up(_in_port(day=99), "gate"),
        "promotion": lambda: put_up(_in_port(phase=Promotion(tuple(LEVEL.perks)[:3]))),
        "ship": lambda: put_up(_in_port(), Aside.SHIP),
        "log": lambda: put_up(_in_port(log=ended.position.log), Aside.LOG),
        "rules": lambda: put_up(_in_port(), Aside.RULES),
        "pause": lambda: put_up(_in_port(), Aside.PAUSE),
        "ending": lambda: put_up(showing(ended)),
    }
