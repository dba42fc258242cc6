/** Writes the library's type declarations to `dist/types`. */

import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { LIBRARY_ENTRIES } from './bundle.ts';

const FOLDER = 'dist/types';
const ENTRIES = LIBRARY_ENTRIES.map((name) => `${FOLDER}/${name}.d.ts`);

const tsc = (...args: string[]): string =>
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args], { encoding: 'utf8' });

export function declareTypes(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  tsc('--project', 'tsconfig.types.json');
  // The compiler declares every file that the library runs, but its public types lead to few of them.
  const listing = tsc('--ignoreConfig', '--module', 'nodenext', '--listFilesOnly', ...ENTRIES);
  const reached = new Set(listing.split(/\r?\n/).map((path) => resolve(path)));
  for (const file of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
    const path = resolve(FOLDER, file);
    if (file.endsWith('.d.ts') && !reached.has(path)) rmSync(path);
  }
}
