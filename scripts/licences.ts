/** Other people's packages that the bundles hold a copy of, and the notices that must go with them. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

const folders = new Set<string>();

export function noteCopiedFile(path: string): void {
  const folder = /^[^\0].*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
  if (folder) folders.add(folder);
}

const codecFolders = new Set<string>();

/** A jSquash package has a second licence, for the library that its WebAssembly was compiled from. */
export function noteCodec(path: string): void {
  noteCopiedFile(path);
  codecFolders.add(join(path, '../..'));
}

export const noteBundledPackages: Plugin = {
  name: 'note-bundled-packages',
  moduleParsed: ({ id }) => noteCopiedFile(id),
};

export function writeLicences(): void {
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`}\n`;
  });
  for (const folder of codecFolders) notices.push(readFileSync(join(folder, 'LICENSE.codec.md'), 'utf8'));
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}
