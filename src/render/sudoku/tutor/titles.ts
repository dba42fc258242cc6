import { TECHNIQUES } from '../../../sudoku/techniques/catalogue.ts';
import { isPlayerTechnique, PLAYER_TECHNIQUES } from '../../../sudoku/techniques/player/catalogue.ts';
import { rectangleType } from '../../../sudoku/techniques/player/rectangles.ts';
import type { Moment, Move } from '../../../sudoku/tutor/lesson.ts';
import type { TutorStyle } from '../../../sudoku/tutor/style.ts';

export function techniqueTitle(technique: Move['technique'], style: TutorStyle): string {
  if (technique === 'trial-and-error') return 'Trial and error';
  const isPlayers = isPlayerTechnique(technique) && (style === 'player' || !(technique in TECHNIQUES));
  return isPlayers
    ? PLAYER_TECHNIQUES[technique].title
    : TECHNIQUES[technique as keyof typeof TECHNIQUES].title;
}

/** The step's technique as its style names it. Players also say which form of it this is. */
export function stepTitle(moment: Moment): string {
  const title = techniqueTitle(moment.move.technique, moment.style);
  const form = moment.style === 'player' ? formOf(moment) : undefined;
  return form ? `${title} ${form}` : title;
}

function formOf({ move: { technique, evidence }, position }: Moment): string | undefined {
  switch (evidence.kind) {
    case 'unique-loop':
      return `type ${technique === 'unique-rectangle' ? rectangleType(evidence, position.board) : evidence.escape.type}`;
    case 'rectangle': {
      const { type } = evidence.escape;
      const open = evidence.cells.filter((cell) => position.grid[cell] === 0);
      return type === 'hidden' ? undefined : `type ${type === 'avoidable' ? open.length : type}`;
    }
    case 'bug':
      return `(BUG+${evidence.extras.length})`;
    case 'colouring':
      return technique === 'simple-colouring' ? `(${evidence.rule})` : undefined;
    case 'inference-chain':
      if (!evidence.loop) return undefined;
      return technique === 'als-xz' ? '(doubly linked)' : '(loop)';
    default:
      return undefined;
  }
}
