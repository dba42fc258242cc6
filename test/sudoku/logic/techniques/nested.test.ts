import { describe, expect, test } from 'vitest';
import { explainSudoku, hintSudoku } from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { TimeoutError } from '../../../../src/runtime/errors.ts';
import { TECHNIQUES } from '../../../../src/sudoku/logic/catalogue.ts';
import { findForcingChain, nestedStep } from '../../../../src/sudoku/logic/chains/find.late.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { ratePuzzle } from '../../../../src/sudoku/logic/rate.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { HARD } from '../../../support/samples.ts';
import { answerTo, checkedSteps, checkStep, EXAMPLES } from './support.ts';

/** Published as 11.6/2.0/2.0. One step of it needs a supposition inside a supposition. */
const DEEP = '........1.12.34....561.7........8.6..2....98..6..9.1.5.912..5.828.....166.5...29.';

const rateFully = (text) => ratePuzzle(puzzleOf(text), { full: true, deadline: Deadline.never });

const branchesOf = (chain) => chain.branches ?? [chain.proof];

const innerChains = (chain) =>
  branchesOf(chain).flatMap((proof) => proof.flatMap(({ reason }) => reason.chain ?? []));

/** The statements of every branch, and of each different inner chain. A cycle ends where it began. */
function sizeOf(chain) {
  const statements = (inner) =>
    JSON.stringify(
      branchesOf(inner).map((proof) => proof.map(({ cell, digit, on }) => [cell, digit, on]).sort()),
    );
  const distinct = new Map(innerChains(chain).map((inner) => [statements(inner), inner]));
  const own = branchesOf(chain).flat().length - Number(chain.kind === 'cycle');
  return [...distinct.values()].reduce((size, inner) => size + sizeOf(inner), own);
}

/** Where the techniques without nesting end. */
function stuckPosition(text) {
  const position = Position.of(puzzleOf(text));
  for (const step of checkedSteps(puzzleOf(text))) position.apply(step);
  return position;
}

describe('a puzzle that needs nested dynamic chains', () => {
  const steps = checkedSteps(puzzleOf(DEEP), undefined, true);

  test('is finished by steps that are sound and proved', () => {
    expect(steps.flatMap(({ placements }) => placements)).toHaveLength(DEEP.split('.').length - 1);
    expect(steps.map(({ technique }) => technique)).toEqual(
      expect.arrayContaining(['nested-chain', 'nested-dynamic-chain']),
    );
  });

  test('gets its published rating, pearl and diamond', () => {
    expect(rateFully(DEEP)).toMatchObject({ rating: 116, pearl: 20, diamond: 20, beyond: false });
  });

  // The second has lemmas inside its inner chains, as all the deeper methods have. Those take seconds.
  test.each(['nested-static', 'nested-patterns'])('has a step that a %s search proves', (method) => {
    const position = Position.of(puzzleOf(DEEP));
    const last = steps.findLastIndex(({ technique }) => technique.startsWith('nested'));
    for (const step of steps.slice(0, last)) position.apply(step);
    const [step] = findForcingChain(position, method, Deadline.never);
    checkStep(step, position, answerTo(puzzleOf(DEEP)).solution);
    expect(innerChains(step.evidence)).not.toEqual([]);
  });

  test('has its inner forcing chains told in a line for each case', () => {
    const text = explainSudoku(DEEP, { full: true })
      .steps.map((step) => step.text)
      .join('\n');
    const [, cell, cases] = text.match(
      /by inner chains from each candidate left in (r\dc\d).*:\n((?: {4}.*\n)+)/,
    );
    const lines = cases.trimEnd().split('\n');
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) expect(line).toMatch(new RegExp(`^ +(if )?${cell}=\\d`));
    expect(text).toMatch(/by an inner contradiction.*:\n +if .*, so .* has no (candidate|place for \d)\n/);
  });

  test('has each chain rated by its size', () => {
    const largest = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258];
    const chains = steps.filter(({ evidence }) => ['chain', 'cycle', 'forcing'].includes(evidence.kind));
    expect(new Set(chains.map(({ rating }) => rating)).size).toBeGreaterThan(10);
    for (const { technique, rating, evidence } of chains) {
      const added = largest.findIndex((size) => sizeOf(evidence) <= size);
      expect(rating, technique).toBe(TECHNIQUES[technique].lowest + added);
    }
  });
});

test('a nested search stops at its deadline, and the next one is none the worse', () => {
  const position = stuckPosition(HARD);
  const step = nestedStep(position, Deadline.never);
  for (const allowed of [0, 30, 300]) {
    let checks = 0;
    const deadline = { check: () => (checks++ < allowed ? undefined : Deadline.after(0).check()) };
    expect(() => nestedStep(position, deadline)).toThrow(TimeoutError);
  }
  expect(nestedStep(position, Deadline.never)).toEqual(step);
});

test('`full` changes no rating that is final, and the pearl lies between the diamond and the rating', () => {
  for (const example of EXAMPLES.filter(({ rating }) => rating < 70)) {
    const { rating, pearl, diamond } = rateFully(example.text);
    const steps = checkedSteps(puzzleOf(example.text));
    const opening = steps.slice(0, steps.findIndex(({ placements }) => placements.length > 0) + 1);
    expect([rating, pearl, diamond]).toEqual([
      example.rating,
      Math.max(...opening.map((step) => step.rating)),
      steps[0].rating,
    ]);
  }
});

test('with `full`, explanations and hints fold nested chains in place of trial and error', () => {
  const { steps, text, ...record } = explainSudoku(HARD, { full: true });
  expect(record).toMatchObject({ rating: 10.7, pearl: 10.7, diamond: 9.7, technique: 'nested-chain' });
  expect(text).not.toContain('Trial and error');
  expect(text).toMatch(/is not \d, by an inner chain \[[\d, ]+\]:\n +if r\dc\d=\d, then r\dc\d=\d/);
  const lastTechnique = (full) => hintSudoku(HARD, { full }).steps.at(-1).technique;
  expect(lastTechnique(false)).toBe('trial-and-error');
  expect(lastTechnique(true)).not.toBe('trial-and-error');
});

describe.runIf(hasCorpus)('outside data', () => {
  const sample = (file, every) =>
    corpusLines(file)
      .filter((_, at) => at % every === every - 1)
      .map((line) => line.split(' '));
  const shown = (...ratings) => ratings.map((tenths) => (tenths / 10).toFixed(1)).join('/');

  test("ratings from 9.5 up are Sukaku Forge's, by steps that are sound and proved", () => {
    for (const [text, rating] of sample('rating/high.txt', 30)) {
      const steps = checkedSteps(puzzleOf(text), undefined, true);
      expect(shown(Math.max(...steps.map((step) => step.rating))), text).toBe(rating);
    }
  });

  test('one of the hardest puzzles gets its published rating and pearl', () => {
    for (const [text, published] of sample('rating/published-hardest.txt', 600)) {
      const { rating, pearl } = rateFully(text);
      expect(shown(rating, pearl), text).toBe(published.slice(0, published.lastIndexOf('/')));
    }
  });
});
