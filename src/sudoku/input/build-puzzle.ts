/** Makes a puzzle of its cells and its settings, once the size of the board is known. */

import { Fault, InputError, orFault } from '../../runtime/errors.ts';
import { isObject } from '../../text/records.ts';
import { counted, quote } from '../../text/wording.ts';
import { readCell, withConstraints } from '../constraints/json.late.ts';
import { isRuleName } from '../constraints/rules.ts';
import { descriptionIn } from '../model/description.ts';
import {
  type Box,
  boxedLayout,
  type Cage,
  type Layout,
  layoutWithRules,
  parseRules,
} from '../model/layout.ts';
import { cellName, type Puzzle } from '../model/puzzle.ts';
import type { ParsedCells } from './cells.ts';
import type { NamedCage, PuzzleSettings } from './settings.ts';

/** Joins cells and settings. `drawnBox` is the shape that the frame of a grid shows. */
export function buildPuzzle(
  digits: ParsedCells | Fault,
  settings: PuzzleSettings,
  drawnBox?: Box,
): Puzzle | Fault {
  if (settings.fault) return settings.fault;
  if (digits instanceof Fault) return digits;
  const layout = orFault(() => layoutOf(Math.sqrt(digits.clues.length), settings, drawnBox));
  if (layout instanceof Fault) return layout;
  const description = descriptionIn(settings.description);
  return { layout, ...digits, ...(description && { description }) };
}

function layoutOf(size: number, settings: PuzzleSettings, drawnBox?: Box): Layout {
  const { box = drawnBox, regions, constraints } = settings;
  if (settings.size !== undefined && settings.size !== size) {
    throw new InputError(`this puzzle is ${size}x${size}, but --size is ${settings.size}`);
  }
  if (settings.variant && !(regions ?? constraints ?? settings.cages)) {
    throw new InputError(
      `a header names the variant ${quote(settings.variant)}, but the puzzle has only its digits`,
    );
  }
  const rules = rulesOf(settings);
  const cages = placeCages(settings.cages ?? [], size);
  if (regions !== undefined) checkRegions(regions, size);
  const plain =
    regions === undefined ? boxedLayout(size, box, rules) : layoutWithRules({ size, regions }, rules);
  const caged = cages.length === 0 ? plain : { ...plain, cages };
  return constraints ? withConstraints(caged, constraints) : caged;
}

/** A rule may also be written as a constraint: `{"type": "anti-king"}`. */
function rulesOf({ rules = [], constraints }: PuzzleSettings): Layout['rules'] {
  if (!constraints) return rules;
  return parseRules([...rules, ...constraints.map((item) => isObject(item) && item.type).filter(isRuleName)]);
}

function checkRegions(regions: string, size: number): void {
  const labels = [...regions];
  if (labels.length !== size * size) {
    throw new InputError(
      `the regions cover ${counted(labels.length, 'cell')}, but the puzzle has ${size * size}`,
    );
  }
  const sizes = new Map<string, number>();
  for (const label of labels) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  const wrong = [...sizes].filter(([, count]) => count !== size).slice(0, 4);
  if (wrong.length === 0) return;
  const findings = wrong.map(([label, count]) => `region ${quote(label)} has ${counted(count, 'cell')}`);
  throw new InputError(`${findings.join(', ')}, but each needs ${size}`);
}

function placeCages(cages: readonly NamedCage[], size: number): Cage[] {
  const owners = new Map<number, number>();
  return cages.map(({ sum, cells: names }, index) => {
    const cage = index + 1;
    if (names.length === 0 || names.length > size) {
      throw new InputError(`cage ${cage} has ${names.length} cells, but a cage holds 1 to ${size}`);
    }
    const cells = names.map((name) => readCell(name, `cage ${cage}`, size));
    for (const cell of cells) {
      const owner = owners.get(cell);
      if (owner === cage) throw new InputError(`cage ${cage} lists ${cellName(cell, size)} twice`);
      if (owner) throw new InputError(`cages ${owner} and ${cage} overlap at ${cellName(cell, size)}`);
      owners.set(cell, cage);
    }
    return { sum, cells };
  });
}
