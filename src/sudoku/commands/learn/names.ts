/** Finds a technique by any of the names that players give it. */

import { InputError } from '../../../runtime/errors.ts';
import { closest, quote } from '../../../text/wording.ts';
import { TECHNIQUES } from '../../logic/catalogue.ts';
import { techniqueTitle } from '../../tutor/words/titles.ts';
import { LEARNABLE, type LearnableTechnique } from './techniques.ts';

/** Other names in common use, with those of the textbook strategies. Case, punctuation and a plural's s do not count. */
export const TECHNIQUE_SYNONYMS: Readonly<Partial<Record<LearnableTechnique, readonly string[]>>> = {
  'full-house': ['last free cell', 'open single'],
  'hidden-single': ['only choice', 'only place', 'unique candidate', 'cross-hatching', 'pinned digit'],
  'naked-single': ['eliminate', 'elimination', 'sole candidate', 'lone single', 'obvious single'],
  'rule-of-45': ['45 rule'],
  'cage-combination': ['killer combination'],
  pointing: [
    'pointing pair',
    'pointing triple',
    'locked candidates',
    'locked candidates type 1',
    'intersection removal',
  ],
  claiming: ['claiming pair', 'claiming triple', 'locked candidates type 2', 'box-line reduction'],
  'naked-pair': ['naked twins', 'twins', 'obvious pair'],
  'hidden-pair': ['hidden twins'],
  'innies-and-outies': ['innies', 'outies'],
  'law-of-leftovers': ['leftovers'],
  'naked-triple': ['naked triplet', 'obvious triple'],
  'hidden-triple': ['hidden triplet'],
  'naked-quad': ['naked quadruple', 'naked quadruplet'],
  'hidden-quad': ['hidden quadruple', 'hidden quadruplet'],
  'two-string-kite': ['kite', '2-string kite'],
  'simple-colouring': ['colouring', 'simple colours', "single's chain", 'colour trap', 'colour wrap'],
  'xy-wing': ['y-wing'],
  'unique-rectangle': ['UR', 'deadly pattern'],
  bug: ['BUG+1', 'binary universal grave'],
  'hidden-rectangle': ['hidden unique rectangle'],
  'multi-colouring': ['multi-colours'],
  'sue-de-coq': ['two-sector disjoint subsets'],
  'alternating-chain': ['AIC'],
  'grouped-chain': ['grouped AIC'],
  'als-xz': ['ALS', 'almost locked set'],
  'house-forcing-chain': ['unit forcing chain', 'region forcing chain'],
};

const bare = (name: string): string =>
  name
    .toLowerCase()
    .replace('color', 'colour')
    .replace(/[^a-z\d]/g, '')
    .replace(/s$/, '');

const namesOf = (technique: LearnableTechnique): string[] => [
  technique,
  techniqueTitle(technique, 'player'),
  ...(TECHNIQUE_SYNONYMS[technique] ?? []),
];

const findTechnique = (name: string): LearnableTechnique | undefined =>
  LEARNABLE.find((known) => namesOf(known).map(bare).includes(bare(name)));

/** Takes a technique's title too, as a hint writes it, a synonym, and any spelling such as `XWing` or `x wing`. */
export function techniqueNamed(name: string): LearnableTechnique {
  const technique = findTechnique(name) ?? findTechnique(name.replace(/[ -](type[ -]\d|\(.*\))$/i, ''));
  if (technique) return technique;
  if (Object.hasOwn(TECHNIQUES, name))
    throw new InputError(
      `${name} has no lesson: it is a step of the rating scale, and not one that players look for`,
    );
  const guess = closest(name, [...LEARNABLE, ...Object.values(TECHNIQUE_SYNONYMS).flat()]);
  const advice = guess ? `did you mean ${guess}?` : '"solve sudoku learn" lists them';
  throw new InputError(`there is no technique called ${quote(name)}; ${advice}`);
}
