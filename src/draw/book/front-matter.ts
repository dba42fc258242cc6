/** The title page, the copyright page, the introduction, the contents and the rules. */

import { CELL } from '../shapes.ts';
import type { Canvas, Lettering } from './canvas.ts';
import type { KindRules, NumberedEntry } from './entries.ts';
import { exampleSide, paintBoard } from './fit.ts';
import { TITLE_LEADING, type Title } from './fonts.ts';
import { bodyOf, type Frame, typeSize } from './page.ts';
import { onOneLine, type Phrasebook } from './wording.ts';

/** Lines of text that stay together on a page. */
export interface TextBlock {
  readonly height: number;
  /** Left out at the top of a page. */
  readonly spaceAbove: number;
  /** A block that is alone on its page may grow by the `spare` height. */
  draw(top: number, spare?: number): void;
}

export interface ContentsLine {
  readonly heading: string;
  /** The numbers of its puzzles: `puzzles 1–40`. */
  readonly numbers: string;
  /** Asked only once the pages have their numbers. */
  page(): number;
}

const TEXT_SIZE = 12;
const LEADING = 1.45;
/** In ems. Longer lines are hard to follow. */
const LONGEST_LINE = 36;
/** As a share of the page's width, unless its type needs more. */
const LARGEST_EXAMPLE = 0.6;
/** In lines. */
const EXAMPLE_GAP = 0.8;

/** Fills pages with blocks from the top, or sinks them to the foot. Gives the function that draws each page. */
export function flow(
  frame: Frame,
  blocks: readonly TextBlock[],
  place: 'top' | 'foot' = 'top',
): (() => void)[] {
  const body = bodyOf(frame);
  const end = body.top + body.height;
  const pages: { placed: { block: TextBlock; top: number }[]; bottom: number }[] = [];
  for (const block of blocks) {
    const below = (pages.at(-1)?.bottom ?? end) + block.spaceAbove;
    const fits = below + block.height <= end;
    if (!fits) pages.push({ placed: [], bottom: 0 });
    const page = pages[pages.length - 1];
    const top = fits ? below : body.top + TEXT_SIZE * frame.scale;
    page.placed.push({ block, top });
    page.bottom = top + block.height;
  }
  return pages.map(({ placed, bottom }) => () => {
    const spare = end - bottom;
    for (const { block, top } of placed)
      block.draw(place === 'top' ? top : top + spare, placed.length === 1 ? spare : 0);
  });
}

/** The lines of each paragraph. Blank lines part paragraphs. */
const paragraphsOf = (text: string): string[][] =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(onOneLine).filter(Boolean))
    .filter((lines) => lines.length > 0);

/** In characters. */
const WRAPPED_LINE = 50;

/** A long line that stops in the middle of a sentence was only wrapped, unless an item of a list follows. */
const runsOn = (line: string, next = ''): boolean =>
  line.length >= WRAPPED_LINE &&
  !/\p{Sentence_Terminal}\p{Quotation_Mark}?$/u.test(line) &&
  !/^(?:[-*•]|\d\d?[.)]) /.test(next);

const unwrapped = (lines: readonly string[]): string[] =>
  lines
    .map((line, at) => line + (runsOn(line, lines[at + 1]) ? ' ' : '\n'))
    .join('')
    .trimEnd()
    .split('\n');

