import { boundsOf, type NumberRange } from '../../../pipeline/checks.ts';
import { InputError } from '../../../runtime/errors.ts';
import {
  BEYOND,
  LEVELS,
  type Level,
  TECHNIQUE_NAMES,
  TECHNIQUES,
  type TechniqueName,
} from '../../logic/catalogue.ts';
import {
  type AnyTechnique,
  type PlayerTechnique,
  PRACTICE_TECHNIQUES,
} from '../../logic/player/catalogue.ts';

/** Ratings in tenths, both ends included. */
export interface RatingRange {
  readonly lowest: number;
  readonly highest: number;
}

/** How a puzzle must rate. A `highest` of `BEYOND` sets no upper bound. */
export interface Target extends RatingRange {
  /** The hardest step on the rating scale. */
  readonly technique?: TechniqueName;
  /** The hardest step on the player's path. */
  readonly practice?: PlayerTechnique;
}

interface Wishes {
  readonly level?: Level;
  readonly range?: RatingRange;
  readonly technique?: TechniqueName;
}

const NEVER_HARDEST: Partial<Record<TechniqueName, string>> = {
  'cage-combination': 'it needs cages',
  'direct-claiming': 'an easier step always finds the same digit first',
};

/** A cycle of up to three strong links is a fish, a naked set or a short chain of links, which is found first. */
const SHORT_CYCLE = TECHNIQUES['x-cycle'].lowest;

/** The target that meets all the given options. Throws an `InputError` if no puzzle can meet them all. */
export function targetOf({
  technique,
  ...others
}: Omit<Wishes, 'technique'> & { technique?: AnyTechnique }): Target {
  const practice = PRACTICE_TECHNIQUES.find((name) => name === technique);
  if (!practice) return ratedTarget({ ...others, technique: technique as TechniqueName | undefined });
  const { lowest, highest } = ratedTarget(others);
  // Below an X-Wing the scale has only steps that a player tries before any of these.
  const least = TECHNIQUES['x-wing'].lowest;
  if (highest < least) throw new InputError(`a puzzle that needs ${practice} rates ${tenths(least)} or more`);
  return { lowest, highest, practice };
}

function ratedTarget({ level, range, technique }: Wishes): Target {
  if (technique && NEVER_HARDEST[technique]) {
    throw new InputError(
      `${technique} is never the hardest step of a classic puzzle: ${NEVER_HARDEST[technique]}`,
    );
  }
  const possible = (technique ? [technique] : TECHNIQUE_NAMES.filter((name) => !NEVER_HARDEST[name])).flatMap(
    ratingsOf,
  );
  const within = (bounds: RatingRange | undefined) => (rating: number) =>
    !bounds || (rating >= bounds.lowest && rating <= bounds.highest);
  const ratings = possible.filter(within(range)).filter(within(level && LEVELS[level]));
  if (ratings.length === 0) throw new InputError(objection({ level, range, technique }, possible));
  return { lowest: Math.min(...ratings), highest: Math.max(...ratings), technique };
}

function ratingsOf(name: TechniqueName): number[] {
  const { lowest, highest } = TECHNIQUES[name];
  // A hidden single has one rating in a box and one in a line, and none between.
  if (name === 'hidden-single') return [lowest, highest];
  const first = lowest === SHORT_CYCLE ? lowest + 1 : lowest;
  return Array.from({ length: Math.min(highest, BEYOND) - first + 1 }, (_, step) => first + step);
}

const tenths = (rating: number): string =>
  Number.isInteger(rating) ? (rating / 10).toFixed(1) : String(rating / 10);

function rangeText({ lowest, highest }: RatingRange): string {
  if (highest === Number.POSITIVE_INFINITY) return `${tenths(lowest)} or more`;
  return lowest === highest ? tenths(lowest) : `${tenths(lowest)} to ${tenths(highest)}`;
}

function objection({ level, range, technique }: Wishes, possible: readonly number[]): string {
  const wanted = [
    ...(range ? [`rates ${rangeText(range)}`] : []),
    ...(level ? [`is ${level} (${rangeText(LEVELS[level])})`] : []),
  ].join(' and ');
  if (technique) {
    const span = { lowest: Math.min(...possible), highest: Math.max(...possible) };
    const ratings = possible.length === 2 ? possible.map(tenths).join(' or ') : rangeText(span);
    return `${technique} rates ${ratings}, so no such puzzle ${wanted}`;
  }
  if (level || !range) return `no puzzle ${wanted}`;
  if (range.lowest > BEYOND) return `no puzzle ${wanted}: the scale ends at ${tenths(BEYOND)}+`;
  const below = Math.max(...possible.filter((rating) => rating < range.lowest));
  const above = Math.min(...possible.filter((rating) => rating > range.highest));
  const nearest = [below, above].filter(Number.isFinite).map(tenths);
  return `no puzzle ${wanted}, since no technique does; try ${nearest.join(' or ')}`;
}

export function inTenths(rating: NumberRange): RatingRange {
  // This removes floating-point error, but leaves 2.35 between two ratings.
  const [lowest, highest] = boundsOf(rating).map((end) => Math.round(end * 1e6) / 1e5);
  return { lowest, highest };
}
