/**
 * What a player sees of a link: its drawings and its rules. f-puzzles and SudokuPad draw only the built-in constraints,
 * so the others are written a second time as plain lines, shapes and text, with a tag by which readers know a copy.
 */

import type { JsonObject } from '../../../text/records.ts';
import { namedHue } from '../../constraints/custom/for-players.ts';
import { ruleSentence } from '../../constraints/describe.ts';
import { kindOf } from '../../constraints/index.ts';
import type { Hue, Mark } from '../../constraints/marks.ts';
import { pairsAlong } from '../../constraints/meanings.ts';
import {
  colourWarning,
  type Drawn,
  isMisleading,
  markHue,
  markKey,
  marksShaped,
  nearestHue,
  sourceColour,
  spelledOut,
} from '../../draw/legend.ts';
import { isInPieces } from '../../draw/tags.ts';
import { blocksOf, type Cells } from '../../model/cells.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import { cellNames, type Puzzle } from '../../model/puzzle.ts';
import { hasUnreadProse, lackLines } from '../../output/description.ts';
import { capitalNames, type FpuzzlesEntry, nameBefore } from './entries.ts';

/** A constraint with its marks, and its entries as data. */
interface WrittenConstraint extends Drawn {
  readonly entries: readonly FpuzzlesEntry[];
}

/** The keys that f-puzzles knows without a userscript, and draws itself. */
const BUILT_IN =
  /^(?:thermometer|palindrome|betweenline|arrow|killercage|extraregion|difference|ratio|xv|odd|even|minimum|maximum|clone|quadruple|littlekillersum|sandwichsum|negative)$/;

/** Neither program draws the labels of its clones and extra regions. Pencil marks stand for a `one-of`. */
function marksToDraw({ constraint, marks, entries }: WrittenConstraint): readonly Mark[] {
  if (constraint.type === 'one-of') return [];
  const isBuiltIn =
    entries.length > 0 && entries.every(([key, entry]) => entry === true || BUILT_IN.test(key));
  return isBuiltIn ? marks.filter(({ shape }) => shape === 'label') : marks;
}

const CODES: Readonly<Record<Hue, string>> = {
  green: '#6FD96F',
  purple: '#D07BEF',
  blue: '#63B8F5',
  orange: '#FFB067',
  red: '#F07878',
  yellow: '#F2D94E',
  teal: '#45C4B0',
  pink: '#F7A1CF',
  brown: '#B98B62',
  grey: '#BBBBBB',
};

const [BLACK, WHITE, UNSEEN] = ['#000000', '#FFFFFF', '#00000000'];

/** How a line is told from those with another rule. */
interface LinkLineStyle {
  readonly hue: Hue;
  readonly code: string;
  /** It is written on a line that has its hue in common with another rule. */
  readonly key?: string;
}

const lineOf = ({ marks }: WrittenConstraint): Mark | undefined =>
  marks.find((mark) => /line/.test(mark.shape) && markHue(mark));

/** A line keeps the colour of its source, or that its setter names. Else each rule has its usual hue, or a free one if that is taken. */
function lineStyles(
  parts: readonly WrittenConstraint[],
  { layout, colours }: Puzzle,
): Map<WrittenConstraint, LinkLineStyle> {
  const hasThermometer = parts.some(({ marks }) => marks.some(({ shape }) => shape.endsWith('thermometer')));
  const rulesByHue = new Map<Hue, Set<string>>(hasThermometer ? [['grey', new Set(['thermometer'])]] : []);
  const styles = new Map<WrittenConstraint, LinkLineStyle>();
  const isFixed = (part: WrittenConstraint): boolean =>
    marksToDraw(part).length === 0 ||
    (sourceColour(part.constraint, colours) ?? namedHue(part.constraint)) !== undefined;
  const lines = parts.filter(lineOf).sort((a, b) => Number(isFixed(b)) - Number(isFixed(a)));
  for (const part of lines) {
    const line = lineOf(part) as Mark;
    const rule = ruleSentence(part.constraint, layout);
    const kept = marksToDraw(part).length > 0 ? sourceColour(part.constraint, colours) : undefined;
    const usual = kept ? nearestHue(kept) : (markHue(line) as Hue);
    const hues = [usual, ...(isFixed(part) ? [] : (Object.keys(CODES) as Hue[]))];
    const hue =
      hues.find((each) => rulesByHue.get(each)?.has(rule)) ??
      hues.find((each) => !rulesByHue.has(each)) ??
      usual;
    rulesByHue.set(hue, (rulesByHue.get(hue) ?? new Set<string>()).add(rule));
    styles.set(part, { hue, code: kept ? `#${kept.toUpperCase()}` : CODES[hue], key: markKey(line) });
  }
  for (const [part, style] of styles)
    if (rulesByHue.get(style.hue)?.size === 1) styles.set(part, { ...style, key: undefined });
  return styles;
}

