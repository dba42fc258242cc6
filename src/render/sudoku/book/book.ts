import { InputError } from '../../../runtime/errors.ts';
import { listed } from '../../../runtime/text.ts';
import { wrapLine } from '../../../runtime/wrap.ts';
import { kindOf } from '../../../sudoku/constraints/index.ts';
import type { Layout } from '../../../sudoku/layout.ts';
import type { Grid, Puzzle } from '../../../sudoku/puzzle.ts';
import { boardShapes } from '../drawing/board.ts';
import { ruleCaptions } from '../drawing/legend.ts';
import { marginOf } from '../drawing/outside.ts';
import { CELL, type Text, type TextStyle } from '../drawing/shapes.ts';
import { Canvas } from './canvas.ts';
import { type BookFonts, bookFonts, userFont } from './fonts.ts';
import { type BoardsPerPage, CAPTION_LINE, MARGIN, PAPERS, type Paper, type Slot, slotsOn } from './page.ts';
import { lineWidth, setTitle, type Title } from './title.ts';

export interface BookPuzzle {
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly level?: string;
}

export interface BookDesign {
  readonly paper?: Paper;
  readonly perPage?: BoardsPerPage;
  readonly answers?: boolean;
  readonly title?: string;
  /** A font file for the title. */
  readonly font?: Uint8Array;
}

interface Page {
  readonly section: 'Puzzles' | 'Answers';
  /** Where its first board comes in the book, from 0. */
  readonly first: number;
  readonly slots: readonly Slot[];
}

const NUMBER: TextStyle = { size: 11, colour: '#000000', bold: true, anchor: 'start' };
const LEVEL: TextStyle = { size: 10, colour: '#000000', anchor: 'end' };
const CAPTION: TextStyle = { size: 7.5, colour: '#000000', anchor: 'start' };
const HEADING: TextStyle = { size: 12, colour: '#000000', anchor: 'middle' };
const FOLIO: TextStyle = { size: 9, colour: '#000000', anchor: 'middle' };

/** In points: the usual width of a letter in a caption, and the least side of a puzzle's board. */
const CAPTION_LETTER = 4.1;
const SMALLEST_BOARD = 130;

const words = (text: string, x: number, y: number, style: TextStyle): Text => ({
  labels: [{ text, x, y }],
  style,
});

/** A book of puzzles as a PDF. A title that cannot be printed is refused at once, before any puzzle is read. */
export class Book {
  private readonly fonts: BookFonts = bookFonts();
  private readonly title: Title;
  private readonly canvas: Canvas;
  private readonly paper: Paper;

  constructor(private readonly design: BookDesign) {
    const text = (design.title ?? 'Sudoku').normalize().replace(/\s+/g, ' ').trim();
    if (design.font && text === '') throw new InputError('the font is for the title, and the title is empty');
    const titleFonts = [...(design.font ? [userFont(design.font, text)] : []), this.fonts.bold];
    this.paper = design.paper ?? 'a4';
    this.title = setTitle(text, titleFonts, PAPERS[this.paper].width - 2 * MARGIN);
    this.canvas = new Canvas(this.paper, this.fonts, text);
  }

  /** Draws the book, and awaits `afterPage` each time, which may report progress or throw to stop. */
  async print(
    puzzles: readonly BookPuzzle[],
    afterPage: (done: number, total: number) => Promise<void>,
  ): Promise<Uint8Array> {
    const pages = planPages(puzzles, this.paper, this.design);
    for (const [index, { section, first, slots }] of pages.entries()) {
      this.canvas.newPage(first === 0 ? section : undefined);
      this.drawHeadAndFoot(section, index + 1);
      puzzles.slice(first, first + slots.length).forEach((entry, at) => {
        this.drawBoard(entry, first + at + 1, slots[at], section);
      });
      await afterPage(index + 1, pages.length);
    }
    return this.canvas.finish();
  }

  private drawHeadAndFoot(section: Page['section'], pageNumber: number): void {
    const { width, height } = PAPERS[this.paper];
    const { size, lines } = this.title;
    const style = { ...NUMBER, size };
    lines.forEach((line, row) => {
      let x = (width - lineWidth(line) * size) / 2;
      const y = MARGIN + 14 - (lines.length - 1 - row) * size * 1.25;
      for (const run of line) {
        this.canvas.write(words(run.text, x, y, style), run.font);
        x += run.width * size;
      }
    });
    if (section === 'Answers') this.canvas.write(words(section, width / 2, MARGIN + 33, HEADING));
    this.canvas.write(words(String(pageNumber), width / 2, height - MARGIN, FOLIO));
  }

