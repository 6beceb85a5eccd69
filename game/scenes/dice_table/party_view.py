"""One party of a conflict or check: its panel, and the caption over its tray."""

from dataclasses import replace
from fractions import Fraction

from game.evening import cast, contests, seating
from game.evening.limits import MOST_BONUS, MOST_DICE, Who
from game.evening.state import Character, Contest, Evening, Stage
from game.rules.conflict import DICE_CAP
from game.rules.health import Health
from game.scenes.dice_table.character_sheet import CharacterSheetScene
from game.scenes.dice_table.desk import Desk
from game.scenes.dice_table.looks import SEAT_COLOURS
from game.scenes.dice_table.parts import GAP, ROW, figure, health_bar, number_row, profile_row, who_tile
from game.scenes.dice_table.picker import PickerScene
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Canvas, Rect, theme
from game.ui.layout import Column, Fit, Icon, Node, Panel, Row, Text
from game.ui.widgets import Tile, Tip, percent
from game.vocabulary.fields import PROFILES


class PartyPanel:
    def __init__(self, desk: Desk, contest: Contest, place: int) -> None:
        self._desk, self._contest, self._place = desk, contest, place
        self._seat, self._colour = contest.seats[place], SEAT_COLOURS[place]

    def draw(self, canvas: Canvas, box: Rect, health: Health) -> None:
        """With `health` in the profile that is rolled. Among three or four there is room for that alone."""
        who, tall = self._seat.who, len(self._contest.seats) <= 2
        character = self._desk.shown[who]
        character = replace(character, health=character.health | {self._contest.profile: health})
        content = Column(
            who_tile(("who", self._place), who, character, self._colour, self._pick, 88 if tall else 56),
            Tile(
                ("sheet", self._place),
                Fit(self._profiles(character) if tall else self._summary(character)),
                lambda: self._desk.open(CharacterSheetScene(self._desk, who)),
                padding=(10, 6),
                height=ROW,
                grow=1,
                tip=tr("Change dice, health and pirate dice."),
            ),
            self._bonus() if isinstance(who, str) else self._dice(character),
            self._pirate_dice(character),
            gap=GAP,
        )
        Panel(content, 8).draw(canvas, box)

    def _profiles(self, character: Character) -> Node:
        rows = (
            profile_row(character, profile, self._colour if profile is self._contest.profile else theme.MIST)
            for profile in PROFILES
        )
        purse = tr_n("{n} pirate die", "{n} pirate dice", character.pirate_dice)
        held = Row(Icon("pirate_die", 24, theme.BRASS), Text(purse, theme.SMALL_STRONG), gap=8, height=32)
        return Column(*rows, held, gap=10, justify="centre")

    def _summary(self, character: Character) -> Node:
        profile = self._contest.profile
        return Row(
            figure(profile.value, character.profiles[profile], self._colour),
            health_bar(character.health[profile], self._colour),
            figure("pirate_die", character.pirate_dice, theme.BRASS),
            gap=10,
        )

    def _dice(self, character: Character) -> Node:
        def change(dice: int) -> None:
            evening, _ = seating.ready(self._desk.shown, self._contest)
            self._desk.set_up(cast.set_profiles(evening, self._seat.who, dice), f"dice {self._seat.who}")

        tip = tr("An extra’s profile and bonuses together. Only ten are rolled.")
        dice = character.profiles[self._contest.profile]
        return number_row(("dice", self._place), tr("Dice"), tip, dice, range(1, MOST_DICE + 1), change)

    def _bonus(self) -> Node:
        return number_row(
            ("bonus", self._place),
            tr("Bonus"),
            tr("Dice more or fewer than the profile. Only ten are rolled, and never less than one."),
            self._seat.bonus,
            range(-MOST_BONUS, MOST_BONUS + 1),
            lambda bonus: self._declare(bonus, self._seat.added),
        )

    def _pirate_dice(self, character: Character) -> Node:
        rolling = self._place in contests.standing(self._desk.shown, self._contest)
        return number_row(
            ("added", self._place),
            tr("+ Pirate dice"),
            tr("Each joins this pass only, and is spent."),
            contests.added(self._desk.shown, self._contest, self._place),
            range(character.pirate_dice + 1 if rolling or self._contest.stage is Stage.OVER else 1),
            lambda added: self._declare(self._seat.bonus, added),
        )

    def _declare(self, bonus: int, added: int) -> None:
        declared = seating.declare(self._desk.shown, self._contest, self._place, bonus, added)
        self._desk.set_up(declared, f"declare {self._seat.who}")

    def _pick(self) -> None:
        desk, contest, place = self._desk, self._contest, self._place

        def now() -> Contest:
            return desk.shown.check if contest.needed else desk.shown.conflict

        def sit(who: Who) -> None:
            desk.set_up(seating.sit(desk.shown, now(), place, who))

        def leave() -> None:
            desk.set_up(seating.remove_party(desk.shown, place))

        who = self._seat.who
        extra = who if isinstance(who, int) else seating.free_extra(contest, place)
        desk.open(PickerScene(desk, who, extra, sit, leave if len(contest.seats) > 2 else None))


def _caption(*parts: Node | None) -> Node:
    return Panel(Row(*parts, gap=8), (10, 1), radius=10)


def pool_caption(evening: Evening, contest: Contest, place: int, chance: Fraction | None) -> Node:
    size, dice = contests.sizes(evening, contest)[place], contests.pools(evening, contest)[place]
    colour, rule = SEAT_COLOURS[place], tr("A 6 or more is a success.")
    if dice < min(size, DICE_CAP):
        rule = tr("Every two dice that a rival has beyond ten, and beyond this pool, take one from it.")
    elif dice < size:
        rule = tr("Nobody rolls more than ten. In a conflict, every two beyond take one from a smaller pool.")
    count = (
        tr_n("{n} die", "{n} dice", dice)
        if dice == size
        else tr("{dice} of {size} dice", dice=dice, size=size)
    )
    wins = "" if chance is None else tr("Wins {percent}", percent=percent(float(chance)))
    caption = _caption(
        Icon("d10", 22, colour),
        Text(count, theme.STRONG, theme.CREAM if dice == size else theme.BRASS, grow=1),
        Text(wins, theme.STRONG, colour),
    )
    return Tip(("pool", place), caption, f"{count}\n{rule}")


def score_caption(place: int, score: int, *, leads: bool) -> Node:
    return _caption(
        Icon("tick", 22, SEAT_COLOURS[place]),
        Text(tr_n("{n} success", "{n} successes", score), theme.STRONG, SEAT_COLOURS[place], grow=1),
        Icon("trophy", 22, theme.BRASS) if leads else None,
    )


def idle_caption(evening: Evening, contest: Contest, place: int) -> Node:
    if contests.health(evening, contest, place).knocked_out:
        icon, said = "skull", tr("Cannot use {profile}", profile=term(contest.profile))
    else:
        icon, said = "flag", tr("Does not roll")
    return _caption(Icon(icon, 22, theme.MIST), Text(said, theme.STRONG, theme.MIST, grow=1))
