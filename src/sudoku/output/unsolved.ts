/** A puzzle as it stands, in each output format, such that it reads back in with its rules and pencil marks. */

import type { ChalkInstance } from 'chalk';
import type { Rendered } from '../../draw/sheet.ts';
import { csvLine, jsonLine } from '../../text/record-lines.ts';
import { type Item, withPuzzle } from '../batch.ts';
import { sudokuFigure } from '../draw/figure.late.ts';
import type { Answer } from '../engines/solve.ts';
import { cluesAmong, digitBit, type Grid, gridText, marksTexts, type Puzzle } from '../model/puzzle.ts';
import { boardText, dictText } from './board-text.ts';
import { candidatesText } from './candidates-text.ts';
import { descriptionHeader, layoutHeader, passedOverHeader, sizeHeader } from './layout-header.ts';
import { puzzleRecord, remarksOf, resultRecord } from './record.ts';
import { renderResult } from './result.ts';
import type { ResultFormat } from './types.ts';

export interface UnsolvedStyle {
  readonly format: ResultFormat;
  readonly colours: ChalkInstance;
  /** The columns that pencil marks must fit into, where a person reads them and no program does. */
  readonly width?: number;
  /** For the column of CSV, where it is known without an answer. */
  readonly solution?: Grid;
}

/** The data formats carry the `answer`, if one is known. A puzzle whose clues merely clash is still shown. */
export function renderUnsolved(item: Item, style: UnsolvedStyle, answer?: Answer): Rendered {
  const { entry, index, previous } = item;
  const { format, colours, width = Number.POSITIVE_INFINITY, solution = answer?.solution } = style;
  if (entry.kind === 'invalid') {
    return renderResult(item, { verdict: 'invalid', cause: entry.message }, style);
  }
  const { puzzle } = entry;
  const { clues, candidates, symbols } = puzzle;
  const marked = answer?.clashes?.flatMap(({ cells }) => cells);
  const rules = layoutHeader(puzzle, previous) + passedOverHeader(entry);
  // Scripts count on one line for a puzzle that needs no header.
  const header = rules || format === 'grid' ? descriptionHeader(puzzle) + rules : '';
  switch (format) {
    case 'grid':
      return `${index > 1 ? '\n' : ''}${header}${unsolvedBoard(puzzle, colours, marked, width)}\n`;
    case 'line':
      return `${sizeHeader(puzzle, previous)}${header}${oneLine(puzzle)}\n`;
    case 'dict':
      return `${header}${dictText(candidates ? marksTexts(candidates, symbols) : gridText(clues, symbols))}\n`;
    case 'csv':
      return header + csvLine([oneLine(puzzle), answer?.verdict, solution && gridText(solution, symbols)]);
    case 'json':
      return jsonLine(unsolvedRecord(item, answer));
    case 'svg':
      return sudokuFigure(puzzle, {
        candidates,
        solution: candidates && cluesAmong(candidates),
        highlights: { cells: marked },
      });
  }
}

/** The puzzle that a command has made of an item's own; or if it made none, the verdict that says why. */
export function renderChanged(
  item: Item,
  puzzle: Puzzle | undefined,
  answer: Answer | undefined,
  style: UnsolvedStyle,
): Rendered {
  const { entry, previous } = item;
  if (puzzle || !answer || entry.kind === 'invalid')
    return renderUnsolved(withPuzzle(item, puzzle), style, answer);
  const failure = renderResult(item, answer, style);
  if (typeof failure !== 'string') return failure;
  // The next puzzle counts on the rules that this one would have set.
  const { layout } = entry.puzzle;
  const standing = { ...entry.puzzle, layout: { ...layout, regions: undefined, cages: [], constraints: [] } };
  return layoutHeader(standing, previous) + failure;
}

/** The board as text, with its pencil marks if it has any. Without a final newline. */
function unsolvedBoard(
  puzzle: Puzzle,
  colours: ChalkInstance,
  marked: readonly number[] | undefined,
  width: number,
): string {
  const { layout, clues, candidates, symbols } = puzzle;
  const paint = (text: string, cell: number): string => (clues[cell] ? colours.bold(text) : text);
  return candidates
    ? candidatesText(marksTexts(candidates, symbols), layout, { paint, width })
    : boardText(puzzle, { colours, marked });
}

export function unsolvedRecord({ index, entry }: Item, answer?: Answer): object {
  if (entry.kind === 'invalid')
    return resultRecord({ index, entry }, { verdict: 'invalid', cause: entry.message });
  return answer
    ? resultRecord({ index, entry }, answer)
    : { index, line: entry.line, ...puzzleRecord(entry.puzzle), ...remarksOf(entry) };
}

/** Pencil marks take a character for every digit of every cell: `1..4..7..`. */
export function oneLine({ clues, candidates, symbols }: Puzzle): string {
  if (!candidates) return gridText(clues, symbols);
  const slots = (mask: number): string =>
    symbols.replace(/./g, (symbol, at) => (mask & digitBit(at + 1) ? symbol : '.'));
  return Array.from(candidates, slots).join('');
}
