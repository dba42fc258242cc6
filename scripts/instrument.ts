/**
 * Counters for `npm run coverage`. The tests and the built command are instrumented alike, so that their counts can
 * be added up. Each process saves its own in the folder that `SOLVE_COVERAGE` names.
 */
import { resolve } from 'node:path';
import type { FileCoverageData } from 'istanbul-lib-coverage';
import { createInstrumenter } from 'istanbul-lib-instrument';
import type { Plugin } from 'rolldown';

const COUNTS_FOLDER = process.env.SOLVE_COVERAGE;

const SAVE = `() => process.getBuiltinModule('node:fs').writeFileSync(
  ${JSON.stringify(COUNTS_FOLDER)} + '/' + Math.random() + '.json',
  JSON.stringify(Object.values(globalThis.__coverage__).map(({ path, s, f, b }) => ({ path, s, f, b }))))`;

/** A worker is stopped without warning, so it saves its counts after its first input. */
const SAVERS: Readonly<Record<string, string>> = {
  [resolve('src/cli/main.ts')]: `process.on('exit', ${SAVE});`,
  [resolve('src/worker.ts')]: `parentPort.once('message', () => setImmediate(${SAVE}));`,
  [resolve('test/support/setup.ts')]:
    `(await import('vitest')).afterAll(() => globalThis.__coverage__ && (${SAVE})());`,
};

/** Kernels run as WebAssembly, and the browser's host only in the tests of the package. */
export const isCounted = (path: string): boolean =>
  path.startsWith(resolve('src')) && /(?<!\.d)\.ts$/.test(path) && !/[\\/](assembly|web)[\\/]/.test(path);

export function instrument(source: string, path: string): { code: string; counters: FileCoverageData } {
  const instrumenter = createInstrumenter({
    esModules: true,
    compact: false,
    preserveComments: true,
    parserPlugins: ['typescript', 'importAttributes'],
  });
  return { code: instrumenter.instrumentSync(source, path), counters: instrumenter.lastFileCoverage() };
}

/** For Rolldown and for Vitest. It does nothing outside `npm run coverage`. */
export const countCoverage: Plugin & { enforce: 'pre' } = {
  name: 'count-coverage',
  enforce: 'pre',
  transform(source, id) {
    if (!COUNTS_FOLDER || id.startsWith('\0')) return null;
    const path = resolve(id);
    return `${isCounted(path) ? instrument(source, path).code : source}\n${SAVERS[path] ?? ''}`;
  },
};
