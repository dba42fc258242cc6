/** Which marks a board shows, and the rules that explain them. */

import { namedHue } from '../constraints/custom/for-players.ts';
import { describeConstraint, ruleSentence } from '../constraints/describe.ts';
import { type Constraint, constraintsOf, forPlayers } from '../constraints/index.ts';
import type { Hue, Mark } from '../constraints/marks.ts';
import { pairsAlong } from '../constraints/meanings.ts';
import { bestWords, colourName, colourOf, colourWordsIn } from '../formats/colours.ts';
import type { Layout } from '../model/layout.ts';
import { lineIdentity, type Puzzle } from '../model/puzzle.ts';
import { HUES } from './palette.ts';
import { tagCaptions } from './tags.ts';

export type MarkOf<Shape extends Mark['shape']> = Mark & { readonly shape: Shape };

export interface Drawn {
  readonly constraint: Constraint;
  readonly marks: readonly Mark[];
}

export const markKey = (mark: Mark): string | undefined => ('key' in mark ? mark.key : undefined);

const FAMILIES: Partial<Record<Mark['shape'], Mark['shape']>> = {
  arrow: 'thin-line',
  thermometer: 'line',
  'hollow-thermometer': 'line',
};

/** Marks of one family look alike in black and white. */
const familyOf = ({ shape }: Mark): string => FAMILIES[shape] ?? shape;

const IS_UNORDERED = /dot|letter|quadruple|cage/;

/** Each constraint with all its marks and keys. One that is stated twice is drawn once. */
export function distinctMarks(layout: Layout): Drawn[] {
  const byLooks = new Map<string, Drawn>();
  for (const constraint of constraintsOf(layout)) {
    const { marks: marksFor, sentence } = forPlayers(constraint);
    const marks = marksFor(constraint, layout);
    const looks = marks.map((mark) =>
      IS_UNORDERED.test(mark.shape) ? { ...mark, cells: mark.cells.toSorted() } : mark,
    );
    const key = JSON.stringify([sentence(constraint, layout), looks]);
    if (!byLooks.has(key)) byLooks.set(key, { constraint, marks });
  }
  return [...byLooks.values()];
}

/** A mark keeps its key only if another of its family has a different one, or none. */
function drawnConstraints(layout: Layout): Drawn[] {
  const drawn = distinctMarks(layout);
  const keys = new Map<string, Set<string | undefined>>();
  for (const mark of drawn.flatMap(({ marks }) => marks)) {
    if (markKey(mark) || familyOf(mark) === 'line')
      keys.set(
        familyOf(mark),
        (keys.get(familyOf(mark)) ?? new Set<string | undefined>()).add(markKey(mark)),
      );
  }
  const shown = (mark: Mark): Mark =>
    'key' in mark && mark.shape !== 'cage' && keys.get(familyOf(mark))?.size === 1
      ? { ...mark, key: undefined }
      : mark;
  return drawn.map(({ constraint, marks }) => ({ constraint, marks: marks.map(shown) }));
}

/** The colour that the puzzle's source gave to a line, as six hex digits. */
export const sourceColour = (constraint: Constraint, colours: Puzzle['colours']): string | undefined =>
  colours && 'cells' in constraint ? colours[lineIdentity(constraint.type, constraint.cells)] : undefined;

export function nearestHue(code: string): Hue {
  const colour = colourOf(`#${code}`);
  const name = colour ? colourName(colour) : '';
  return name in HUES ? (name as Hue) : 'grey';
}

export const markHue = (mark: Mark): Hue | undefined => ('hue' in mark ? mark.hue : undefined);

/** Lines are drawn as near as may be to the `colours` of their source. */
export const marksOf = (layout: Layout, colours?: Puzzle['colours']): Mark[] =>
  drawnConstraints(layout).flatMap(({ constraint, marks }) => {
    const code = sourceColour(constraint, colours);
    return code ? marks.map((mark) => (markHue(mark) ? { ...mark, hue: nearestHue(code) } : mark)) : marks;
  });

/** Marks that are black and white in every program. */
const HAS_NO_COLOUR = /dot|letter|quadruple|chevron|cage|label|outside/;

const hueWordsIn = (text = ''): string[] =>
  colourWordsIn(text.toLowerCase()).filter((word) => !/black|gr[ae]y/.test(word));

/** Whether the setter's words tell marks by their colours, which a page in black and white has lost. */
export const reliesOnColour = ({ layout, description }: Puzzle): boolean =>
  layout.constraints.some((constraint) => (namedHue(constraint) ?? 'grey') !== 'grey') ||
  (hueWordsIn(description?.prose).length > 0 && marksOf(layout).length > 0);

/** Says so if the prose names colours, and we have chosen our own. */
export function colourWarning({ layout, description, colours }: Puzzle): string[] {
  const words = hueWordsIn(description?.prose);
  if (words.length === 0) return [];
  const kept = Object.values(colours ?? {}).flatMap((code) => colourOf(`#${code}`) ?? []);
  const areAllKept = words.every((word) => kept.some((colour) => bestWords(colour, [word]).length > 0));
  const mayDiffer = (mark: Mark): boolean =>
    (markHue(mark) ?? 'grey') !== 'grey' || !(areAllKept || HAS_NO_COLOUR.test(mark.shape));
  const isInDoubt = distinctMarks(layout).some(
    ({ constraint, marks }) =>
      !(sourceColour(constraint, colours) ?? namedHue(constraint)) && marks.some(mayDiffer),
  );
  return isInDoubt ? ['(The colours here may differ from those that the setter names.)'] : [];
}

/** Whether a line has no length, or jumps across a cell that is not on it, and so seems to hold that too. */
export function isMisleading(mark: Mark, size: number): boolean {
  if (!/line|arrow|thermometer/.test(mark.shape)) return false;
  const crossesCell = ([from, to]: readonly number[]): boolean =>
    greatestDivisor(
      Math.abs(Math.floor(from / size) - Math.floor(to / size)),
      Math.abs((from % size) - (to % size)),
    ) > 1;
  return new Set(mark.cells).size < 2 || pairsAlong(mark).some(crossesCell);
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** A constraint with all its cells, for one that its marks do not make plain. */
export const spelledOut = (constraint: Constraint, layout: Layout, key?: string): string =>
  describeConstraint(constraint, layout, Number.POSITIVE_INFINITY, key);

export const marksShaped = <Shape extends Mark['shape']>(
  marks: readonly Mark[],
  ...shapes: Shape[]
): MarkOf<Shape>[] =>
  marks.filter((mark): mark is MarkOf<Shape> => shapes.some((shape) => shape === mark.shape));

/** What a solver must be told. Cages, diagonals and windows alone are known well enough to go without. */
export function ruleCaptions(layout: Layout, withWellKnown = layout.constraints.length > 0): string[] {
  const sentences = drawnConstraints(layout)
    .filter(({ marks }) => marks.length === 0 || withWellKnown)
    .map(({ constraint, marks }) => {
      const say = marks.some((mark) => isMisleading(mark, layout.size)) ? spelledOut : ruleSentence;
      return say(constraint, layout, marks.map(markKey).find(Boolean));
    });
  return [...new Set(sentences), ...tagCaptions(layout, marksShaped(marksOf(layout), 'cage'))];
}
