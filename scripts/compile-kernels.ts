/** Compiles each `src/kernels/assembly/NAME/index.ts` to `dist/kernels/NAME.wasm`, and embeds that in `NAME.js`. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = 'src/kernels/assembly';
const SHARED = join(SOURCES, 'shared');
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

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

export async function compileKernels(): Promise<void> {
  for (const name of readdirSync(SOURCES)) {
    const entry = join(SOURCES, name, 'index.ts');
    const target = join('dist/kernels', `${name}.wasm`);
    const embedded = join('dist/kernels', `${name}.js`);
    if (!existsSync(entry) || !isStale(name, embedded)) continue;
    const { main: compile } = await import('assemblyscript/asc');
    const { error } = await compile([entry, '--outFile', target, ...FLAGS], {
      readFile: readKernelSource,
      stderr: process.stderr,
    });
    if (error) throw new Error(`the ${name} kernel does not compile: ${error.message}`);
    // Hex is longer than Base64, but keeps bytes aligned, and so is smaller once gzipped.
    writeFileSync(embedded, `export default '${readFileSync(target, 'hex')}';\n`);
  }
}
