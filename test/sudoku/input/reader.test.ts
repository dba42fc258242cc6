import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/runtime/errors.ts';
import { SudokuParser } from '../../../src/sudoku/input/reader.ts';
import { SourceReader } from '../../../src/text/source-reader.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { GRID_LAYOUTS, LINE_LAYOUTS } from './layouts.ts';
import { chunkReader, expanded, messageOf, read, readBytes, summary } from './support.ts';

const bytesOf = (text) => Buffer.from(text, 'latin1');
const summaries = (entries) => expanded(entries).map(summary);

describe('plain lines', () => {
  it.each([`${UNIQUE}\n`, `${UNIQUE}\r\n`, `${UNIQUE},${SOLUTION}\n`, `0a1b ${UNIQUE}  7.2\n`])(
    '%j stays in its chunk',
    (line) => {
      const chunk = Buffer.from(line.repeat(100));
      const run = chunkReader().push(chunk).at(-1);
      expect(run).toMatchObject({ kind: 'run', line: 17, count: 84, stride: line.length });
      expect(run.bytes.buffer).toBe(chunk.buffer);
    },
  );

  it('of different lengths make one run', () => {
    const chunk = Buffer.from(`${UNIQUE} #Easy\r\n${HARD} #Diabolical\n`.repeat(50));
    const entries = chunkReader().push(chunk);
    expect(entries).toHaveLength(2);
    expect(summaries(entries)).toEqual(Array(50).fill([UNIQUE, HARD]).flat());
  });

  it.each([
    [`a1,${UNIQUE},${SOLUTION}\n`, ''],
    [`${UNIQUE} #Easy\n`, `${HARD} 7.2\n`],
  ])('like %j are read as they would be one by one, whatever byte is changed', (line, first) => {
    for (let at = 0; at < line.length; at++) {
      for (const byte of '\n -./09:x\xb9') {
        const bytes = bytesOf(line.slice(0, at) + byte + line.slice(at + 1) + line);
        const reader = chunkReader();
        expect(reader.push(bytesOf(first + line.repeat(17)))).toHaveLength(2);
        const alone = readBytes(Buffer.concat([bytesOf(line), bytes])).slice(1);
        expect(summaries([...reader.push(bytes), ...reader.end()]), `${byte} at ${at}`).toEqual(
          alone.map(summary),
        );
      }
    }
  });
});

describe('a writer that waits for its answer', () => {
  it.each(Object.entries({ ...LINE_LAYOUTS, ...GRID_LAYOUTS }))('gets it for %s', (_, layout) => {
    const reader = chunkReader();
    for (const cells of [UNIQUE, UNIQUE]) {
      const entries = reader.push(Buffer.from(`${layout(cells, { solution: SOLUTION, number: 1 })}\n`));
      expect(summaries([...entries, ...reader.idle()])).toEqual([cells]);
    }
    expect(reader.end()).toEqual([]);
  });

  it('may pause after any line', () => {
    for (const layout of Object.values(GRID_LAYOUTS)) {
      const reader = chunkReader();
      const lines = `${layout(UNIQUE)}\n\n${layout(HARD)}`.split('\n');
      const entries = lines.flatMap((line) => [...reader.push(Buffer.from(`${line}\n`)), ...reader.idle()]);
      expect(summaries([...entries, ...reader.end()]), layout(UNIQUE)).toEqual([UNIQUE, HARD]);
    }
  });

  it('may pause before the last row of a grid whose column labels clash with no clue', () => {
    const cells = `${'.'.repeat(27)}9${'.'.repeat(52)}1`;
    const reader = chunkReader();
    const lines = `1 2 3 4 5 6 7 8 9\n${GRID_LAYOUTS['spaced numbers'](cells)}`.split('\n');
    const entries = lines.flatMap((line) => [...reader.push(Buffer.from(`${line}\n`)), ...reader.idle()]);
    expect(summaries(entries)).toEqual([cells]);
  });
});

