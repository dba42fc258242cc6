/**
 * A module called `NAME.late.ts` is imported like any other, but in a CommonJS bundle it becomes a chunk of its
 * own that is loaded, with all that it imports, when one of its functions is first called. That keeps parsers and
 * the like off the command's start, in synchronous code that browsers run too.
 */
import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';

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

/** The names of the values that a module exports. What can be seen not to be a function is an error. */
function exportedFunctions(path: string): string[] {
  const { body } = parseAst(readFileSync(path, 'utf8'), { lang: 'ts' });
  return body.flatMap((statement) => {
    if (statement.type !== 'ExportNamedDeclaration' || statement.exportKind === 'type') return [];
    const { declaration, specifiers } = statement;
    if (!declaration) {
      const values = specifiers.filter(({ exportKind }) => exportKind !== 'type');
      return values.map(({ exported }) => (exported.type === 'Identifier' ? exported.name : exported.value));
    }
    if (declaration.type === 'FunctionDeclaration' && declaration.id) return declaration.id.name;
    if (declaration.type === 'VariableDeclaration') {
      const [{ id, init }] = declaration.declarations;
      const mayBeFunction = init?.type === 'ArrowFunctionExpression' || init?.type === 'CallExpression';
      if (id.type === 'Identifier' && mayBeFunction) return id.name;
    }
    throw new Error(`${path} may export only functions and types`);
  });
}
