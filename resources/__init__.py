"""Icons, sample puzzles and the English word list."""

from pathlib import Path

__all__: list[str] = []

FOLDER = Path(__file__).parent


def sample(puzzle: str, name: str) -> str:
    return (FOLDER / "samples" / puzzle / f"{name}.txt").read_text(encoding="utf-8")
