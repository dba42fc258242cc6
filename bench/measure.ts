/** Times whole processes, from start to exit, with input and output in files. */

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A program and its arguments. */
export type CommandLine = readonly string[];

export interface Contender {
  readonly command: CommandLine;
  /** The file on its standard input. */
  readonly input?: string;
  /** Throws if the output is wrong. Without it, the output is thrown away. */
  readonly check?: (output: string) => void;
  /** Exit statuses besides 0 that are no failure. */
  readonly statuses?: readonly number[];
}

const COMMAND = fileURLToPath(new URL('../bin/solve.js', import.meta.url));

// Extra certificates add some 50 ms to every start of Node.
const { NODE_EXTRA_CA_CERTS: _, ...environment } = process.env;

const scratch = mkdtempSync(join(tmpdir(), 'solve-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const solve = (...args: (string | number)[]): CommandLine => [
  process.execPath,
  COMMAND,
  ...args.map(String),
];

export const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line !== '');

/** Writes lines, repeated so many times, to a temporary file, and returns its path. */
export function scratchFile(name: string, lines: readonly string[], repeats = 1): string {
  const path = join(scratch, name);
  const text = `${lines.join('\n')}\n`;
  writeFileSync(path, '');
  for (let round = 0; round < repeats; round++) writeFileSync(path, text, { flag: 'a' });
  return path;
}

/** Runs a contender once, checks its output, and returns its wall-clock seconds. */
export function timeOnce({ command, input = devNull, check, statuses = [] }: Contender): number {
  const outputPath = check ? join(scratch, 'output') : devNull;
  // Ext4 flushes a file that was truncated and written again when it is closed, which would be timed too.
  if (check) rmSync(outputPath, { force: true });
  const descriptors = [openSync(input, 'r'), openSync(outputPath, 'w')];
  const start = performance.now();
  const { status, stderr, error } = spawnSync(command[0], command.slice(1), {
    stdio: [...descriptors, 'pipe'],
    env: environment,
  });
  const seconds = (performance.now() - start) / 1000;
  for (const descriptor of descriptors) closeSync(descriptor);
  if (error || !(status === 0 || statuses.includes(status as number))) {
    throw new Error(`${command.join(' ')} failed: ${error?.message ?? `status ${status}\n${stderr}`}`);
  }
  if (check) checkOnce(check, readFileSync(outputPath));
  return seconds;
}

const LARGE_BYTES = 1_000_000;
const passed = new WeakMap<object, string>();

/** Checking a large output takes many times as long as making it, so the same bytes are not checked again. */
function checkOnce(check: (output: string) => void, output: Buffer): void {
  const digest = createHash('sha1').update(output).digest('hex');
  if (output.length < LARGE_BYTES || passed.get(check) !== digest) check(output.toString());
  passed.set(check, digest);
}

/** The median seconds of each contender. They take turns, so that a drift in the machine's speed hits all alike. */
export function race(contenders: readonly (Contender | undefined)[], runs: number): (number | undefined)[] {
  const rounds = Array.from({ length: runs }, () => contenders.map((entry) => entry && timeOnce(entry)));
  return contenders.map((contender, at) => {
    const times = rounds.map((round) => round[at] ?? 0).sort((a, b) => a - b);
    return contender && times[Math.floor((runs - 1) / 2)];
  });
}

export function outputOf(contender: Contender): string {
  let text = '';
  timeOnce({ ...contender, check: (output) => (text = output) });
  return text;
}

export const peakMegabytes = (contender: Contender): number => timeWithPeak(contender).megabytes;

/** The time and the peak resident memory of one run of our own command. */
export function timeWithPeak(contender: Contender): { seconds: number; megabytes: number } {
  const { seconds, figure } = probed(contender, 'process.resourceUsage().maxRSS');
  return { seconds, megabytes: (figure * 1024) / 1e6 };
}

/** Of the processor time of one run of our own command. Only Linux tells that of a thread. */
export function callingThreadShare(contender: Contender): number {
  const nanoseconds = `parseInt(fs.readFileSync('/proc/thread-self/schedstat', 'utf8'))`;
  return probed(contender, `${nanoseconds} / 1000 / (process.cpuUsage().user + process.cpuUsage().system)`)
    .figure;
}

/** Runs our own command, whose calling thread evaluates an expression as it exits. */
function probed(contender: Contender, expression: string): { seconds: number; figure: number } {
  const [node, ...args] = contender.command;
  const path = join(scratch, 'figure');
  const probe = scratchFile('probe.cjs', [
    `const fs = require('node:fs');`,
    `if (require('node:worker_threads').isMainThread)`,
    `  process.on('exit', () => fs.writeFileSync(${JSON.stringify(path)}, String(${expression})));`,
  ]);
  const seconds = timeOnce({ ...contender, command: [node, '--require', probe, ...args] });
  return { seconds, figure: Number(readFileSync(path, 'utf8')) };
}
