"""Times the real screens at 1920×1080. docs/speed.md has the method and the figures."""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from game.content import languages
from tools.benchmarks import clock


def _stalls(asked: argparse.Namespace) -> dict[str, Any]:
    from tools.benchmarks import stalls

    languages.speak(asked.lang)
    with clock.chosen(asked.cpu):
        return stalls.measure()


def _measure(asked: argparse.Namespace) -> dict[str, Any]:
    from tools.benchmarks import cold, frames, idling, launch

    figures: dict[str, Any] = {}
    with clock.chosen(asked.cpu):
        figures["yardstick_ms"], figures["scenes"] = frames.measure(rounds=5)
        if not asked.all:
            return figures
        figures["from_nothing_ms"] = cold.measure()
    # In a process of its own, so that every cache is cold and the memory is the game's alone.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        figures |= fresh.submit(_stalls, asked).result()
    return figures | {"idle_percent": idling.measure(), "launch": launch.measure(asked.lang, cpu=asked.cpu)}


def _print(figures: dict[str, Any]) -> None:
    yardstick = figures["yardstick_ms"]
    heading = "median    p99" + ("  from nothing" if "launch" in figures else "")
    print(f"One yardstick is {yardstick:.2f} ms.\n\n{'In yardsticks':20}{heading}")
    for name, scene in figures["scenes"].items():
        cold = f"{figures['from_nothing_ms'][name] / yardstick:8.1f}" if "launch" in figures else ""
        print(f"{name:20}{scene['median_ms'] / yardstick:6.2f} {scene['p99_ms'] / yardstick:6.2f}{cold}")
    if "launch" in figures:
        slowest = sorted(figures["slowest_frame_ms"].items(), key=lambda pair: -pair[1])
        print("\nSlowest frames:", ", ".join(f"{name} {taken / yardstick:.1f}" for name, taken in slowest))
        print(f"A new screen took at most {figures['most_frames_to_get_ready']} frames to get ready.")
        print(
            "Left alone:",
            ", ".join(f"{name} {share:.1f}%" for name, share in figures["idle_percent"].items()),
        )
        imports = figures["launch"]["imports_ms"]
        taken = figures["launch"]["title_ms"]
        print(f"The title after {taken:.0f} ms, {taken / imports:.2f} times the imports' {imports:.0f} ms.")
        print(f"Memory at most {figures['memory_mb']:.0f} MB.")


def _print_whole(figures: dict[str, Any]) -> None:
    yardstick, columns = figures["yardstick_ms"], ("median", "p90", "p99", "slowest")
    print(f"One yardstick is {yardstick:.2f} ms. The video driver is {figures['driver']}.\n")
    print(f"{'In yardsticks':16}", *(f"{column:>7}" for column in (*columns, "frames", "chain")))
    for name, scene in figures["scenes"].items():
        costs = (f"{scene[f'{column}_ms'] / yardstick:7.2f}" for column in columns)
        print(f"{name:16}", *costs, f"{scene['frames']:7} {scene['longest_chain']:7}")


def _in_a_window(as_json: bool) -> None:
    from game.ui.window import NoDisplayError
    from tools.benchmarks import whole_frames

    os.environ["SDL_RENDER_VSYNC"] = "0"  # Waiting for the display is not work.
    try:
        figures = whole_frames.measure()
    except NoDisplayError as error:
        raise SystemExit(f"--window needs a display of 1920×1080 or more. {error}") from error
    if as_json:
        print(json.dumps(figures))
    else:
        _print_whole(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--lang", choices=list(languages.languages()), default=languages.ENGLISH)
    clock.add_option(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--all", action="store_true", help="also measure cold frames, idling, launch, memory")
    mode.add_argument("--window", action="store_true", help="time whole frames of late play in a real window")
    asked = parser.parse_args()
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    languages.speak(asked.lang)
    if asked.window:
        with clock.chosen(asked.cpu):
            _in_a_window(asked.json)
        return
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    figures = _measure(asked)
    if asked.json:
        print(json.dumps(figures))
    else:
        _print(figures)


if __name__ == "__main__":
    main()
