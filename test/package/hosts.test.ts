/** The packed library under Vite and esbuild with no configuration: on a page, in a Web Worker, and in a Node bundle. */

import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/runtime/range.ts';
import { PLAIN_STYLE, screenshot } from '../regions/picture/screenshots.ts';
import { ROWS } from '../regions/support.ts';
import { useBrowser } from '../support/browser.ts';
import { ENCODERS } from '../support/pictures.ts';
import { HARD, SOLUTION, UNIQUE } from '../support/samples.ts';
import { emptyProject, NODES, projectWithTarball, ROOT, run, typeCheck } from './support.ts';

const open = useBrowser();

let project: string;
beforeAll(() => {
  ({ project } = projectWithTarball());
});

/** A folder in the project, with these files and a page that runs `main.js`. */
function site(name, files) {
  const root = join(project, name);
  mkdirSync(root);
  const page = '<!doctype html><script type="module" src="./main.js"></script>';
  for (const [file, text] of Object.entries({ 'index.html': page, ...files }))
    writeFileSync(join(root, file), text);
  return root;
}

const BUNDLERS = {
  async vite(root) {
    const customLogger = vite.createLogger('error');
    const warnings = [];
    customLogger.warn = customLogger.warnOnce = (message) => warnings.push(message);
    await vite.build({ root, customLogger, logLevel: 'warn' });
    // A page with the readers, or with all of the logic, is past the size at which Vite advises splitting it.
    expect(warnings.filter((text) => !text.includes('larger than 500 kB'))).toEqual([]);
  },

  async esbuild(root) {
    const entryPoints = readdirSync(root).flatMap((file) =>
      /^(main|worker)\.js$/.test(file) ? join(root, file) : [],
    );
    const outdir = join(root, 'dist');
    const { warnings } = await esbuild.build({ entryPoints, outdir, bundle: true, minify: true });
    expect(warnings).toEqual([]);
    cpSync(join(root, 'index.html'), join(outdir, 'index.html'));
  },
};

const scriptsOf = (root) =>
  readdirSync(join(root, 'dist'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(root, 'dist', file), 'utf8'));

/** Words of each parser that outlast minifying. */
const PARSERS = {
  acorn: 'Unterminated template',
  'js-yaml': 'tag:yaml.org',
  papaparse: 'UndetectableDelimiter',
  sax: 'Unclosed root tag',
  htmlparser2: 'onopentagname',
};

const PICTURE_PARTS = { decoders: 'instantiateWasm', sudoku: 'handwriting', regions: 'several boards' };

const parsersIn = (code) =>
  Object.entries({ ...PARSERS, ...PICTURE_PARTS }).flatMap(([name, words]) =>
    code.includes(words) ? name : [],
  );

const PICTURE_FILES = await Promise.all(
  Object.values(ENCODERS).map(async (encode) => [...(await encode(screenshot(ROWS, PLAIN_STYLE)))]),
);

const READS_PICTURES = `
  import { InputError } from 'solve-puzzles/core';
  import { readRegionPicture, readSudokuPicture } from 'solve-puzzles/pictures';
  const files = ${JSON.stringify(PICTURE_FILES)}.map((bytes) => Uint8Array.from(bytes));
  const result = Promise.all([
    ...files.map(async (file) => (await readRegionPicture(file)).regions),
    readSudokuPicture(files[0]).catch((error) => error instanceof InputError),
  ]);
`;

const PICTURES_READ = [ROWS, ROWS, ROWS, true];

const QUEENS_ONLY = `import { countQueens, solveQueens } from 'solve-puzzles';
  const library = { countQueens, solveQueens }`;

async function openOn(server, query = '') {
  onTestFinished(() => server.close());
  return open(server.resolvedUrls.local[0] + query);
}

const LOOPBACK = { host: '127.0.0.1', port: 0 };
const openBuilt = async (root, query = '') =>
  openOn(await vite.preview({ root, logLevel: 'error', preview: LOOPBACK }), query);

const WORK = `
  import * as solve from 'solve-puzzles';
  import { gridValues, search } from 'solve-puzzles/reference';

  const all = async (results) => { const list = []; for await (const next of results) list.push(next); return list; };
  const refusal = (promise) => promise.then(() => 'none', (error) => error.name + ': ' + error.message);

  export async function work() {
    const [generated] = await all(solve.generateSudokus({ difficulty: 'medium', seed: 7 }));
    const layouts = ['${UNIQUE}', 'id,puzzle\\n1,"${UNIQUE}"', '{puzzle: "${UNIQUE}"}', '<opensudoku><game data="${UNIQUE}"/></opensudoku>'];
    return {
      solutions: layouts.map((text) => solve.solveSudoku(text).solution),
      batch: (await all(solve.solveSudokus('${HARD}\\n'.repeat(3000)))).filter(({ verdict }) => verdict === 'unique').length,
      jigsaw: solve.solveSudoku({ puzzle: '..43...1.2......', regions: 'aaababbbccddccdd' }).verdict,
      level: solve.rateSudoku(generated).level,
      textbook: search(gridValues('${UNIQUE}')).A1,
      queens: [[...solve.solveQueens(4)].length, String(await solve.countQueens(13))],
      shards: String(solve.mergeQueensShards([await solve.countQueensShard(8, 1, 1)])),
      print: await refusal(solve.printSudokus('${UNIQUE}')),
      checkpoint: await refusal(solve.countQueens(8, { checkpoint: 'count.json' })),
    };
  }
`;

