import { guides, TRACE_WIDTH, type TraceStyle } from '../../draw/tree/folded-trace.ts';
import { wrapLine } from '../../text/wording.ts';
import type { SearchEvent } from '../../textbook/sudoku/search.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { inGroups } from '../output/board-text.ts';
import { type Cause, causesOf } from './causes.ts';
import { TextbookWords } from './words.ts';

const MOST_GUIDES = 10;
/** Holds the parts of one change together while lines are broken. */
const TIE = '\u00a0';

const indent = (depth: number): string => guides('| ', depth, MOST_GUIDES);

/** What the reference engine did, as lines indented by the number of guesses standing. */
export function sudokuTraceStyle(puzzle: Puzzle): TraceStyle<SearchEvent> {
  const words = new TextbookWords(puzzle);
  return {
    // A guess is written at the depth of the node that makes it, but belongs to the new node below.
    depthOf: ({ kind, depth }) => (kind === 'guess' || kind === 'backtrack' ? depth + 1 : depth),
    countsAs: ({ kind }) => (kind === 'guess' ? 'node' : kind === 'solution' ? 'solution' : undefined),
    lines(event) {
      const margin = indent(event.depth);
      return describe(event, words)
        .flatMap((sentence) => wrapLine(sentence, TRACE_WIDTH - margin.length, '    '))
        .map((line) => margin + line.replaceAll(TIE, ' '));
    },
    indent,
  };
}

function describe(event: SearchEvent, words: TextbookWords): string[] {
  switch (event.kind) {
    case 'pass':
      if (event.changes.length === 0) return [`${event.strategy}: no change`];
      return causesOf(event, event.before, words).map(
        (cause) => `${event.strategy}: ${causeText(cause, words)}`,
      );
    case 'dead-end':
      return [`dead end: ${words.contradiction(event.contradiction)}`];
    case 'guess':
      return [`guess ${words.guess({ cell: event.cell, before: event.candidates, after: event.digit })}`];
    case 'backtrack':
      return [`backtrack: take back ${event.cell} = ${words.spell(event.digit)}`];
    case 'solution': {
      const rows = inGroups(Object.values(event.values).map(words.spell), words.board.digits.length, '');
      return [`solved: ${rows.join(' ')}`];
    }
  }
}

function causeText({ text, changes }: Cause, { spell }: TextbookWords): string {
  const texts = changes.map(({ cell, before, after }) =>
    [cell, spell(before), '->', spell(after) || 'nothing'].join(TIE),
  );
  return `${text}, so ${texts.join(', ')}`;
}
