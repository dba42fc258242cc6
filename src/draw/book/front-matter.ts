/** The title page, the contents and the rules. */

import { counted, listed } from '../../text/wording.ts';
import { CELL } from '../shapes.ts';
import type { Canvas, Lettering } from './canvas.ts';
import type { KindRules, NumberedEntry } from './entries.ts';
import type { Title } from './fonts.ts';
import { bodyOf, type Frame, typeSize } from './page.ts';

/** Lines of text that stay together on a page. */
export interface TextBlock {
  readonly height: number;
  /** Left out at the top of a page. */
  readonly spaceAbove: number;
  draw(top: number): void;
}

export interface ContentsLine {
  readonly heading: string;
  /** The numbers of its puzzles: `1–40`. */
  readonly numbers: string;
  readonly page: number;
}

const TEXT_SIZE = 12;
const LEADING = 1.45;
/** In ems. Longer lines are hard to follow. */
const LONGEST_LINE = 36;

/** Fills pages with blocks, and gives the top of each. */
export function flow(frame: Frame, blocks: readonly TextBlock[]): { block: TextBlock; top: number }[][] {
  const body = bodyOf(frame);
  const pages: { block: TextBlock; top: number }[][] = [];
  let bottom = Number.POSITIVE_INFINITY;
  for (const block of blocks) {
    const fits = bottom + block.spaceAbove + block.height <= body.top + body.height;
    if (!fits) pages.push([]);
    const top = fits ? bottom + block.spaceAbove : body.top + TEXT_SIZE * frame.scale;
    pages[pages.length - 1].push({ block, top });
    bottom = top + block.height;
  }
  return pages;
}

export class FrontMatter {
  private readonly text: Lettering;
  private readonly lineHeight: number;
  private readonly left: number;
  private readonly width: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly frame: Frame,
  ) {
    const size = typeSize(frame, TEXT_SIZE);
    this.text = { size };
    this.lineHeight = size * LEADING;
    this.width = Math.min(frame.width, LONGEST_LINE * size);
    this.left = (frame.width - this.width) / 2;
  }

  /** The title, what the book holds, and the bare board of its first puzzle as an ornament. */
  drawTitlePage(title: Title, puzzles: readonly NumberedEntry[]): void {
    const { canvas, frame } = this;
    const middle = frame.width / 2;
    const baseline = Math.max(0.24 * frame.height, title.lines.length * title.size * 1.25);
    canvas.writeTitle(title, middle, baseline);
    const rule = baseline + 22 * frame.scale;
    canvas.rule(0.35 * frame.width, 0.65 * frame.width, rule, 1.2 * frame.scale);

    const levels = puzzles.flatMap(({ entry }) => entry.level ?? []).sort((a, b) => a.rank - b.rank);
    const names = [...new Set(levels.map(({ name }) => name.toLowerCase()))];
    const lettering: Lettering = { size: typeSize(frame, 16), anchor: 'middle', room: frame.width };
    const step = 1.6 * lettering.size;
    canvas.write(counted(puzzles.length, 'puzzle'), middle, rule + 1.2 * step, { ...lettering, bold: true });
    canvas.write(listed(names), middle, rule + 2.2 * step, { ...lettering, size: this.text.size });

    const top = rule + 4 * step;
    const side = Math.min(0.55 * frame.width, 0.9 * (frame.height - top));
    if (side < CELL) return;
    const [{ entry }] = puzzles;
    const paths = entry.puzzleShapes(0).filter((shape) => 'path' in shape);
    const scale = side / entry.extent;
    const inset = (entry.margin ?? 0) * scale;
    canvas.paint(paths, { x: middle - side / 2 + inset, y: top + inset, scale });
  }

  /** A line of the contents, which links to its page. `line` is asked only once the pages have their numbers. */
  contentsBlock(line: () => ContentsLine): TextBlock {
    const { canvas, text, left, width, lineHeight } = this;
    const draw = (top: number): void => {
      const { heading, numbers, page } = line();
      const y = top + text.size;
      const small = { size: typeSize(this.frame, 9.5) };
      const dotsEnd = left + width - 2.6 * text.size;
      const room = dotsEnd - left - canvas.measure(numbers, small) - text.size;
      let x = left + canvas.write(heading, left, y, { ...text, room }) + 0.7 * text.size;
      if (numbers) x += canvas.write(numbers, x, y, small) + 0.7 * text.size;
      canvas.dots(x, dotsEnd, y, 0.4 * text.size);
      canvas.write(String(page), left + width, y, { ...text, anchor: 'end' });
      canvas.link({ x: left, y: top, width, height: lineHeight }, `page${page}`);
    };
    return { height: lineHeight, spaceAbove: 0.4 * lineHeight, draw };
  }

  /** The rules of a kind under its name. They stay on one page, unless they are longer than half of one. */
  rulesBlocks({ kind, sentences }: KindRules): TextBlock[] {
    const { text, lineHeight } = this;
    const lines = [
      ...this.paragraph(kind, { ...text, bold: true }, lineHeight),
      ...sentences.flatMap((sentence) => this.paragraph(sentence, text, 0.35 * lineHeight)),
    ];
    const kept = Math.max(1, Math.floor(bodyOf(this.frame).height / 2 / lineHeight));
    return [stacked(lines.slice(0, kept)), ...lines.slice(kept)];
  }

  private paragraph(words: string, lettering: Lettering, spaceAbove: number): TextBlock[] {
    const { canvas, left, width } = this;
    const lines: string[] = [];
    for (const word of words.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && canvas.measure(longer, lettering) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line, at) => ({
      height: this.lineHeight,
      spaceAbove: at === 0 ? spaceAbove : 0,
      draw: (top) => canvas.write(line, left, top + lettering.size, { ...lettering, room: width }),
    }));
  }
}

const stacked = (blocks: readonly TextBlock[]): TextBlock =>
  blocks.reduce((upper, lower) => ({
    height: upper.height + lower.spaceAbove + lower.height,
    spaceAbove: upper.spaceAbove,
    draw(top) {
      upper.draw(top);
      lower.draw(top + upper.height + lower.spaceAbove);
    },
  }));
