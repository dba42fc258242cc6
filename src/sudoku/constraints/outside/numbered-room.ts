import { DIGIT } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import { lookups } from '../lookups.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks } from './side.ts';

export interface NumberedRoom extends OnSide {
  readonly digit: number;
}

export const numberedRoom: ConstraintKind<NumberedRoom> = {
  name: 'numbered room',
  fields: { ...SIDE_FIELDS, digit: DIGIT },
  ...lookups<NumberedRoom>((clue, { size }) => {
    const house = cellsFrom(clue, size);
    return [{ pointer: house[0], house, digit: clue.digit }];
  }),
};

export const numberedRoomForPlayers: KindForPlayers<NumberedRoom> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.digit, 'N'),
  sentence: () => 'a number outside is the digit in the Xth cell from its side, where X is the first digit',
};
