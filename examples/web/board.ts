/** Draws a position, and a hint on top of it, from the library's data. */
import type { hintSudoku, SudokuPosition } from 'solve-puzzles';

export type Hint = ReturnType<typeof hintSudoku>;

interface Candidate {
  readonly cell: string;
  readonly digit: number;
}

interface View {
  readonly puzzle: string;
  readonly entries: readonly string[];
  readonly position: SudokuPosition;
  readonly hint?: Hint;
  readonly showsMarks: boolean;
}

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/** `r2c3` is cell 11. */
export const indexOf = (name: string): number => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

export class Board {
  selected = 0;
  private readonly cells: HTMLButtonElement[] = [];

  constructor(private readonly root: HTMLElement) {
    for (let index = 0; index < 81; index++) {
      const cell = document.createElement('button');
      cell.id = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
      cell.onclick = () => this.select(index);
      cell.onfocus = () => this.select(index);
      this.cells.push(cell);
    }
    root.querySelector('#cells')?.append(...this.cells);
    root.addEventListener('keydown', (event) => {
      if (!(event.key in MOVES)) return;
      event.preventDefault();
      this.select((this.selected + MOVES[event.key] + 81) % 81);
    });
  }

  draw({ puzzle, entries, position, hint, showsMarks }: View): void {
    const steps = hint?.steps ?? [];
    // A hint may take several steps to reach a digit. All at once would crowd the board, so the hardest is drawn.
    const [step] = [...steps].sort((a, b) => b.rating - a.rating);
    const wrong = [
      ...position.clashes.flatMap(({ cells }) => cells),
      ...(hint?.mistakes ?? []).map(({ cell }) => cell),
    ];
    const needsMarks = steps.some(({ eliminations }) => eliminations.length > 0);

    for (const [index, cell] of this.cells.entries()) {
      const entry = entries[index];
      cell.classList.toggle('given', puzzle[index] !== '.');
      cell.classList.toggle('wrong', wrong.includes(cell.id));
      cell.classList.toggle('house', step?.houses.some(({ cells }) => cells.includes(cell.id)) ?? false);
      cell.classList.toggle('pattern', step?.cells.includes(cell.id) ?? false);
      cell.classList.toggle('target', hint?.placements?.some((placed) => placed.cell === cell.id) ?? false);
      cell.ariaLabel = `${cell.id}: ${entry === '.' ? 'empty' : entry}`;
      cell.replaceChildren(entry === '.' ? '' : entry);
      for (const symbol of showsMarks || needsMarks ? position.pencilMarks[index] : '') {
        const digit = Number(symbol);
        const isAmong = (list: readonly Candidate[] = []): boolean =>
          list.some((candidate) => candidate.cell === cell.id && candidate.digit === digit);
        const mark = cell.appendChild(document.createElement('span'));
        mark.textContent = symbol;
        mark.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
        mark.className = isAmong(hint?.eliminations) ? 'removed' : isAmong(step?.candidates) ? 'used' : '';
      }
    }
    const lines = (step?.links ?? []).map(({ from, to, strong }) => linkLine(from, to, strong));
    this.root.querySelector('#links')?.replaceChildren(...lines);
  }

  private select(index: number): void {
    this.cells[this.selected].classList.remove('selected');
    this.selected = index;
    this.cells[index].classList.add('selected');
    this.cells[index].focus();
  }
}

/** The overlay has three units for each cell, so one for each pencil mark. */
function centreOf({ cell, digit }: Candidate): string {
  const index = indexOf(cell);
  const x = (index % 9) * 3 + ((digit - 1) % 3);
  const y = Math.floor(index / 9) * 3 + Math.floor((digit - 1) / 3);
  return `${x + 0.5} ${y + 0.5}`;
}

function linkLine(from: Candidate, to: Candidate, strong: boolean): SVGPathElement {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', `M ${centreOf(from)} L ${centreOf(to)}`);
  path.classList.toggle('weak', !strong);
  return path;
}
