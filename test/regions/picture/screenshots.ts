/** Seeded screenshots of region boards, in the styles of many apps. */

import { range } from '../../../src/runtime/range.ts';
import { Painting } from '../../support/pictures.ts';

const PASTELS =
  'bba3e2 ffc992 96beff b3dfa0 dfdfdf ff7b60 e6f388 b9b29e dfa0bf a3d2d8 62efea ff93f3 8acc6d 729aec'
    .split(' ')
    .map((hex) => [...Buffer.from(hex, 'hex')]);

const SHAPES = {
  crown: (x, y) =>
    y > 0.65 ? Math.abs(x) < 0.8 : y < 0.5 && y > 0.3 - 2.6 * Math.abs((Math.abs(x) % 1) - 0.5),
  cross: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.25,
  disc: (x, y) => x * x + y * y < 1,
  rounded: (x, y) => x ** 8 + y ** 8 < 1,
  stripes: (x, y) => (x + y + 2) % 0.5 < 0.2,
};

/** Colours that a player could just tell apart. */
function palette(count, [least, most], random) {
  const colours = [];
  while (colours.length < count) {
    const next = range(3).map(() => least + random.below(most - least));
    if (colours.every((known) => Math.hypot(...known.map((value, at) => value - next[at])) > 28))
      colours.push(next);
  }
  return colours;
}

export function randomStyle(size, random) {
  const pick = (...choices) => choices[random.below(choices.length)];
  const isDark = pick(true, false);
  const page = isDark ? pick([27, 31, 35], [0, 0, 0], [30, 34, 60]) : pick([255, 255, 255], [243, 242, 239]);
  const pastels = size <= PASTELS.length && random.shuffle([...PASTELS]);
  return {
    page,
    ink: isDark ? [235, 235, 235] : [20, 20, 20],
    colours: pick(pastels, false) || palette(size, isDark ? [55, 200] : [110, 235], random),
    lines: pick('walls', 'walls', 'thin', 'tiles', 'only walls', 'none'),
    lineColour: pick([0, 0, 0], [45, 45, 45], page),
    pitch: 20 + random.below(Math.min(60, Math.floor(500 / size))) + random.below(10) / 10,
    marks: pick(0, 0.2, 0.6, 1),
    around: pick('nothing', 'margin', 'app', 'app'),
  };
}

export const PLAIN_STYLE = {
  ...{ page: [255, 255, 255], ink: [0, 0, 0], colours: PASTELS, lines: 'walls', lineColour: [0, 0, 0] },
  ...{ pitch: 30, marks: 0, around: 'margin' },
};

/** `rows` are lettered from A. `striped` squares are hatched in red, as for a mistake. */
export function screenshot(rows, style, random = undefined) {
  const { page, ink, colours, lines, lineColour, pitch, marks, around, striped = [] } = style;
  const size = rows.length;
  const side = size * pitch;
  const wall = lines.includes('walls') ? pitch / 12 : 0;
  const margin = { nothing: () => wall, margin: () => 17, app: () => 8 + random.below(250) }[around];
  const [left, top] = [margin(), margin() + (around === 'app' ? 90 : 0)];
  const below = around === 'app' ? 110 : 0;
  const picture = new Painting(
    Math.round(left + side + margin()),
    Math.round(top + side + margin() + below),
    page,
  );
  if (around === 'app') paintApp(picture, { left, top, side, ink, colours }, random);

  const gap = { walls: 1, thin: 1, tiles: pitch / 9 }[lines] ?? 0;
  if (lines === 'walls' || lines === 'thin') picture.fill(left - 1, top - 1, side + 2, side + 2, lineColour);
  const squares = range(size * size).map((square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    const at = (index, start) => (gap ? start + index * pitch : Math.round(start + index * pitch));
    const [x, y] = [at(column, left), at(row, top)];
    const box = [x + gap / 2, y + gap / 2, at(column + 1, left) - x - gap, at(row + 1, top) - y - gap];
    picture.fill(
      ...box,
      colours[rows[row].charCodeAt(column) - 65],
      lines === 'tiles' ? SHAPES.rounded : undefined,
    );
    if (striped.includes(square)) picture.fill(...box, [200, 20, 20], SHAPES.stripes);
    return { row, column, x, y };
  });
  for (const { row, column, x, y } of squares) {
    const own = rows[row][column];
    for (const step of wall ? [-1, 1] : []) {
      const shift = (step > 0 ? pitch : 0) - wall / 2;
      if (rows[row][column + step] !== own)
        picture.fill(x + shift, y - wall / 2, wall, pitch + wall, lineColour);
      if (rows[row + step]?.[column] !== own)
        picture.fill(x - wall / 2, y + shift, pitch + wall, wall, lineColour);
    }
    if (!marks || random.below(100) >= 100 * marks) continue;
    const isCrown = random.below(size) === 0;
    const extent = pitch * (isCrown ? 0.5 + random.below(25) / 100 : 0.2 + marks / 3);
    const shape = isCrown ? SHAPES.crown : size % 3 ? SHAPES.cross : SHAPES.disc;
    const inset = (pitch - extent) / 2;
    picture.fill(x + inset, y + inset, extent, extent, isCrown && size % 2 ? [240, 190, 30] : ink, shape);
  }
  return picture;
}

/** A title bar, text, a rule that may touch the board, buttons and swatches. */
function paintApp(picture, { left, top, side, ink, colours }, random) {
  picture.fill(0, 0, picture.width, 40, [10, 102, 194]);
  for (const y of [12, 52, top + side + 80])
    for (let x = 10; x < picture.width * 0.7; x += 9 + 8 * Number(random.below(5) === 0))
      picture.fill(x, y, 7, 14, ink, Object.values(SHAPES)[random.below(5)]);
  picture.fill(0, top - 3 - random.below(20), picture.width, 1, [140, 140, 140]);
  for (const at of range(3))
    picture.fill(
      left + (at * side) / 3,
      top + side + 14 + random.below(16),
      side / 4,
      36,
      colours[at],
      SHAPES.rounded,
    );
}
