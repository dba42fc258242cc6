import { counted, listed } from '../../text/wording.ts';
import { constraintName } from '../constraints/describe.ts';
import { constraintJson } from '../constraints/json.late.ts';
import { Names } from '../model/names.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { DiagnosisRecord, GivenRecord } from '../output/types.ts';
import type { Diagnosis } from './diagnose.late.ts';
import type { NoSolution, Suspect } from './no-solution.ts';
import type { Given } from './prober.ts';
import type { SeveralSolutions } from './several-solutions.ts';

/** A longer list in a sentence ends with how many more there are. JSON always has them all. */
const LONGEST_LIST = 40;

/** Whole sentences, one a line, to follow the verdict. */
export function diagnosisLines(diagnosis: Diagnosis, puzzle: Puzzle): string[] {
  const lines =
    diagnosis.verdict === 'none'
      ? noSolutionLines(diagnosis, puzzle)
      : severalSolutionsLines(diagnosis, puzzle);
  return diagnosis.complete
    ? lines
    : [...lines, 'The diagnosis was cut short, so there may be more to find.'];
}

export function diagnosisJson(diagnosis: Diagnosis, puzzle: Puzzle): DiagnosisRecord {
  const names = new Names(puzzle);
  const { complete } = diagnosis;
  if (diagnosis.verdict === 'none') {
    const { suspects, suspectConstraints, missingMarks, conflict } = diagnosis;
    const { size, constraints } = puzzle.layout;
    const numbered = (index: number) => ({
      number: index + 1,
      constraint: constraintJson(constraints[index], size),
    });
    return {
      suspects: suspects.map(({ given, corrections }) => ({ ...givenRecord(given, puzzle), corrections })),
      ...(constraints.length > 0 && {
        suspectConstraints: suspectConstraints.map(({ index, ...rest }) => ({ ...numbered(index), ...rest })),
      }),
      ...(missingMarks.length > 0 && { missingMarks: missingMarks.map(names.record) }),
      ...(conflict && { conflict: conflict.givens.map((given) => givenRecord(given, puzzle)) }),
      ...(conflict &&
        constraints.length > 0 && { conflictingConstraints: conflict.constraints.map(numbered) }),
      complete,
    };
  }
  const { count, capped, varying, undecided, singleClues, clueSet } = diagnosis;
  return {
    count: String(count),
    capped,
    varying: varying.map(names.cell),
    ...(undecided.length > 0 && { undecided: undecided.map(names.cell) }),
    singleClues: singleClues.map(names.record),
    ...(clueSet.length > 0 && { clueSet: clueSet.map(names.record) }),
    complete,
  };
}

function givenRecord(given: Given, puzzle: Puzzle): GivenRecord {
  const names = new Names(puzzle);
  if (given.kind === 'sum') {
    const { cells, sum } = puzzle.layout.cages[given.cage];
    return { kind: 'sum', cells: cells.map(names.cell), sum };
  }
  const cell = names.cell(given.cell);
  return given.kind === 'clue'
    ? { kind: 'clue', cell, digit: puzzle.clues[given.cell] }
    : { kind: 'marks', cell };
}

function noSolutionLines(diagnosis: NoSolution, puzzle: Puzzle): string[] {
  const { missingMarks, conflict, complete } = diagnosis;
  const lines: string[] = [];
  if (missingMarks.length > 0) {
    const missing = shortList(missingMarks.map(new Names(puzzle).candidate));
    lines.push(`The clues alone have one solution, but the pencil marks leave out ${missing}.`);
  }
  lines.push(...suspectLines(diagnosis, puzzle));
  const parts = conflict && [
    ...conflict.constraints.map((index) => nameAt(index, puzzle)),
    ...conflict.givens.map((given) => givenName(given, puzzle)),
  ];
  if (parts?.length === 0) return ['No grid keeps the rules of this puzzle, whatever its clues.'];
  const part = puzzle.layout.constraints.length > 0 ? 'clue or constraint' : 'clue';
  if (lines.length === 0 && complete)
    lines.push(`Removing any one ${part} is not enough to make it solvable.`);
  if (parts) lines.push(`These cannot all be right: ${shortList(parts)}.`);
  return lines;
}