  private drawBoard(entry: BookPuzzle, number: number, { x, y, side }: Slot, section: Page['section']): void {
    const { puzzle, solution, level } = entry;
    const isAnswer = section === 'Answers';
    const margin = marginOf(puzzle.layout);
    const scale = side / (puzzle.layout.size * CELL + 2 * margin);
    this.canvas.write(words(`${isAnswer ? 'Answer' : 'Puzzle'} ${number}`, x, y - 6, NUMBER));
    this.canvas.paint(boardShapes(puzzle, isAnswer ? { solution } : {}), {
      x: x + margin * scale,
      y: y + margin * scale,
      scale,
    });
    if (isAnswer) return;
    this.canvas.write(words(capitalised(level ?? variantName(puzzle.layout)), x + side, y - 6, LEVEL));
    captionsOf(puzzle, side).forEach((caption, line) => {
      this.canvas.write(words(caption, x, y + side + 2 + (line + 1) * CAPTION_LINE, CAPTION));
    });
  }
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** What stands in place of the level, which only classic puzzles have. */
function variantName({ size, regions, cages, rules, constraints }: Layout): string {
  const names = new Set(constraints.map((constraint) => kindOf(constraint).name));
  const kinds = [...(cages.length > 0 ? ['killer'] : []), ...(regions ? ['jigsaw'] : []), ...rules, ...names];
  return kinds.length > 1 ? 'mixed rules' : (kinds[0] ?? `${size}×${size}`);
}

/** What a solver must be told: which symbols to use, unless that is plain, and the rules. In lines that fit `width`. */
function captionsOf({ layout, symbols }: Puzzle, width: number): string[] {
  const ranges = (symbols.match(/\d+|\D+/g) ?? []).map((run) => run.replace(/(?<=^.).*(?=.$)/, '–'));
  const captions = [...(/^[1-9]+$/.test(symbols) ? [] : [`Use ${listed(ranges)}.`]), ...ruleCaptions(layout)];
  return captions.flatMap((text) => wrapLine(text, Math.floor(width / CAPTION_LETTER), '  '));
}

/** The slots of a page of puzzles, if their rules leave room. Smaller boards wrap their rules to more lines. */
function puzzleSlots(
  puzzles: readonly BookPuzzle[],
  paper: Paper,
  perPage: BoardsPerPage,
): Slot[] | undefined {
  for (let lines = 0; ; ) {
    const slots = slotsOn(paper, perPage, lines);
    if (slots[0].side < SMALLEST_BOARD) return undefined;
    const needed = puzzles.reduce(
      (most, { puzzle }) => Math.max(most, captionsOf(puzzle, slots[0].side).length),
      0,
    );
    if (needed <= lines) return slots;
    lines = needed;
  }
}

function planPages(puzzles: readonly BookPuzzle[], paper: Paper, { perPage, answers }: BookDesign): Page[] {
  const most = (measure: (puzzle: Puzzle) => number): number =>
    puzzles.reduce((largest, { puzzle }) => Math.max(largest, measure(puzzle)), 0);
  const pagesOf = (section: Page['section'], slots: Slot[]): Page[] =>
    Array.from({ length: Math.ceil(puzzles.length / slots.length) }, (_, page) => ({
      section,
      first: page * slots.length,
      slots,
    }));

  // Cages and pencil marks bring small print, which needs the room of a larger grid.
  const density = most(
    ({ layout, candidates }) =>
      layout.size * (candidates || layout.cages.length + layout.constraints.length > 0 ? 1.3 : 1),
  );
  const fitsFour =
    density <= 12 && puzzles.length > 1 && (puzzleSlots(puzzles, paper, 4)?.[0].side ?? 0) > 200;
  const puzzlesPerPage = perPage ?? (fitsFour ? 4 : 1);
  const slots = puzzleSlots(puzzles, paper, puzzlesPerPage);
  if (!slots)
    throw new InputError(`the rules of a puzzle leave no room for its board, at ${puzzlesPerPage} a page`);
  const legibleAnswers = density <= 10 ? 12 : density <= 16 ? 6 : 2;
  const answersPerPage = Math.max(legibleAnswers, puzzlesPerPage) as BoardsPerPage;
  return [
    ...pagesOf('Puzzles', slots),
    ...(answers ? pagesOf('Answers', slotsOn(paper, answersPerPage, 0)) : []),
  ];
}
