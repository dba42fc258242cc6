import fc from 'fast-check';
import { expect, it } from 'vitest';
import { finish } from '../../src/runtime/pausable.ts';
import { LineSplitter } from '../../src/text/lines.ts';
import { solve } from '../support/command.ts';

function linesOf(...chunks) {
  const lines = [];
  const splitter = new LineSplitter({ readLine: (line, text) => void lines.push([line, text]) });
  for (const chunk of chunks) finish(splitter.push(chunk));
  finish(splitter.end());
  return lines;
}

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

it('gives the same lines in any encoding, with any line ends, wherever the chunks are cut', () => {
  const line = fc.string({ unit: fc.constantFrom(...'a1 ,é♛👑'), minLength: 1 });
  const choices = [fc.constantFrom('\n', '\r\n', '\r'), fc.constantFrom(...ENCODINGS), fc.nat()];
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), ...choices, (lines, ending, encode, cut) => {
      const bytes = encode(lines.join(ending));
      const at = cut % bytes.length;
      expect(linesOf(bytes.subarray(0, at), bytes.subarray(at))).toEqual(
        lines.map((text, k) => [k + 1, text]),
      );
    }),
  );
});

it.each(['sudoku', 'queens regions', 'queens check'])('names input that is no text, for %s', (command) => {
  const complaint = (input) => solve(command.split(' '), { input }).stderr;
  expect(complaint('# title\nab\0cd\n')).toContain('line 2 holds a NUL byte');
  expect(complaint('%PDF-1.7\n')).toContain('a PDF');
});
