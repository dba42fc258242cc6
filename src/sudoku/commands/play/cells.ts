/** What a cell shows: its digit, or its pencil and corner marks, under the cursor's and the hint's highlights. */

import { hasOneBit } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import { cellsOf } from '../../constraints/index.ts';
import { digitsOnBoard } from '../../model/progress.ts';
import { digitsIn } from '../../model/puzzle.ts';
import { glyphs, type Ink, type TextGlyph } from './canvas.ts';
import { hintHighlights } from './hints.ts';
import type { BoardShape, Sketch } from './sketch.ts';
import { faultsIn, type PlayState } from './state.ts';

export const CUT_SHORT = '…';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Corner marks are raised, or else small letters, to tell them from pencil marks without colour. */
const raised = (symbol: string): string => SUPERSCRIPTS[Number(symbol)] ?? symbol.toLowerCase();

interface MarkGlyph extends TextGlyph {
  readonly digit: number;
  /** It is highlighted, so it is the last to be left out. */
  readonly standsOut: boolean;
}

/** Returns a function that writes a cell over its `ground`, which has a variant's lines and shading. */
export function cellPainter(
  state: PlayState,
  { cellWidth, cellHeight }: BoardShape,
  { pieces, undrawn }: Sketch,
  blank: string,
): (cell: number, ground: TextGlyph[][]) => TextGlyph[][] {
  const { puzzle, progress, cursor, hint } = state;
  const { layout, clues, symbols } = puzzle;
  const digits = digitsOnBoard(puzzle, progress);
  const clashing = faultsIn(puzzle, digits).cells;
  const hinted = hint && hintHighlights(hint);
  const chosenDigit = hint ? 0 : digits[cursor];
  const hidden = undrawn.map((constraint) => cellsOf(constraint, layout));
  const enclosed = pieces.flatMap(({ role, row, column }) =>
    role === 'brackets' ? row * layout.size + column : [],
  );

  function blankSign(cell: number): string {
    const own = hidden.filter((cells) => cells.includes(cell));
    if (own.length === 0) return blank;
    return own.some((cells) => cells.includes(cursor)) ? '•' : '∘';
  }

  function digitGlyphs(cell: number): TextGlyph[] {
    const digit = digits[cell];
    const [left, right] = cell === cursor ? '[]' : '  ';
    if (digit === 0) return glyphs(left + blankSign(cell) + right);
    const symbol = symbols[digit - 1];
    if (clashing.has(cell)) return glyphs(`${left}${symbol}!`, 'clash');
    const isSame = digit === chosenDigit && cell !== cursor;
    // Cyan could not be read on a highlight.
    const own: Ink[] = clues[cell] !== 0 ? ['clue'] : isSame || hinted?.cells.has(cell) ? [] : ['entry'];
    return glyphs(left + symbol + right, ...own, ...(isSame ? (['sameDigit'] as const) : []));
  }

  function markGlyphs(cell: number, mask: number, isCorner: boolean): MarkGlyph[] {
    return digitsIn(mask).map((digit) => {
      const highlight = digit === chosenDigit ? 'sameDigit' : hinted?.inkOf(cell, digit);
      const isFaint = !isCorner && cell !== cursor && !hinted?.cells.has(cell);
      const symbol = symbols[digit - 1];
      const inks: Ink[] = highlight ? [highlight] : isFaint ? ['faint'] : [];
      return { character: isCorner ? raised(symbol) : symbol, inks, digit, standsOut: Boolean(highlight) };
    });
  }

  /** Pencil marks start at the left, so that a lone one does not pass for an entry. Corner marks end at the right. */
  function writeInLine(line: TextGlyph[], cell: number, marks: MarkGlyph[], corners: MarkGlyph[]): void {
    // Brackets stay, and so do the ends of a line and a strip of shading unless the cell is of the narrowest.
    const keepsEdges = cellWidth > 3 || enclosed.includes(cell);
    const left = Number(keepsEdges && !' ░'.includes(line[0].character));
    const right = Number(keepsEdges && line[cellWidth - 1].character !== ' ');
    const room = cellWidth - left - right;
    const atEnd = shortened(corners, Math.max(room - marks.length, room >> 1));
    const atStart = shortened(marks, room - atEnd.length);
    const gap = glyphs(' '.repeat(room - atStart.length - atEnd.length));
    // A line that runs through the cell goes on after the marks, but shading and lines keep clear of them.
    const between = gap.map((space, at) =>
      (at === 0 && atStart.length > 0) || (at === gap.length - 1 && atEnd.length > 0)
        ? space
        : line[left + atStart.length + at],
    );
    line.splice(left, room, ...atStart, ...between, ...atEnd);
  }

  /** Three to a line, as on a keypad, with each corner mark after its digit's place. */
  function writeOnKeypad(lines: TextGlyph[][], mask: number, marks: MarkGlyph[], corners: MarkGlyph[]): void {
    const write = (digit: number, offset: number, glyph: TextGlyph): void => {
      lines[Math.floor((digit - 1) / 3)][1 + 2 * ((digit - 1) % 3) + offset] = glyph;
    };
    for (const line of lines) line.fill(glyphs(' ')[0], 1, -1);
    // A lone mark gets dots round it, so that a 5 does not pass for an entry.
    if (hasOneBit(mask)) for (const at of range(9)) write(at + 1, 0, glyphs('·', 'faint')[0]);
    for (const mark of marks) write(mark.digit, 0, mark);
    for (const mark of corners) write(mark.digit, 1, mark);
  }

  /** A digit is set off from a line or shading by spaces, but not at the cost of its brackets. */
  function writeDigit(line: TextGlyph[], cell: number): void {
    const isTight = cellWidth === 3 && enclosed.includes(cell);
    for (const [at, glyph] of digitGlyphs(cell).entries())
      if (!isTight || glyph.character !== ' ') line[(cellWidth >> 1) - 1 + at] = glyph;
  }

  function write(cell: number, lines: TextGlyph[][]): void {
    const isEmpty = digits[cell] === 0;
    const mask = isEmpty ? progress.marks[cell] || (hinted?.candidatesOf(cell) ?? 0) : 0;
    const marks = markGlyphs(cell, mask, false);
    const corners = markGlyphs(cell, isEmpty ? progress.corners[cell] : 0, true);
    if (marks.length + corners.length === 0) writeDigit(lines[cellHeight >> 1], cell);
    else if (cellHeight === 1) writeInLine(lines[0], cell, marks, corners);
    else writeOnKeypad(lines, mask, marks, corners);
  }

  return (cell, lines) => {
    write(cell, lines);
    const tint = cell === cursor ? 'cursor' : hinted?.cells.has(cell) ? 'hinted' : undefined;
    if (!tint) return lines;
    // A highlighted mark keeps its own look, which inverse type would undo.
    const tinted = (glyph: TextGlyph | MarkGlyph): TextGlyph =>
      'standsOut' in glyph && glyph.standsOut
        ? glyph
        : { ...glyph, inks: [...glyph.inks.filter(isOfDigit), tint] };
    return lines.map((line) => line.map(tinted));
  };
}

/** The other inks would show as patches in a tinted cell. */
const isOfDigit = (ink: Ink): boolean => ink === 'clue' || ink === 'entry' || ink === 'clash';

/** Too many marks lose the insides of their runs, as in `1-579`, and then their last ones, as in `12…`. */
function shortened(marks: readonly MarkGlyph[], room: number): readonly TextGlyph[] {
  if (marks.length <= room) return marks;
  if (room === 0) return [];
  const isInside = (at: number): boolean =>
    marks[at + 1]?.digit - marks[at - 1]?.digit === 2 && !marks[at].standsOut;
  const runs = marks.flatMap((mark, at) =>
    !isInside(at) ? [mark] : isInside(at - 1) ? [] : glyphs('-', 'faint'),
  );
  if (runs.length <= room) return runs;
  const kept = marks.toSorted((a, b) => Number(b.standsOut) - Number(a.standsOut)).slice(0, room - 1);
  return [...marks.filter((mark) => kept.includes(mark)), ...glyphs(CUT_SHORT)];
}
