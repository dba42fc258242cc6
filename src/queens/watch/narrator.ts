/** The textbook search for queens, told step by step for the page of `--tree`. */

import { paragraph } from '../../draw/page/page.late.ts';
import type { SearchNarrator, SearchSlide } from '../../draw/tree/page.ts';
import type { TreeNode } from '../../draw/tree/recorder.ts';
import { counted } from '../../text/wording.ts';
import { type QueensBoard, type Square, squareName } from '../model/board.ts';
import { queenAt } from '../output/board-svg.ts';
import { attackLine, attemptDefinitions, attemptMarkup, type TriedSquare } from './attempt.ts';

/** `depthFirstSearch` of the textbook, in short. */
const ALGORITHM = [
  'search(candidate):',
  '  if candidate.length == n:',
  '    record(candidate); return',
  '  for column from 0 to n - 1:',
  '    if isAvailable(candidate, column):',
  '      candidate.push(column)',
  '      search(candidate)',
  '      candidate.pop()',
];
const LINES = { start: 0, record: 2, test: 4, push: 5, pop: 7 };

const [SAFE, UNSAFE, LEFT] = ['#1b8a48', '#c8281c', '#154a9c'];

export function queensNarrator(board: QueensBoard): SearchNarrator<TriedSquare> {
  const { n } = board;
  const border = 0.055 * n;
  const view = [-border, -border, n + 1.3 * border, n + 1.3 * border].map((length) => length.toFixed(2));
  const svg = (markup: string): string =>
    `<svg class="chessboard" viewBox="${view.join(' ')}">${markup}</svg>`;
  const picture = (attempt: TriedSquare): string => svg(attemptMarkup(attempt));

  function* arrive({ state, ending }: TreeNode<TriedSquare>): Generator<SearchSlide, void> {
    const { queens } = state;
    const square = queens.at(-1);
    if (!square) {
      const plan = `Each row gets one queen, so a candidate just lists their columns. Squares are named (row, column), from 0.`;
      const after = candidateLine(queens) + paragraph(plan);
      return yield {
        name: 'The start',
        heading: 'Start with an empty board',
        picture: picture(state),
        after,
        line: LINES.start,
      };
    }

    const [row, column] = square;
    const above = queens.slice(0, -1);
    const isSafe = ending !== 'pruned';
    const tried = isSafe ? attemptMarkup({ queens: above }) + queenAt(square, true) : attemptMarkup(state);
    yield {
      heading: `Test ${squareName(square)}: ${isSafe ? 'safe' : 'pruned'}`,
      picture: svg(
        tried +
          outlineOf(square, isSafe ? SAFE : UNSAFE) +
          (state.attacker ? outlineOf(state.attacker, UNSAFE) : ''),
      ),
      isMinor: !isSafe,
      after:
        candidateLine(above, `, column = ${column}`) +
        paragraph(testResult(state, square), isSafe ? 'placed' : 'removed'),
      line: LINES.test,
    };
    if (!isSafe) return;

    const next = row + 1 < n ? `The search goes on in row ${row + 1}.` : 'That was the last row.';
    yield {
      name: row < 2 ? `Below ${columnList(queens)}` : undefined,
      heading: `Push ${column}`,
      picture: svg(attemptMarkup(state) + outlineOf(square, SAFE)),
      after:
        candidateLine(queens, '', true) + paragraph(`A queen now stands on ${squareName(square)}. ${next}`),
      line: LINES.push,
    };
    if (ending !== 'solved') return;
    yield {
      name: `Solution ${columnList(queens)}`,
      heading: 'A solution',
      picture: picture(state),
      after: candidateLine(queens) + paragraph('Every row has its queen, so a copy is recorded.', 'placed'),
      line: LINES.record,
    };
  }

  function leave({ state: { queens }, ending }: TreeNode<TriedSquare>): SearchSlide | undefined {
    if (ending === 'pruned') return undefined;
    const [square, above] = [queens[queens.length - 1], queens.slice(0, -1)];
    const reason = ending ? 'To look for more solutions' : `Row ${square[0] + 1} has no column left to try`;
    return {
      heading: `Backtrack: pop ${square[1]}`,
      picture: svg(
        `${attemptMarkup({ queens: above })}<g opacity=".3">${queenAt(square, false)}</g>${outlineOf(square, LEFT)}`,
      ),
      after:
        candidateLine(above) +
        paragraph(`${reason}, ${ending ? '' : 'so '}the queen on ${squareName(square)} is taken back.`),
      line: LINES.pop,
    };
  }

  return {
    subject: counted(n, 'queen'),
    algorithm: ALGORITHM,
    minorSteps: 'pruned squares',
    definitions: attemptDefinitions(board, border, 'var(--quiet)'),
    levelName: (depth) => `row ${depth - 1}`,
    tag: ({ queens }) => String(queens[queens.length - 1][1]),
    arrive,
    leave,
    picture,
  };
}

const columnList = (queens: readonly Square[]): string =>
  `[${queens.map(([, column]) => column).join(', ')}]`;

function candidateLine(queens: readonly Square[], rest = '', marksLast = false): string {
  const list = marksLast ? columnList(queens).replace(/\d+(?=])/, '<mark>$&</mark>') : columnList(queens);
  return `<p><code>candidate = ${list}${rest}</code></p>`;
}

function testResult({ attacker, isExcluded }: TriedSquare, square: Square): string {
  if (isExcluded) return 'This board allows no queen there.';
  if (!attacker) return 'No queen shares its column or a diagonal.';
  const line = attackLine(attacker, square);
  const distance = square[0] - attacker[0];
  const sum =
    line === 'diagonal' ? `: ${counted(distance, 'row')} and ${counted(distance, 'column')} away` : '';
  return `The queen on ${squareName(attacker)} attacks it along a ${line}${sum}.`;
}

const outlineOf = ([row, column]: Square, colour: string): string =>
  `<path d="M${column}.05 ${row}.05h.9v.9h-.9z" fill="none" stroke="${colour}" stroke-width=".1"/>`;
