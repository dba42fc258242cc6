/** Draws a book: its front matter, the head and foot of each page, and the boards where `plan.ts` puts them. */

import { InputError } from '../../runtime/errors.ts';
import { Canvas, type Lettering } from './canvas.ts';
import type { BookDesign } from './design.ts';
import {
  arrangeEntries,
  type BookEntry,
  duplicateWarnings,
  type KindRules,
  type NumberedEntry,
} from './entries.ts';
import { bookFonts, setTitle, type Title, userFont } from './fonts.ts';
import { type ContentsLine, FrontMatter, flow, type TextBlock } from './front-matter.ts';
import {
  captionLine,
  captionSize,
  type Frame,
  frameOf,
  isRightHand,
  leftMargin,
  PUZZLE_LABEL,
  type Slot,
  SMALLEST_TYPE,
  typeSize,
} from './page.ts';
import {
  answerPages,
  type BoardPage,
  type BoardRole,
  boardScale,
  puzzlePages,
  shapesOf,
  wrapCaptions,
} from './plan.ts';

interface BookListener {
  warn(message: string): void;
  /** May report progress, or throw to stop. */
  afterPage(done: number, total: number): Promise<void>;
}

interface Page {
  /** Of its section. A page without one has no head or foot. */
  readonly heading?: string;
  readonly startsSection?: boolean;
  readonly boards?: BoardPage['boards'];
  readonly role?: BoardRole;
  draw(): void;
}

/** A book of puzzles as a PDF. A title or paper that cannot be used is refused at once, before any puzzle is read. */
export class Book {
  private readonly frame: Frame;
  private readonly canvas: Canvas;
  private readonly headTitle: Title;
  private readonly frontTitle: Title;

  constructor(
    private readonly design: BookDesign,
    defaultTitle: string,
  ) {
    const text = (design.title ?? defaultTitle).normalize().replace(/\s+/g, ' ').trim();
    if (design.font && text === '') throw new InputError('the font is for the title, and the title is empty');
    const fonts = bookFonts();
    const titleFonts = [...(design.font ? [userFont(design.font, text)] : []), fonts.bold];
    const frame = frameOf(design);
    const titleAt = (oneLine: number, twoLines: number): Title =>
      setTitle(text, titleFonts, frame.width, typeSize(frame, oneLine), typeSize(frame, twoLines));
    this.frame = frame;
    this.headTitle = design.sections ? titleAt(9, 9) : titleAt(18, frame.isHandout ? 12 : 9);
    this.frontTitle = design.sections ? titleAt(42, 32) : this.headTitle;
    this.canvas = new Canvas(frame.paper, fonts, text);
  }

  async print(entries: readonly BookEntry[], { warn, afterPage }: BookListener): Promise<Uint8Array> {
    const pages = this.plan(entries, warn);
    for (const [index, { heading, startsSection, draw }] of pages.entries()) {
      const number = index + 1;
      this.canvas.newPage(leftMargin(this.frame, number), this.frame.margin);
      if (heading) this.drawHeadAndFoot(heading, startsSection, number);
      if (heading && startsSection) this.canvas.bookmark(heading, `page${number}`);
      draw();
      await afterPage(number, pages.length);
    }
    return this.canvas.finish();
  }

  private plan(entries: readonly BookEntry[], warn: BookListener['warn']): Page[] {
    const { design, frame } = this;
    const { sections, rules } = arrangeEntries(entries, design);
    const puzzles = sections.flatMap((section) => section.puzzles);
    const painter = new BoardPainter(this.canvas, frame, design.sections ?? false);
    const body = [
      ...puzzlePages(sections, frame, design, warn),
      ...(this.hasAnswers ? answerPages(sections, frame, design, warn) : []),
    ].map((page) => ({ ...page, draw: () => painter.draw(page) }));
    for (const warning of duplicateWarnings(puzzles)) warn(warning);
    const pages = design.sections ? this.withFrontMatter(body, puzzles, rules) : body;
    for (const [index, page] of body.entries()) painter.place(page, pages.length - body.length + index + 1);
    return pages;
  }

  private get hasAnswers(): boolean {
    return this.design.answers ?? this.design.answersPerPage !== undefined;
  }

  private withFrontMatter(body: Page[], puzzles: NumberedEntry[], rules: KindRules[]): Page[] {
    const matter = new FrontMatter(this.canvas, this.frame);
    const textPages = (heading: string, blocks: TextBlock[]): Page[] =>
      flow(this.frame, blocks).map((placed, at) => ({
        heading,
        startsSection: at === 0,
        draw() {
          for (const { block, top } of placed) block.draw(top);
        },
      }));
    const listed = [...textPages('How to play', rules.flatMap(matter.rulesBlocks, matter)), ...body];
    const lineFor = (page: Page): ContentsLine => ({
      heading: page.heading ?? '',
      numbers: page.role === 'puzzle' ? numberRange(body, page) : '',
      page: pages.indexOf(page) + 1,
    });
    const contents = listed
      .filter(({ startsSection }) => startsSection)
      .map((page) => matter.contentsBlock(() => lineFor(page)));
    const pages: Page[] = [
      { draw: () => matter.drawTitlePage(this.frontTitle, puzzles) },
      // In a bound book the back of the title page is blank, and the contents start on the right.
      ...(this.frame.gutter > 0 ? [{ draw() {} }] : []),
      ...textPages('Contents', contents),
      ...listed,
    ];
    return pages;
  }

