"""Writes the named effects and themes, or all of them, into assets/ as Ogg Vorbis."""

import argparse
from pathlib import Path

import soundfile

from tools.sound.effects import EFFECTS
from tools.sound.scores import SCORES
from tools.sound.synthesis import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def write(path: Path, signal: Signal, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    frames = signal.reshape(-1, signal.shape[-1]).T
    with soundfile.SoundFile(path, "w", RATE, frames.shape[1], compression_level=compression) as file:
        # The Vorbis encoder crashes when handed a whole minute at once.
        for start in range(0, len(frames), RATE):
            file.write(frames[start : start + RATE])
    print(f"{path.relative_to(ASSETS)}: {len(frames) / RATE:.2f} s, {path.stat().st_size // 1024} KB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    names = parser.parse_args().names or [*EFFECTS, *SCORES]
    if unknown := [name for name in names if name not in EFFECTS and name not in SCORES]:
        parser.error(f"no effect or theme is called {', '.join(unknown)}")
    for name in names:
        if name in EFFECTS:
            write(ASSETS / "sounds" / f"{name}.ogg", EFFECTS[name].render(), compression=0.3)
        else:
            for layer, signal in SCORES[name].render().items():
                write(ASSETS / "music" / name / f"{layer}.ogg", signal, 0.8 if layer == "calm" else 1.0)


if __name__ == "__main__":
    main()
