import { DIFFERENCE, LOOP_FIELDS, type OnLoop, optional } from '../fields.ts';
import type { ConstraintKind } from '../kind.ts';
import { eachPair, pairsAlong } from '../meanings.ts';

export interface Whisper extends OnLoop {
  readonly difference?: number;
}

export const whisperGap = ({ difference }: Whisper, size: number): number =>
  difference ?? Math.ceil(size / 2);

export const whisper: ConstraintKind<Whisper> = {
  name: 'whisper line',
  fields: { ...LOOP_FIELDS, difference: optional(DIFFERENCE) },
  ...eachPair<Whisper>(
    (line) => pairsAlong(line),
    (line, size) => (first, second) => Math.abs(first - second) >= whisperGap(line, size),
  ),
  marks(line, { size }) {
    const gap = whisperGap(line, size);
    const isGerman = gap === Math.ceil(size / 2);
    const { cells, loop } = line;
    return [
      { shape: 'line', cells, loop, hue: isGerman ? 'green' : 'orange', key: isGerman ? 'W' : `W${gap}` },
    ];
  },
  sentence: (line, { size }) => `neighbours on the line differ by at least ${whisperGap(line, size)}`,
};
