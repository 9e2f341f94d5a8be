"""A bot that asks any program for each move in words, such as a language model's.

game2048 judge --retries 3 --move-ms 60000 -- python3 examples/ask_in_words.py PROGRAM [ARGUMENT]...

The program is run once a move. It reads the question on its standard input.
"""

import json
import re
import subprocess
import sys

for line in sys.stdin:
    position = json.loads(line)
    rows = "\n".join(" ".join(map(str, row)) for row in position["board"])
    question = f"You are playing 2048. A 0 is an empty cell.\n{rows}\n"
    if "error" in position:
        question += f"Your last answer was refused: {position['error']}.\n"
    question += "End your answer with your move: up, down, left or right.\n"
    reply = subprocess.check_output(sys.argv[1:], input=question, text=True)
    moves = re.findall(r"\b(?:up|down|left|right)\b", reply.lower())
    print(moves[-1] if moves else "none", flush=True)
