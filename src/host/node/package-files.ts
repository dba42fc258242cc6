/** The files that come with the package. An application's bundle holds our code without them. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** A file that only our own `dist/` has. */
export const WORKER_FILE = 'threads/solve-puzzles-worker.cjs';

/** The path of a build product, or nothing if this code has been bundled away from the package. */
export function packageFile(path: string): string | undefined {
  // A bundler that writes CommonJS leaves `import.meta` empty.
  const here: string | undefined = import.meta.filename;
  if (!here) return undefined;
  // The bundles lie two folders below the package, and this source file three.
  const dist = join(here, here.endsWith('.ts') ? '../../../../dist' : '../../../dist');
  return existsSync(join(dist, WORKER_FILE)) ? join(dist, path) : undefined;
}

/** `require`, in a form that bundlers do not follow. */
export function loadFile<Exports>(path: string): Exports {
  return process.getBuiltinModule('node:module').createRequire(path)(path);
}
