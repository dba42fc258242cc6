import { expect, it } from 'vitest';
import { explainRegionBoard } from '../../../../src/index.ts';
import { ROWS } from '../../support.ts';

it('explains in a web page only when asked', () => {
  expect(explainRegionBoard(ROWS).html).toBeUndefined();
  expect(explainRegionBoard(ROWS, { html: true }).html).toContain('<h3>Region confined to a column</h3>');
});
