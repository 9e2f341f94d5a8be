"""A bot for `game2048 judge -- python3 examples/judged_bot.py`: it keeps to a corner."""

import json
import sys

for line in sys.stdin:
    position = json.loads(line)  # board, score, moves and legal
    move = next(move for move in "LURD" if move in position["legal"])
    print(move, flush=True)  # Without the flush, the judge would never hear it.