const ON_ANY_HOST = {
  solutions: Array(4).fill(SOLUTION),
  batch: 3000,
  jigsaw: 'unique',
  level: 'medium',
  textbook: SOLUTION[0],
  queens: [2, '73712'],
  shards: '92',
};

const IN_A_BROWSER = {
  ...ON_ANY_HOST,
  print: expect.stringMatching(/^InputError: printing a PDF needs Node/),
  checkpoint: expect.stringMatching(/^InputError: a checkpoint is a file, so it needs Node/),
};

const PAGE_AND_WORKER = {
  'work.js': WORK,
  'worker.js': `import { work } from './work.js'; work().then((result) => postMessage(result));`,
  'main.js': `
    import { work } from './work.js';
    const inWorker = new Promise((resolve, reject) => {
      const worker = START_WORKER;
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    });
    window.results = Promise.all([work(), inWorker]);
  `,
};

const pageAndWorker = (name, startWorker) =>
  site(name, {
    ...PAGE_AND_WORKER,
    'main.js': PAGE_AND_WORKER['main.js'].replace('START_WORKER', startWorker),
  });

const START_WORKER = {
  vite: `new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`,
  esbuild: `new Worker('./worker.js')`,
};

describe.each(Object.keys(BUNDLERS))('built with %s', (bundler) => {
  it('works on a page and in a Web Worker', async () => {
    const root = pageAndWorker(`${bundler}-all`, START_WORKER[bundler]);
    await BUNDLERS[bundler](root);
    const page = await openBuilt(root);
    expect(await page.evaluate('window.results')).toEqual([IN_A_BROWSER, IN_A_BROWSER]);
  });

  it.each([
    ['', 'invalid', expect.stringContaining("import 'solve-puzzles/drawings'")],
    ["import 'solve-puzzles/drawings';", 'unique', undefined],
  ])("reads SudokuPad's drawings only on request (%#)", async (request, verdict, message) => {
    const cells = SOLUTION.match(/.{9}/g).map((row) => [...row].map((value, at) => (at ? { value } : {})));
    const regions = range(9).map((box) =>
      range(9).map((at) => [box - (box % 3) + Math.floor(at / 3), (box % 3) * 3 + (at % 3)]),
    );
    const root = site(`${bundler}-${verdict}`, {
      'main.js': `${request} import { solveSudoku } from 'solve-puzzles';
        const { verdict, message } = solveSudoku(${JSON.stringify({ cells, regions })});
        window.result = { verdict, message };`,
    });
    await BUNDLERS[bundler](root);
    expect(await (await openBuilt(root)).evaluate('window.result')).toEqual({ verdict, message });
  });

  it.each([
    [
      "import { solveSudoku } from 'solve-puzzles/core';",
      expect.stringContaining("import 'solve-puzzles/expressions'"),
    ],
    ["import 'solve-puzzles/expressions'; import { solveSudoku } from 'solve-puzzles/core';", 48],
    ["import { solveSudoku } from 'solve-puzzles';", 48],
  ])('takes a custom constraint, in the core only on request (%#)', async (imports, outcome) => {
    const constraints = [{ type: 'custom', cells: ['r1c1', 'r1c2'], holds: 'a * b == 6' }];
    const root = site(`${bundler}-custom-${imports.length}`, {
      'main.js': `${imports}
        const { count, message } = solveSudoku(${JSON.stringify({ size: 4, constraints })}, { count: true });
        window.result = count ?? message;`,
    });
    await BUNDLERS[bundler](root);
    expect(await (await openBuilt(root)).evaluate('window.result')).toEqual(outcome);
  });

  it('reads pictures of each format', async () => {
    const root = site(`${bundler}-pictures`, { 'main.js': `${READS_PICTURES} window.result = result;` });
    await BUNDLERS[bundler](root);
    expect(parsersIn(scriptsOf(root).join())).toEqual(Object.keys(PICTURE_PARTS));
    expect(await (await openBuilt(root)).evaluate('window.result')).toEqual(PICTURES_READ);
  });

  it('a page with solveSudoku from core is under 60 KB gzipped, and solves variants', async () => {
    const root = site(`${bundler}-core`, {
      'main.js': `import { solveSudoku } from 'solve-puzzles/core';
        const thermo = { type: 'thermo', cells: ['r3c3', 'r3c2', 'r2c2'] };
        window.result = solveSudoku({ puzzle: '${UNIQUE}', constraints: [thermo] }).solution;`,
    });
    await BUNDLERS[bundler](root);
    const sizes = scriptsOf(root).map((script) => gzipSync(script).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
    expect(await (await openBuilt(root)).evaluate('window.result')).toBe(SOLUTION);
  });

  it.each([
    ['everything', "import * as library from 'solve-puzzles'", Object.keys(PARSERS)],
    ['all of core', "import * as library from 'solve-puzzles/core'", []],
    ['queens', QUEENS_ONLY, []],
  ])('a page with %s carries only the parsers that it needs', async (name, imports, parsers) => {
    const root = site(`${bundler}-${name}`, { 'main.js': `${imports}; window.library = library;` });
    await BUNDLERS[bundler](root);
    expect(parsersIn(scriptsOf(root).join())).toEqual(parsers);
  });
});

it.each([
  ['everything', "import * as library from 'solve-puzzles'", Object.keys(PARSERS)],
  ['queens', QUEENS_ONLY, []],
])('a bundle for Node with %s carries only the parsers that it needs', async (_, imports, parsers) => {
  const stdin = { contents: `${imports}; console.log(library);`, resolveDir: project };
  const { outputFiles } = await esbuild.build({ stdin, bundle: true, platform: 'node', write: false });
  expect(parsersIn(outputFiles[0].text)).toEqual(parsers);
});

it.each(NODES)('reads pictures on %s', (node) => {
  writeFileSync(join(project, 'pictures.js'), `${READS_PICTURES} console.log(JSON.stringify(await result));`);
  expect(JSON.parse(run(node, ['pictures.js'], project))).toEqual(PICTURES_READ);
  const args = ['node_modules/.bin/solve', 'queens', 'regions', '--format', 'json'];
  expect(JSON.parse(run(node, args, project, Buffer.from(PICTURE_FILES[1]))).regions).toEqual(ROWS);
});

it("works under Vite's development server", async () => {
  const root = site('vite-dev', {
    'work.js': WORK,
    'main.js': `import { work } from './work.js'; ${READS_PICTURES} window.result = Promise.all([work(), result]);`,
  });
  const server = await vite.createServer({ root, logLevel: 'error', server: LOOPBACK });
  const page = await openOn(await server.listen());
  expect(await page.evaluate('window.result')).toEqual([IN_A_BROWSER, PICTURES_READ]);
});

// Each would run for hours. It ends only if the page gets its turns, and with them the timer that aborts it.
it.each([
  `solveSudokus('.'.repeat(81), { count: true, limit: 0, signal }).next()`,
  `solveSudokus(Array(50).fill('.'.repeat(256)), { count: true, limit: 0, signal }).next()`,
  `drain(rateSudokus((function* () { for (;;) yield '${HARD}'; })(), { signal }))`,
  `drain(generateSudokus({ size: 25, count: 1000, signal }))`,
  `countQueens(23, { signal })`,
  `countQueens(32, { signal, blocked: Array.from({ length: 512 }, (_, at) => [at >> 4, (at * 7 + (at >> 4) ** 2) % 32]) })`,
])('a page stays responsive during %s', async (call) => {
  const root = site(`responsive-${readdirSync(project).length}`, {
    'main.js': `
      import { countQueens, generateSudokus, rateSudokus, solveSudokus } from 'solve-puzzles';
      const drain = async (results) => { for await (const _ of results); };
      const stop = new AbortController();
      const { signal } = stop;
      let turns = 0;
      setInterval(() => ++turns === 25 && stop.abort(), 10);
      window.result = ${call}.catch((error) => error.name);
    `,
  });
  await BUNDLERS.esbuild(root);
  expect(await (await openBuilt(root)).evaluate('window.result')).toBe('AbortError');
});

it.each(['esm', 'cjs'])('works in a single-file %s bundle for Node, moved elsewhere', async (format) => {
  const root = site(`node-${format}`, {
    'work.js': WORK,
    'main.js': `import { work } from './work.js'; work().then((result) => console.log(JSON.stringify(result)));`,
  });
  const file = format === 'esm' ? 'bundle.mjs' : 'bundle.cjs';
  const options = { bundle: true, platform: 'node', format, outfile: join(root, file) };
  expect((await esbuild.build({ entryPoints: [join(root, 'main.js')], ...options })).warnings).toEqual([]);
  const elsewhere = emptyProject();
  renameSync(options.outfile, join(elsewhere, file));
  for (const node of NODES) {
    expect(JSON.parse(run(node, [file], elsewhere))).toEqual({
      ...ON_ANY_HOST,
      print: expect.stringMatching(/^InputError: printing needs the fonts/),
      checkpoint: 'none',
    });
  }
});

it('the example page builds against the packed library', async () => {
  const root = join(project, 'example');
  cpSync(join(ROOT, 'examples/web'), root, {
    recursive: true,
    filter: (path) => !path.includes('node_modules', ROOT.length),
  });
  typeCheck(root, '--noEmit', '--allowImportingTsExtensions', '--module', 'preserve', 'main.ts');
  await BUNDLERS.vite(root);
  const page = await openBuilt(root, '?seed=7');
  await page.getByText('Choose a cell').waitFor();
  expect(await page.locator('.given').count()).toBeGreaterThan(16);
});
