import { fstatSync, writeFile } from 'node:fs';
import { promisify } from 'node:util';
import { isShortOfAddresses } from '#host/threads';
import { errorCode, systemError } from '../host/node/system-error.ts';
import { yieldIfDue } from '../runtime/pausable.ts';
import { closedPipeTest } from './closed-pipe.late.ts';
import { Status } from './status.ts';
import {
  clearStatusLine,
  DIRECT_BYTES,
  isPipe,
  isTerminal,
  STDERR,
  STDOUT,
  standardError,
  wantsColour,
  writeWhatFits,
} from './terminal.ts';

const WATCH_PIPE_MS = 400;

/** Where results go. */
export interface Output {
  readonly isTerminal: boolean;
  readonly colour: boolean;
  /**
   * Resolves once `data` is taken and may be reused, so a slow reader slows us. Hand it large pieces. With
   * `inBackground` a file is written by one of Node's own threads, which takes longer but leaves this one free.
   */
  write(data: string | Uint8Array, inBackground?: boolean): Promise<void>;
}

export const isGzipName = (path: string): boolean => /\.gz$/i.test(path);

/**
 * Runs `produce` on standard output, or on a file that replaces `path` only if `produce` succeeds. A file named
 * `.gz` is compressed.
 */
export function withOutput<Result>(
  path: string | undefined,
  produce: (output: Output) => Promise<Result>,
): Promise<Result> {
  if (!isGzipName(path ?? '')) return withRawOutput(path, produce);
  return withRawOutput(path, async (file) => {
    const gzip = (await import('../host/node/gzip.ts')).compressor();
    async function writeAll(pieces: AsyncIterable<Uint8Array>): Promise<void> {
      for await (const piece of pieces) await file.write(piece);
    }
    const result = await produce({
      isTerminal: false,
      colour: false,
      write: (data) => writeAll(gzip.push(data)),
    });
    await writeAll(gzip.end());
    return result;
  });
}

async function withRawOutput<Result>(
  path: string | undefined,
  produce: (output: Output) => Promise<Result>,
): Promise<Result> {
  if (path === undefined || path === '-') {
    const watch = watchForClosedPipe();
    return produce(standardOutput()).finally(() => clearInterval(watch));
  }
  const { descriptorNamedBy, refuseUnopened, openIfPipe, OutputFile } = await import('./output-file.ts');
  const descriptor = descriptorNamedBy(path);
  if (descriptor === STDOUT) return withOutput(undefined, produce);
  if (descriptor === STDERR) return produce(streamOutput(STDERR, path, standardError));
  if (typeof descriptor === 'number') {
    refuseUnopened(descriptor, path);
    // Unlike a pipe, a socket cannot be opened again by its path.
    if (fstatSync(descriptor).isSocket()) return produce(pipeOutput(descriptor, path));
  }

  const pipe = await openIfPipe(path);
  if (pipe !== undefined) return produce(pipeOutput(pipe, path));
  const file = new OutputFile(path, descriptor);
  const result = await produce(file);
  file.commit();
  return result;
}

// Errors reach the callback of the write that met them.
const standardOutput = (): Output =>
  streamOutput(STDOUT, 'the output', () => process.stdout.on('error', () => {}));

function pipeOutput(fd: number, path: string): Output {
  const { Socket } = process.getBuiltinModule('node:net');
  return streamOutput(fd, path, () => new Socket({ fd, readable: false }).on('error', () => {}));
}

/** Standard error as an `Output`, for a trace that may be longer than memory. */
export const traceOutput = (): Output => streamOutput(STDERR, 'the trace', standardError);

function streamOutput(descriptor: number, name: string, open: () => NodeJS.WritableStream): Output {
  const onTerminal = isTerminal(descriptor);
  // A file never keeps us waiting.
  const isFile = !onTerminal && !isPipe(descriptor);
  // Only a stream speaks Unicode to a Windows console, or keeps order with the notes on standard error.
  const needsStream = (onTerminal && process.platform === 'win32') || descriptor === STDERR;
  let directBytesLeft = needsStream ? 0 : isFile ? Number.POSITIVE_INFINITY : DIRECT_BYTES;
  let stream: NodeJS.WritableStream | undefined;

  async function send(data: string | Uint8Array, inBackground = false): Promise<void> {
    if (inBackground && isFile) return promisify(writeFile)(descriptor, data);
    directBytesLeft -= data.length;
    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    const rest = directBytesLeft >= 0 && !stream ? writeWhatFits(descriptor, bytes) : bytes;
    if (rest.length === 0) return;
    stream ??= open();
    const error = await new Promise((resolve) => stream?.write(rest, resolve));
    if (error) throw error;
  }

  return {
    isTerminal: onTerminal,
    colour: wantsColour(descriptor),
    async write(data, inBackground) {
      if (onTerminal && data.length > 0) clearStatusLine();
      await send(data, inBackground).catch((error: unknown) => failToWrite(name, error));
      await yieldIfDue();
    },
  };
}

function failToWrite(name: string, error: unknown): never {
  if (errorCode(error) !== 'EPIPE' && errorCode(error) !== 'ECONNRESET')
    throw systemError(`write ${name}`, error);
  leaveQuietly();
}

function watchForClosedPipe(): NodeJS.Timeout | undefined {
  if (process.platform === 'win32' || !isPipe(STDOUT)) return undefined;
  let isClosed: (() => boolean) | undefined;
  const watch = setInterval(() => {
    // The test needs a WebAssembly memory, whose addresses a kernel may need more.
    if (isShortOfAddresses()) return;
    try {
      isClosed ??= closedPipeTest(STDOUT);
      if (isClosed()) leaveQuietly();
    } catch {
      // Where WASI is missing or forbidden, the next write will tell.
      clearInterval(watch);
    }
  }, WATCH_PIPE_MS);
  return watch.unref();
}

/** The reader has all that it wants. */
function leaveQuietly(): never {
  clearStatusLine();
  process.exit(Status.done);
}
