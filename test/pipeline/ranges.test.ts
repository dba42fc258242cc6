import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { puzzleSources } from '../../src/cli/sources.ts';
import { runOnPuzzles } from '../../src/pipeline/stream.ts';
import { range } from '../../src/runtime/range.ts';
import { sudoku } from '../../src/sudoku/game.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { CLASHING, SOLUTION, shifted, UNIQUE } from '../support/samples.ts';

const PUZZLES = range(7).map((shift) => shifted(UNIQUE, shift));
/** Enough for the threads to read it in ranges. */
const LINES = range(135_000).map((line) => PUZZLES[line % 7]);

const withLines = (at, ...lines) => LINES.toSpliced(at, 0, ...lines);

function fileOf(content) {
  const path = join(scratchFolder(), 'puzzles.txt');
  writeFileSync(path, content);
  return path;
}

/** All that a run says, with its output as a hash, which is quicker to compare. */
function outcomeOf(source, flags, input = '') {
  const { status, stdout, stderr } = solve(['sudoku', source, ...flags], { input });
  const output = createHash('sha1').update(stdout).digest('hex');
  return { status, output, notes: stderr.replaceAll(source === '-' ? 'standard input' : source, '') };
}

describe('a large file gives what a pipe gives', () => {
  // A header as long as a puzzle leaves the lines after it in their places, though under other rules.
  const header = (rules) => `# rules: ${rules}`.padEnd(81);
  it.each([
    ['with a clash, and no line end at the end', withLines(90_000, CLASHING).join('\n'), 'json', 9],
    ['with a short line, in CR LF', `${withLines(70_000, '123').join('\r\n')}\r\n`, 'csv', 2],
    ['with rules', withLines(50_000, header('diagonal'), ...PUZZLES, header('none')).join('\n'), 'line', 2],
    ['with words below a puzzle', withLines(60_000, 'thermo r1c1 r1c2', '').join('\n'), 'line', 1],
    ['with solutions', `puzzle,solution\n${`${UNIQUE},${SOLUTION}\n`.repeat(70_000)}`, 'line', 2],
    ['in gzip that is not compressed', gzipSync(LINES.join('\n'), { level: 0 }), 'line', 2],
  ])('%s', (_, content, format, threads) => {
    const flags = ['--format', format, '--threads', String(threads)];
    expect(outcomeOf(fileOf(content), flags)).toEqual(outcomeOf('-', flags, content));
  });
});

it('writes a file in order when many threads keep the calling one busy', () => {
  const path = fileOf(LINES.join('\n'));
  const flags = ['--format', 'line'];
  const { stdout } = solve(['sudoku', path, ...flags, '--threads', '1']);
  expect(solve(['sudoku', path, ...flags, '--threads', '9', '-o', path]).status).toBe(0);
  expect(readFileSync(path, 'utf8') === stdout).toBe(true);
});

it('leaves most of a large file to the threads', async () => {
  const task = { name: 'count', prepare: () => (batch) => batch.count };
  const sources = puzzleSources(sudoku, [fileOf(LINES.join('\n'))]);
  const counts = { read: 0, inRanges: 0 };
  for await (const job of runOnPuzzles(sudoku, task, {}, sources, {
    reading: {},
    threads: 1,
    inRanges: true,
  }))
    counts[job.input.range ? 'inRanges' : 'read'] += job.output;
  expect(counts.read + counts.inRanges).toBe(LINES.length);
  expect(counts.inRanges).toBeGreaterThan(0.8 * LINES.length);
});
