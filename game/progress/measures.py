"""What deeds can ask of a voyage, measured as it stands."""

from game.voyage import summary
from game.voyage.view import View


def measure(view: View) -> dict[str, int]:
    ship, now, won = view.ship, view.position, summary.won(view)
    cleared, families = summary.passages(view) if won else now.passed, view.family_counts
    crew = [member.dice for member in ship.crew.values()]
    found = {
        "dailies": now.charter.daily is not None,
        "gates": len(cleared),
        "days_spare": sum(passage.days_spare for passage in cleared),
        "links": max((roll.links for roll in now.log), default=0),
        "takings": max((roll.takings for roll in now.log), default=0),
        "coins": ship.coins,
        "rank": ship.rank,
        "crates": len(ship.hold),
        "kinds": view.facts.kinds,
        "alike": view.facts.alike,
        "pirate_dice": ship.pirate_dice,
        "pieces": len(ship.perks),
        "family": max(families.values(), default=0),
        "families": len(families),
        "fittings": len(view.rack),
        "growth": sum(ship.growth.values()),
        "best_crew": max(crew),
        "worst_crew": min(crew),
        **{f"family/{family}": count for family, count in families.items()},
        **ship.tally,
    }
    return {name: int(amount) for name, amount in found.items() if amount}
