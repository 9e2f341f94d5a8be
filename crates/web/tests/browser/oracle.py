"""The terminal game, which the page must agree with."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[4]


def output(*args, lines=""):
    command = [ROOT / "target/debug/game2048", *args]
    return subprocess.check_output(command, input=lines, text=True)


def run(moves, *flags):
    return json.loads(output("run", "--json", "--seed", "42", "--moves", moves, *flags))


def terminal(folder, *args, lines=""):
    return output(*args, "--data-dir", folder, lines=lines)


def spoken_board(game):
    rows = (", ".join(str(cell or "empty") for cell in row) for row in game["board"])
    return "Board: " + " ".join(f"Row {n}: {row}." for n, row in enumerate(rows, 1))