export class FrontMatter {
  private readonly text: Lettering;
  private readonly lineHeight: number;
  private readonly left: number;
  private readonly width: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly frame: Frame,
    private readonly words: Phrasebook,
  ) {
    const size = typeSize(frame, TEXT_SIZE);
    this.text = { size };
    this.lineHeight = size * LEADING;
    this.width = Math.min(frame.width, LONGEST_LINE * size);
    this.left = (frame.width - this.width) / 2;
  }

  /** The title, the author, what the book holds, and the bare board of its first puzzle as an ornament. */
  drawTitlePage(title: Title, author: string, puzzles: readonly NumberedEntry[]): void {
    const { canvas, frame, words } = this;
    const middle = frame.width / 2;
    const baseline = Math.max(0.24 * frame.height, title.lines.length * title.size * TITLE_LEADING);
    canvas.writeTitle(title, middle, baseline);
    const rule = baseline + 22 * frame.scale;
    canvas.rule(0.35 * frame.width, 0.65 * frame.width, rule, 1.2 * frame.scale);

    const levels = puzzles.flatMap(({ entry }) => entry.level ?? []).sort((a, b) => a.rank - b.rank);
    const names = [...new Set(levels.map(({ name }) => name.toLowerCase()))];
    const size = typeSize(frame, 16);
    const step = 1.6 * size;
    let y = rule + 0.2 * step;
    const write = (text: string, lettering: Lettering): void => {
      for (const line of canvas.wrap(text, { ...lettering, size: this.text.size }, frame.width)) {
        y += step;
        if (y > frame.height) throw canvas.noRoomFor('the title page');
        canvas.write(line, middle, y, { ...lettering, anchor: 'middle', room: frame.width });
      }
    };
    if (author) {
      y += 0.3 * step;
      write(author, { size: typeSize(frame, 20) });
      y += 0.7 * step;
    }
    write(words.puzzleCount(puzzles.length), { size, bold: true });
    write(words.list(names), this.text);

    const top = y + 1.8 * step;
    const side = Math.min(0.55 * frame.width, 0.9 * (frame.height - top));
    if (side < CELL) return;
    const [{ entry }] = puzzles;
    const paths = entry.puzzleShapes(0).filter((shape) => 'path' in shape);
    const scale = side / entry.extent;
    const inset = (entry.margin ?? 0) * scale;
    canvas.paint(paths, { x: middle - side / 2 + inset, y: top + inset, scale });
  }

  /** In small type, line for line. */
  copyrightBlocks(text: string): TextBlock[] {
    const small = { size: typeSize(this.frame, 9) };
    return paragraphsOf(text).flatMap((paragraph) =>
      paragraph.flatMap((line, at) => this.lines(line, small, at === 0 ? small.size : 0)),
    );
  }

  introductionBlocks(text: string): TextBlock[] {
    return paragraphsOf(text).flatMap((paragraph) =>
      withoutLoneLines(
        unwrapped(paragraph).flatMap((line, at) =>
          this.lines(line, this.text, at === 0 ? 0.6 * this.lineHeight : 0),
        ),
      ),
    );
  }

  /** An entry of the contents, which links to its page. In large type it may take several lines. */
  contentsBlock({ heading, numbers, page }: ContentsLine): TextBlock {
    const { canvas, frame, text, left, width, lineHeight } = this;
    const small = { size: typeSize(frame, 9.5) };
    const dotsEnd = left + width - 2.6 * text.size;
    const beside = dotsEnd - left - canvas.measure(numbers, small) - text.size;
    const isOneLine = canvas.measure(heading, { size: frame.smallestType }) <= beside;
    const upper = isOneLine ? [] : canvas.wrap(heading, text, dotsEnd - left);
    const last = isOneLine ? heading : numbers ? '' : (upper.pop() ?? '');
    const height = (upper.length + 1) * lineHeight;
    const draw = (top: number): void => {
      for (const [at, line] of upper.entries())
        canvas.write(line, left, top + text.size + at * lineHeight, text);
      const y = top + text.size + upper.length * lineHeight;
      let x =
        left + canvas.write(last, left, y, { ...text, room: isOneLine ? beside : width }) + 0.7 * text.size;
      if (numbers) x += canvas.write(numbers, x, y, { ...small, room: dotsEnd - x }) + 0.7 * text.size;
      canvas.dots(x, dotsEnd, y, 0.4 * text.size);
      canvas.write(String(page()), left + width, y, { ...text, anchor: 'end' });
      canvas.link({ x: left, y: top, width, height }, `page${page()}`);
    };
    return { height, spaceAbove: 0.4 * lineHeight, draw };
  }

  /** The rules of a kind under its name, and then its example. All stay on one page, if one can hold them. */
  rulesBlocks({ kinds, sentences, example }: KindRules, warn: (message: string) => void): TextBlock[] {
    const { text, lineHeight, frame } = this;
    const name = this.words.list(kinds);
    const lines = [
      ...this.lines(name, { ...text, bold: true }, lineHeight),
      ...sentences.flatMap((sentence) => this.lines(sentence, text, 0.35 * lineHeight)),
    ];
    const room = bodyOf(frame).height - TEXT_SIZE * frame.scale;
    const figure =
      example && this.exampleBlock(example, [room - stacked(lines).height - EXAMPLE_GAP * lineHeight, room]);
    if (typeof figure === 'string') warn(`${name} has no solved example: ${figure}`);
    const blocks = typeof figure === 'object' ? [...lines, figure] : lines;
    if (stacked(blocks).height <= room) return [stacked(blocks)];
    const kept = Math.max(1, Math.floor(room / 2 / lineHeight));
    return [stacked(lines.slice(0, kept)), ...blocks.slice(Math.min(kept, lines.length))];
  }

  /** In the first of these heights that will do; or why there is none. */
  private exampleBlock(
    example: NonNullable<KindRules['example']>,
    rooms: readonly number[],
  ): TextBlock | string {
    const { canvas, frame, lineHeight } = this;
    const board = example();
    if (!board) return 'no grid was found that would not give an answer away';
    const lettering = { size: typeSize(frame, 9.5), anchor: 'middle' } as const;
    const caption = stacked(this.lines(board.caption ?? this.words.say('A solved example'), lettering, 0));
    const gap = 0.3 * lineHeight;
    const side = rooms
      .map((room) =>
        exampleSide(frame, board, Math.min(frame.width, Math.floor(room - gap - caption.height))),
      )
      .find(Boolean);
    if (side === undefined) return 'it would be too small to read';
    return {
      height: side + gap + caption.height,
      spaceAbove: EXAMPLE_GAP * lineHeight,
      draw(top, spare = 0) {
        const grown = Math.max(side, Math.min(side + spare, LARGEST_EXAMPLE * frame.width));
        paintBoard(canvas, frame, board, { x: (frame.width - grown) / 2, y: top, side: grown });
        caption.draw(top + grown + gap);
      },
    };
  }

  private lines(words: string, lettering: Lettering, spaceAbove: number): TextBlock[] {
    const { canvas, left, width } = this;
    const x = lettering.anchor === 'middle' ? left + width / 2 : left;
    return canvas.wrap(words, lettering, width).map((line, at) => ({
      height: lettering.size * LEADING,
      spaceAbove: at === 0 ? spaceAbove : 0,
      draw: (top) => canvas.write(line, x, top + lettering.size, lettering),
    }));
  }
}

/** A page does not end with a paragraph's first line, or start with its last. */
const withoutLoneLines = (lines: readonly TextBlock[]): TextBlock[] =>
  lines.length < 4
    ? [stacked(lines)]
    : [stacked(lines.slice(0, 2)), ...lines.slice(2, -2), stacked(lines.slice(-2))];

const stacked = (blocks: readonly TextBlock[]): TextBlock => ({
  height: blocks.reduce((sum, { height, spaceAbove }) => sum + spaceAbove + height, -blocks[0].spaceAbove),
  spaceAbove: blocks[0].spaceAbove,
  draw(top, spare) {
    let y = top - blocks[0].spaceAbove;
    for (const block of blocks) {
      block.draw(y + block.spaceAbove, spare);
      y += block.spaceAbove + block.height;
    }
  },
});
