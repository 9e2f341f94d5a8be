"""The terminal game, which the page must agree with."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[4]


def run(moves, *flags):
    command = [ROOT / "target/debug/game2048", "run", "--json", "--seed", "42"]
    return json.loads(subprocess.check_output([*command, "--moves", moves, *flags]))


def terminal(folder, *args, lines=""):
    command = [ROOT / "target/debug/game2048", *args, "--data-dir", folder]
    return subprocess.check_output(command, input=lines, text=True)


def spoken_board(game):
    rows = (", ".join(str(cell or "empty") for cell in row) for row in game["board"])
    return "Board: " + " ".join(
        f"Row {number}: {row}." for number, row in enumerate(rows, 1)
    )
