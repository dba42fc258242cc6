import { InputError } from '../../runtime/errors.ts';
import type { CheckpointStore } from '../contracts.ts';

export function openCheckpoint(_path: string): CheckpointStore {
  throw new InputError(
    'a checkpoint is a file, so it needs Node; in a browser, count in shards and keep their records',
  );
}
