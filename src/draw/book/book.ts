/** Draws a book: its front matter, the head and foot of each page, and the boards where `plan.ts` puts them. */

import { Fault, InputError, orFault } from '../../runtime/errors.ts';
import { printable } from '../../text/wording.ts';
import { BoardPainter } from './boards.ts';
import { Canvas, type Lettering } from './canvas.ts';
import type { BookDesign } from './design.ts';
import {
  arrangeEntries,
  type BookEntry,
  type BookSection,
  duplicateWarnings,
  type KindRules,
} from './entries.ts';
import { BoardFitter } from './fit.ts';
import {
  bookFonts,
  lackingCharacters,
  needingFont,
  setTitle,
  TITLE_LEADING,
  type Title,
  userFont,
} from './fonts.ts';
import { FrontMatter, flow } from './front-matter.ts';
import { type Frame, frameOf, headScale, isRightHand, leftMargin, SMALLEST_TYPE, typeSize } from './page.ts';
import { answerPages, type BoardPage, puzzlePages } from './plan.ts';
import { FRONT_TEXTS, onOneLine, type Phrasebook, WordingError } from './wording.ts';

interface BookListener {
  warn(message: string): void;
  /** May report progress, or throw to stop. */
  afterPage(done: number, total: number): Promise<void>;
}

interface Page {
  /** Of its section. A page without one has no head or foot. */
  readonly heading?: string;
  readonly startsSection?: boolean;
  /** Its section has a heading even in a book without sections. */
  readonly isApart?: boolean;
  draw(): void;
}

const BLANK_PAGE: Page = { draw() {} };

/** A book of puzzles as a PDF. A title or paper that cannot be used is refused at once, before any puzzle is read. */
export class Book {
  private frame: Frame;
  private readonly canvas: Canvas;
  private readonly author: string;
  private readonly headTitle: Title;
  /** Only a book with a title page has one. */
  private readonly frontTitle?: Title;

  constructor(
    private readonly design: BookDesign,
    private readonly words: Phrasebook,
    private readonly defaultTitle: string,
  ) {
    const { wording } = words;
    const title = onOneLine(design.title ?? (wording.title || defaultTitle));
    const texts = [...FRONT_TEXTS.map((key) => [key, wording[key] ?? '']), ...words.replacements];
    const ownText = onOneLine(title + texts.map(([, text]) => text).join(''));
    if (design.font && ownText === '')
      throw new InputError('the font is for the title, and the title is empty');
    const fonts = bookFonts(design.font && userFont(design.font, ownText));
    for (const [key, text] of texts) {
      const [lacking] = lackingCharacters(onOneLine(text), fonts);
      if (lacking)
        throw new WordingError(key, `in the wording of "${printable(key)}", the ${needingFont(lacking)}`);
    }

    const frame = frameOf(design);
    const titleAt = (single: number, double: number): Title =>
      setTitle(title, fonts, frame, typeSize(frame, single), typeSize(frame, double));
    this.frame = frame;
    this.author = onOneLine(wording.author ?? '');
    this.headTitle = design.sections ? titleAt(9, 9) : titleAt(18, frame.isHandout ? 12 : 9);
    if (design.sections || this.author || wording.copyright?.trim() || wording.introduction?.trim())
      this.frontTitle = titleAt(42, 32);
    this.canvas = new Canvas(frame, fonts, { title, author: this.author });
  }

  async print(entries: readonly BookEntry[], { warn, afterPage }: BookListener): Promise<Uint8Array> {
    const pages = orFault(() => this.plan(entries, warn));
    if (pages instanceof Fault) throw new InputError(pages.message + this.smallerType(entries));
    for (const [index, page] of pages.entries()) {
      const { heading, startsSection } = page;
      const number = index + 1;
      this.canvas.newPage(leftMargin(this.frame, number), this.frame.margin);
      if (heading) this.drawHeadAndFoot(heading, page, number);
      if (heading && startsSection) this.canvas.bookmark(heading, `page${number}`);
      page.draw();
      await afterPage(number, pages.length);
    }
    return this.canvas.finish();
  }

