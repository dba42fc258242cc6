import { InputError } from '../../../runtime/errors.ts';
import { answerOf } from '../../count/job.ts';
import type { ShardRecord } from '../../count/record.ts';
import { Merger } from './merger.ts';

/** The total of shard records or their JSON texts. Throws if one is missing, repeated, damaged or foreign. */
export function mergeQueensShards(records: Iterable<ShardRecord | string>): bigint {
  if (typeof records !== 'object' || typeof records?.[Symbol.iterator] !== 'function') {
    throw new InputError('the records must be an array or another iterable');
  }
  const merger = new Merger();
  let number = 1;
  for (const record of records) merger.add(record, `record ${number++}`);
  const { job, tally } = merger.finish();
  return answerOf(job, tally);
}