function suspectLines({ suspects, suspectConstraints, complete }: NoSolution, puzzle: Puzzle): string[] {
  const removals = [
    ...suspectConstraints.map(({ index }) => nameAt(index, puzzle)),
    ...suspects.map(({ given }) => givenName(given, puzzle)),
  ];
  if (removals.length === 0) return [];
  const corrections = [
    ...suspectConstraints.flatMap(({ index, unique, corrections }) => {
      if (corrections.length > 0) return `change ${nameAt(index, puzzle)} to ${listed(corrections, 'or')}`;
      return unique ? `remove ${nameAt(index, puzzle)}` : [];
    }),
    ...suspects.flatMap((suspect) => correctionName(suspect, puzzle) ?? []),
  ];
  const lines = [`To make it solvable, remove ${anyOneOf(removals)}.`];
  if (corrections.length > 0)
    return [...lines, `To make the solution unique, ${shortList(corrections, 'or')}.`];
  // A constraint might still be mended by moving it, which is not tried.
  const isCertain = complete && suspectConstraints.length === 0;
  return isCertain ? [...lines, 'No single correction makes the solution unique.'] : lines;
}

const nameAt = (index: number, { layout }: Puzzle): string =>
  constraintName(layout.constraints[index], layout);

function givenName(given: Given, puzzle: Puzzle): string {
  const names = new Names(puzzle);
  if (given.kind === 'sum') {
    const { cells, sum } = puzzle.layout.cages[given.cage];
    return `the sum ${sum} of the cage at ${names.cell(Math.min(...cells))}`;
  }
  const { kind, cell } = given;
  return kind === 'clue'
    ? names.placement({ cell, digit: puzzle.clues[cell] })
    : `the marks in ${names.cell(cell)}`;
}

function correctionName({ given, corrections }: Suspect, puzzle: Puzzle): string | undefined {
  if (corrections.length === 0) return undefined;
  if (given.kind === 'sum') return `change ${givenName(given, puzzle)} to ${listed(corrections, 'or')}`;
  const names = new Names(puzzle);
  const [cell, digits] = [names.cell(given.cell), names.digits(corrections, 'or')];
  return given.kind === 'clue' ? `change ${cell} to ${digits}` : `allow ${digits} in ${cell}`;
}

function severalSolutionsLines(diagnosis: SeveralSolutions, puzzle: Puzzle): string[] {
  const { count, capped, singleClues, clueSet, complete } = diagnosis;
  const { placement } = new Names(puzzle);
  const lines = [`It has ${count}${capped ? '+' : ''} solutions${variation(diagnosis, puzzle)}.`];
  if (singleClues.length > 0) {
    return [...lines, `To make the solution unique, add ${anyOneOf(singleClues.map(placement))}.`];
  }
  if (complete) lines.push('No single added clue makes the solution unique.');
  if (clueSet.length > 0) {
    lines.push(
      `Together, these ${clueSet.length} added clues make it unique: ${listed(clueSet.map(placement))}.`,
    );
  }
  return lines;
}

function variation({ varying, undecided }: SeveralSolutions, puzzle: Puzzle): string {
  if (varying.length === 0) return '';
  const { cell: cellName } = new Names(puzzle);
  const steady = [...puzzle.clues.keys()].filter(
    (cell) => puzzle.clues[cell] === 0 && !varying.includes(cell),
  );
  const amount = `, which differ in ${undecided.length > 0 ? 'at least ' : ''}${counted(varying.length, 'cell')}`;
  if (varying.length > LONGEST_LIST && undecided.length === 0 && steady.length <= LONGEST_LIST) {
    return `${amount}: every empty one${steady.length > 0 ? ` but ${listed(steady.map(cellName))}` : ''}`;
  }
  return `${amount}: ${shortList(varying.map(cellName))}`;
}

const anyOneOf = (items: readonly string[]): string =>
  `${items.length > 2 ? 'any one of ' : ''}${shortList(items, 'or')}`;

function shortList(items: readonly string[], conjunction?: string): string {
  const beyond = items.length - LONGEST_LIST;
  return listed(beyond > 1 ? [...items.slice(0, LONGEST_LIST), `${beyond} more`] : items, conjunction);
}
