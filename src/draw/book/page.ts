/** Where things go on a page. Lengths are in points. */

import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { type BookDesign, millimetres, PAPERS, type PaperSize, parseLength, parsePaper } from './design.ts';

/** The least size of type that is easy to read. */
export const SMALLEST_TYPE = 6;
/** The least that print-on-demand services take. */
const SMALLEST_PRINT_TYPE = 7;

/** The longest side that a PDF page may have. */
const LONGEST_SIDE = 14_400;
const SMALLEST_FRAME = 100;

// On A4 and letter paper. Other sizes scale them.
const MARGIN = 48;
const HEAD = 40;
const FOOT = 24;
const COLUMN_GAP = 24;
const ROW_GAP = 12;
/** Between large boards, so that a number plainly belongs to the board below it. */
const WIDE_ROW_GAP = 22;
/** Room for the number and level above a board. */
const PUZZLE_LABEL = 16;

/** The part of a page within the margins. All else is placed from its top left corner. */
export interface Frame {
  readonly paper: PaperSize;
  readonly margin: number;
  readonly gutter: number;
  readonly width: number;
  readonly height: number;
  /** By how much type and the spaces round it differ from those on A4. */
  readonly scale: number;
  /** Whether the pages are for an office printer: A4 or letter, with no demands on their margins or answers. */
  readonly isHandout: boolean;
  readonly isForPrint: boolean;
  /** The least size of type that the design asks for, or 0. The room round type grows with it. */
  readonly askedType: number;
  readonly smallestType: number;
  /** The room for the further lines of long heads. */
  readonly headDrop: number;
}

export function frameOf(design: BookDesign): Frame {
  const paper = parsePaper(design.paper ?? 'a4') ?? PAPERS.a4;
  const [short, long] = [paper.width, paper.height].sort((a, b) => a - b);
  if (long > LONGEST_SIDE) throw new InputError('a side of a PDF page is at most 200in, or 5080mm');
  const proportion = Math.min(short / PAPERS.a4.width, long / PAPERS.letter.height);
  const margin = parseLength(design.margin ?? '') ?? MARGIN * proportion;
  const gutter = parseLength(design.gutter ?? '') ?? 0;
  const [width, height] = [paper.width - 2 * margin - gutter, paper.height - 2 * margin];
  if (Math.min(width, height) < SMALLEST_FRAME) {
    const room = [width, height].map((length) => millimetres(Math.max(0, length))).join(' by ');
    throw new InputError(
      `the margins leave ${room} of the page, and a puzzle needs at least ${millimetres(SMALLEST_FRAME)} each way`,
    );
  }
  const isForPrint = design.forPrint ?? false;
  const askedType = Math.max(parseLength(design.minType ?? '') ?? 0, isForPrint ? SMALLEST_PRINT_TYPE : 0);
  const smallestType = Math.max(askedType, SMALLEST_TYPE);
  const isHandout =
    (paper === PAPERS.a4 || paper === PAPERS.letter) &&
    !(design.margin || design.gutter || design.sections || design.answersPerPage || askedType);
  // A small book is read from no closer than a large one, so its type shrinks less than its pages.
  const scale = Math.max(proportion, Math.sqrt(proportion));
  return {
    paper,
    margin,
    gutter,
    width,
    height,
    scale,
    isHandout,
    isForPrint,
    askedType,
    smallestType,
    headDrop: 0,
  };
}

/** Odd pages lie on the right of the binding. */
export const isRightHand = (pageNumber: number): boolean => pageNumber % 2 === 1;

export const leftMargin = ({ margin, gutter }: Frame, pageNumber: number): number =>
  margin + (isRightHand(pageNumber) ? gutter : 0);

/** The size of type that is `size` on A4. In large print, headings stay larger than the rest. */
export const typeSize = ({ scale, smallestType, askedType }: Frame, size: number): number =>
  Math.max(smallestType, size * Math.max(scale, askedType / 16));

/** By how much the head and foot of a page differ from those on A4. */
export const headScale = ({ scale, askedType }: Frame): number => Math.max(scale, askedType / 14);

export const labelHeight = ({ scale, askedType }: Frame): number =>
  PUZZLE_LABEL * Math.max(scale, askedType / 12);

/** The room between the head and the foot of a page. */
export function bodyOf(frame: Frame): { top: number; height: number } {
  const top = HEAD * headScale(frame) + frame.headDrop;
  return { top, height: frame.height - top - FOOT * headScale(frame) };
}

/** A board's square. */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** The free width on either side, which a long caption may take. */
  readonly reach: number;
}

/** The largest equal squares that fit in the body of the page, in reading order. */
export function slotsOn(frame: Frame, boards: number, captionLines: number): Slot[] {
  return range(boards)
    .map((at) => slotsInColumns(frame, boards, at + 1, captionLines))
    .reduce((best, slots) => (slots[0].side > best[0].side ? slots : best));
}

function slotsInColumns(frame: Frame, boards: number, columns: number, captionLines: number): Slot[] {
  const { width, scale } = frame;
  const body = bodyOf(frame);
  const rows = Math.ceil(boards / columns);
  const rowHeight = body.height / rows;
  const rowGap = (boards === 2 && !frame.isHandout ? WIDE_ROW_GAP : ROW_GAP) * scale;
  const gap = COLUMN_GAP * scale;
  const words = labelHeight(frame) + captionLines * captionLine(frame);
  const side = Math.min((width + gap) / columns - gap, rowHeight - words - rowGap);
  // Spare width is shared between the gaps and the two sides, so the page stays symmetrical.
  const spare = (width + gap - columns * (side + gap)) / (columns + 1);
  return range(boards).map((at) => ({
    x: spare + (at % columns) * (side + gap + spare),
    y: body.top + Math.floor(at / columns) * rowHeight + (rowHeight - side - words) / 2 + labelHeight(frame),
    side,
    reach: columns === 1 ? spare : spare / 2,
  }));
}

export const captionSize = (frame: Frame): number => typeSize(frame, 7.5);

export const captionLine = (frame: Frame): number => (captionSize(frame) * 4) / 3;
