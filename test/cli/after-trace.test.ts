import { expect, it } from 'vitest';
import { OutputAfterTrace } from '../../src/cli/trace.ts';

function recorded() {
  const writes = [];
  const write = async (text) => void writes.push(text);
  return { writes, held: new OutputAfterTrace({ isTerminal: false, colour: false, write }) };
}

it('keeps short results until the trace has ended', async () => {
  const { writes, held } = recorded();
  await held.write('[[1, 3, 0, 2]');
  await held.write(new TextEncoder().encode(']\n♛'));
  expect(writes).toEqual([]);
  await held.finish();
  expect(writes.join('')).toBe('[[1, 3, 0, 2]]\n♛');
});

it('lets a long list go earlier, in whole lines', async () => {
  const { writes, held } = recorded();
  const piece = `${'1 '.repeat(5000)}\n2 `;
  for (let count = 0; count < 20; count++) await held.write(piece);
  expect(writes.map((text) => text.at(-1))).toEqual(['\n', '\n']);
  await held.finish();
  expect(writes.join('')).toBe(piece.repeat(20));
});
