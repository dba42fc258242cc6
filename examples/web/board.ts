/** The library draws the puzzle as SVG. This marks its cells, and adds coordinates, pencil marks and a hint. */
import { type GeneratedSudoku, type SudokuHint, type SudokuPosition, showSudoku } from 'solve-puzzles/core';

export type Hint = SudokuHint;

interface Candidate {
  readonly cell: string;
  readonly digit: number;
}

interface View {
  readonly puzzle: GeneratedSudoku;
  readonly progress: string;
  readonly position: SudokuPosition;
  readonly hint?: Hint;
  readonly showsMarks: boolean;
}

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/** `r2c3` is cell 11. */
export const indexOf = (name: string): number => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

export class Board {
  selected?: number;
  private cells: SVGRectElement[] = [];

  constructor(private readonly root: HTMLElement) {
    root.tabIndex = 0;
    root.onclick = ({ target }) => {
      const name = (target as SVGElement).dataset.cell;
      if (name) this.select(indexOf(name));
    };
  }

  /** Moves the selection, if the key is an arrow. */
  move(key: string): boolean {
    if (key in MOVES) this.select(this.selected === undefined ? 0 : (this.selected + MOVES[key] + 81) % 81);
    return key in MOVES;
  }

  draw({ puzzle, progress, position, hint, showsMarks }: View): void {
    this.root.innerHTML = showSudoku(puzzle, { format: 'svg', progress });
    this.cells = [...this.root.querySelectorAll<SVGRectElement>('[data-cell]')];
    const steps = hint?.steps ?? [];
    // A hint may take several steps to reach a digit. All at once would crowd the board, so the hardest is drawn.
    const [step] = [...steps].sort((a, b) => b.rating - a.rating);
    const wrong = [...position.clashes, ...position.broken].flatMap(({ cells }) => cells);
    wrong.push(...(hint?.mistakes ?? []).map(({ cell }) => cell));
    const needsMarks = steps.some(({ eliminations }) => eliminations.length > 0);
    let overlay = this.coordinates();

    for (const [index, cell] of this.cells.entries()) {
      const name = cell.dataset.cell as string;
      const isGiven = puzzle.puzzle[index] !== '.';
      const entry = isGiven ? puzzle.puzzle[index] : progress[index];
      cell.id = name;
      cell.role = 'button';
      cell.ariaLabel = `${name}: ${entry === '.' ? 'empty' : entry}${wrong.includes(name) ? ', wrong' : ''}`;
      cell.classList.toggle('given', isGiven);
      cell.classList.toggle('wrong', wrong.includes(name));
      cell.classList.toggle('house', step?.houses.some(({ cells }) => cells.includes(name)) ?? false);
      cell.classList.toggle('pattern', step?.cells.includes(name) ?? false);
      cell.classList.toggle('target', hint?.placements?.some((placed) => placed.cell === name) ?? false);
      if (wrong.includes(name)) overlay += label('!', this.placeOf({ cell: name, digit: 3 }, 18), 'warning');
      for (const symbol of showsMarks || needsMarks ? position.pencilMarks[index] : '') {
        const digit = Number(symbol);
        const isAmong = (list: readonly Candidate[] = []): boolean =>
          list.some((candidate) => candidate.cell === name && candidate.digit === digit);
        const role = isAmong(hint?.eliminations) ? 'removed' : isAmong(step?.candidates) ? 'used' : '';
        overlay += label(symbol, this.placeOf({ cell: name, digit }), role);
      }
    }
    for (const { from, to, strong } of step?.links ?? [])
      overlay += `<path d="M${this.placeOf(from)} L${this.placeOf(to)}" class="${strong ? 'strong' : 'weak'}"/>`;
    this.cells[0].parentElement?.insertAdjacentHTML('beforeend', `<g id="overlay">${overlay}</g>`);
    if (this.selected !== undefined) this.select(this.selected);
  }

  private select(index: number): void {
    this.selected = index;
    for (const [at, cell] of this.cells.entries()) cell.classList.toggle('selected', at === index);
    this.root.setAttribute('aria-activedescendant', this.cells[index]?.id ?? '');
  }

  /** Hints and clashes speak of cells as `r2c3`. The picture has a border with room for the numbers. */
  private coordinates(): string {
    const labels = this.cells.slice(0, 9).flatMap(({ x, width }, at) => {
      const middle = x.baseVal.value + width.baseVal.value / 2;
      return [label(`${at + 1}`, [middle, -9], 'coordinate'), label(`${at + 1}`, [-9, middle], 'coordinate')];
    });
    return labels.join('');
  }

  /** Pencil marks stand three by three, a little low, to clear the sum of a cage. */
  private placeOf({ cell, digit }: Candidate, pitch = 11): readonly [x: number, y: number] {
    const { x, y, width } = this.cells[indexOf(cell)];
    const [across, down] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
    const middle = width.baseVal.value / 2;
    return [x.baseVal.value + middle + across * pitch, y.baseVal.value + middle + 4 + down * pitch];
  }
}

const label = (text: string, [x, y]: readonly number[], role: string): string =>
  `<g class="${role}" transform="translate(${x} ${y})"><circle r="5.5"/><text y="3.6">${text}</text></g>`;
