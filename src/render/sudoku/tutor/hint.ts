/** A hint as text, as a record and as pictures. Below `reveal` 3, none of them shows a digit that the player lacks. */
import type { ChalkInstance } from 'chalk';
import { listed } from '../../../runtime/text.ts';
import type { Item } from '../../../sudoku/batch.ts';
import type { Proven } from '../../../sudoku/proven.ts';
import type { Puzzle } from '../../../sudoku/puzzle.ts';
import type { HintRecord, Reveal } from '../../../sudoku/records/tutor.ts';
import type { Candidate } from '../../../sudoku/techniques/step.ts';
import { areaOf } from '../../../sudoku/tutor/grounds.ts';
import type { Advice } from '../../../sudoku/tutor/hint.ts';
import type { Moment } from '../../../sudoku/tutor/lesson.ts';
import { coloursFor } from '../../colours.ts';
import type { Panel } from '../board-svg.ts';
import { houseName, housesName, Names } from '../names.ts';
import { resultRecord } from '../record.ts';
import { failureLine, failureText } from '../result.ts';
import { ideaOf } from './ideas.ts';
import { mistakeLines, withoutMistakes } from './mistakes.ts';
import { wrapped } from './prose.ts';
import { amount } from './scene.ts';
import { highlightsOf } from './step-board.ts';
import {
  removalWords,
  stepHeading,
  stepLines,
  stepParagraphs,
  stepRecord,
  techniqueTitle,
} from './step-text.ts';

const FINISHED = 'The puzzle is finished, and every digit is right.';

export function hintRecord(
  item: Item,
  { answer, result: advice }: Proven<Advice>,
  reveal: Reveal,
): HintRecord {
  const verdict = resultRecord(item, { ...answer, solution: undefined });
  if (!advice) return verdict;
  const names = new Names(advice.puzzle);
  const text = adviceLines(advice, reveal, coloursFor(false), (lines) => [...lines]).join('\n');
  const record = { ...verdict, hint: advice.kind, text };
  if (advice.kind === 'finished') return record;
  if (advice.kind === 'mistakes') {
    const mistakes = advice.mistakes.map(({ cell, kind, digit }) => ({
      cell: names.cell(cell),
      ...(reveal >= 2 && { kind }),
      ...(reveal === 3 && { digit }),
    }));
    return { ...record, mistakes };
  }
  const [first] = advice.moments;
  const steps = advice.moments.map((moment) => stepRecord(moment, advice.puzzle));
  return {
    ...record,
    cells: areaOf(first).cells.map(names.cell),
    ...(reveal >= 2 && { technique: first.move.technique }),
    ...(reveal === 3 && {
      steps,
      placements: steps.flatMap(({ placements }) => placements),
      eliminations: steps.flatMap(({ eliminations }) => eliminations),
    }),
  };
}

/** Without a final newline. */
export function hintText(
  item: Item,
  { answer, result }: Proven<Advice>,
  reveal: Reveal,
  colours: ChalkInstance,
): string {
  if (!result) return failureLine(item, answer);
  const heading = item.alone ? [] : [colours.bold(`Puzzle ${item.index}`)];
  return [...heading, ...adviceLines(result, reveal, colours, wrapped)].join('\n');
}

/** The player's board with the hint marked on it: one board for each step. */
export function hintPanels(item: Item, { answer, result: advice }: Proven<Advice>, reveal: Reveal): Panel[] {
  if (!advice) return [{ note: failureText(item, answer) }];
  const { puzzle, player, marks } = advice;
  const candidates = marks.map((mask, cell) => mask || (puzzle.candidates?.[cell] ?? 0));
  const board = { puzzle, solution: player.clues, candidates };
  if (advice.kind === 'finished') return [{ ...board, caption: FINISHED }];
  if (advice.kind === 'mistakes') {
    const { mistakes } = advice;
    const placed = reveal === 3 ? mistakes.filter(({ kind }) => kind === 'candidate') : [];
    const caption = mistakeLines(mistakes, puzzle, player, reveal).join('\n');
    const highlights = { cells: mistakes.map(({ cell }) => cell), placed };
    // A clue that was changed makes way for the player's digit, which the caption speaks of.
    const unchanged = { ...puzzle, clues: withoutMistakes(puzzle.clues, mistakes) };
    return [{ ...board, puzzle: unchanged, caption, highlights }];
  }
  return advice.moments.map((moment, at, { length }) => {
    const number = stepNumber(at, length);
    if (reveal < 3) {
      // Only these boards show the player's own marks, stale ones included.
      const opening = at === 0 ? staleNote(advice.stale, puzzle, reveal) : [];
      const caption = [...opening, number + pointer(moment, puzzle, reveal).join('\n')].join('\n');
      return { ...board, caption, highlights: { cells: areaOf(moment).cells } };
    }
    const caption = [number + stepHeading(moment.move, puzzle), ...stepLines(moment, puzzle)].join('\n');
    return { ...board, caption, candidates: moment.position.candidates, highlights: highlightsOf(moment) };
  });
}

function adviceLines(advice: Advice, reveal: Reveal, colours: ChalkInstance, wrap: typeof wrapped): string[] {
  const { puzzle, player } = advice;
  if (advice.kind === 'finished') return [FINISHED];
  if (advice.kind === 'mistakes') return wrap(mistakeLines(advice.mistakes, puzzle, player, reveal));

  const { length } = advice.moments;
  const opening = [
    ...staleNote(advice.stale, puzzle, reveal),
    ...(length > 1 ? [`There is no single yet. The way on takes ${amount(length)} steps.`] : []),
  ];
  const steps = advice.moments.flatMap((moment, at) => {
    const number = stepNumber(at, length);
    if (reveal < 3) {
      const [look, ...idea] = pointer(moment, puzzle, reveal);
      return [...wrap([number + look]), ...wrap(idea, ' '.repeat(number.length))];
    }
    const heading = colours.bold(number + stepHeading(moment.move, puzzle));
    return [...(opening.length > 0 ? [''] : []), heading, ...stepParagraphs(moment, puzzle, colours, wrap)];
  });
  return [...wrap(opening), ...steps];
}

function staleNote(stale: readonly Candidate[], puzzle: Puzzle, reveal: Reveal): string[] {
  if (stale.length === 0) return [];
  const advice = 'First erase the pencil marks that the digits on the board rule out';
  return [reveal === 3 ? `${advice}: ${removalWords(stale, new Names(puzzle))}.` : `${advice}.`];
}

const stepNumber = (at: number, count: number): string => (count > 1 ? `${at + 1}. ` : '');

function areaName(moment: Moment, names: Names): string {
  const { houses, cells } = areaOf(moment);
  if (houses.length === 0) return names.cells(cells);
  if (houses.every(({ kind }) => kind !== 'region')) return housesName(houses);
  // A region's number is hard to tell from the board, and these words name no cell that would help.
  return listed(
    houses.map((house) =>
      house.kind === 'region' ? `the region of ${names.cell(house.cells[0])}` : houseName(house),
    ),
  );
}

function pointer(moment: Moment, puzzle: Puzzle, reveal: Reveal): string[] {
  const look = `Look at ${areaName(moment, new Names(puzzle))}.`;
  const { technique } = moment.move;
  return reveal === 1 ? [look] : [look, `${techniqueTitle(technique)}: ${ideaOf(moment.move)}.`];
}
