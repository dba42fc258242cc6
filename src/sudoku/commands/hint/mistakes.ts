import { constraintName } from '../../constraints/describe.ts';
import { findBroken } from '../../constraints/narrow.ts';
import { geometryOf } from '../../model/geometry.ts';
import { houseName, Names } from '../../model/names.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import type { Mistake } from '../../tutor/hint.ts';
import { amount, separator } from '../../tutor/words/scene.ts';
import { someCells } from './steps-text.ts';

const FAULTS: Readonly<Record<Mistake['kind'], string>> = {
  entry: 'the entry is wrong',
  clue: 'the clue has been changed',
  candidate: 'the true digit is missing from the pencil marks',
};

/** Where the mistakes are (1), of what kind (2), or what to do about each (3). */
export function mistakeLines(
  mistakes: readonly Mistake[],
  puzzle: Puzzle,
  player: Puzzle,
  reveal: number,
): string[] {
  const names = new Names(puzzle);
  const opening = `There ${mistakes.length === 1 ? 'is a mistake' : `are ${amount(mistakes.length)} mistakes`} to mend first`;
  if (reveal === 1)
    return [
      `${opening}. Look at ${someCells(
        mistakes.map(({ cell }) => cell),
        names,
      )}.`,
    ];
  const sound = withoutMistakes(player.clues, mistakes);
  const line = (mistake: Mistake): string =>
    reveal === 2
      ? `In ${names.cell(mistake.cell)}, ${FAULTS[mistake.kind]}.`
      : remedy(mistake, puzzle, sound, player.clues);
  return [`${opening}:`, ...mistakes.map((mistake) => `  ${line(mistake)}`)];
}

/** A grid with the cells of the mistakes left blank. */
export function withoutMistakes(grid: Grid, mistakes: readonly Mistake[]): Grid {
  const rest = grid.slice();
  for (const { cell } of mistakes) rest[cell] = 0;
  return rest;
}

function remedy(mistake: Mistake, puzzle: Puzzle, sound: Grid, entered: Grid): string {
  const names = new Names(puzzle);
  const [cell, digit] = [names.cell(mistake.cell), names.digit(mistake.digit)];
  switch (mistake.kind) {
    case 'candidate':
      return `The candidate ${digit} was wrongly erased from ${cell}. Put it back.`;
    case 'clue':
      return `The ${digit} in ${cell} has replaced a clue. Put the ${names.digit(puzzle.clues[mistake.cell])} back.`;
    case 'entry':
      return `The ${digit} in ${cell} is wrong: ${objection(mistake, puzzle, sound, entered)}. Erase it.`;
  }
}

/** Why an entry is wrong. It rests on `sound` digits where it can, since the other mistakes are about to be erased. */
function objection(entry: Mistake, puzzle: Puzzle, sound: Grid, entered: Grid): string {
  return (
    repeat(entry, puzzle, sound) ??
    missedSum(entry, puzzle, sound) ??
    brokenRule(entry, puzzle, sound) ??
    brokenRule(entry, puzzle, entered, 'together with other wrong entries, ') ??
    'the puzzle cannot be finished with it'
  );
}

function repeat({ cell, digit }: Mistake, puzzle: Puzzle, sound: Grid): string | undefined {
  const { peers, housesOf } = geometryOf(puzzle.layout);
  const twin = peers[cell].find((peer) => sound[peer] === digit);
  if (twin === undefined) return undefined;
  const house = housesOf[cell].find(({ cells }) => cells.includes(twin));
  const other = new Names(puzzle).candidate({ cell: twin, digit });
  if (house) return `${houseName(house)} also has ${other}`;
  return `${separator(puzzle.layout, cell, twin)} keeps it from matching the ${other}`;
}

function missedSum({ cell, digit }: Mistake, { layout }: Puzzle, sound: Grid): string | undefined {
  const cage = layout.cages.find(({ cells, sum }) => sum > 0 && cells.includes(cell));
  if (!cage) return undefined;
  const others = cage.cells.filter((other) => other !== cell).map((other) => sound[other]);
  const total = others.reduce((sum, other) => sum + other, digit);
  if (!others.includes(0)) return `its cage adds up to ${total}, not ${cage.sum}`;
  return total >= cage.sum ? `its cage would add up to more than ${cage.sum}` : undefined;
}

function brokenRule(
  { cell, digit }: Mistake,
  { layout }: Puzzle,
  others: Grid,
  opening = '',
): string | undefined {
  const broken = findBroken(layout, others.with(cell, digit)).find(({ cells }) => cells.includes(cell));
  return broken && `${opening}it breaks ${constraintName(broken.constraint, layout)}`;
}
