"""A board as text or as a picture."""

import colorsys
import functools

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ._native import WALL, Game

Frame = str | NDArray[np.uint8]
SIDE = 96
GAP = 4
BOARD_COLOUR = (187, 173, 160)
EMPTY_COLOUR = (205, 193, 180)
TEXT_COLOUR = (50, 44, 38)


def render(mode: str | None, cells: NDArray[np.uint8], score: int) -> Frame | None:
    if mode == "ansi":
        return f"{Game(0, cells=cells)}\nScore: {score}\n"
    if mode == "rgb_array":
        return np.vstack([np.hstack([*map(_tile, row)]) for row in cells.tolist()])
    return None


@functools.cache
def _tile(exponent: int) -> NDArray[np.uint8]:
    image = Image.new("RGB", (SIDE, SIDE), BOARD_COLOUR)
    draw = ImageDraw.Draw(image)
    if exponent == WALL:
        return np.asarray(image)
    # From cream through red and on round the wheel, light enough for dark text.
    hue, lightness = (0.16 - 0.03 * exponent) % 1, max(0.72, 0.95 - 0.04 * exponent)
    shade = colorsys.hls_to_rgb(hue, lightness, 0.85)
    colour = tuple(round(255 * part) for part in shade) if exponent else EMPTY_COLOUR
    draw.rounded_rectangle((GAP, GAP, SIDE - GAP - 1, SIDE - GAP - 1), 2 * GAP, colour)
    if exponent:
        label = str(2**exponent) if exponent < 20 else f"2^{exponent}"
        font = ImageFont.load_default(min(44, 130 // len(label)))
        draw.text((SIDE / 2, SIDE / 2), label, TEXT_COLOUR, font, anchor="mm")
    return np.asarray(image)
