/** Bundles the command, its worker threads, the PDF writer and the library. */

import { copyFileSync, readdirSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InputOptions, type OutputOptions, type Plugin } from 'rolldown';
import { countCoverage } from './instrument.ts';
import { lateModules } from './late-modules.ts';
import { noteBundledPackages, noteCopiedFile } from './licences.ts';

/** Imports of packages that we never use, and that would load Node's streams and sockets on every start. */
const UNUSED_IMPORTS: Readonly<Record<string, string>> = {
  // Commander could run subcommands as programs of their own.
  'node:child_process': 'export {};',
  // Chalk could judge the terminal, but we always tell it whether to colour.
  '#supports-color': 'export default { stdout: false, stderr: false };',
  // Papa Parse and sax could be streams. Their `require` would also break a user's CommonJS bundle of the library.
  stream: 'export {};',
};

const IMPORTS_UNUSED = /node_modules[\\/](?:commander|chalk|papaparse|sax)[\\/]/;

const dropUnusedImports: Plugin = {
  name: 'drop-unused-imports',
  resolveId: (id, importer) =>
    id in UNUSED_IMPORTS && IMPORTS_UNUSED.test(importer ?? '') ? `\0${id}` : null,
  load: (id) => (id.startsWith('\0') ? UNUSED_IMPORTS[id.slice(1)] : null),
};

/** The picture decoders are too large to copy, so all bundles import the one file. */
const DECODERS = '#decoders';

/** Nor are the weights of the network that reads digits copied: Node loads the file that browsers get. */
const shareWeights: Plugin = {
  name: 'share-weights',
  resolveId: (id, importer = '') =>
    id === './weights.ts' && /sudoku[\\/]picture[\\/]/.test(importer)
      ? { id: '../web/sudoku/picture/weights.js', external: true }
      : null,
};

/**
 * Rolldown gives each export of a CommonJS chunk a getter, in case it changes, and V8 does not inline calls through
 * those. What cannot change is assigned instead, so that a small function from another chunk costs nothing in a hot loop.
 */
const assignExports: Plugin = {
  name: 'assign-exports',
  renderChunk(code) {
    const declarations = code.matchAll(/^(?:const|(?:async )?function\*?) ([\w$]+)/gm);
    const constants = new Set(Array.from(declarations, ([, name]) => name));
    return code.replace(
      /^Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/gm,
      (getter, exported, name) => (constants.has(name) ? `exports.${exported} = ${name};` : getter),
    );
  },
};

/** The command and its threads carry a copy of every package, so that they load few files and no ES module. */
const SELF_CONTAINED: InputOptions = {
  platform: 'node',
  external: DECODERS,
  plugins: [countCoverage, dropUnusedImports, lateModules, shareWeights, assignExports, noteBundledPackages],
};

/** Less text loads sooner, and V8 holds pure ASCII in half the space. Functions keep their names, for stack traces. */
const COMPACT: OutputOptions = {
  minify: { compress: false, mangle: { keepNames: true }, codegen: { removeWhitespace: true } },
  charset: 'ascii',
  comments: false,
};

/** CommonJS, because Node starts it some 30 ms sooner than ES modules. */
const COMMONJS: OutputOptions = {
  cleanDir: true,
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
  dynamicImportInCjs: false,
  ...COMPACT,
};

/**
 * Each file costs start-up time, so each of these gets one, with all that it imports and no earlier one has.
 * What both puzzles need belongs in `start`.
 */
const HOT_MODULES: Readonly<Record<string, readonly string[]>> = {
  start: [
    'cli/program.ts',
    'cli/interrupt.ts',
    'cli/output.ts',
    'cli/progress.ts',
    'cli/textbook-flags.ts',
    'draw/colours.ts',
    'kernels/load.ts',
    'runtime/bits.ts',
    'runtime/deadline.ts',
    'runtime/random.ts',
    'runtime/range.ts',
    'text/lines.ts',
  ],
  sudoku: ['sudoku/commands/solve/cli.ts'],
  queens: ['queens/commands/solve/cli.ts'],
  reader: ['sudoku/input/reader.ts'],
};

