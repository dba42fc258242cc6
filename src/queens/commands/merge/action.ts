import { inputName } from '../../../cli/input.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { withOutput } from '../../../cli/output.ts';
import { note, tell } from '../../../cli/terminal.ts';
import { yieldIfDue } from '../../../runtime/pausable.ts';
import { counted } from '../../../text/wording.ts';
import { answerOf, describeJob } from '../../count/job.ts';
import { describeTally } from '../../count/tally.ts';
import { readWholeText } from '../input-action.ts';
import { Merger } from './merger.ts';

/** Room for about a million records. */
const MAX_FILE_BYTES = 256 * 1024 * 1024;

export async function runMerge(files: readonly string[], flags: CommonFlags): Promise<void> {
  const merger = new Merger();
  for (const path of files.length > 0 ? files : ['-']) {
    const text = await readWholeText(path, 'shard records', MAX_FILE_BYTES);
    // A job that was killed leaves an empty file behind its `>`. The merger goes on to name the missing shard.
    if (text.trim() === '' && files.length > 0) note(`${inputName(path)} is empty`);
    for (const [record, name] of recordsIn(text, inputName(path))) {
      merger.add(record, name);
      await yieldIfDue();
    }
  }
  const { job, tally } = merger.finish();
  await withOutput(flags.output, (output) => output.write(`${answerOf(job, tally)}\n`));
  if (!flags.stats) return;
  const found = describeTally(job.board.n, tally, job.fundamental);
  const whole = describeJob({ ...job, shard: 1, shards: 1 });
  tell(`${found}; ${counted(job.shards, 'shard')} of ${whole}`);
}

/** Each record's text and where it is. One begins with `{` at the start of a line, so it may be pretty-printed. */
function* recordsIn(text: string, file: string): Generator<[record: string, name: string], void> {
  const records = text.split(/(?<=\n)(?=\{)/);
  let line = 1;
  for (const record of records) {
    if (record.trim() !== '') yield [record, records.length > 1 ? `${file} line ${line}` : file];
    line += record.split('\n').length - 1;
  }
}
