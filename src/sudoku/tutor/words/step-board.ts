/** A step drawn on the candidate grid. */

import type { ChalkInstance } from 'chalk';
import { numberedCoordinates } from '../../../draw/coordinates.ts';
import type { Highlights } from '../../draw/pencil-marks.ts';
import { isAmong } from '../../logic/deductions.ts';
import type { Position } from '../../logic/position.ts';
import { digitsIn, type Puzzle } from '../../model/puzzle.ts';
import { candidatesText, PAGE_WIDTH } from '../../output/candidates-text.ts';
import type { Moment } from '../moment.ts';
import { patternOf } from '../pattern.ts';

type Role = 'placed' | 'eliminated' | 'pattern';

/** A candidate with several roles is shown in the first. */
const ROLES: readonly Role[] = ['placed', 'eliminated', 'pattern'];
const BRACKETS: Readonly<Record<Role, string>> = { placed: '<>', eliminated: '[]', pattern: '()' };

export function highlightsOf(moment: Moment): Required<Highlights> {
  const { evidence, placements, eliminations } = moment.move;
  const { cells, candidates, links, parts } = patternOf(moment);
  const ruledOut = ('direct' in evidence && evidence.direct?.ruledOut) || [];
  return {
    cells,
    pattern: candidates,
    eliminated: [...eliminations, ...ruledOut],
    placed: placements,
    links,
    parts: parts.map((part) => part.candidates),
  };
}

/** The grid before the step, with its candidates. */
export const stepBoard = (moment: Moment, puzzle: Puzzle, colours: ChalkInstance): string =>
  markedBoard(moment.position, highlightsOf(moment), puzzle, colours);

/** Highlights are shown with colour if there is any, and else with brackets. A cell without candidates is a dot. */
export function markedBoard(
  { grid, candidates }: Pick<Position, 'grid' | 'candidates'>,
  highlights: Highlights,
  { layout, symbols }: Puzzle,
  colours: ChalkInstance,
): string {
  const roleOf = (cell: number, digit: number): Role | undefined =>
    ROLES.find((role) => isAmong({ cell, digit }, highlights[role] ?? []));
  // Where no candidate may be pointed at, whole cells are.
  const wholeCells = highlights.pattern ? [] : (highlights.cells ?? []);

  function cellText(cell: number, mark: (text: string, role?: Role) => string): string {
    const digits = grid[cell] === 0 ? digitsIn(candidates[cell]) : [grid[cell]];
    if (digits.length === 0 || wholeCells.includes(cell)) {
      const text = digits.map((digit) => symbols[digit - 1]).join('') || '.';
      return mark(text, wholeCells.includes(cell) ? 'pattern' : undefined);
    }
    const marks = digits.map((digit) => mark(symbols[digit - 1], roleOf(cell, digit)));
    return marks.join('').replace(/\)\(|\]\[/g, '');
  }

  function paint(text: string, cell: number): string {
    const marks = [...text].map((mark) => {
      const role = wholeCells.includes(cell) ? 'pattern' : roleOf(cell, symbols.indexOf(mark) + 1);
      const part =
        highlights.parts?.findLastIndex((own) =>
          own.some((it) => it.cell === cell && symbols[it.digit - 1] === mark),
        ) ?? -1;
      return grid[cell] && !role ? colours.dim(mark) : painted(mark, role, colours, Math.max(part, 0));
    });
    return marks.join('');
  }

  const hasColour = colours.level > 0;
  const texts = Array.from(grid.keys(), (cell) => cellText(cell, hasColour ? (text) => text : bracketed));
  return candidatesText(texts, layout, {
    paint: hasColour ? paint : undefined,
    width: PAGE_WIDTH,
    coordinates: numberedCoordinates(layout.size),
  });
}

/** What the marks on a step's board mean. */
export function boardLegend(colours: ChalkInstance): string {
  const meanings: Record<Role, string> = { pattern: 'pattern', eliminated: 'ruled out', placed: 'placed' };
  const mark = (role: Role): string =>
    colours.level === 0 ? bracketed(meanings[role], role) : painted(meanings[role], role, colours);
  return `On the boards: ${ROLES.toReversed().map(mark).join(', ')}.`;
}

const bracketed = (text: string, role?: Role): string =>
  role ? BRACKETS[role][0] + text + BRACKETS[role][1] : text;

function painted(text: string, role: Role | undefined, colours: ChalkInstance, part = 0): string {
  const partStyles = [colours.cyan, colours.yellow, colours.magenta, colours.ansi256(208)];
  const styles = {
    placed: colours.green.inverse,
    eliminated: colours.red.inverse,
    pattern: partStyles[part % partStyles.length].inverse,
  };
  return role ? styles[role](text) : text;
}
