/** The textbook search of a Sudoku, told step by step for the page of `--tree`. */

import { keyList, paragraph } from '../../draw/page/page.late.ts';
import { box, CELL, cornerOf } from '../../draw/shapes.ts';
import { figuresSvg } from '../../draw/sheet.ts';
import { escaped } from '../../draw/svg.ts';
import type { SearchNarrator, SearchSlide } from '../../draw/tree/page.ts';
import type { TreeNode } from '../../draw/tree/recorder.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { capitalised, counted, listed } from '../../text/wording.ts';
import type { Values } from '../../textbook/sudoku/board.ts';
import type { Change, Contradiction, Pass } from '../../textbook/sudoku/search.ts';
import type { StrategyName } from '../../textbook/sudoku/strategies.ts';
import { HIGHLIGHT_SHADE } from '../draw/board.ts';
import { marginOf } from '../draw/outside.ts';
import { DISC_COLOURS, type LayeredHighlights } from '../draw/pencil-marks.ts';
import { type Cause, causesOf, without } from './causes.ts';
import { causeLayers, passHighlights, valuesFigure } from './pass-figure.late.ts';
import { blamedCells, type TextbookWords } from './words.ts';

/** A node of the guess tree. */
export interface GuessNode {
  readonly parent?: GuessNode;
  readonly guess?: Change;
  /** What the strategies did after the guess, in order. */
  readonly passes: Pass[];
  contradiction?: Contradiction;
}

const changed = (values: Values, changes: readonly Change[]): Values => ({
  ...values,
  ...Object.fromEntries(changes.map(({ cell, after }) => [cell, after])),
});

/** The values that the strategies leave at a node. */
export function valuesAt(node: GuessNode | undefined, start: Values): Values {
  if (!node) return start;
  const changes = [...(node.guess ? [node.guess] : []), ...node.passes.flatMap(({ changes }) => changes)];
  return changed(valuesAt(node.parent, start), changes);
}

const IDEAS: Readonly<Record<StrategyName, string>> = {
  eliminate: "A solved cell's digit leaves all its peers.",
  'only-choice': 'A digit that fits just one cell of a unit goes there.',
  'naked-twins': 'Two peers with the same two candidates keep them from the peers of both.',
  'cage-sums': 'A digit leaves a cell if the rest of its cage could not make up the sum.',
  constraints: 'A digit leaves a cell if a constraint could not hold with it.',
};

/** `explore` and `reduce` of the textbook, in short. */
const algorithmWith = (strategies: readonly StrategyName[]): string[] => [
  'search(values):',
  '  repeat until nothing changes:',
  ...strategies.map((name) => `    ${name}(values)`),
  '    if contradiction: return',
  '  if all solved: record; return',
  '  cell = fewest candidates',
  '  for digit in values[cell]:',
  '    search(values with the guess)',
];

