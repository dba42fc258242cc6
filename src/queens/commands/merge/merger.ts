import { InputError } from '../../../runtime/errors.ts';
import { listed, withCommas } from '../../../text/wording.ts';
import { type CountJob, describeJob, describeOtherJob, isSameCount } from '../../count/job.ts';
import { fromRecord, type RecordContent } from '../../count/record.ts';
import { addTallies, NOTHING, type Tally } from '../../count/tally.ts';

const MISSING_NAMED = 10;

/** Adds up the shard records of one count, and refuses any set but a whole one. */
export class Merger {
  private first?: RecordContent & { name: string };
  /** Where each shard so far came from. */
  private readonly sources = new Map<number, string>();
  private tally = NOTHING;

  /** Takes a record or its JSON text. `name` says where it came from. */
  add(record: unknown, name: string): void {
    const content = fromRecord(record, 'shard record', name);
    const { job, split } = content;
    this.first ??= { ...content, name };
    const { first } = this;
    const shard = `shard ${job.shard}/${job.shards}`;
    if (!isSameCount(job, first.job)) {
      throw new InputError(
        `${shard} belongs to another job: ${name} holds ${describeOtherJob(job, first.job)}, but ${first.name} holds ${describeJob(first.job)}`,
      );
    }
    if (split !== first.split) {
      throw new InputError(
        `${shard} in ${name} was split by ${split}, but ${first.name} by ${first.split}; count it again with --split ${first.split}`,
      );
    }
    const earlier = this.sources.get(job.shard);
    if (earlier) throw new InputError(`${shard} is repeated: it is in ${earlier} and in ${name}`);
    this.sources.set(job.shard, name);
    this.tally = addTallies(this.tally, content.tally);
  }

  finish(): { job: CountJob; tally: Tally } {
    if (!this.first) throw new InputError('there is no shard record to merge');
    const { job } = this.first;
    if (this.sources.size < job.shards) throw new InputError(this.describeMissing(job.shards));
    return { job, tally: this.tally };
  }

  private describeMissing(shards: number): string {
    const missing = shards - this.sources.size;
    const names: string[] = [];
    for (let shard = 1; names.length < Math.min(missing, MISSING_NAMED); shard++) {
      if (!this.sources.has(shard)) names.push(`${shard}/${shards}`);
    }
    if (missing > names.length) names.push(`${withCommas(missing - names.length)} more`);
    return missing === 1 ? `shard ${names[0]} is missing` : `shards ${listed(names)} are missing`;
  }
}
