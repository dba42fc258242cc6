import fc from 'fast-check';
import sax from 'sax';
import { describe, expect, it } from 'vitest';
import { finish } from '../../../src/runtime/pausable.ts';
import { splitRecord } from '../../../src/sudoku/input/csv/table.late.ts';
import { parseJson } from '../../../src/sudoku/input/json/parse.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { XmlParser } from '../../../src/sudoku/input/xml-parser.ts';
import { yamlToJson } from '../../../src/sudoku/input/yaml.late.ts';
import { HARD, UNIQUE } from '../../support/samples.ts';
import { chunkReader, expanded, summary } from './support.ts';

const json = JSON.stringify;
const holds = (values, check) =>
  fc.assert(
    fc.property(values, (value) => void check(value)),
    { seed: 12, numRuns: 200 },
  );
const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
/** The second line keeps `JSON.parse` out of it. */
const parsed = (text) => finish(parseJson([...text.split('\n'), '']));

describe('JSON', () => {
  const string = textOf(...String.raw`a \" \\ \/ \n \u0041 \ud83d \ude00 😀 ' // # /* ] x`.split(' '));

  it('has the strings and keys of `JSON.parse`', () =>
    holds(fc.tuple(fc.oneof(string, fc.constant('__proto__')), string), ([key, value]) => {
      const text = `[{"${key}": {"a": "${value}"}}, -0.5E+2]`;
      expect(json(parsed(text).value)).toBe(json(JSON.parse(text)));
    }));

  it('has the escapes of Python and the blanks of JavaScript', () =>
    expect(parsed(String.raw`['\xe9\'\\x', undefined]`).value).toEqual(["é'\\x", null]));

  it('may be nested 64 deep', () => {
    const nested = (depth) => parsed('['.repeat(depth) + ']'.repeat(depth));
    expect(nested(64)).toHaveProperty('value');
    expect(nested(65).problem).toMatch('64');
  });
});

describe('XML', () => {
  const ENTITIES = ['&amp;', '&lt;', '&quot;', '&#51;', '&#0000051;', '&#x33;', '&#x1F600;', '&#128512;'];
  const characters = (...more) => textOf('a', ' ', '>', '/', '=', '，', ...ENTITIES, ...more);
  const hidden = textOf('<b>', '"', "'", '\n', '&amp;', '] ', '<! ');
  const attribute = fc.oneof(
    characters("'").map((value) => `"${value}"`),
    characters('"').map((value) => `'${value}'`),
  );
  const { element } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      characters('\n', '"', "'"),
      hidden.map((text) => `<!--${text}-->`),
      hidden.map((text) => `<![CDATA[${text}<!--]]>`),
      hidden.map((text) => `<?style ${text}?>`),
      tie('element'),
    ),
    element: fc
      .tuple(
        fc.constantFrom('a', 'n:b'),
        fc.constantFrom(' ', '\n'),
        attribute,
        fc.array(tie('node'), { maxLength: 4 }),
      )
      .map(([name, space, value, nodes]) => {
        const start = `<${name}${space}k${space}=${value}`;
        return nodes.length > 0 ? `${start}>${nodes.join('')}</${name}${space}>` : `${start}/>`;
      }),
  }));
  const prolog = fc.constantFrom(
    '',
    '<?xml version="1.0"?>\n',
    '<!DOCTYPE a SYSTEM "a>b.dtd">',
    `<!DOCTYPE a [\n<!ELEMENT a (#PCDATA)>\n<!-- it's <b> -->\n<!ATTLIST a k CDATA "<">\n]>\n`,
  );

  it('has the elements, attributes and text that sax finds', () =>
    holds(fc.tuple(prolog, element), (parts) => {
      const text = parts.join('');
      let [ours, theirs, depth] = ['', '', 0];
      const parser = new XmlParser({
        onElement: ({ name }, attributes) => (ours += json([name, attributes])),
        onText: (_, content) => (ours += content),
        onError: (problem) => (ours += problem),
      });
      for (const [at, line] of text.split('\n').entries()) parser.add(at, line);
      const onText = (content) => (theirs += depth > 0 ? content : '');
      Object.assign(sax.parser(true), {
        onopentag: ({ name, attributes }) => {
          depth++;
          theirs += json([name, attributes]);
        },
        onclosetag: () => depth--,
        ontext: onText,
        oncdata: onText,
      })
        .write(text)
        .close();
      expect([ours, parser.isComplete]).toEqual([theirs, true]);
    }));
});

describe('CSV', () => {
  const field = textOf('a', ' ', ',', ';', '"', '\n', '#', '，', '[', '<!--');
  const quoted = (text) => (/[,"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

  it('has the fields of RFC 4180', () =>
    holds(fc.array(field, { minLength: 1 }), (fields) =>
      expect(splitRecord(fields.map(quoted).join(), ',')).toEqual(fields),
    ));

  it('keeps the rules of a record, whatever stands around them', () =>
    holds(fc.array(fc.tuple(field, field), { minLength: 1, maxLength: 3 }), (records) => {
      const lines = records.map(([title, remark]) => [title, UNIQUE, remark, 'diagonal'].map(quoted).join());
      const entries = readPuzzles(['title,puzzle,remark,rules', ...lines].join('\r\n'));
      expect(entries.map(({ puzzle }) => puzzle?.layout.rules)).toEqual(records.map(() => ['diagonal']));
    }));
});

describe('YAML', () => {
  it.each([
    ["a: 'it''s'", "it's"],
    ['a: one\n  two # three', 'one two'],
    ["a: 'one\n  two: 2'", 'one two: 2'],
    ['a: "\\xE9 one\\\n  \\ two"', 'é one two'],
    ["a: [http://a.example/b, it's]", ['http://a.example/b', "it's"]],
    ['a: | # remark\n  one\n  two', 'one\ntwo'],
    ["a:\n- 'one\n  2024-01-02'", ['one 2024-01-02']],
    ['a:\n  título: 1', { título: 1 }],
  ])('%j', (text, value) => {
    const record = `${text}\npuzzle: ${UNIQUE}\nrules:\n- diagonal`;
    expect(finish(parseJson(yamlToJson(record.split('\n')))).value.a).toEqual(value);
    expect(readPuzzles(record).map(({ puzzle }) => puzzle?.layout.rules)).toEqual([['diagonal']]);
  });
});

describe('a buffer may be filled again once its entries are used', () => {
  const puzzles = Array.from({ length: 40 }, (_, at) => (at % 3 ? UNIQUE : HARD));

  it.each(
    Object.entries({
      lines: puzzles.join('\n'),
      grids: puzzles.join('').replace(/.{9}/g, '$&\n'),
      JSON: json(puzzles),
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
