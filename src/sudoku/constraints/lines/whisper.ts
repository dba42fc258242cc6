import { DIFFERENCE, LOOP_FIELDS, type OnLoop, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { eachPair, pairsAlong } from '../meanings.ts';
import type { PairRelation } from '../model.ts';
import { pairReasoning } from '../reasoning/pairs.ts';

export interface Whisper extends OnLoop {
  readonly difference?: number;
}

export const whisperGap = ({ difference }: Whisper, size: number): number =>
  difference ?? Math.ceil(size / 2);

const differEnough =
  (gap: number): PairRelation =>
  (first, second) =>
    Math.abs(first - second) >= gap;

export const whisper: ConstraintKind<Whisper> = {
  name: 'whisper line',
  fields: { ...LOOP_FIELDS, difference: optional(DIFFERENCE) },
  ...eachPair<Whisper>(
    (line) => pairsAlong(line),
    (line, size) => differEnough(whisperGap(line, size)),
  ),

  proposal: { shape: 'line', lengths: [3, 7], on: (cells) => [{ cells }] },
};

export const whisperForPlayers: KindForPlayers<Whisper> = {
  marks(line, { size }) {
    const gap = whisperGap(line, size);
    const isGerman = gap === Math.ceil(size / 2);
    const { cells, loop } = line;
    return [
      { shape: 'line', cells, loop, hue: isGerman ? 'green' : 'orange', key: isGerman ? 'W' : `W${gap}` },
    ];
  },
  sentence: (line, { size }) => `neighbours on the line differ by at least ${whisperGap(line, size)}`,

  reasoning(line, board) {
    const gap = whisperGap(line, board.size);
    const rule = `neighbours on a whisper line differ by at least ${gap}`;
    return pairReasoning(
      pairsAlong(line),
      {
        relation: differEnough(gap),
        rule,
        where: `on a whisper line, where neighbours differ by at least ${gap}`,
      },
      board,
    );
  },
};
