/** `solve queens check`: reads placements, and writes a line for each. */

import { existsSync } from 'node:fs';
import { now } from '#host/clock';
import { inputName } from '../../../cli/input.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { type Output, withOutput } from '../../../cli/output.ts';
import { raiseStatus, Status } from '../../../cli/status.ts';
import { tell } from '../../../cli/terminal.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { utf8Bytes } from '../../../text/encoding.ts';
import { LineSplitter } from '../../../text/lines.ts';
import { counted, duration, withCommas } from '../../../text/wording.ts';
import { type Base, Checker, type QueensCheck, type QueensFault } from '../../engines/check.ts';
import { ArrangementReader } from '../../input/arrangements.ts';
import { describeAttack, squareName } from '../../model/board.ts';
import { inSource, promptedChunks } from '../input-action.ts';

export interface CheckFlags extends CommonFlags {
  readonly base?: '0' | '1';
}

interface CheckTotals {
  valid: number;
  invalid: number;
}

export async function runCheck(inputs: readonly string[], flags: CheckFlags): Promise<void> {
  const start = now();
  const totals = { valid: 0, invalid: 0 };
  await withOutput(flags.output, async (output) => {
    for (const input of rejoined(inputs)) await checkInput(input, flags.base === '1' ? 1 : 0, output, totals);
  });
  const { valid, invalid } = totals;
  if (invalid > 0) raiseStatus(Status.unsolved);
  if (valid + invalid === 1 && !flags.stats) return;
  const verdict = invalid === 0 ? 'all valid' : `${withCommas(valid)} valid, ${withCommas(invalid)} invalid`;
  tell(
    `${counted(valid + invalid, 'placement')}: ${verdict}${flags.stats ? `; ${duration(now() - start)}` : ''}`,
  );
}

/** The shell cuts a placement without quotes into several arguments. */
function rejoined(inputs: readonly string[]): readonly string[] {
  if (inputs.length === 0) return ['-'];
  const isNumbers = (input: string): boolean => /^[[(\d,;.)\]]+$/.test(input) && !existsSync(input);
  const isPlacement = (input: string): boolean => /^[\d.]+([,;][\d.]+){2,}$|^\[.*\]$/.test(input);
  return inputs.every(isNumbers) && !inputs.every(isPlacement) ? [inputs.join(' ')] : inputs;
}

const isPlacement = (input: string): boolean =>
  /^\s*[[({"']|^(?!-$)[-\d\s,;.]*$|^[Qx.\s]+$|\n/.test(input) && !existsSync(input);

async function checkInput(input: string, base: Base, output: Output, totals: CheckTotals): Promise<void> {
  const [source, chunks] = isPlacement(input)
    ? ['the argument', [utf8Bytes(input)]]
    : [inputName(input), promptedChunks(input, 'placements')];
  const checker = new Checker(base);
  let isEmpty = true;
  let lines = '';
  const reader = new ArrangementReader((arrangement) => {
    const check = checker.check(arrangement);
    totals[check.valid ? 'valid' : 'invalid']++;
    lines += `${describeCheck(check, base)}\n`;
    isEmpty = false;
  }, base);

  const splitter = new LineSplitter(reader);
  /** The placements before a damaged one still get their lines. */
  async function report<Result>(read: () => Result): Promise<Result> {
    try {
      return inSource(source, read);
    } finally {
      await output.write(lines);
      lines = '';
    }
  }
  async function reportInSteps(work: Pausable<void>): Promise<void> {
    while (!(await report(() => work.next())).done);
  }
  for await (const chunk of chunks) await reportInSteps(splitter.push(chunk));
  await reportInSteps(splitter.end());
  await report(() => reader.end());
  if (isEmpty) throw new InputError(`found no placement in ${source}; one looks like [1, 3, 0, 2]`);
}

/** `valid`, or `invalid: ` and the faults, on one line. */
export function describeCheck({ valid, n, faults, capped, likelyBase }: QueensCheck, base: Base = 0): string {
  if (valid) return 'valid';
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
