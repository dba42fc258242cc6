/** `solve queens check`: reads placements, and writes a line for each. */

import { existsSync } from 'node:fs';
import { now } from '#host/clock';
import { inputName, isStandardInput } from '../../../cli/input.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { type Output, withOutput } from '../../../cli/output.ts';
import { raiseStatus, Status } from '../../../cli/status.ts';
import { fittedTo, isTerminal, note, STDIN, tell } from '../../../cli/terminal.ts';
import { SILENCE, withSilences } from '../../../pipeline/source.ts';
import { atPlace, InputError } from '../../../runtime/errors.ts';
import { finishInTurns, type Pausable } from '../../../runtime/pausable.ts';
import { utf8Bytes } from '../../../text/encoding.ts';
import { LineSplitter } from '../../../text/lines.ts';
import { counted, duration, printable, quote, withCommas } from '../../../text/wording.ts';
import {
  type Arrangement,
  type Base,
  Checker,
  type QueensCheck,
  type QueensFault,
} from '../../engines/check.ts';
import { ArrangementReader } from '../../input/arrangements.ts';
import { describeAttack, squareName } from '../../model/board.ts';
import { promptedChunks } from '../input-action.ts';
import type { ListedQueensCheck, QueensCompleteness } from './complete.ts';

/** A writer that is silent for this long is taken to be waiting for its answer. */
const PATIENCE_MS = 200;
/** Only a huge placement makes a longer line, and nobody reads that. */
const LONGEST_WRAPPED = 5000;

export interface CheckFlags extends CommonFlags {
  readonly all?: boolean;
  readonly base?: '0' | '1';
}

export async function runCheck(inputs: readonly string[], flags: CheckFlags): Promise<void> {
  const start = now();
  const base = flags.base === '1' ? 1 : 0;
  const checker = new Checker(base);
  const checklist = flags.all ? new (await import('./complete.ts')).Checklist(base) : undefined;
  const totals = { valid: 0, invalid: 0, repeated: 0 };

  function judge(arrangement: Arrangement, name?: string): string {
    const plain = checker.check(arrangement);
    const check: ListedQueensCheck = checklist?.add(arrangement, plain) ?? plain;
    const isOtherSize = check.valid && check.n !== (checklist?.n ?? check.n);
    totals[check.repeats ? 'repeated' : check.valid && !isOtherSize ? 'valid' : 'invalid']++;
    let verdict = describeCheck(check, base);
    if (check.repeats) verdict = `repeated: the same as placement ${check.repeats}`;
    if (isOtherSize) verdict = `invalid: it is for N = ${check.n}, but the list is for N = ${checklist?.n}`;
    return name === undefined ? verdict : `${printable(name)}: ${verdict}`;
  }

  let whole: QueensCompleteness | undefined;
  await withOutput(flags.output, async (output) => {
    for (const input of rejoined(inputs)) await checkInput(input, base, output, judge);
    whole = checklist && (await finishInTurns(checklist.end()));
    for (const placement of whole?.missing ?? [])
      await output.write(lineFor(output, `missing: [${placement.join(', ')}]`));
  });
  const count = totals.valid + totals.invalid + totals.repeated;
  if (totals.invalid > 0 || whole?.complete === false) raiseStatus(Status.unsolved);
  if (count === 1 && !flags.stats && !whole) return;
  const time = flags.stats ? `; ${duration(now() - start)}` : '';
  tell(`${counted(count, 'placement')}: ${describeTotals(totals, whole)}${time}`);
}

/** A result is one line for a program, and is wrapped between words for a terminal. */
function lineFor(output: Output, result: string): string {
  const wraps = output.isTerminal && result.length <= LONGEST_WRAPPED;
  return `${wraps ? fittedTo(process.stdout.columns || 80, result) : result}\n`;
}

