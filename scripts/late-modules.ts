/**
 * A module called `NAME.late.ts` is imported like any other, but in a CommonJS bundle it becomes a chunk of its
 * own that is loaded, with all that it imports, when one of its functions is first called. That keeps parsers and
 * the like off the command's start, in synchronous code that browsers run too.
 */
import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const STUB = '\0late:';
const CHUNK_PLACEHOLDER = /__loadChunk\("([^"]+)"\)/g;

export const lateModules: Plugin = {
  name: 'late-modules',

  async resolveId(source, importer) {
    if (!importer || !source.endsWith('.late.ts')) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && STUB + resolved.id;
  },

  load(id) {
    if (!id.startsWith(STUB)) return null;
    const path = id.slice(STUB.length);
    const chunk = this.emitFile({ type: 'chunk', id: path, preserveSignature: 'allow-extension' });
    const forwarders = exportedFunctions(path).map(
      (name) => `export const ${name} = (...args) => (loaded ??= __loadChunk("${chunk}")).${name}(...args);`,
    );
    return { code: ['let loaded;', ...forwarders].join('\n'), moduleType: 'js' };
  },

  renderChunk(code) {
    return code.replace(CHUNK_PLACEHOLDER, (_, chunk: string) => `require("./${this.getFileName(chunk)}")`);
  },
};

function exportedFunctions(path: string): string[] {
  const lines = readFileSync(path, 'utf8').match(/^export (?!type |interface ).*/gm) ?? [];
  return lines.flatMap((line) => {
    const [, declared, arrow, listed] =
      /^export (?:(?:async )?function\*? (\w+)|const (\w+)(?:: .*?)? =(?: [(<]| \w+\(|$)|\{ (.*) \})/.exec(
        line,
      ) ?? [];
    if (listed) {
      const values = listed.split(', ').filter((item) => !item.startsWith('type '));
      return values.map((item) => item.replace(/.* as /, ''));
    }
    if (!(declared ?? arrow)) throw new Error(`${path} may export only functions and types: ${line}`);
    return declared ?? arrow;
  });
}