/** A line that runs along earlier ones is narrower, so that all of them show. */
const WIDTHS = [0.35, 0.2, 0.1];

/** Collects the drawings of a link. */
class LinkDrawings {
  private readonly entries: FpuzzlesEntry[] = [];
  private readonly labels = new Map<number, string[]>();
  private readonly cageCorners = new Set<number>();
  private readonly uses = new Map<string, number>();

  constructor(private readonly layout: Layout) {}

  addPart(part: WrittenConstraint, style: LinkLineStyle | undefined): void {
    const drawings = marksToDraw(part).flatMap((mark) => this.drawingsOf(mark, style?.code));
    for (const mark of marksShaped(part.marks, 'cage'))
      if (mark.text) this.cageCorners.add(Math.min(...mark.cells));
    const line = lineOf(part);
    if (line && style?.key) {
      const steps = pairsAlong(line);
      drawings.push(
        textAt(capitalNames(steps[steps.length >> 1] ?? line.cells, this.layout), style.key, 0.4),
      );
    }
    const fromConstraint = kindOf(part.constraint).name;
    for (const [key, drawing] of drawings) this.entries.push([key, { ...drawing, fromConstraint }]);
  }

  /**
   * A label is the value of a cage without an outline, which puts it in the corner of its cell. Where a cage has that
   * corner, it is text at the foot: the mean of the cell, twice, and the one below.
   */
  all(): FpuzzlesEntry[] {
    const { layout } = this;
    const labels = [...this.labels].map(([cell, texts]): FpuzzlesEntry => {
      const [key, drawing] = this.cageCorners.has(cell)
        ? textAt(capitalNames([cell, cell, cell + layout.size], layout), texts.join(' '), 0.35)
        : ['cage', cageRound(capitalNames([cell], layout), texts.join(' '), UNSEEN)];
      return [key, { ...drawing, fromConstraint: 'label' }];
    });
    return [...this.entries, ...labels];
  }

  private drawingsOf(mark: Mark, colour = CODES[markHue(mark) ?? 'grey']): LinkDrawing[] {
    const cells = capitalNames(mark.cells, this.layout);
    const line = (width: number, path = cells): LinkDrawing => [
      'line',
      { lines: [path], outlineC: colour, width },
    ];
    const shape = (key: string, cell: string, side: number, more: JsonObject = {}): LinkDrawing => [
      key,
      { cells: [cell], baseC: WHITE, outlineC: colour, fontC: BLACK, width: side, height: side, ...more },
    ];
    switch (mark.shape) {
      case 'line':
        return [line(this.widthOf(mark), mark.loop ? [...cells, cells[0]] : cells)];
      case 'thin-line':
        return [line(0.1)];
      case 'hollow-thermometer':
        return [line(this.widthOf(mark)), shape('circle', cells[0], 0.8)];
      case 'circle':
        return cells.map((cell) => shape('circle', cell, 0.85));
      case 'diamond':
        return cells.map((cell) => shape('rectangle', cell, 0.55, { angle: 45 }));
      case 'shade':
        return cells.map((cell) => shape('rectangle', cell, 1, { baseC: `${colour}40`, outlineC: UNSEEN }));
      case 'cage':
        return [['cage', cageRound(cells, mark.text, BLACK)]];
      case 'label':
        for (const cell of mark.cells) this.labels.set(cell, [...(this.labels.get(cell) ?? []), mark.text]);
        return [];
      case 'chevron': {
        const step = mark.cells[1] - mark.cells[0];
        return [textAt(cells, '>', 0.5, (Math.abs(step) === 1 ? 0 : 90) + (step > 0 ? 0 : 180))];
      }
      case 'outside':
        return [textAt([nameBefore(mark.cells[0], mark.step, this.layout)], `${mark.key} ${mark.text}`, 0.4)];
      default:
        return [];
    }
  }

  private widthOf(line: { cells: Cells; loop?: boolean }): number {
    const steps = pairsAlong(line).map((pair) => String(pair.toSorted()));
    const below = Math.max(0, ...steps.map((step) => this.uses.get(step) ?? 0));
    for (const step of steps) this.uses.set(step, below + 1);
    return WIDTHS[Math.min(below, WIDTHS.length - 1)];
  }
}

type LinkDrawing = readonly [key: string, drawing: JsonObject];

const textAt = (cells: string[], value: string, size: number, angle = 0): LinkDrawing => [
  'text',
  { cells, value, fontC: BLACK, size, angle },
];

