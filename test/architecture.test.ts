/** What the type checker cannot hold. `tsconfig.core.json` keeps Node's API out of the core. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** A folder may import only from itself and from folders of an earlier layer. The first two serve each other. */
const LAYERS = [
  ['runtime', 'host'],
  ['kernels', 'parallel'],
  ['sudoku', 'queens'],
  ['render'],
  ['jobs'],
  ['library'],
  ['cli'],
];

const folderOf = (file) => file.split(sep)[0];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith('.ts') && file.includes(sep) && !file.includes(`assembly${sep}`))
  .map((file) => {
    const text = readFileSync(join(SOURCE, file), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, path]) =>
      relative(SOURCE, join(SOURCE, dirname(file), path)),
    );
    return { file, text, imports };
  });

it('has imports that point one way', () => {
  const mayImport = (file, target) =>
    folderOf(file) === folderOf(target) || layerOf(target) === 0 || layerOf(target) < layerOf(file);
  const wrong = files.flatMap(({ file, imports }) =>
    imports.filter((target) => !mayImport(file, target)).map((target) => `${file} imports ${target}`),
  );
  expect(wrong).toEqual([]);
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

it('prints and exits only in the command', () => {
  const loud = files.filter(({ file, text }) => folderOf(file) !== 'cli' && /process\.(std|exit)/.test(text));
  expect(loud.map(({ file }) => file)).toEqual([]);
});
