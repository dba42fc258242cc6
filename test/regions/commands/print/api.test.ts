import { expect, it } from 'vitest';
import { printRegionBoards } from '../../../../src/index.ts';
import { ROWS } from '../../support.ts';

it('prints no book with a board that is not unique', async () => {
  await expect(printRegionBoards([ROWS, 'AABB/AABB/CCDD/CCDD'])).rejects.toThrow(
    /line 2: the board has more than one/,
  );
});