export function sudokuNarrator(
  words: TextbookWords,
  strategies: readonly StrategyName[],
): SearchNarrator<GuessNode> {
  const { start, cellOf, digitOf, spell } = words;
  const lines = {
    deadEnd: strategies.length + 2,
    solved: strategies.length + 3,
    retreat: strategies.length + 5,
    guess: strategies.length + 6,
  };
  // Elements for the cells would add half again to a page of thousands of pictures.
  const pictureOf = (values: Values, highlights?: LayeredHighlights): string =>
    figuresSvg([{ ...valuesFigure(values, words, highlights), cellsAcross: undefined }]);
  const guessMark = ({ cell, after }: Change) => ({ cell: cellOf(cell), digit: digitOf(after) });

  function opening(): SearchSlide {
    const key = keyList([
      { sample: 'square', colours: [HIGHLIGHT_SHADE], meaning: 'a cause' },
      { sample: 'struck', colours: [DISC_COLOURS.eliminated], meaning: 'a candidate that the pass removes' },
      { sample: 'disc', colours: [DISC_COLOURS.placed], meaning: "a cell's last candidate, or a guess" },
    ]);
    const plan =
      'A blank may hold any digit. A unit is a row, a column or a box, and the cells that share one are peers. Point at a cause, or tap it, to see it alone.';
    return {
      name: 'The start',
      heading: 'Start with every candidate',
      picture: pictureOf(start),
      after: paragraph(plan) + key,
      line: 0,
    };
  }

  function guessSlide(guess: Change, values: Values, number: number): SearchSlide {
    const { cell, before, after } = guess;
    const reason = before.startsWith(after)
      ? `Nothing more can be ruled out. No open cell has fewer candidates than ${cell}, which is ${words.digits(before, 'or')}.`
      : `${cell} is ${words.digits(before, 'or')}, and the search is done with ${words.digits(before.slice(0, before.indexOf(after)))}.`;
    return {
      name: `Node ${number}: ${cell} = ${spell(after)}`,
      heading: `Guess ${cell} = ${spell(after)}`,
      picture: pictureOf(values, { cells: [cellOf(cell)], placed: [guessMark(guess)] }),
      after: paragraph(`${reason} It tries ${spell(after)} on a copy of the values.`),
      line: lines.guess,
    };
  }

  function passSlide(pass: Pass, values: Values): SearchSlide {
    const causes = causesOf(pass, values, words);
    const highlights = passHighlights(pass, causes, words);
    const removed = highlights.eliminated?.length ?? 0;
    return {
      heading: `${pass.strategy}: ${removed > 0 ? counted(removed, 'removal') : 'no change'}`,
      picture: pictureOf(values, { ...highlights, layers: causeLayers(pass, causes, words) }),
      isMinor: removed === 0,
      after: paragraph(IDEAS[pass.strategy]) + causes.map((cause) => causeParagraph(cause, words)).join(''),
      line: 2 + strategies.indexOf(pass.strategy),
    };
  }

  function* arrive({ state, number, ending }: TreeNode<GuessNode>): Generator<SearchSlide, void> {
    const { parent, guess, passes, contradiction } = state;
    let values = valuesAt(parent, start);
    yield guess ? guessSlide(guess, values, number) : opening();
    if (guess) values = changed(values, [guess]);
    for (const pass of passes) {
      yield passSlide(pass, values);
      values = changed(values, pass.changes);
    }
    if (contradiction) {
      yield {
        heading: 'A dead end',
        picture: pictureOf(values, { cells: blamedCells(contradiction).map(cellOf) }),
        after: paragraph(`${words.contradiction(contradiction)}.`, 'removed'),
        line: lines.deadEnd,
      };
    } else if (ending === 'solved') {
      const after = paragraph('Every cell has one candidate left.', 'placed');
      yield {
        name: `Node ${number}: a solution`,
        heading: 'A solution',
        picture: pictureOf(values),
        after,
        line: lines.solved,
      };
    }
  }

  function leave({
    state: { parent, guess },
    solutions,
    ending,
  }: TreeNode<GuessNode>): SearchSlide | undefined {
    if (!guess) return undefined;
    const failure = ending ? 'It leads to a contradiction.' : 'Every guess below it fails.';
    const reason = solutions > 0 ? 'It leads to a solution, but there may be another.' : failure;
    const marks = solutions > 0 ? { pattern: [guessMark(guess)] } : { eliminated: [guessMark(guess)] };
    return {
      heading: `Take back ${guess.cell} = ${spell(guess.after)}`,
      picture: pictureOf(valuesAt(parent, start), { cells: [cellOf(guess.cell)], ...marks }),
      after: paragraph(`${reason} The search returns to the values from before this guess.`),
      line: lines.retreat,
    };
  }

  return {
    subject: 'Sudoku',
    algorithm: algorithmWith(strategies),
    minorSteps: 'idle passes',
    levelName: (depth) => `guess ${depth}`,
    tag: ({ guess }) => (guess ? `${guess.cell}=${spell(guess.after)}` : ''),
    arrive,
    leave,
    picture: (node) => pictureOf(valuesAt(node, start)),
  };
}

/** `A7 is 7: remove 7 from A2 and A8.` Its `data-veil` is a path that covers the cells which play no part in it. */
function causeParagraph({ text, cells, scope = [], changes }: Cause, words: TextbookWords): string {
  const byDigits = groupBy(changes, ({ before, after }) => words.digits(without(before, after)));
  const removals = Array.from(
    byDigits,
    ([digits, own]) => `${digits} from ${listed(own.map(({ cell }) => cell))}`,
  ).join('; ');

  const { layout } = words.puzzle;
  const margin = marginOf(layout);
  const square = (cell: number, side: number): string => {
    const [x, y] = cornerOf(cell, layout.size);
    return box([x + margin, y + margin], side, side);
  };
  const shown = new Set([...cells, ...scope, ...changes.map(({ cell }) => cell)]);
  const veil =
    square(0, layout.size * CELL) + Array.from(shown, (cell) => square(words.cellOf(cell), CELL)).join('');
  return `<p class="cause" data-veil="${veil}"><b>${escaped(capitalised(text))}:</b> remove ${escaped(removals)}.</p>`;
}
