/**
 * Loads the bundled command as `require` would, but keeps V8's bytecode beside each file, as Python does: compiling
 * takes longer than solving a puzzle. Node has such a cache of its own only from version 22.
 */
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { Script } from 'node:vm';

const FOLDER = import.meta.dirname;
const ENTRY = 'main.cjs';

/** Where bytecode is looked for. New bytecode goes to the first. */
const CACHES = cacheFolders();

const modules = new Map<string, { exports: unknown }>();
/** By the name of the bytecode that each lacks. */
const uncached = new Map<string, Script>();

function cacheFolders(): string[] {
  try {
    accessSync(FOLDER, constants.W_OK);
    return [FOLDER];
  } catch {
    // An installation that belongs to root is common, and must start as quickly as any.
    const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
    const own = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
    return own && isAbsolute(own) ? [join(own, 'solve-puzzles'), FOLDER] : [FOLDER];
  }
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return module.require(name);
  let loaded = modules.get(name);
  if (!loaded) {
    loaded = { exports: {} };
    modules.set(name, loaded);
    const file = name.slice('./'.length);
    compile(file).runInThisContext()(loaded.exports, load, loaded, FOLDER + sep + file, FOLDER);
  }
  return loaded.exports;
}

function compile(name: string): Script {
  const filename = FOLDER + sep + name;
  const bytecode = `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`;
  // V8 cannot tell that bytecode is stale, so only the chunks get any: their names carry a hash of their text.
  const isChunk = name !== ENTRY;
  const cachedData = isChunk ? readBytecode(bytecode) : undefined;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (isChunk && (!cachedData || script.cachedDataRejected)) uncached.set(bytecode, script);
  return script;
}

/**
 * V8 trusts bytecode, and crashes if it is damaged. So a file holds it twice, and the halves must agree: comparing
 * them is one native call, where a checksum would have to load a module or run a loop, and lose the time saved.
 */
function readBytecode(name: string): Buffer | undefined {
  for (const folder of CACHES) {
    try {
      const file = readFileSync(folder + sep + name);
      const bytecode = file.subarray(0, file.length >>> 1);
      if (bytecode.length > 0 && bytecode.equals(file.subarray(bytecode.length))) return bytecode;
    } catch {
      // There is none yet, or another user has saved it for themselves alone.
    }
  }
  return undefined;
}

/** At the end of a run, the bytecode includes every function that was called. */
function saveBytecode(): void {
  for (const [name, script] of uncached) {
    const path = join(CACHES[0], name);
    const draft = `${path}.${process.pid}`;
    try {
      mkdirSync(CACHES[0], { recursive: true, mode: 0o700 });
      accessSync(CACHES[0], constants.W_OK);
      const bytecode = script.createCachedData();
      writeFileSync(draft, Buffer.concat([bytecode, bytecode]), { flush: true });
      renameSync(draft, path);
    } catch {
      // A read-only folder or a full disk only makes the next start slower.
      if (existsSync(draft)) rmSync(draft);
    }
  }
}

process.on('exit', saveBytecode);
load(`./${ENTRY}`);
