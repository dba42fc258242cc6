/** What the type checker cannot hold. `tsconfig.core.json` keeps Node's API out of the library. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src/', import.meta.url));
const TESTS = fileURLToPath(new URL('.', import.meta.url));

const typeScriptIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith('.ts') && path.includes('/'));

const files = typeScriptIn(SOURCE)
  .filter((file) => !file.startsWith('kernels/assembly/'))
  .map((file) => {
    const text = readFileSync(SOURCE + file, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, path]) =>
      posix.join(posix.dirname(file), path),
    );
    return { file, text, imports };
  });

const importsThat = (isWrong) =>
  files.flatMap(({ file, imports }) =>
    imports.filter((target) => isWrong(file, target)).map((target) => `${file} imports ${target}`),
  );

const BASE = ['runtime/', 'host/', 'text/'];
const SHARED = [...BASE, 'kernels/', 'draw/', 'picture/', 'pipeline/', 'cli/'];

/** What each folder may import besides itself. */
const MAY_IMPORT = {
  runtime: BASE,
  host: BASE,
  text: BASE,
  kernels: BASE,
  draw: BASE,
  picture: BASE,
  pipeline: [...BASE, 'draw/', 'picture/'],
  cli: SHARED,
  textbook: [...BASE, 'sudoku/model/', 'sudoku/constraints/', 'queens/model/'],
  sudoku: [...SHARED, 'textbook/sudoku/'],
  queens: [...SHARED, 'textbook/queens.ts'],
  regions: [...SHARED, 'queens/model/', 'queens/engines/', 'queens/completion/'],
};

/** Only the command runs these. */
const isCommandSide = (file) => /^cli\/|\/play\/|[/-](cli|action|flags)\.ts$/.test(file);

it('has imports that point one way', () => {
  const mayImport = (file, target) => {
    if (file === 'cli/commands.ts') return target.endsWith('/cli.ts');
    const [folder] = file.split('/');
    return [`${folder}/`, ...MAY_IMPORT[folder]].some((start) => target.startsWith(start));
  };
  expect(importsThat((file, target) => !mayImport(file, target))).toEqual([]);
});

it('keeps the command out of the library', () => {
  expect(importsThat((file, target) => isCommandSide(target) && !isCommandSide(file))).toEqual([]);
});

it('builds commands on the parts of a game, and never the reverse', () => {
  const isUser = (file) => file.includes('/commands/') || isCommandSide(file) || file.endsWith('api.ts');
  expect(importsThat((file, target) => target.includes('/commands/') && !isUser(file))).toEqual([]);
});

it('names each operation after its folder, by which a worker loads it', async () => {
  const paths = files
    .map(({ file }) => file)
    .filter((file) => /\/commands\/[\w-]+\/operation\.ts$/.test(file));
  const names = await Promise.all(paths.map(async (path) => (await import(SOURCE + path)).task.name));
  expect(names).toContain('sudoku-rate');
  expect(names).toEqual(paths.map((path) => path.replace('/commands/', '-').replace('/operation.ts', '')));
});

it('has no circle of imports, even of types', () => {
  const importsOf = new Map(files.map(({ file, imports }) => [file, imports]));
  const visited = new Set();
  const circles = [];
  function visit(file, path) {
    if (path.includes(file)) circles.push(path.slice(path.indexOf(file)).join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of importsOf.get(file) ?? []) visit(target, [...path, file]);
  }
  for (const { file } of files) visit(file, []);
  expect(circles).toEqual([]);
});

it('gives no two types one name', () => {
  const names = files.flatMap(({ text }) => text.match(/(?<=^(export )?(interface|type|class) )\w+/gm) ?? []);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

it('gives an exported name one meaning', () => {
  // Each command has the first three. Two hosts, and the textbook and its public form, say the same twice on purpose.
  const conventional = ['define', 'operation', 'task'];
  const repeaters = /^host\/web\/|\/reference-api\.ts$|\/on-request\.ts$/;
  const declared = files
    .filter(({ file }) => !repeaters.test(file))
    .flatMap(({ file, text }) =>
      Array.from(
        text.matchAll(/^(export )?(?:async )?(?:function\*?|const) (\w+)/gm),
        ([, exported, name]) => ({ file, exported, name }),
      ),
    );
  const clashes = declared.filter(
    ({ file, exported, name }) =>
      exported &&
      !conventional.includes(name) &&
      declared.some((other) => other.name === name && other.file !== file),
  );
  expect(clashes.map(({ file, name }) => `${name} in ${file}`)).toEqual([]);
});

it('prints and exits only in the command', () => {
  const loud = files.filter(({ file, text }) => !isCommandSide(file) && /process\.(std|exit)/.test(text));
  expect(loud.map(({ file }) => file)).toEqual([]);
});

it('keeps its tests in the folders of what they test', () => {
  const mirrors = typeScriptIn(TESTS).filter(
    (file) => !/^(release|package|interactive|cluster|support)\//.test(file),
  );
  expect(mirrors.filter((file) => !existsSync(SOURCE + posix.dirname(file)))).toEqual([]);
});
