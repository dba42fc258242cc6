/** Finds the pictures among sources. They are read ahead, on threads of their own, and then are puzzles like any other. */

import { pictureFormatOf, SIGNATURE_BYTES } from '../picture/format.ts';
import { concatBytes } from '../text/encoding.ts';
import type { Game, GameTypes } from './game.ts';
import { readAhead } from './pictures.late.ts';
import { lookAhead, type Source } from './source.ts';

/** A game's `withPictures`, given the name of the task that reads them. */
export const picturesReadBy = (task: string): NonNullable<Game<GameTypes>['withPictures']> =>
  async function* (sources, options) {
    const examined = examine(sources);
    for await (const source of examined) {
      if (source.isPicture) return yield* readAhead(task, source, examined, options);
      yield source;
    }
  };

async function* examine(sources: readonly Source[]): AsyncGenerator<Source, void> {
  for (const unseen of sources) {
    // Such as a puzzle in an argument, which must not pay for this.
    if (Array.isArray(unseen.chunks)) {
      yield unseen;
      continue;
    }
    const { start, source } = await lookAhead(unseen, SIGNATURE_BYTES);
    const head = start.flatMap((chunk) =>
      chunk instanceof Uint8Array ? [chunk.subarray(0, SIGNATURE_BYTES)] : [],
    );
    yield { ...source, isPicture: pictureFormatOf(concatBytes(head)) !== undefined };
  }
}
