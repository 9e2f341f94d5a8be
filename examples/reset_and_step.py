"""Use `game2048 run --each` as a reset-and-step environment.

python3 examples/reset_and_step.py target/release/game2048
"""

import json
import random
import subprocess
import sys
from typing import Any

State = dict[str, Any]


class Environment:
    """One `game2048` process: a line in, a line of JSON out."""

    def __init__(self, program: str) -> None:
        command = [program, "run", "--moves-file", "-", "--each", "--json"]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._read()  # The opening of a game that `reset` will replace.

    def reset(self, seed: int) -> State:
        return self.step(f"new {seed}")

    def step(self, key: str) -> State:
        print(key, file=self.process.stdin, flush=True)
        return self._read()

    def close(self) -> None:
        self.process.communicate()

    def _read(self) -> State:
        assert self.process.stdout is not None
        state: State = json.loads(self.process.stdout.readline())
        return state


def main() -> None:
    environment = Environment(sys.argv[1] if len(sys.argv) > 1 else "game2048")
    player = random.Random(0)
    for seed in range(3):
        state = environment.reset(seed)
        while not state["over"]:
            state = environment.step(player.choice(state["legal"]))
        print(f"seed {seed}: {state['score']} points in {state['moves']} moves")
    environment.close()


if __name__ == "__main__":
    main()