  private drawHeadAndFoot(heading: string, startsSection: boolean | undefined, number: number): void {
    const { canvas, frame, headTitle } = this;
    const { width, height, scale } = frame;
    const centred = (size: number): Lettering => ({
      size: typeSize(frame, size),
      anchor: 'middle',
      room: width,
    });
    // Only a handout lets the first of two lines stand in the margin.
    const baseline = (headTitle.lines.length > 1 && !frame.isHandout ? 20 : 14) * scale;
    if (!this.design.sections) {
      canvas.writeTitle(headTitle, width / 2, baseline);
      if (heading === 'Answers') canvas.write(heading, width / 2, 33 * scale, centred(12));
    } else if (startsSection) {
      canvas.write(heading, width / 2, 18 * scale, { ...centred(20), bold: true });
      canvas.rule(0, width, 29 * scale, 1.2 * scale);
    } else {
      if (isRightHand(number) || headTitle.lines[0].length === 0)
        canvas.write(heading, width / 2, 20 * scale, { ...centred(9), bold: true });
      else canvas.writeTitle(headTitle, width / 2, 20 * scale);
      canvas.rule(0, width, 29 * scale, 0.4);
    }
    // In a bound book the page number goes in the outer corner.
    const outer = isRightHand(number)
      ? ({ x: width, anchor: 'end' } as const)
      : ({ x: 0, anchor: 'start' } as const);
    const { x, anchor } = frame.gutter > 0 ? outer : ({ x: width / 2, anchor: 'middle' } as const);
    canvas.write(String(number), x, height, { size: typeSize(frame, 9), anchor });
  }
}

/** The puzzles of the section that starts at `first`. */
function numberRange(pages: readonly Page[], first: Page): string {
  const numbers = pages
    .filter(({ heading }) => heading === first.heading)
    .flatMap(({ boards = [] }) => boards.map(({ puzzle }) => puzzle.number));
  return numbers.length > 1 ? `puzzles ${numbers[0]}–${numbers.at(-1)}` : `puzzle ${numbers[0]}`;
}

/** A little over `SMALLEST_TYPE`, since a PDF rounds its numbers. */
const SMALL_PRINT = SMALLEST_TYPE + 0.02;

/** Draws boards with their numbers and captions, and links each puzzle with its answer. */
class BoardPainter {
  /** The number of the page that each board is on, by its anchor. */
  private readonly pageOf = new Map<string, number>();

  constructor(
    private readonly canvas: Canvas,
    private readonly frame: Frame,
    private readonly hasSections: boolean,
  ) {}

  /** Every page must be placed before any is drawn. */
  place({ role, boards }: BoardPage, pageNumber: number): void {
    for (const { puzzle } of boards) this.pageOf.set(`${role}${puzzle.number}`, pageNumber);
  }

  draw({ role, boards }: BoardPage): void {
    for (const { puzzle, slot } of boards) this.drawBoard(puzzle, slot, role);
  }

  private drawBoard({ entry, number, captions }: NumberedEntry, { x, y, side }: Slot, role: BoardRole): void {
    const { canvas, frame } = this;
    const isPuzzle = role === 'puzzle';
    const baseline = y - 6 * frame.scale;
    const name = `${isPuzzle ? 'Puzzle' : 'Answer'} ${number}`;
    const nameWidth = canvas.write(name, x, baseline, { size: typeSize(frame, 11), bold: true, room: side });

    const scale = boardScale(frame, entry, side);
    const inset = (side - entry.extent * scale) / 2 + (entry.margin ?? 0) * scale;
    canvas.paint(shapesOf(entry, role, SMALL_PRINT / scale), { x: x + inset, y: y + inset, scale });

    const counterpart = `${isPuzzle ? 'answer' : 'puzzle'}${number}`;
    const page = this.pageOf.get(counterpart);
    if (page) {
      const top = y - PUZZLE_LABEL * frame.scale;
      canvas.anchor(`${role}${number}`, top);
      canvas.link({ x, y: top, width: side, height: y - top }, counterpart);
    }

    const room = side - nameWidth - 6 * frame.scale;
    const label = this.labels(entry, role, page).find(
      (text) => canvas.measure(text, { size: SMALLEST_TYPE }) <= room,
    );
    const size = typeSize(frame, this.hasSections ? 9 : 10);
    if (label) canvas.write(label, x + side, baseline, { size, anchor: 'end', room });
    if (!isPuzzle) return;
    wrapCaptions(frame, captions, side).forEach((caption, line) => {
      canvas.write(caption, x, y + side + 2 + (line + 1) * captionLine(frame), { size: captionSize(frame) });
    });
  }

  /** What may stand opposite a board's number. The first that fits is used. */
  private labels({ label, level }: BookEntry, role: BoardRole, otherPage?: number): string[] {
    if (role === 'answer') return this.hasSections ? [`page ${otherPage}`] : [];
    const shortest = level ? [level.name] : [];
    if (!this.hasSections) return [label, ...shortest];
    return otherPage ? [[...shortest, `answer on page ${otherPage}`].join(' · '), ...shortest] : shortest;
  }
}