export async function bundleCommand(): Promise<void> {
  const groups = Object.entries(HOT_MODULES).map(([name, files], at) => {
    // A file that has moved would otherwise slow the start without a word.
    const paths = files.map((file) => realpathSync(join('src', file)));
    return { name, test: (id: string) => paths.includes(resolve(id)), priority: 100 - at };
  });
  await build({
    ...SELF_CONTAINED,
    input: { launch: 'src/cli/launch.ts', main: 'src/cli/main.ts' },
    output: { ...COMMONJS, dir: 'dist/cli', codeSplitting: { groups } },
  });
}

/** The name by which a worker thread loads the task of a source file, if that has one. */
function taskNameOf(file: string): string | undefined {
  const [, game, command] = /^(\w+)[\\/]commands[\\/]([\w-]+)[\\/]operation\.ts$/.exec(file) ?? [];
  if (command) return `${game}-${command}`;
  return file.endsWith('.task.ts') ? basename(file, '.task.ts') : undefined;
}

/** Each task becomes an entry of its own. */
export async function bundleThreads(): Promise<void> {
  const entries: Record<string, string> = {};
  for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    const name = taskNameOf(file);
    if (name) entries[`${name}.task`] = join('src', file);
  }
  await build({
    ...SELF_CONTAINED,
    input: { 'solve-puzzles-worker': 'src/worker.ts', ...entries },
    output: { ...COMMONJS, dir: 'dist/threads' },
  });
}

/** PDFKit and two fonts take a tenth of the space of their packages. */
export async function bundlePdfWriter(): Promise<void> {
  await build({
    ...SELF_CONTAINED,
    // For Node, PDFKit's dependencies read tables from files; for browsers they hold them. PDFKit itself needs zlib.
    resolve: {
      conditionNames: ['browser'],
      alias: { pdfkit: fileURLToPath(import.meta.resolve('pdfkit')) },
    },
    input: { pdfkit: 'src/host/node/pdfkit.ts' },
    output: { ...COMMONJS, dir: 'dist/pdf' },
  });
  for (const font of ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf']) {
    const path = join('node_modules/dejavu-fonts-ttf/ttf', font);
    copyFileSync(path, join('dist/pdf', font));
    noteCopiedFile(`./${path}`);
  }
}

/** The files of `src/` that `exports` in package.json offers. */
export const LIBRARY_ENTRIES = ['index', 'core', 'reference', 'drawings', 'expressions', 'pictures'];

/**
 * On Node each of these is one file, with all that it imports and no earlier one has. The entries only re-export, so
 * a bundler leaves out the files that a program does not use: N-Queens comes without the parsers, which only
 * its `check` needs.
 */
const LIBRARY_PARTS = [
  {
    name: 'queens',
    test: /src[\\/]queens[\\/](?!commands.check|input.(?:arrangements|records))/,
    priority: 3,
  },
  { name: 'textbook', test: /reference-api\.ts$/, priority: 2 },
  { name: 'games', test: /src[\\/](?:sudoku|regions|queens)[\\/](?!picture).*api\.ts$/, priority: 1 },
];

/** Node loads a few large files fastest. A web bundler leaves out the most if each module stays a file. */
export async function bundleLibrary(): Promise<void> {
  const library: InputOptions = {
    input: Object.fromEntries(LIBRARY_ENTRIES.map((name) => [name, `src/${name}.ts`])),
    treeshake: { moduleSideEffects: false },
  };
  const modules: OutputOptions = { cleanDir: true, format: 'esm' };
  await build({
    ...library,
    platform: 'node',
    external: DECODERS,
    plugins: [dropUnusedImports, shareWeights, noteBundledPackages],
    output: {
      ...modules,
      ...COMPACT,
      comments: { annotation: true, jsdoc: false },
      dir: 'dist/lib',
      codeSplitting: { groups: LIBRARY_PARTS },
    },
  });
  await build({
    ...library,
    platform: 'browser',
    external: (id) => id === DECODERS || /^(?![a-z]:\\)[@a-z]/i.test(id),
    // Inlined constants and dropped calls would leave bare imports behind, of which esbuild warns.
    optimization: { inlineConst: false },
    // The declarations have the documentation. Names stay for debugging, but whitespace only fills the package.
    output: {
      ...modules,
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
      comments: { annotation: true, jsdoc: false },
      dir: 'dist/web',
      preserveModules: true,
      preserveModulesRoot: 'src',
    },
  });
}
