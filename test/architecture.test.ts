import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** A folder may import only from itself and from folders of a lower rank. */
const RANKS = {
  runtime: 0,
  kernels: 1,
  parallel: 1,
  sudoku: 2,
  queens: 2,
  render: 3,
  jobs: 4,
  library: 5,
  cli: 6,
};

const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith('.ts') && file.includes(sep))
  .map((file) => ({ file, layer: file.split(sep)[0], text: readFileSync(join(SOURCE, file), 'utf8') }));

it('has imports that point one way', () => {
  const wrong = files.flatMap(({ file, layer, text }) =>
    [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)]
      .map(([, path]) => relative(SOURCE, join(SOURCE, dirname(file), path)).split(sep)[0])
      .filter((target) => target !== layer && !(RANKS[target] < RANKS[layer]))
      .map((target) => `${file} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});

it('prints and exits only in the command', () => {
  const loud = files.filter(({ layer, text }) => layer !== 'cli' && /process\.(std|exit)/.test(text));
  expect(loud.map(({ file }) => file)).toEqual([]);
});

it('keeps I/O out of the puzzles', () => {
  const impure = files.filter(
    ({ layer, text }) => RANKS[layer] === RANKS.sudoku && text.includes("'node:fs"),
  );
  expect(impure.map(({ file }) => file)).toEqual([]);
});
