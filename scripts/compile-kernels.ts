/** Compiles each `src/kernels/assembly/NAME/index.ts` to `dist/kernels/NAME.wasm`, and embeds that as text for each host. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = 'src/kernels/assembly';
const SHARED = join(SOURCES, 'shared');
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];
/** Every page that solves a Sudoku loads this kernel, which is hardly slower for being made small. */
const OWN_FLAGS: Partial<Record<string, string[]>> = { general: ['--shrinkLevel', '1'] };

const modifiedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const filesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((file) => join(folder, file)) : [];

function isStale(name: string, target: string): boolean {
  const inputs = [...filesIn(join(SOURCES, name)), ...filesIn(SHARED), fileURLToPath(import.meta.url)];
  return inputs.some((input) => modifiedAt(input) > modifiedAt(target));
}

/** A decorator on a function is not TypeScript, and stops the linter, so kernels spell it `// @inline`. */
function readKernelSource(file: string, folder: string): string | null {
  const path = resolve(folder, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/^( *)\/\/ @inline\r?$/gm, '$1@inline') : null;
}

/** What `host/web/bytes.ts` decodes. Unlike Base64 it keeps bytes aligned, so it gzips almost as well as they do. */
const forPages = (binary: Uint8Array): string =>
  Array.from(
    binary,
    (byte) => ['', '{', '|', '}'][Math.floor(byte / 80)] + String.fromCharCode(40 + (byte % 80)),
  ).join('');

export async function compileKernels(): Promise<void> {
  for (const name of readdirSync(SOURCES)) {
    const entry = join(SOURCES, name, 'index.ts');
    const target = join('dist/kernels', `${name}.wasm`);
    const embedded = join('dist/kernels', `${name}.js`);
    if (!existsSync(entry) || !isStale(name, embedded)) continue;
    const { main: compile } = await import('assemblyscript/asc');
    const { error } = await compile([entry, '--outFile', target, ...FLAGS, ...(OWN_FLAGS[name] ?? [])], {
      readFile: readKernelSource,
      stderr: process.stderr,
    });
    if (error) throw new Error(`the ${name} kernel does not compile: ${error.message}`);
    const binary = readFileSync(target);
    writeFileSync(
      join('dist/kernels', `${name}.web.js`),
      `export default ${JSON.stringify(forPages(binary))};\n`,
    );
    // Node decodes hex natively.
    writeFileSync(embedded, `export default '${binary.toString('hex')}';\n`);
  }
}
