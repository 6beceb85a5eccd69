"""Writes every effect and theme into assets/ as Ogg Vorbis."""

from pathlib import Path

import soundfile  # type: ignore[import-untyped]

from tools.sound.effects import EFFECTS
from tools.sound.synthesis import RATE, Signal
from tools.sound.themes import THEMES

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
    for name, effect in EFFECTS.items():
        write(ASSETS / "sounds" / f"{name}.ogg", effect.render(), compression=0.3)
    for name, theme in THEMES.items():
        write(ASSETS / "music" / f"{name}.ogg", theme(), compression=0.5)


if __name__ == "__main__":
    main()
