"""The crew's portraits, with drill and the surgeon on them."""

from collections.abc import Mapping

from game.effects.base import describe_effects
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.scenes.port.docked import DockedScene
from game.scenes.port.places import CREW
from game.scenes.port.prices import price_button
from game.scenes.table.looks import describe_stamps
from game.text.catalogue import tr, tr_n
from game.text.terms import term
from game.ui import Canvas, Rect, theme, widgets
from game.ui.input.controls import FINGER
from game.ui.layout import rows
from game.vocabulary.fields import Profile
from game.voyage.commands import Purchase, Service
from game.voyage.view import View


def crew_boxes() -> dict[Profile, Rect]:
    return dict(zip(Profile, rows(CREW, len(Profile), 4), strict=True))


def _describe(view: View, profile: Profile) -> str:
    member = view.ship.crew[profile]
    recruit = view.grown(view.level.recruits[member.recruit])
    lines = (
        recruit.name,
        tr_n("{role}, with {n} die.", "{role}, with {n} dice.", member.rating, role=term(profile)),
        tr("Health {points} of {most}.", points=member.health.points, most=member.health.most),
        tr("Injured: a die short until the surgeon has been.") if member.injured else "",
        describe_effects(recruit.effects, view),
        *(line for die in dict.fromkeys(member.pool) for line in describe_stamps(die)),
    )
    return "\n".join(filter(None, lines))


def draw_portraits(canvas: Canvas, view: View, on_arrival: View) -> None:
    """Whoever has been hired, drilled or treated during this visit is pleased."""
    for profile, box in crew_boxes().items():
        member, face = view.ship.crew[profile], Rect(box.x + 2, box.y + 4, 52, 52)
        changed = member != on_arrival.ship.crew[profile]
        mood = Mood.DISMAYED if member.injured else Mood.PLEASED if changed else Mood.CALM
        canvas.box(box, theme.INK, radius=12, alpha=200)
        draw_portrait(canvas, view.level.recruits[member.recruit].art, face, mood, None)
        canvas.icon(
            "injury" if member.injured else profile.value, (box.right - 16, box.y + 17), 18, theme.MIST
        )
        ink = theme.CORAL if member.injured else theme.CREAM
        canvas.text(
            str(member.rating), (box.right - 29, box.y + 28, 27, 30), theme.NUMBER.sized(24), ink, "centre"
        )
        widgets.pips(canvas, (box.x + 8, box.y + 59, box.w - 16, 5), member.health.points, member.health.most)
        canvas.explain(
            ("crew", profile), (*box.topleft, box.w, 40 if member.injured else 64), _describe(view, profile)
        )


def draw_services(scene: DockedScene, canvas: Canvas, prices: Mapping[Purchase, int]) -> None:
    """The surgeon treats everyone, and has one button, on the first who is injured."""
    surgeon, crew = Purchase(Service.SURGEON), scene.view.ship.crew
    patient = next((profile for profile in Profile if crew[profile].injured), None)
    for profile, box in crew_boxes().items():
        button, drill = Rect(box.x, box.bottom - 28, box.w, 28), Purchase(Service.DRILL, profile.value)
        if profile is patient and surgeon in prices:
            press, options = scene.does(
                surgeon, tr("The surgeon\nTreats every injury, giving back the lost dice.")
            )
            tall = FINGER if canvas.inputs.by_finger else 24
            sling = Rect(box.x, box.y + 64 - tall, 56, tall)
            price_button(canvas, surgeon, sling, prices[surgeon], press, size=17, **options)
        if drill in prices:
            tip = tr(
                "Drill your {role}\nFrom {now} dice to {more}, for good.",
                role=term(profile),
                now=crew[profile].dice,
                more=crew[profile].dice + 1,
            )
            press, options = scene.does(drill, tip)
            price_button(canvas, drill, button, prices[drill], press, "drill", **options)