describe('limits', () => {
  it('holds only a few grids at a time', () => {
    const entries = chunkReader().push(Buffer.from(`${GRID_LAYOUTS['bare rows'](UNIQUE)}\n`.repeat(500)));
    expect(entries.length).toBeGreaterThan(430);
  });

  it('reads a long JSON array in parts', () => {
    const reader = chunkReader();
    const early = reader.push(Buffer.from(`[\n${` "${UNIQUE}",\n`.repeat(4000)}`));
    const entries = expanded([...early, ...reader.push(Buffer.from(` "${HARD}"\n]`)), ...reader.end()]);
    expect(expanded(early).length).toBeGreaterThan(2000);
    expect(entries.map(({ line }) => line)).toEqual(Array.from({ length: 4001 }, (_, at) => at + 2));
    expect(summary(entries.at(-1))).toBe(HARD);
  });

  it('does so too for an array on one line, the same in any chunks', () => {
    const records = Array.from({ length: 900 }, (_, at) => ({
      note: '"],'.repeat(200),
      puzzle: at % 7 ? UNIQUE : HARD,
    }));
    const bytes = Buffer.from(`${JSON.stringify(records)}\n${SOLUTION}`);
    expect(chunkReader().push(bytes.subarray(0, 600_000)).length).toBeGreaterThan(200);
    const entries = readBytes(bytes);
    expect(entries.map(summary)).toEqual([...records.map(({ puzzle }) => puzzle), SOLUTION]);
    expect(entries.slice(-2).map(({ line }) => line)).toEqual([1, 2]);
    expect(readBytes(bytes, 70_001)).toEqual(entries);
  });

  it.each([undefined, 1])('pauses within a large object, when indented by %s', (indent) => {
    const text = JSON.stringify({ puzzles: Array(5000).fill(UNIQUE) }, null, indent);
    const steps = [...new SourceReader(new SudokuParser()).push(Buffer.from(`${text}\n`))].map(expanded);
    expect(steps.flat()).toHaveLength(5000);
    expect(Math.max(...steps.map(({ length }) => length))).toBeLessThan(1100);
  });

  it('delivers what came before binary data, and then refuses', () => {
    const reader = chunkReader();
    expect(summaries(reader.push(Buffer.from(`${UNIQUE}\n\0\0`)))).toEqual([UNIQUE]);
    expect(() => reader.end()).toThrow(/binary/);
    expect(() => chunkReader().push(bytesOf('\x1f\x8b\x08\x08'))).toThrow(/gzip/);
  });

  it('refuses a line without end', () => {
    const reader = chunkReader();
    const chunk = Buffer.alloc(2 ** 20, '1');
    expect(() => Array.from({ length: 65 }, () => reader.push(chunk))).toThrow('line 1 is over 64 MiB');
  });

  it('reads on after a long line or deep nesting', () => {
    expect(read(`${'1'.repeat(70_000)}\n${'['.repeat(100_000)}\n${UNIQUE}`)).toEqual([
      'invalid',
      'invalid',
      UNIQUE,
    ]);
    expect(messageOf(`<?xml version="1.0"?>${'<a>'.repeat(100)}`)).toMatch('nested more than 64');
  });

  it('reads the punctuation of Windows-1252', () => {
    expect(readBytes(bytesOf(`\x93${HARD.replaceAll('...', '\x85')}\x94`)).map(summary)).toEqual([HARD]);
  });

  it.each([{ inputFormat: 'pdf' }, { size: 3 }, { symbols: 'runes' }])('refuses the option %j', (options) => {
    expect(() => chunkReader(options)).toThrow(InputError);
  });
});

describe('a buffer may be filled again once its entries are used', () => {
  const puzzles = Array.from({ length: 40 }, (_, at) => (at % 3 ? UNIQUE : HARD));

  it.each(
    Object.entries({
      lines: puzzles.join('\n'),
      grids: puzzles.join('').replace(/.{9}/g, '$&\n'),
      JSON: JSON.stringify(puzzles),
      XML: `<puzzles>${puzzles.map((puzzle) => `<game data="${puzzle}"/>`).join('')}</puzzles>`,
    }),
  )('%s', (_, text) => {
    for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')]) {
      const [reader, buffer, found] = [chunkReader(), Buffer.alloc(301), []];
      for (let at = 0; at < bytes.length; at += buffer.length)
        found.push(...expanded(reader.push(buffer.subarray(0, bytes.copy(buffer, 0, at)))));
      expect([...found, ...expanded(reader.end())].map(summary)).toEqual(puzzles);
    }
  });
});