  /** Advises the largest `minType`, in half points, at which the whole book can be planned. */
  private smallerType(entries: readonly BookEntry[]): string {
    // An example that does not fit is only left out, and takes long to make.
    const bare = entries.map((entry) => ({ ...entry, example: undefined }));
    const fits = (halves: number): boolean => {
      const design: BookDesign = { ...this.design, minType: `${halves / 2}pt` };
      const plan = orFault(() => new Book(design, this.words, this.defaultTitle).plan(bare, () => {}));
      return !(plan instanceof Fault);
    };
    let [low, high] = [2 * SMALLEST_TYPE, Math.ceil(2 * this.frame.askedType)];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (fits(middle)) low = middle;
      else high = middle;
    }
    return low > 2 * SMALLEST_TYPE ? `, or --min-type ${low / 2}pt` : '';
  }

  private plan(entries: readonly BookEntry[], warn: BookListener['warn']): Page[] {
    const { design, canvas, words } = this;
    const legible = (text: string, number: number): string =>
      canvas.withoutUnprintable(text, (reason) =>
        warn(`the text under puzzle ${number} has "?" for some characters: ${reason}`),
      );
    const { sections, rules } = arrangeEntries(entries, design, words, legible);
    this.makeRoomForHeads(sections);
    const { frame } = this;
    const painter = new BoardPainter(canvas, frame, words, design.sections ?? false);
    const hasAnswers = design.answers ?? design.answersPerPage !== undefined;
    const ofPuzzles = puzzlePages(sections, new BoardFitter(canvas, frame, words, 'puzzle'), design, warn);
    const body = [
      ...ofPuzzles,
      ...(hasAnswers
        ? answerPages(
            sections,
            ofPuzzles,
            new BoardFitter(canvas, frame, words, 'answer'),
            design,
            words.say('Answers'),
            warn,
          )
        : []),
    ].map((page) => ({ ...page, isApart: page.role === 'answer', draw: () => painter.draw(page) }));
    for (const warning of duplicateWarnings(sections.flatMap(({ puzzles }) => puzzles))) warn(warning);
    const pages = this.frontTitle ? this.withFrontMatter(this.frontTitle, body, sections, rules, warn) : body;
    for (const [index, page] of body.entries()) painter.place(page, pages.length - body.length + index + 1);
    return pages;
  }

  /** Where a head takes several lines, the body of every page starts lower. */
  private makeRoomForHeads(sections: readonly BookSection[]): void {
    const { frame, words } = this;
    const others = ['Introduction', 'Contents', 'How to play', 'Answers'].map((heading) =>
      words.say(heading),
    );
    const headings = [...sections.map(({ heading }) => heading), ...others];
    const lines = Math.max(
      frame.askedType ? this.headTitle.lines.length : 1,
      ...headings.map((heading) => this.headingLines(heading).length),
    );
    this.frame = { ...frame, headDrop: (lines - 1) * TITLE_LEADING * frame.smallestType };
  }

  private headingLines(heading: string): string[] {
    return this.canvas.wrap(heading, { size: this.frame.smallestType, bold: true }, this.frame.width);
  }

  private withFrontMatter(
    title: Title,
    body: readonly (Page & BoardPage)[],
    sections: readonly BookSection[],
    rules: readonly KindRules[],
    warn: BookListener['warn'],
  ): Page[] {
    const { frame, words } = this;
    const { copyright, introduction } = words.wording;
    const matter = new FrontMatter(this.canvas, frame, words);
    const headed = (english: string, drawers: (() => void)[]): Page[] =>
      drawers.map((draw, at) => ({
        heading: words.say(english),
        startsSection: at === 0,
        isApart: true,
        draw,
      }));
    const puzzles = sections.flatMap((section) => section.puzzles);
    const opening: Page[] = [
      { draw: () => matter.drawTitlePage(title, this.author, puzzles) },
      ...flow(frame, copyright?.trim() ? matter.copyrightBlocks(copyright) : [], 'foot').map((draw) => ({
        draw,
      })),
    ];
    // In a bound book, what follows starts on the right.
    if (frame.gutter > 0 && isRightHand(opening.length)) opening.push(BLANK_PAGE);

    const howToPlay = rules.flatMap((kind) => matter.rulesBlocks(kind, warn));
    const listed = [
      ...headed('Introduction', flow(frame, matter.introductionBlocks(introduction ?? ''))),
      ...headed('How to play', flow(frame, howToPlay)),
      ...body,
    ];
    const numbers = new Map<Page, string>(
      body
        .filter(({ role, startsSection }) => role === 'puzzle' && startsSection)
        .map((page, at) => [page, this.numberRange(sections[at])]),
    );
    const contents = (this.design.sections ? listed : [])
      .filter(({ startsSection }) => startsSection)
      .map((first) =>
        matter.contentsBlock({
          heading: first.heading ?? '',
          numbers: numbers.get(first) ?? '',
          page: () => pages.indexOf(first) + 1,
        }),
      );
    const pages: Page[] = [...opening, ...headed('Contents', flow(frame, contents)), ...listed];
    return pages;
  }

  private numberRange({ puzzles }: BookSection): string {
    const [first, last] = [puzzles[0].number, puzzles[puzzles.length - 1].number];
    return first === last
      ? this.words.say('puzzle {number}', { number: first })
      : this.words.say('puzzles {first}–{last}', { first, last });
  }

  private drawHeadAndFoot(heading: string, { startsSection, isApart }: Page, number: number): void {
    const { canvas, frame, headTitle } = this;
    const { width, height, headDrop } = frame;
    const down = (distance: number): number => distance * headScale(frame) + headDrop;
    const writeHeading = (baseline: number, size: number, bold: boolean): void => {
      const lines = this.headingLines(heading);
      const type = lines.length > 1 ? frame.smallestType : typeSize(frame, size);
      const lettering: Lettering = { size: type, bold, anchor: 'middle', room: width };
      for (const [at, line] of lines.entries())
        canvas.write(
          line,
          width / 2,
          down(baseline) - (lines.length - 1 - at) * TITLE_LEADING * type,
          lettering,
        );
    };
    if (!this.design.sections) {
      // Only a handout lets the first of two lines stand in the margin.
      const isLow = headTitle.lines.length > 1 && !frame.isHandout && !frame.askedType;
      const isCrowded = isApart && this.headingLines(heading).length > 1;
      if (!isCrowded) canvas.writeTitle(headTitle, width / 2, down(isLow ? 20 : 14));
      if (isApart) writeHeading(33, 12, false);
    } else if (startsSection) {
      writeHeading(18, 20, true);
      canvas.rule(0, width, down(29), 1.2 * frame.scale);
    } else {
      if (isRightHand(number) || headTitle.lines[0].length === 0) writeHeading(20, 9, true);
      else canvas.writeTitle(headTitle, width / 2, down(20));
      canvas.rule(0, width, down(29), 0.4);
    }
    // In a bound book the page number goes in the outer corner.
    const outer = isRightHand(number)
      ? ({ x: width, anchor: 'end' } as const)
      : ({ x: 0, anchor: 'start' } as const);
    const { x, anchor } = frame.gutter > 0 ? outer : ({ x: width / 2, anchor: 'middle' } as const);
    canvas.write(String(number), x, height, { size: typeSize(frame, 9), anchor });
  }
}