/** Without `unique`, SudokuPad would take it for a killer cage. */
const cageRound = (cells: string[], value: string, outlineC: string): JsonObject => ({
  cells,
  value,
  outlineC,
  fontC: BLACK,
  unique: false,
});

/** The places that have room for only one mark in the other programs. Labels share theirs with each other. */
function placesOf(mark: Mark, layout: Layout): string[] {
  if (mark.shape === 'outside') return [nameBefore(mark.cells[0], mark.step, layout)];
  if (mark.shape === 'cage') return mark.cells.map((cell) => `cage ${cell}`);
  if (mark.shape === 'disc' || mark.shape === 'square') return mark.cells.map((cell) => `shape ${cell}`);
  const isBetweenCells = /dot|letter|quadruple|chevron/.test(mark.shape) && !('inside' in mark);
  return isBetweenCells ? [String(mark.cells.toSorted())] : [];
}

/** A drawing hardly shows it, and other solvers may count such a cell once. */
const countsCellTwice = ({ constraint }: Drawn): boolean =>
  /^(?:arrow|double-arrow|zipper)$/.test(constraint.type) &&
  'cells' in constraint &&
  new Set(constraint.cells).size < constraint.cells.length;

/** The constraints whose marks hide each other, lie in pieces or mislead, and which the rules must spell out. */
function unclearParts(parts: readonly WrittenConstraint[], layout: Layout): Set<WrittenConstraint> {
  const unclear = new Set<WrittenConstraint>();
  const owners = new Map<string, WrittenConstraint>();
  for (const part of parts) {
    if (countsCellTwice(part)) unclear.add(part);
    for (const mark of part.marks) {
      if (isMisleading(mark, layout.size) || (mark.shape === 'cage' && isInPieces(layout.size, mark.cells)))
        unclear.add(part);
      for (const place of placesOf(mark, layout)) {
        const owner = owners.get(place) ?? part;
        owners.set(place, owner);
        if (owner !== part) unclear.add(owner).add(part);
      }
    }
  }
  return unclear;
}

/** What the rules call a constraint's marks by: a colour, letters or both. */
function labelOf(part: WrittenConstraint, style: LinkLineStyle | undefined): string | undefined {
  if (style) return style.key ? `${style.hue}, ${style.key}` : style.hue;
  return marksToDraw(part).map(markKey).find(Boolean);
}

/** Walls cannot show that a region lies in pieces. */
const splitRegions = (layout: Layout): string[] =>
  (layout.regions ? blocksOf(layout) : [])
    .filter(({ cells }) => isInPieces(layout.size, cells))
    .map(({ cells }) => `These cells are one region: ${cellNames(cells, layout.size).join(' ')}.`);

const PENCIL_MARKS = 'A cell with small digits holds one of them.';

function gridSentences({ layout, candidates }: Puzzle): string[] {
  const isSudoku = !layout.rules.includes('no-boxes') && !isClassic(layout);
  return [
    ...(isSudoku ? [`${layout.regions ? 'Irregular' : 'Normal'} Sudoku rules apply.`] : []),
    ...(candidates ? [PENCIL_MARKS] : []),
  ];
}

/**
 * The `ruleset` starts with the setter's prose. If that was not read, it may give the marks other meanings than ours,
 * so we add only what a player needs to find them in our drawing.
 */
export function faceOf(
  puzzle: Puzzle,
  parts: readonly WrittenConstraint[],
): { drawings: FpuzzlesEntry[]; ruleset?: string } {
  const { layout, description, colours } = puzzle;
  const styles = lineStyles(parts, puzzle);
  const unclear = unclearParts(parts, layout);
  const drawings = new LinkDrawings(layout);
  const isBrief = hasUnreadProse(puzzle);
  const sentences = new Set([...(isBrief ? [] : gridSentences(puzzle)), ...splitRegions(layout)]);
  for (const part of parts) {
    const { constraint } = part;
    const style = styles.get(part);
    drawings.addPart(part, style);
    const isAsInSource = !style?.key && (marksToDraw(part).length === 0 || sourceColour(constraint, colours));
    if (constraint.type === 'one-of') sentences.add(PENCIL_MARKS);
    else if (!unclear.has(part) && !(isBrief && isAsInSource))
      sentences.add(ruleSentence(constraint, layout, labelOf(part, style)));
  }
  for (const part of unclear)
    sentences.add(spelledOut(part.constraint, layout, labelOf(part, styles.get(part))));
  const prose = description?.prose;
  const heading = prose && sentences.size > 0 ? ['As drawn here:', ...colourWarning(puzzle)].join(' ') : [];
  const paragraphs = [prose, [heading, ...sentences].flat().join('\n'), ...lackLines(puzzle)];
  return { drawings: drawings.all(), ruleset: paragraphs.filter(Boolean).join('\n\n') || undefined };
}