function describeTotals(totals: Readonly<Record<string, number>>, whole?: QueensCompleteness): string {
  if (whole?.complete) return `all for N = ${whole.n}, each once`;
  if (!whole && totals.invalid === 0) return 'all valid';
  const parts = Object.entries(totals)
    .filter(([kind, count]) => count > 0 || kind === 'valid')
    .map(([kind, count]) => `${withCommas(count)} ${kind}`);
  if (whole) parts.push(`${whole.capped ? 'over ' : ''}${withCommas(whole.missing.length)} missing`);
  return parts.join(', ');
}

/** The shell cuts a placement without quotes into several arguments. */
function rejoined(inputs: readonly string[]): readonly string[] {
  if (inputs.length === 0) return ['-'];
  const isItems = (input: string): boolean =>
    /^[[(\d,;.)\]]+$|^[a-z]\d\d?,?$/i.test(input) && !existsSync(input);
  const isWhole = (input: string): boolean => /^[\d.]+([,;][\d.]+){2,}$|^\[.*\]$/.test(input);
  return inputs.every(isItems) && !inputs.every(isWhole) ? [inputs.join(' ')] : inputs;
}

const isPlacement = (input: string): boolean =>
  /^\s*[[({"']|^(?!-$)[-\d\s,;.]*$|^[Qx.\s]+$|\n|(\d[\s,]+[a-z]?){3}\d/i.test(input) && !existsSync(input);

async function checkInput(
  input: string,
  base: Base,
  output: Output,
  judge: (arrangement: Arrangement, name?: string) => string,
): Promise<void> {
  const [source, chunks] = isPlacement(input)
    ? ['the argument', [utf8Bytes(input)]]
    : [inputName(input), promptedChunks(input, 'placements')];
  let isEmpty = true;
  let lines = '';
  let doubt: string | undefined;
  let hasNoted = false;
  const reader = new ArrangementReader(
    (arrangement, name) => {
      lines += lineFor(output, judge(arrangement, name));
      isEmpty = false;
    },
    base,
    (message) => (doubt ??= message),
  );

  const splitter = new LineSplitter(reader);
  /** The placements before a damaged one still get their lines. */
  async function report<Result>(read: () => Result): Promise<Result> {
    try {
      return atPlace(source, read);
    } finally {
      await output.write(lines);
      lines = '';
      if (doubt && !hasNoted) note(`${source}: ${doubt}`);
      hasNoted = doubt !== undefined;
    }
  }
  async function reportInSteps(work: Pausable<void>): Promise<void> {
    while (!(await report(() => work.next())).done);
  }
  const isTyped = isStandardInput(input) && isTerminal(STDIN);
  for await (const chunk of withSilences(chunks, PATIENCE_MS)) {
    if (chunk !== SILENCE) await reportInSteps(splitter.push(chunk));
    else if (splitter.bytesOfLine === 0) await report(() => reader.stopWaiting(isTyped));
  }
  await reportInSteps(splitter.end());
  await report(() => reader.end());
  if (isEmpty) throw new InputError(`found no placement in ${source}; one looks like [1, 3, 0, 2]`);
}

/** `valid`, or `invalid: ` and the faults, on one line. */
export function describeCheck(check: QueensCheck, base: Base = 0): string {
  const { valid, n, faults, capped, likelyBase, unreadable } = check;
  if (valid) return 'valid';
  if (unreadable === '') return 'invalid: the placement is missing';
  if (unreadable) return `invalid: ${printable(quote(unreadable))} is not a placement`;
  const parts = faults.map((fault) => describeFault(fault, n, base));
  if (capped) parts.push('and more');
  if (likelyBase !== undefined) parts.push(`if it counts from ${likelyBase}, use --base ${likelyBase}`);
  return `invalid: ${parts.join('; ')}`;
}

function describeFault(fault: QueensFault, n: number, base: Base): string {
  switch (fault.kind) {
    case 'attack':
      return describeAttack(fault);
    case 'off-board': {
      const [row] = fault.queen;
      const lines = row < base || row >= n + base ? 'rows' : 'columns';
      return `the queen at ${squareName(fault.queen)} is off the board, whose ${lines} run from ${base} to ${n - 1 + base}`;
    }
    case 'too-few':
      return `the board has ${counted(fault.queenCount, 'queen')} and needs ${n}`;
  }
}
