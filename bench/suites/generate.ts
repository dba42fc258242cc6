import assert from 'node:assert/strict';
import { KIND_NAMES } from '../../src/sudoku/commands/generate/kinds.ts';
import { LEVEL_NAMES, type Level } from '../../src/sudoku/logic/catalogue.ts';
import { type Check, hasLines } from '../checks.ts';
import { linesOf, outputOf, race, scratchFile, solve } from '../measure.ts';
import { generated } from '../puzzles.ts';
import { ratio, type Suite, time } from '../suite.ts';

const JOBS = [
  { label: '2,000 of any difficulty', count: 2000, flags: [], qqwing: [] },
  { label: '100 hard, against expert', count: 100, level: 'hard', qqwing: ['--difficulty', 'expert'] },
  {
    label: '100 diabolical, against expert',
    count: 100,
    level: 'diabolical',
    qqwing: ['--difficulty', 'expert'],
  },
  { label: 'one 16x16', count: 1, flags: ['--size', 16] },
];

export const generate: Suite = {
  name: 'generate',
  title: 'Generating on one thread, against qqwing, and printing',
  columns: ['job', 'solve', 'qqwing', 'ratio'],

  *rows(setup) {
    for (const { label, count, level, flags = ['--difficulty', level as string], qqwing } of JOBS) {
      const common = ['--seed', 1, '--format', 'line', '--threads', 1];
      const command = solve('sudoku', 'generate', '-n', count, ...common, ...flags);
      const [own, peer] = race(
        [
          { command, check: areUnique(count, level) },
          qqwing &&
            setup.peer('qqwing', ['--generate', count, '--one-line', ...qqwing], { check: hasLines(count) }),
        ],
        setup.runs,
      );
      yield [label, time(own), time(peer), ratio(own, peer)];
    }
    const input = scratchFile('book', generated(1000));
    const check: Check = (pdf) => assert(pdf.startsWith('%PDF') && pdf.trimEnd().endsWith('%%EOF'));
    const [seconds] = race(
      [{ command: solve('sudoku', 'print', '--answers', '-o', '-'), input, check }],
      setup.runs,
    );
    yield ['a book of 1,000 with answers, all cores', time(seconds), '', ''];
  },
};

interface KindJob {
  readonly kind: string;
  readonly level: Level;
  readonly count: number;
  /** Solo's nearest level. */
  readonly preset?: string;
  /** Left to a long run. */
  readonly isSlow?: boolean;
}

const KIND_JOBS: readonly KindJob[] = [
  { kind: 'killer', level: 'easy', count: 100, preset: '3x3kdb' },
  { kind: 'killer', level: 'medium', count: 100, preset: '3x3kdi' },
  { kind: 'killer', level: 'hard', count: 100, preset: '3x3kda' },
  { kind: 'killer', level: 'diabolical', count: 40 },
  { kind: 'jigsaw', level: 'easy', count: 100, preset: '9jdb' },
  { kind: 'jigsaw', level: 'medium', count: 100, preset: '9jdi' },
  { kind: 'jigsaw', level: 'hard', count: 100, preset: '9jda' },
  { kind: 'jigsaw', level: 'diabolical', count: 100, preset: '9jde', isSlow: true },
  ...KIND_NAMES.filter((kind) => kind !== 'killer' && kind !== 'jigsaw').flatMap((kind) =>
    LEVEL_NAMES.map((level) => ({ kind, level, count: 10, isSlow: level === 'diabolical' })),
  ),
];

export const generateKinds: Suite = {
  name: 'generate-kinds',
  title: 'Generating one graded 9x9 variant on one thread, on average, against Solo',
  columns: ['kind', 'level', 'solve', 'Solo', 'ratio'],

  *rows(setup) {
    for (const { kind, level, count, preset } of KIND_JOBS.filter(({ isSlow }) => setup.long || !isSlow)) {
      const flags = ['--kind', kind, '--difficulty', level, '-n', count, '--seed', 1, '--threads', 1];
      const [own, peer] = race(
        [
          {
            command: solve('sudoku', 'generate', ...flags, '--format', 'json'),
            check: areGraded(count, level),
          },
          preset === undefined
            ? undefined
            : setup.peer('solo', ['--generate', count, preset], { check: hasLines(count) }),
        ],
        setup.runs,
      ).map((seconds) => seconds && seconds / count);
      yield [kind, level, time(own), time(peer), ratio(own, peer)];
    }
  },
};

const areGraded =
  (count: number, level: Level): Check =>
  (output) => {
    areUnique(count, undefined)(output);
    for (const line of linesOf(output)) assert.equal(JSON.parse(line).level, level);
  };

const areUnique =
  (count: number, level: string | undefined): Check =>
  (output) => {
    assert.equal(new Set(linesOf(output)).size, count, 'the number of different puzzles');
    const input = scratchFile('generated', linesOf(output));
    outputOf({ command: solve('sudoku', '--require-unique'), input });
    if (!level) return;
    for (const line of linesOf(outputOf({ command: solve('sudoku', 'rate'), input }))) {
      assert(line.endsWith(level), `${line} is not ${level}`);
    }
  };
