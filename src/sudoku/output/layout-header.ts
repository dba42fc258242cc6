import { printable, shorten } from '../../text/wording.ts';
import { constraintLines } from '../constraints/text.late.ts';
import { LONGEST_PROSE, PROSE, unreadProse } from '../formats/passed-over.ts';
import type { PuzzleEntry } from '../input/entry.ts';
import { type Cage, defaultBox, formatBox } from '../model/layout.ts';
import { cellNames, defaultSymbols, type Puzzle, symbolRange } from '../model/puzzle.ts';

/** Header lines that hold until they are changed. `read` gives `undefined` for a puzzle that needs none. */
const STANDING_HEADERS: readonly { name: string; reset: string; read(puzzle: Puzzle): string | undefined }[] =
  [
    {
      name: 'rules',
      reset: 'none',
      read: ({ layout }) => (layout.rules.length > 0 ? layout.rules.join(',') : undefined),
    },
    {
      name: 'box',
      reset: 'default',
      read: ({ layout: { box, size } }) =>
        box && box.rows !== defaultBox(size)?.rows ? formatBox(box) : undefined,
    },
    {
      name: 'symbols',
      reset: 'default',
      read: ({ symbols }) => (symbols === defaultSymbols(symbols.length) ? undefined : symbolRange(symbols)),
    },
  ];

/** The `#` lines that a puzzle needs, after `previous`, to read back in with all its rules. Usually none. */
export function layoutHeader(puzzle: Puzzle, previous?: Puzzle): string {
  const { size, regions, cages, constraints } = puzzle.layout;
  let header = '';
  if (puzzle.layout !== previous?.layout || puzzle.symbols !== previous.symbols) {
    for (const { name, reset, read } of STANDING_HEADERS) {
      const value = read(puzzle);
      if (value !== (previous && read(previous))) header += `# ${name}: ${value ?? reset}\n`;
    }
  }
  if (regions) header += regionsHeader(regions);
  if (cages.length > 0) header += `# cages: ${cages.map((cage) => cageText(cage, size)).join(' ')}\n`;
  if (constraints.length === 0) return header;
  return constraintLines(constraints, size).reduce(
    (lines, line) => `${lines}# constraint: ${line}\n`,
    header,
  );
}

/** Labels that a terminal would act on, or that would not read back from a line, are replaced by letters. */
export function regionsHeader(regions: string): string {
  if (!/[\p{C}\p{Z}]/u.test(regions)) return `# regions: ${regions}\n`;
  const labels = [...new Set(regions)];
  return `# regions: ${Array.from(regions, (label) => (10 + labels.indexOf(label)).toString(36)).join('')}\n`;
}

const headerLine = (name: string, text: string): string =>
  `${`# ${name}: ${printable(text.replace(/\s+/g, ' '))}`.trimEnd()}\n`;

/** The title, the author and the prose as `#` lines. */
export const descriptionHeader = ({ description = {} }: Puzzle): string =>
  Object.entries(description)
    .flatMap(([name, text]) => text.split('\n').map((line: string) => headerLine(name, line)))
    .join('');

/** The `#` lines by which the next command of a pipe knows that its verdict is for the data alone. */
export const passedOverHeader = ({ annotations, puzzle }: PuzzleEntry): string =>
  (annotations?.passedOver ?? [])
    .map((thing) =>
      thing === unreadProse(puzzle.description?.prose) ? PROSE : shorten(thing, LONGEST_PROSE),
    )
    .map((thing) => headerLine('not read', thing))
    .join('');

/** After a 9x9 puzzle, a line of another size would be read as a damaged one, unless a header names its boxes. */
export function sizeHeader({ layout: { size, box, regions } }: Puzzle, previous?: Puzzle): string {
  const isInDoubt = previous?.layout.size === 9 && size !== 9 && size <= 12;
  return isInDoubt && !regions && (!box || box.rows === defaultBox(size)?.rows) ? '# box: default\n' : '';
}

const cageText = ({ sum, cells }: Cage, size: number): string => `${sum}=${cellNames(cells, size).join('+')}`;
