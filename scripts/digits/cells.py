"""Draws Sudoku cells as a camera or a screen shows them, each with its label."""
import re
from pathlib import Path
from random import choice, gauss, randint, random, sample, uniform
from typing import NamedTuple

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageFont

SIDE = 32  # of the network's input
CANVAS = 64  # cells are drawn larger, and then reduced
GLYPH_HEIGHTS = (14, 40)  # of pencil marks and of digits, before they are scaled

# Pen strokes for each digit, in several hands. A point is two figures, x and y, from the top left.
STROKES = {
    1: ['50 55 59', '23 41 60,60 55 59', '32 50,50 55 59,29 59 89'],
    2: ['22 40 71 73 46 19,19 59 89', '21 50 72 56 29 18 37 69 98', '11 50 71 55 28 49 88'],
    3: ['21 50 72 44,44 76 68 49 18', '20 50 80,80 44,44 76 68 39 18', '21 60 62 34 65 77 59 28'],
    4: ['50 33 16,16 56 96,63 66 69', '20 23 15 45 85,70 75 69', '60 16,16 96,60 65 69'],
    5: ['80 50 30,30 24,24 54 76 68 49 18', '80 31 23 65 77 49 18'],
    6: ['70 32 16 39 68 76 55 26', '60 33 27 49 77 65 37 38'],
    7: ['10 50 80,80 54 39', '10 50 80,80 64 49,25 55 85', '12 10,10 80,80 64 59'],
    8: ['71 50 21 33 66 68 49 28 36 63 71', '50 22 44 72 50,44 17 49 77 44'],
    9: ['71 50 22 34 63 71,71 75 69', '71 40 12 34 72,70 75 68 49 18', '71 40 22 44 71,71 55 39'],
}


class Label(NamedTuple):
    digit: int  # 0 for a cell that is empty or has only pencil marks
    turned: bool
    handwritten: bool
    decorated: bool  # with a variant's cage, line or dot
    height: float  # of the digit or the pencil marks, in cells; 0 if there are none


def load_family(folder):
    """For each font under the folder, its digits as {digit: {height: coverage}}."""
    fonts = []
    for path in sorted(Path(folder).rglob('*.[ot]tf')):
        is_symbols = any(word in path.name for word in ('D050000L', 'Symbols', 'Initials', '_I.', '_K.', 'OCRBE', 'OCRBF', 'OCRBX'))
        if is_symbols or ord('7') not in (TTFont(path, lazy=True).getBestCmap() or {}):
            continue
        font = ImageFont.truetype(path, 120)
        is_rare = re.search('Italic|Oblique|Thin|Hair|Extra ?Light', ' '.join(font.getname()))
        fonts += [{digit: glyph_of(font, digit) for digit in range(1, 10)}] * (1 if is_rare else 4)
    return fonts


def glyph_of(font, digit):
    mask = font.getmask(str(digit))
    image = Image.frombytes('L', mask.size, bytes(mask))
    coverage = np.float32(image.crop(image.getbbox())) / 255
    scales = {height: height / len(coverage) for height in GLYPH_HEIGHTS}
    return {
        height: np.pad(cv2.resize(coverage, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), 1)
        for height, scale in scales.items()
    }


def chance(probability):
    return random() < probability


def blank():
    return np.zeros((CANVAS, CANVAS), np.float32)


def printed(glyph, x, y, height, slant=0.0, stretch=1.0):
    """Coverage of a glyph with its centre at (x, y). All lengths are in cells."""
    source = glyph[GLYPH_HEIGHTS[height > 0.32]]
    scale = height * CANVAS / (len(source) - 2)
    linear = np.array([[scale * stretch, -slant * scale], [gauss(0, 0.025) * scale, scale]])
    shift = np.array([x, y]) * CANVAS - linear @ (np.array(source.shape[::-1]) / 2)
    return cv2.warpAffine(source, np.column_stack([linear, shift]), (CANVAS, CANVAS))


def stroked(paths, width, filled=False):
    """Coverage of polylines."""
    layer = np.zeros((CANVAS, CANVAS), np.uint8)
    points = [np.int32(np.array(path) * CANVAS * 16) for path in paths]
    if filled:
        cv2.fillPoly(layer, points, 255, cv2.LINE_AA, 4)
    cv2.polylines(layer, points, False, 255, max(1, round(width * CANVAS)), cv2.LINE_AA, 4)
    return np.float32(layer) / 255


def circle(x, y, radius, squareness=1.0):
    angles = np.linspace(0, 2 * np.pi, 33)
    unit = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.sign(unit) * abs(unit) ** (1 / squareness) * radius + (x, y)


def smooth_noise(detail):
    return cv2.resize(np.float32(np.random.randn(detail, detail)), (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC)


def handwritten(digit, x, y, height):
    wobble = np.random.randn(10, 10, 2) * uniform(0.035, 0.07)
    linear = np.array([[uniform(0.55, 1.05), gauss(-0.1, 0.15)], [gauss(-0.05, 0.1), 1]]) * height
    paths = []
    for stroke in choice(STROKES[digit]).split(','):
        points = np.array([[int(figure) for figure in point] for point in stroke.split()])
        path = (points / 9 - 0.5 + wobble[points[:, 0], points[:, 1]]) @ linear.T + (x, y)
        for _ in range(2):  # Chaikin's corner cutting
            cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], 1)
            path = np.vstack([path[0], *cuts, path[-1]])
        paths.append(path)
    pressure = np.clip(0.85 + uniform(0.05, 0.25) * smooth_noise(7), 0.3, 1)
    return stroked(paths, uniform(0.015, 0.06)) * pressure


def pencil_marks(font, x, y):
    """Candidates in their nine places, in a row, or written by hand; and their height."""
    style = random()
    if style < 0.55:
        height, pitch = uniform(0.13, 0.26), uniform(0.26, 0.33)
        digits = sample(range(1, 10), choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 9]))
        places = [(x + ((digit - 1) % 3 - 1) * pitch, y + ((digit - 1) // 3 - 1) * pitch) for digit in digits]
    else:
        digits = sorted(sample(range(1, 10), randint(1, 5)))
        height = uniform(0.14, min(0.29, 1.15 / len(digits)))
        x += uniform(-1, 1) * choice([0, 0.4 - 0.38 * height * len(digits)])
        y += choice([0, 0, -0.3, -0.3, 0.3])
        places = [(x + (at - (len(digits) - 1) / 2) * height * 0.78, y) for at in range(len(digits))]
        if style > 0.88:
            return sum(handwritten(digit, *place, height * 1.15) for digit, place in zip(digits, places)), height
    return sum(printed(font[digit], *place, height) for digit, place in zip(digits, places)), height


def decoration(font, x, y):
    """What a variant draws, and how strongly."""
    style, centre = random(), np.array([x, y])
    sides = [np.array(side) for side in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    if style < 0.45:  # a cage
        inset, dash = uniform(0.37, 0.45), uniform(0.035, 0.09)
        duty = choice([0.4, 0.5, 0.6])
        steps = np.arange(-0.5 + random() * dash, choice([inset, 0.5]), 2 * dash)
        paths = [
            [centre + side * inset + side[::-1] * along for along in (step, step + 2 * dash * duty)]
            for side in sample(sides, randint(2, 3))
            for step in steps
        ]
        layer = stroked(paths, uniform(0.01, 0.03))
        for at in range(choice([0, 0, 1, 2])):
            layer += printed(font[randint(1, 9)], x - 0.36 + 0.13 * at, y - 0.34, 0.17)
        return layer, uniform(0.4, 1)
    if style < 0.85:  # a line, perhaps with a bulb or a ring
        ends = sample(sides + [np.array((a, b)) for a in (-1, 1) for b in (-1, 1)], 2)
        ends[1] = choice([ends[1], -ends[0]])
        width = choice([uniform(0.015, 0.06), uniform(0.08, 0.32)])
        strength = uniform(0.15, 0.5) if width > 0.07 else uniform(0.25, 0.9)
        if chance(0.7):
            return stroked([[centre + ends[0], centre, centre + ends[1]]], width), strength
        bulb = stroked([circle(x, y, 0.37)], min(width, 0.04), filled=width > 0.07)
        return np.maximum(bulb, stroked([[centre + ends[0], centre + ends[0] / np.hypot(*ends[0]) * 0.37]], width)), strength
    dots = [circle(*(centre + side / 2), uniform(0.1, 0.16)) for side in sample(sides, randint(1, 2))]
    return stroked(dots, 0.025, filled=chance(0.5)), uniform(0.7, 1)


def surroundings(x, y):
    """The grid's lines, shaded neighbours and an app's highlight, as darkness."""
    layer = blank()
    half = gauss(0.5, 0.02)
    for view, centre in ((layer, y), (layer[::-1], 1 - y), (layer.T, x), (layer.T[::-1], 1 - x)):
        edge = max(0, round((centre - half + gauss(0, 0.015)) * CANVAS))
        view[:edge] = choice([0, 0, 0, uniform(-0.4, 0.4), uniform(0, 1)])
        reach = choice([1, 1, 1, 2, 3, 5])
        view[max(0, edge - reach) : edge + reach] = uniform(0.05, 0.7) if reach == 1 else uniform(0.3, 1.4)
    if chance(0.14):
        outline = circle(x, y, uniform(0.38, 0.49), choice([1, 1, 3, 20]))
        if chance(0.5):
            return layer + stroked([outline], uniform(0.02, 0.08)) * uniform(0.2, 1.2)
        return layer + (1 - stroked([outline], 0, filled=True)) * uniform(-0.6, 1.1)
    if chance(0.04):  # a speck, or the dot by which an app shows a clash
        speck = circle(x + choice([-1, 1]) * uniform(0.15, 0.33), y + uniform(-0.33, 0.33), uniform(0.01, 0.08))
        layer += stroked([speck], 0, filled=True) * uniform(0.3, 1)
    return layer


def crease():
    """The shadow of a fold, or of something above the page, as darkness."""
    angle = uniform(0, 2 * np.pi)
    steps = np.linspace(-0.5, 0.5, CANVAS, dtype=np.float32)
    across = steps * float(np.cos(angle)) + steps[:, None] * float(np.sin(angle)) + uniform(-0.4, 0.4) + smooth_noise(4) * 0.05
    fading = np.exp(-abs(across) / uniform(0.05, 0.8))
    return np.tanh(across / uniform(0.02, 0.2)) * fading * uniform(0.03, 0.3) * (1 + 0.3 * smooth_noise(3))


def captured(darkness, is_photo, blur):
    """Through a lens or a screen's pixels, and then as `inkOf` in src/sudoku/picture/cells.ts prepares it."""
    if is_photo:
        darkness = cv2.GaussianBlur(darkness, (0, 0), uniform(0.3, blur), sigmaY=uniform(0.3, blur))
        darkness += smooth_noise(3) * uniform(0, 0.04) + smooth_noise(14) * uniform(0, 0.025)
    side = randint(18, CANVAS)
    darkness = cv2.resize(darkness, (side, side), interpolation=cv2.INTER_AREA)
    if is_photo or chance(0.3):
        darkness += np.float32(np.random.randn(side, side)) * uniform(0, 0.04)
        gain = uniform(30, 100)
        _, file = cv2.imencode('.jpg', np.uint8(np.clip(darkness * gain + 100, 0, 255)), [cv2.IMWRITE_JPEG_QUALITY, randint(40, 95)])
        darkness = np.float32(cv2.imdecode(file, 0)) / gain
    darkness = cv2.resize(darkness, (SIDE, SIDE), interpolation=cv2.INTER_AREA if side > 48 else cv2.INTER_LINEAR)
    ink = abs(darkness - np.median(darkness[3:-3, 3:-3]))
    return ink, ink[7:-7, 7:-7].max()


def draw_cell(families):
    """A cell's ink, from 0 to 255, and its label."""
    font = choice(choice(families))
    digit = 0 if chance(0.3) else randint(1, 9)
    is_turned, is_handwritten, is_decorated = digit > 0 and chance(0.12), digit > 0 and chance(0.1), chance(0.12)
    is_photo = chance(0.7 if is_handwritten else 0.25 if is_decorated else 0.45)
    x, y = (gauss(0.5, 0.035 if is_photo else 0.025) for _ in 'xy')
    height = uniform(0.45, 0.86) if is_handwritten or chance(0.5) else uniform(0.33, 0.6)
    place = gauss(x, 0.04), gauss(y, min(0.05, (0.92 - height) / 4))
    blur = 2 if is_decorated or is_handwritten else 7.5 * min(height, 0.55)

    if is_handwritten:
        writing = handwritten(digit, *place, height)
    elif digit:
        writing = printed(font[digit], *place, height, gauss(0, 0.04), uniform(0.8, 1.2))
        if chance(0.2):  # ink spreads
            writing = np.minimum(1, cv2.blur(writing, (3, 3)) * uniform(1.5, 3))
    elif chance(0.55):
        writing, height = pencil_marks(font, x, y)
        writing = np.minimum(1, writing) * uniform(0.4, 1)
    else:  # the other side of the page may show through
        writing = cv2.blur(printed(font[randint(1, 9)], random(), random(), height)[:, ::-1], (4, 4))
        writing, height = writing * (uniform(0, 0.12) if is_photo and chance(0.5) else 0), 0

    darkness = surroundings(x, y) * choice([1, 1, 1, 1, 2])
    if is_decorated:
        layer, strength = decoration(font, x, y)
        darkness += np.minimum(1, layer) * strength
    elif is_photo and chance(0.25):
        darkness += crease()
    darkness += (1 - darkness) * writing
    ink, peak = captured(darkness, is_photo, blur)
    # A cell is scaled by its own peak, unless that is faint beside the other cells of the grid.
    floor = peak * uniform(1, 2.4) if digit and chance(0.15) else 0 if digit else uniform(0.18, 0.4)
    ink = np.uint8(np.minimum(1, ink / max(peak, floor, 1e-3)) * 255)
    if is_turned or not digit and chance(0.1):
        ink = np.rot90(ink, randint(1, 3))
    return ink, Label(digit, is_turned, is_handwritten, is_decorated, height)
